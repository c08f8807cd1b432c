"""Counting once a row that two photos of a table both show.

A table may really hold a meld twice. So rows that read alike are one only if others, placed alike, bear that out.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product
from typing import NamedTuple

from chevalet.photo.settling import SeenTile
from chevalet.photo.sightings import Sight

Row = Sequence[SeenTile]
SLACK, BEND = 0.8, 0.3  # How far out a row may be: in widths of a tile, and as a share of the way to the other row.
PROOF = 4  # The tiles that have to agree, in two rows or more.


class Place(NamedTuple):
    centre: complex
    across: complex


class Likeness(NamedTuple):
    """Two rows that may be one. `worse` is the index of the one to drop, and `places` are a tile's in each photo."""

    worse: int
    length: int
    places: tuple[Place, Place]

    def ways_to(self, other: "Likeness") -> list[complex]:
        return [(to.centre - it.centre) / it.across for it, to in zip(self.places, other.places, strict=True)]

    def agrees_with(self, other: "Likeness") -> bool:
        first, second = self.ways_to(other)
        return abs(first - second) < SLACK + BEND * abs(first)


def _place(seen: SeenTile, sights: Sequence[Sight]) -> Place:
    a, b, c, _ = (complex(x * sights[seen.photo].width, y * sights[seen.photo].height) for x, y in seen.corners)
    return Place((a + c) / 2, b - a)


def _likenesses(rows: Sequence[Row], pair: tuple[int, int], sights: Sequence[Sight]) -> Iterator[Likeness]:
    """A row may be part of a longer one if the photo's edge has cut it. A doubtful tile may be any."""
    worse, better = sorted(pair, key=lambda at: (len(rows[at]), sum(not it.doubt for it in rows[at]), -at))
    part, whole = rows[worse], rows[better]
    if len(part) < len(whole) and all(it.doubt != "cut" for it in part):
        return
    for start in range(len(whole) - len(part) + 1):
        twins = list(zip(part, whole[start:], strict=False))
        alike = [it for it in twins if it[0].tile == it[1].tile]
        if alike and all(one.tile == other.tile or one.doubt or other.doubt for one, other in twins):
            first, second = sorted(alike[len(alike) // 2], key=lambda it: it.photo)
            yield Likeness(worse, len(alike), (_place(first, sights), _place(second, sights)))


def _borne_out(found: Sequence[Likeness]) -> set[int]:
    """Start from the likeness that most others agree with, and go outwards, since perspective bends the far ones."""
    circles = [[it for it in found if seed.agrees_with(it)] for seed in found]
    support = [sum({it.worse: it.length for it in circle}.values()) for circle in circles]
    seed = found[support.index(max(support))]
    proven = [seed]
    for it in sorted(found, key=lambda it: abs(seed.ways_to(it)[0])):
        if min(proven, key=lambda near: abs(near.ways_to(it)[0])).agrees_with(it):
            proven.append(it)
    lengths = {it.worse: it.length for it in proven}
    return set(lengths) if len(lengths) > 1 and sum(lengths.values()) >= PROOF else set()


def without_repeats(rows: Sequence[Row], sights: Sequence[Sight]) -> list[Row]:
    """Of two sights of a row, keep the better. If they may be two rows, keep both, and mark the worse."""
    repeats, unsure = set[int](), set[int]()
    by_photo = [[at for at, row in enumerate(rows) if row[0].photo == photo] for photo in range(len(sights))]
    for first, second in combinations(by_photo, 2):
        found = [it for pair in product(first, second) for it in _likenesses(rows, pair, sights)]
        # The longest rows say the most, and the work goes with the square of their number.
        found = sorted(found, key=lambda it: -it.length)[:300]
        if found and (proven := _borne_out(found)):
            repeats |= proven
        else:
            unsure |= {it.worse for it in found}
    marked = [[replace(it, doubt="twice") for it in row] if at in unsure else row for at, row in enumerate(rows)]
    return [row for at, row in enumerate(marked) if at not in repeats]
