"""What the model saw, before the rules have had their say."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from chevalet.core.pieces import Piece
from chevalet.support.errors import malformed
from chevalet.tiles.rules import JOKER, LADDERS

FAINT = 0.1  # What is less likely to be a tile is passed over.
SURE, LEGIBLE = 0.7, 0.9  # That it is a tile, and of its number.
SMALLEST = 27 * 37  # In pixels. Of smaller tiles, some would be missed.
SIZES = 2.2  # Few tiles look so many times wider or narrower than the usual one in their photo.


class Sight(NamedTuple):
    """A photo's size, and a row of figures for each thing that may be a tile.

    They are its centre, its top edge and its left edge as vectors, all in pixels; the chance that it is a tile; the
    chances of a joker and of each number; and those of each colour, which are even in a picture that has none.
    """

    width: int
    height: int
    figures: Sequence[Sequence[float]]


@dataclass(frozen=True, eq=False)
class Sighting:
    """Points and vectors are complex numbers. `chances` are those of each tile, if it is one."""

    photo: int
    centre: complex
    across: complex
    down: complex
    presence: float
    chances: Mapping[Piece, float]
    corners: Sequence[tuple[float, float]]  # Clockwise from the top left, as shares of the photo's sides.

    @property
    def likeliest(self) -> Piece:
        return max(self.chances, key=self.chances.__getitem__)

    @property
    def area(self) -> float:
        return (self.across.conjugate() * self.down).imag

    def _shows(self, across: float, down: float) -> bool:
        """Whether the photo holds a point, which is in widths and heights from the centre."""
        (ax, ay), (bx, by), (cx, cy), _ = self.corners
        return all(0 < (a + c) / 2 + (b - a) * across + (c - b) * down < 1 for a, b, c in ((ax, bx, cx), (ay, by, cy)))

    @property
    def is_cut(self) -> bool:
        """Whether the photo's edge takes more than a sliver, so that a 12 may look like a 1."""
        return not all(self._shows(x, y) for x in (-0.4, 0.4) for y in (-0.4, 0.4))

    @property
    def may_have_unseen_neighbour(self) -> bool:
        """A tile is found only if half of it shows."""
        return not (self._shows(-1.1, 0) and self._shows(1.1, 0))

    def way_to(self, other: "Sighting") -> complex:
        """How many of this tile's widths the other lies to its right, and how many of its heights below."""
        way = other.centre - self.centre
        return complex((way.conjugate() * self.down).imag, (self.across.conjugate() * way).imag) / self.area

    def covers(self, other: "Sighting") -> bool:
        way = self.way_to(other)
        return abs(way.real) < 0.5 and abs(way.imag) < 0.5


def _sighting(photo: int, sight: Sight, figures: Sequence[float]) -> Sighting:
    centre, across, down = (complex(*figures[at : at + 2]) for at in (0, 2, 4))
    presence, joker, numbers, colours = figures[6], figures[7], figures[8:21], figures[21:]
    chances: dict[Piece, float] = {JOKER: joker}
    for ladder, colour in zip(LADDERS, colours, strict=True):
        chances |= {tile: number * colour for tile, number in zip(ladder, numbers, strict=True)}
    points = [centre + (x * across + y * down) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    corners = [(round(it.real / sight.width, 4), round(it.imag / sight.height, 4)) for it in points]
    return Sighting(photo, centre, across, down, presence, chances, corners)


def sightings_in(photo: int, sight: Sight) -> list[Sighting]:
    """Return what may be tiles, or refuse a photo that is of no use."""
    rows = [it for it in sight.figures if it[6] >= FAINT and max(it[7:21]) * max(it[21:]) > 0.01]
    found = [it for it in (_sighting(photo, sight, row) for row in rows) if it.area > 1]
    if sum(it[6] for it in rows if max(it[7:21]) < LEGIBLE) > max(2, sum(it[6] for it in rows) / 2):
        raise malformed("blurred_photo")
    if not (sure := [it.area for it in found if it.presence >= SURE]):
        raise malformed("no_tiles")
    if all(max(it[21:]) < 0.3 for it in rows):
        raise malformed("grey_photo")
    if (usual := median(sure)) < SMALLEST:
        raise malformed("distant_photo")
    alike = [it for it in found if SIZES**-2 < it.area / usual < SIZES**2]
    # Of another size, a sure one may be very near or far. But if tiles lie on it, it is a tray or a sheet of paper.
    return [it for it in found if it in alike or (it.presence >= SURE and not any(map(it.covers, alike)))]
