"""Mending a table of cards.

The search takes the loose card that has the fewest melds left to go in, and tries each. A meld that needs a card of a
valid meld breaks it, which makes its other cards loose. Sets of melds are the bits of an integer.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from chevalet.core.melds import LONGEST_RUN, SHORTEST, SUITS
from chevalet.core.notation.reading import TableInput
from chevalet.core.pieces import Meld, Piece, Pieces
from chevalet.core.solver.mending import Mender, Mending
from chevalet.rami.rules import CARDS, JOKER, LADDERS, READER, Position, Rules

MOST_JOKERS = 6
STEP = 20  # The work of one step of the search, besides the loose cards that it looks at.
SET_UP = 200  # And that of starting a search.


def mend(table: TableInput, rules: Rules | None = None) -> Mending:
    """Rebuild a valid table from rows that may be invalid, keeping the most of the valid ones as they are.

    Raises `MalformedInput` for text that cannot be read, or more copies of a card than the packs have.
    """
    return CardMender(Position.read(table, "", True, rules, None, spoilt=True)).mend()


class CardMender(Mender[Position]):
    WORK = 1_500_000

    def cover(self, pieces: Pieces, beside: Sequence[Meld]) -> list[Meld] | None:
        return _Search(self, pieces, ()).run(0)

    def breaking(self, count: int) -> list[Meld] | None:
        return _Search(self, self.loose, self.valid).run(count)


class Shape(NamedTuple):
    """The natural cards of a meld, the jokers that it needs, and how many more it has room for."""

    cards: tuple[Piece, ...]
    jokers: int
    room: int


class Shapes(NamedTuple):
    """Every shape, those that hold each card, and for each count of jokers those that need no more."""

    listed: list[Shape]
    holding: dict[Piece, int]
    within: list[int]


def _jokers_for(rungs: Sequence[int]) -> int:
    return max(SHORTEST, rungs[-1] - rungs[0] + 1) - len(rungs)


def _runs() -> Iterator[tuple[int, ...]]:
    """Yield the rungs of each run's natural cards, unless they make two runs with no more jokers."""
    for size in range(READER.naturals, 2 * SHORTEST):
        for rungs in combinations(range(len(LADDERS[0])), size):
            cuts = range(READER.naturals, size - READER.naturals + 1)
            splits = any(_jokers_for(rungs[:cut]) + _jokers_for(rungs[cut:]) <= _jokers_for(rungs) for cut in cuts)
            if rungs[-1] - rungs[0] < LONGEST_RUN and not splits:
                yield rungs


@cache
def _shapes(most_jokers: int) -> Shapes:
    found = [
        (tuple([ladder[rung] for rung in rungs]), _jokers_for(rungs), LONGEST_RUN)
        for rungs in _runs()
        for ladder in LADDERS
    ]
    for same in zip(*[ladder[:LONGEST_RUN] for ladder in LADDERS], strict=True):
        sizes = range(READER.naturals, SUITS + 1)
        found += [(cards, max(0, SHORTEST - size), SUITS) for size in sizes for cards in combinations(same, size)]
    listed = [
        Shape(cards, jokers, min(longest - len(cards), most_jokers) - jokers)
        for cards, jokers, longest in sorted(found, key=lambda it: (it[1], -len(it[0])))
        if jokers <= most_jokers
    ]
    holding = dict.fromkeys(CARDS, 0)
    for at, shape in enumerate(listed):
        for card in shape.cards:
            holding[card] |= 1 << at
    within = [(1 << sum([it.jokers <= jokers for it in listed])) - 1 for jokers in range(MOST_JOKERS + 1)]
    return Shapes(listed, holding, within)


class _Search:
    """Melds all of some loose cards. The melds of `valid` may be broken to do it."""

    def __init__(self, mender: CardMender, loose: Pieces, valid: Sequence[Meld]) -> None:
        self.mender, self.valid = mender, valid
        self.shapes = _shapes(min(MOST_JOKERS, mender.position.rules.reader.most_jokers))
        self.loose = dict.fromkeys([*CARDS, JOKER], 0) | Counter(loose)
        self.left = dict.fromkeys(self.loose, 0) | Counter([*loose, *[card for meld in valid for card in meld]])
        self.homes = {card: [at for at, meld in enumerate(valid) if card in meld] for card in self.left if valid}
        self.chosen: list[Shape] = []
        self.failed: set[tuple[bytes, int, int]] = set()
        mender.work -= SET_UP

    def run(self, breaks: int) -> list[Meld] | None:
        return self._step(self._among(self.left), 0, breaks, 0)

    def _among(self, cards: dict[Piece, int]) -> int:
        """Return the shapes whose natural cards are all among `cards`."""
        lacking = 0
        for card, shapes in self.shapes.holding.items():
            if not cards[card]:
                lacking |= shapes
        return self.shapes.within[-1] & ~lacking

    def _step(self, possible: int, broken: int, breaks: int, room: int) -> list[Meld] | None:
        """`broken` has a bit for each meld given up, `breaks` more may be, and the new melds have `room` for jokers."""
        state = bytes(self.loose.values()), broken, min(room, self.left[JOKER])
        self.mender.work -= STEP
        if state in self.failed or self.mender.is_spent:
            return None
        self.failed.add(state)
        if cards := [card for card in CARDS if self.loose[card]]:
            self.mender.work -= len(cards)
            usable = possible if breaks or not self.valid else self._among(self.loose)
            for shape in self._for_hardest(
                cards, usable & self.shapes.within[(self.left if breaks else self.loose)[JOKER]]
            ):
                if (found := self._make(shape, possible, broken, breaks, room)) is not None or self.mender.is_spent:
                    return found
            return None
        if self.loose[JOKER] <= room:
            return [*[meld for at, meld in enumerate(self.valid) if not broken >> at & 1], *self._melds()]
        for now_broken in self._break_one(range(len(self.valid)), broken, breaks):
            if found := self._step(possible, now_broken, breaks - 1, room):
                return found
        return None

    def _for_hardest(self, cards: list[Piece], usable: int) -> Iterator[Shape]:
        """Yield the shapes for the card that has the fewest without a joker, and then the fewest in all."""
        choices, pure = [usable & self.shapes.holding[card] for card in cards], self.shapes.within[0]
        shapes = min(choices, key=lambda it: ((it & pure).bit_count(), it.bit_count()))
        while shapes:
            lowest = shapes & -shapes
            shapes ^= lowest
            yield self.shapes.listed[lowest.bit_length() - 1]

    def _make(self, shape: Shape, possible: int, broken: int, breaks: int, room: int) -> list[Meld] | None:
        """Go on with one more meld, after breaking those that have the cards that it lacks."""
        self.mender.work -= len(shape.cards)
        lacking = next((card for card in shape.cards if not self.loose[card]), None)
        if lacking is not None or shape.jokers > self.loose[JOKER]:
            for now_broken in self._break_one(self.homes[lacking or JOKER], broken, breaks):
                if found := self._make(shape, possible, now_broken, breaks - 1, room):
                    return found
            return None
        self._count(shape, -1)
        for card in shape.cards:
            if not self.left[card]:
                possible &= ~self.shapes.holding[card]
        self.chosen.append(shape)
        found = self._step(possible, broken, breaks, room + shape.room)
        self.chosen.pop()
        self._count(shape, 1)
        return found

    def _count(self, shape: Shape, change: int) -> None:
        for card in (*shape.cards, *[JOKER] * shape.jokers):
            self.loose[card] += change
            self.left[card] += change

    def _break_one(self, among: Sequence[int], broken: int, breaks: int) -> Iterator[int]:
        """Yield `broken` with each further meld in turn, whose cards are loose until the next."""
        for at in among if breaks else ():
            if not broken >> at & 1:
                for card in self.valid[at]:
                    self.loose[card] += 1
                yield broken | 1 << at
                for card in self.valid[at]:
                    self.loose[card] -= 1

    def _melds(self) -> Iterator[Meld]:
        """Yield the chosen melds, with the jokers that none of them needs wherever there is room."""
        spare = self.loose[JOKER]
        for shape in self.chosen:
            extra = min(spare, shape.room)
            spare -= extra
            meld = Meld([*shape.cards, *[JOKER] * (shape.jokers + extra)])
            yield READER.write(READER.readings_in_any_order(meld)[-1])
