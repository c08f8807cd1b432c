"""How a meld of numbered pieces is read: runs, groups, and the faces of their jokers."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from chevalet.core.pieces import Meld, Piece, Pieces, minus
from chevalet.support.text import Text

SHORTEST = 3
SUITS = 4
LONGEST_RUN = 13


class Reading(NamedTuple):
    """One way to read a meld: the pieces that it shows, in order, and those among them that jokers stand for."""

    is_run: bool
    shown: Pieces
    faces: Pieces
    value: int


class MeldReader:
    """Reads the melds of one game.

    `ladders` has, for each suit, the pieces in run order (the ace stands at both ends of a ladder of cards), and
    `values` what each rung is worth in a run. In a group a piece is worth its penalty. A meld needs `naturals` pieces
    that are not jokers, and with `one_joker` it may not hold two jokers.
    """

    def __init__(
        self, ladders: Sequence[Pieces], values: Sequence[int], joker: Piece, naturals: int, one_joker: bool = False
    ) -> None:
        self.ladders = ladders
        self.values = values
        self.joker = joker
        self.naturals = naturals
        self.most_jokers = 1 if one_joker else LONGEST_RUN
        self.readings = lru_cache(maxsize=8192)(self._readings)

    def _readings(self, meld: Meld) -> tuple[Reading, ...]:
        """Return every reading of `meld`. An invalid meld has none."""
        naturals = [piece for piece in meld if not piece.is_joker]
        if not SHORTEST <= len(meld) <= LONGEST_RUN or len(set(naturals)) < max(len(naturals), self.naturals):
            return ()
        if len(meld) - len(naturals) > self.most_jokers:
            return ()
        runs = list(self._runs(len(meld), naturals))
        for written in (meld, meld[::-1]):
            if fixed := [run for run in runs if self.write(run) == written]:
                runs = fixed[:1]
                break
        return (*runs, *self._groups(len(meld), naturals))

    def readings_in_any_order(self, meld: Meld) -> list[Reading]:
        """Return the readings that the pieces of a valid meld can take if they are moved about."""
        if len(meld) > LONGEST_RUN:
            return []
        naturals = [piece for piece in meld if not piece.is_joker]
        return [*self._runs(len(meld), naturals), *self._groups(len(meld), naturals)]

    def _runs(self, length: int, naturals: list[Piece]) -> Iterator[Reading]:
        ladder = self.ladders[naturals[0].suit]
        for low in range(len(ladder) - length + 1):
            shown = Pieces(ladder[low : low + length])
            if all(piece in shown for piece in naturals):
                yield Reading(True, shown, minus(shown, naturals), sum(self.values[low : low + length]))

    def _groups(self, length: int, naturals: list[Piece]) -> Iterator[Reading]:
        number = naturals[0].number
        if length <= SUITS and all(piece.number == number for piece in naturals):
            missing = minus([ladder[number - 1] for ladder in self.ladders], naturals)
            for faces in combinations(missing, length - len(naturals)):
                yield Reading(False, Pieces([*sorted(naturals), *faces]), Pieces(faces), length * naturals[0].penalty)

    def write(self, reading: Reading) -> Meld:
        """Return the meld in the order that fixes this reading."""
        return Meld([self.joker if piece in reading.faces else piece for piece in reading.shown])

    def value(self, meld: Meld) -> int:
        """Return what a valid meld is worth in its highest reading."""
        return max(reading.value for reading in self.readings(meld))

    def in_order(self, meld: Meld, before: Meld) -> Meld:
        """Return a meld as it is best shown. An invalid one is left alone.

        If it grew from the meld `before`, that meld's jokers keep their faces if they can. Then the fewest pieces move.
        """
        readings = self.readings(meld)
        if not readings or self.is_in_order(meld):
            return meld
        shown_before = [set(reading.shown) for reading in self.readings(before)]

        def merit(reading: Reading) -> tuple[bool, int]:
            keeps_faces = any(shown <= set(reading.shown) for shown in shown_before)
            return keeps_faces, sum(old == new for old, new in zip(meld, self.write(reading), strict=True))

        return self.write(max(reversed(readings), key=merit))

    def is_in_order(self, meld: Meld) -> bool:
        return any(self.write(reading) == meld for reading in self.readings(meld))

    def faces(self, meld: Meld) -> list[list[Piece]]:
        """Return, for each joker of a meld from left to right, the pieces that it may stand for."""
        readings = self.readings(meld)
        return [
            sorted({reading.faces[index] for reading in readings}) for index in range(meld.jokers if readings else 0)
        ]

    def fault(self, meld: Meld) -> Text | None:
        """Say why a meld is neither a run nor a group, if it is not."""
        if self.readings(meld):
            return None
        naturals = [piece for piece in meld if not piece.is_joker]
        if len(meld) == 1 and not naturals:
            return Text("meld.lone_joker")
        if len(meld) < SHORTEST:
            return Text("meld.short", meld=meld)
        if len(meld) - len(naturals) > self.most_jokers:
            return Text("meld.jokers", meld=meld)
        if len(naturals) < self.naturals:
            return Text("meld.naturals", meld=meld, count=self.naturals)
        if twins := minus(naturals, set(naturals)):
            return Text("meld.twin", meld=meld, piece=twins[0])
        if len({piece.number for piece in naturals}) == 1 and len(meld) <= LONGEST_RUN:
            return Text("meld.crowded", meld=meld)
        if len({piece.suit for piece in naturals}) > 1:
            return Text("meld.mixed", meld=meld)
        if len(meld) > LONGEST_RUN:
            return Text("meld.long", meld=meld)
        return self._gap(meld, naturals)

    def _gap(self, meld: Meld, naturals: list[Piece]) -> Text:
        ladder = self.ladders[naturals[0].suit]
        circle = ladder[:LONGEST_RUN] * 2
        if any(set(naturals) <= set(circle[low : low + len(meld)]) for low in range(LONGEST_RUN)):
            return Text("meld.corner" if len(ladder) == LONGEST_RUN else "meld.corner_after_top", meld=meld)
        spans = (
            ladder[low : low + length] for length in range(SHORTEST, LONGEST_RUN + 1) for low in range(len(ladder))
        )
        span = next(span for span in spans if set(naturals) <= set(span))
        return Text("meld.gap", meld=meld, pieces=minus(span, naturals))
