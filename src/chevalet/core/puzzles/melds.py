"""Runs and groups for the puzzles of tiles and rami: making one at random, and adding to one."""

from collections.abc import Iterator

from chevalet.core.melds import SUITS, MeldReader
from chevalet.core.pieces import Meld, Piece
from chevalet.core.puzzles.making import Dice


def random_meld(reader: MeldReader, rungs: range, length: int, dice: Dice) -> Meld:
    """Return a run or a group without a joker, on some rungs of the ladders. Puzzles keep to a few, so melds meet."""
    if length <= SUITS and dice.pick((True, False)):
        rung = dice.pick(rungs)
        return Meld(sorted([ladder[rung] for ladder in dice.mixed(reader.ladders)[:length]]))
    low = dice.pick(rungs[: len(rungs) - length + 1])
    return Meld(dice.pick(reader.ladders)[low : low + length])


def random_rungs(reader: MeldReader, size: int, dice: Dice) -> range:
    low = dice.pick(range(len(reader.ladders[0]) - size + 1))
    return range(low, low + size)


def with_added(reader: MeldReader, meld: Meld, piece: Piece) -> Iterator[Meld]:
    """Yield each meld that `piece` makes of `meld` when nothing in it moves, and its jokers keep their faces."""
    first = min(meld)
    if not (piece.is_joker or piece.suit == first.suit or piece.number == first.number):
        return
    for reading in reader.readings_in_any_order(Meld([*meld, piece])):
        for old in reader.readings(meld):
            if piece not in old.shown and set(old.shown) < set(reading.shown):
                longer = reader.write(reading)
                if reader.readings(longer):
                    yield longer
                break
