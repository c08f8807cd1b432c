"""Which tiles a table could take. A set of tiles is a mask, with a bit at each one's code."""

from collections.abc import Iterable
from functools import lru_cache

from chevalet.core.melds import MeldReader
from chevalet.core.pieces import Meld, Piece, Table
from chevalet.tiles.rules import JOKER, TILES, Rules
from chevalet.tiles.solver.problem import AT_THE_FIRST, BY_COUNT, OUTPUT_BYTES, load_kernel

QUESTION_VISITS = 2000  # A tile for which no place is found in so many states counts as not fitting.
ALL = sum([1 << tile for tile in TILES])
_FIRST_COLOUR = sum([1 << tile for tile in TILES if tile.suit == 0])


def mask_of(tiles: Iterable[int]) -> int:
    return sum([1 << tile for tile in set(tiles)]) & ALL


def completing(some: int, others: int) -> int:
    """Return the tiles that would make a meld with one of `some` and one of `others`."""
    runs = (some << 4 & (others << 8 | others >> 4)) | (some >> 4 & (others >> 8 | others << 4))
    runs |= (some << 8 & others << 4) | (some >> 8 & others >> 4)
    (a, b, c), (x, y, z) = _recoloured(some), _recoloured(others)
    return (runs | a & (y | z) | b & (x | z) | c & (x | y)) & ALL


def _recoloured(tiles: int) -> tuple[int, int, int]:
    """Return the same numbers one, two and three colours on."""
    one = tiles << 1 & ~_FIRST_COLOUR | tiles >> 3 & _FIRST_COLOUR
    two = one << 1 & ~_FIRST_COLOUR | one >> 3 & _FIRST_COLOUR
    return one, two, two << 1 & ~_FIRST_COLOUR | two >> 3 & _FIRST_COLOUR


def movable(table: Table, rules: Rules) -> tuple[bytes, int, int]:
    """Return the tiles of a table that may be melded anew, in order.

    Then come the set of tiles that would free a joker, and that of those which can simply be added to a meld.
    """
    tiles: list[Piece] = []
    faces: list[Piece] = []
    ends, reader = 0, rules.reader
    for meld in table:
        ends |= _ends(reader, meld)
        if JOKER not in meld or rules.jokers == "free":
            tiles += meld
            continue
        readings = reader.readings(meld)
        tiles += readings[0].shown if rules.jokers == "swap" else ()
        faces += [face for reading in readings for face in reading.faces]
    return bytes(sorted(tiles)), mask_of(faces), ends


@lru_cache(maxsize=4096)
def _ends(reader: MeldReader, meld: Meld) -> int:
    ends = 0
    for reading in reader.readings(meld):
        first, last = reading.shown[0], reading.shown[-1]
        beside = 1 << first >> 4 | (last.number > 1) << last << 4 if reading.is_run else sum(_recoloured(1 << first))
        ends |= beside & ~mask_of(reading.shown)
    return ends & ALL


@lru_cache(maxsize=512)
def fitting(tiles: bytes, among: int, high_one: bool) -> int:
    """Return each tile `among` some with which all of `tiles` can be melded."""
    if not high_one and JOKER not in tiles:
        among &= completing(present := mask_of(tiles), present)
    return sum([1 << tile for tile in TILES if among >> tile & 1 and can_meld(tiles + bytes([tile]), high_one)])


def can_meld(tiles: bytes, high_one: bool) -> bool:
    out = bytearray(OUTPUT_BYTES)
    return load_kernel()(tiles, b"", b"", b"", high_one, BY_COUNT, 0, 0, 0, QUESTION_VISITS, AT_THE_FIRST, out)[0] >= 0
