"""A turn at a real table, as the other players see it: the melds lie in no order, and the hand is hidden."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from chevalet.core.layout import keep_places
from chevalet.core.pieces import Piece, Pieces, Table
from chevalet.core.play import Play
from chevalet.rami.referee import check, grows_into
from chevalet.rami.rules import CARDS, Position
from chevalet.support.errors import IllegalTurn

# Only melds that are nearly twins can be paired in more than one way.
MOST_PAIRINGS = 256


def check_seen(position: Position, after: Table, discard: Piece | None) -> Play:
    """Accept a turn if any pairing of old and new melds is legal. With no `discard`, a legal one is assumed."""
    if discard is None:
        discard = next(card for card in CARDS if card != position.taken)
        position = replace(position, rack=Pieces([*position.rack, discard]))
    table, errors = position.table, []
    heirs = [[new for new, meld in enumerate(after) if grows_into(old, meld)] for old in table]
    for pairs in islice(_pairings(heirs, {}), MOST_PAIRINGS):
        lost = Table([meld for old, meld in enumerate(table) if old not in pairs])
        others = Table([meld for new, meld in enumerate(after) if new not in pairs.values()])
        before = Table([*[table[old] for old in pairs], *lost])
        ordered = Table([*[after[new] for new in pairs.values()], *keep_places(lost, others)])
        try:
            return check(replace(position, table=before), ordered, discard)
        except IllegalTurn as error:
            errors.append((len(lost), error))
    raise min(errors, key=lambda it: it[0])[1]


def _pairings(heirs: list[list[int]], pairs: dict[int, int], old: int = 0) -> Iterator[dict[int, int]]:
    """Yield the ways to give each old meld a new one of its own, as long as one is free."""
    if old == len(heirs):
        yield pairs
        return
    free = [new for new in heirs[old] if new not in pairs.values()]
    for chosen in [pairs | {old: new} for new in free] or [pairs]:
        yield from _pairings(heirs, chosen, old + 1)
