"""The checks that open every game's referee."""

from typing import Any

from chevalet.core.pieces import Pieces, Table, difference, minus
from chevalet.core.position import BasePosition
from chevalet.support.errors import illegal


def pieces_laid(position: BasePosition[Any], after: Table) -> Pieces:
    """Return what `after` adds to the table, which must have lost nothing and gained only rack pieces."""
    gone, fresh = difference(position.table, after)
    old, new = [piece.loose for piece in gone.pieces], [piece.loose for piece in fresh.pieces]
    laid = minus(new, old)
    if len(new) - len(laid) < len(old):
        missing = minus(old, new)
        raise illegal("table_piece_missing", pieces=missing, count=len(missing))
    if strangers := minus(laid, position.rack):
        raise illegal("not_in_rack", pieces=strangers, count=len(strangers))
    return laid


def require_valid_melds(position: BasePosition[Any], after: Table, code: str = "invalid_meld") -> None:
    for meld in after:
        if meld not in position.table and (fault := position.fault(meld)):
            raise illegal(code, fault=fault)
