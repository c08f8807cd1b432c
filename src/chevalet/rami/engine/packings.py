"""The ways to lay parts of a hand, now or after one more card, for all its discards at once.

A hand is one integer, so that laying a meld is a subtraction. From its low end it has a count of jokers, a count for
each card, the cards' penalty and their number. Above each count is a guard bit, which goes if too many are taken.
A set of cards is a mask with the lowest bit of each one's count.

The card to come is a *borrowed* joker: a packing that uses it says which cards could take that joker's place.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from chevalet.core.pieces import Meld, Piece
from chevalet.rami.bots.baselines import completions
from chevalet.rami.rules import CARDS, JOKER, LADDERS, READER, Position
from chevalet.rami.solver.options import NEW, Option, Row, is_run, options

_JOKER_BITS = 5
BIT = {card: 1 << _JOKER_BITS + 3 * at for at, card in enumerate(CARDS)} | {JOKER: 0}
ALL = sum(BIT.values())
_PENALTY_AT = _JOKER_BITS + 3 * len(CARDS)
_SIZE_AT = _PENALTY_AT + 8
_GUARDS = ALL << 2 | 1 << _JOKER_BITS - 1
_PACKED = {card: BIT[card] | card.penalty << _PENALTY_AT | 1 << _SIZE_AT for card in CARDS} | {JOKER: 1}
MOST_PACKINGS = 1500  # A hand that has more is rich enough to be judged by those.


class Part(NamedTuple):
    """A meld or an addition. A joker in it `wants` some cards, and the meld then `takes` some more."""

    packed: int
    wants: int
    takes: int
    is_new: bool
    is_run: bool


class Packing(NamedTuple):
    """What is left of a hand: `size` natural cards that cost `penalty`, and `jokers`, or -1 if one was borrowed."""

    size: int
    penalty: int
    jokers: int
    cards: int
    wants: int
    takes: int


def mask_of(cards: Iterable[Piece]) -> int:
    return sum([BIT[card] for card in set(cards)])


@lru_cache(maxsize=8192)
def places_in(meld: Row) -> tuple[int, int]:
    """Return the cards that a meld's jokers stand for, and those that would lengthen it."""
    readings = READER.readings(Meld(meld))
    faces, shown = mask_of([face for it in readings for face in it.faces]), readings[0].shown
    if not readings[0].is_run:
        return faces, mask_of([ladder[shown[0].number - 1] for ladder in LADDERS]) & ~mask_of(meld)
    ladder, low = LADDERS[shown[0].suit], shown[0].number - 1
    return faces, mask_of([*ladder[:low][-1:], *ladder[low + len(shown) :][:1]])


def parts_of(position: Position) -> list[Part]:
    """Return what an opened hand could lay with one joker at most in each part. Those that free a joker come first."""
    parts = []
    for it in sorted(options(Position(position.table, position.rack, True, position.rules), 1, short=True), key=_cost):
        faces, ends = places_in(it.meld)
        if it.jokers and it.slot == NEW and len(it.cards) == READER.naturals and it.meld[1] is not JOKER:
            faces = mask_of(completions(*it.cards))  # The joker may stand at either end.
        packed = sum(map(_PACKED.__getitem__, it.cards)) + it.jokers - it.freed
        parts.append(Part(packed, faces if it.jokers else 0, ends, it.slot == NEW, is_run(it.meld)))
    return parts


def _cost(option: Option) -> int:
    return option.jokers - option.freed


def packings_of(hand: Iterable[Piece], parts: Iterable[Part]) -> list[Packing]:
    """Return what each choice of parts leaves of a hand, the fewest and cheapest cards first."""
    found = {_GUARDS + sum(map(_PACKED.__getitem__, hand)) + 1: (0, 0)}
    for packed, wants, takes, _, _ in parts:
        for left, (wanted, taken) in list(islice(found.items(), MOST_PACKINGS)):
            if (rest := left - packed) & _GUARDS == _GUARDS:
                known = found.get(rest, (0, 0))
                found[rest] = known[0] | wanted | wants, known[1] | taken | takes
    return [
        Packing(left >> _SIZE_AT, left >> _PENALTY_AT & 255, (left & 15) - 1, (left | left >> 1) & ALL, *found[left])
        for left in sorted(found)
    ]
