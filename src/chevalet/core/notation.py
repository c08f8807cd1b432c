"""Reading racks and tables, as text or as JSON arrays."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any

from chevalet.core.pieces import Meld, Piece, Pieces, Table
from chevalet.support.errors import malformed
from chevalet.support.text import Text, quote

RowInput = str | Sequence[str | Piece]
TableInput = str | Sequence[RowInput]

MAX_CHARACTERS = 8192
MAX_ITEMS = 512

_BETWEEN_MELDS = re.compile(r"[|;\n\r]")
_BETWEEN_PIECES = re.compile(r"[\s,|;]+")
# Byte order marks, zero-width spaces and the selectors that phones put after a suit.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\ufe0e\ufe0f"))


class Notation:
    """One game's spellings of its pieces."""

    def __init__(self, spellings: Mapping[str, Piece], example: str, colours: Sequence[str] = ()) -> None:
        self.spellings = spellings
        self.example = example
        self.colours = colours  # Of each suit, on a terminal.

    def tokens(self, text: str) -> list[str]:
        """Cut one row into the spellings of its pieces."""
        text = unicodedata.normalize("NFKC", text).translate(_INVISIBLE)
        return [token for token in _BETWEEN_PIECES.split(text) if token]

    def rows(self, text: str) -> list[str]:
        """Cut a table into the text of its melds."""
        return _BETWEEN_MELDS.split(text)

    def row(self, value: Any, where: Text) -> Pieces:
        _require_sequence(value, where)
        with suppress(KeyError, TypeError):  # Most rows are in the form that the project writes.
            words = value.split() if isinstance(value, str) else value
            if len(words) <= MAX_ITEMS:
                return Pieces(map(self.spellings.__getitem__, words))
        items = [value] if isinstance(value, str) else value
        pieces = []
        for item in items:
            if not isinstance(item, str | Piece):
                raise malformed("wrong_type-pieces", where=where)
            _require_sequence(text := str(item), where)
            for token in (text,) if text in self.spellings else self.tokens(text):
                piece = self.spellings.get(token.upper())
                if piece is None:
                    raise malformed("unknown_piece", piece=quote(token), where=where, example=self.example)
                pieces.append(piece)
        _require_sequence(pieces, where)
        return Pieces(pieces)

    def piece(self, value: Any, where: Text) -> Piece:
        pieces = self.row([value], where)
        if len(pieces) != 1:
            raise malformed("wrong_type-piece", where=where)
        return pieces[0]

    def rack(self, value: Any) -> Pieces:
        return self.row(value, Text("where.rack"))

    def table(self, value: Any, name: str = "table") -> Table:
        """Read a table. `name` is `table` or `after`, for messages."""
        _require_sequence(value, Text(f"where.{name}"))
        melds: list[Meld] = []
        for row in self.rows(value) if isinstance(value, str) else value:
            if pieces := self.row(row, Text(f"where.{name}_meld", number=len(melds) + 1)):
                melds.append(Meld(pieces))
        return Table(melds)


def _require_sequence(value: Any, where: Text) -> None:
    if not isinstance(value, str | list | tuple):
        raise malformed("wrong_type-pieces", where=where)
    limit = MAX_CHARACTERS if isinstance(value, str) else MAX_ITEMS
    if len(value) > limit:
        raise malformed("too_large-text", where=where, limit=limit)


def require_in_box(box: Mapping[Piece, int], table: Table, rack: Iterable[Piece] = (), name: str = "table") -> None:
    """Refuse the first copy too many, saying where it stands."""
    seen = Counter(chain(*table, rack))
    if all(copies <= box.get(piece, 0) for piece, copies in seen.items()):
        return
    seen.clear()
    for number, row in enumerate([*table, rack], 1):
        for piece in row:
            seen[piece.loose] += 1
            if seen[piece.loose] > box.get(piece.loose, 0):
                where = Text(f"where.{name}_meld", number=number) if number <= len(table) else Text("where.rack")
                raise malformed("too_many_copies", piece=piece, where=where, count=box.get(piece.loose, 0))
