"""Plays that lay less than the most: with fewer jokers, or with only some of the melds."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from chevalet.core.pieces import Pieces, Table, minus
from chevalet.core.play import Play
from chevalet.rami.referee import check, must_lay_taken
from chevalet.rami.rules import JOKER, Position
from chevalet.rami.solver.best import best_discard, best_play
from chevalet.support.errors import IllegalTurn


def best_with_jokers(position: Position, jokers: int) -> Play | None:
    """Return the best play of a hand from which all but so many of its jokers are set aside."""
    rack = Pieces([card for card in position.rack if card != JOKER] + [JOKER] * jokers)
    return best_play(replace(position, rack=rack, taken=position.taken if position.taken in rack else None))


def with_fewest_jokers(position: Position, most: Play) -> Play:
    """Return the best of the plays that spend the fewest jokers, given the play that lays the `most`."""
    fewest = int(must_lay_taken(position) and position.taken == JOKER)
    plays = (best_with_jokers(position, jokers) for jokers in range(fewest, most.laid.jokers))
    return next(filter(None, plays), most)


def parts_of(position: Position, play: Play) -> Iterator[Play]:
    """Yield the legal plays that make some or all of the melds and additions of `play`, the fewest first."""
    before = position.table
    changed = [slot for slot, meld in enumerate(play.after) if slot >= len(before) or meld != before[slot]]
    for size in range(1, len(changed) + 1):
        for slots in combinations(changed, size):
            old = [play.after[slot] if slot in slots else meld for slot, meld in enumerate(before)]
            after = Table(old + [play.after[slot] for slot in slots if slot >= len(before)])
            try:
                yield check(position, after, best_discard(position, minus(after.pieces, before.pieces)))
            except IllegalTurn:
                continue
