"""Plays that change little, from which a simpler play is put together."""

from collections.abc import Iterator
from itertools import islice

from chevalet.core.pieces import Meld, Table, minus
from chevalet.core.play import Play
from chevalet.rami.rules import JOKER, Position
from chevalet.rami.solver.options import NEW, options, room, with_joker

MOST_OPTIONS = 300


def small_plays(position: Position) -> Iterator[Play]:
    """Yield each new meld and each addition, also with every further joker that it has room for."""
    jokers, most_jokers = position.rack.count(JOKER), position.rules.reader.most_jokers
    listed = list(islice(options(position, jokers), MOST_OPTIONS + 1))
    if len(listed) > MOST_OPTIONS:
        listed = list(islice(options(position, jokers, short=True), MOST_OPTIONS))
    changes = [(Table([meld]), meld) for meld in position.table]
    changes += [(Table([] if it.slot == NEW else [position.table[it.slot]]), Meld(it.meld)) for it in listed]
    for before, first in changes:
        meld = first
        while (used := meld.jokers - before.pieces.jokers) <= jokers:
            if used >= 0:  # A joker that was freed has to be laid again.
                yield Play(minus(meld, before.pieces), Table([meld]), before)
            if not room(meld, most_jokers):
                break
            meld = with_joker(meld)
