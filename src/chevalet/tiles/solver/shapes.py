"""The melds that some tiles can make, for the searches that settle a meld before they call the kernel."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from chevalet.core.melds import LONGEST_RUN, SHORTEST, SUITS, MeldReader, Reading
from chevalet.core.pieces import Meld
from chevalet.tiles.rules import JOKER, LADDERS
from chevalet.tiles.solver.problem import meld_of, without


@cache
def _shapes(reader: MeldReader) -> list[bytes]:
    """Every meld of natural tiles, shortest first."""
    lengths = range(SHORTEST, LONGEST_RUN + 1)
    runs = [ladder[low : low + n] for ladder in reader.ladders for n in lengths for low in range(len(ladder) - n + 1)]
    groups = [
        group for same in zip(*LADDERS, strict=True) for n in (SHORTEST, SUITS) for group in combinations(same, n)
    ]
    return sorted(map(bytes, runs + groups), key=lambda shape: (len(shape), -shape[0]))


def _joker_faces(wanted: bytes, tiles: bytes, jokers: int) -> Iterator[bytes]:
    """Yield each choice among `wanted` for up to so many jokers to stand for, when the rest must be of `tiles`."""
    holes = bytes(tile for tile in wanted if tile not in tiles)
    for extra in range(jokers - len(holes) + 1):
        for chosen in combinations(without(wanted, holes), extra):
            yield holes + bytes(chosen)


def _written(shape: bytes, faces: bytes) -> Meld:
    return meld_of(bytes(JOKER if tile in faces else tile for tile in shape))


def melds_from(reader: MeldReader, tiles: bytes, pinned: bytes = b"") -> Iterator[tuple[Meld, bytes]]:
    """Yield each valid meld of `tiles` and pinned jokers, with the pinned faces that it uses."""
    free = tiles.count(JOKER)
    for shape in _shapes(reader):
        for faces in _joker_faces(shape, tiles, min(free + len(pinned), len(shape) - 1)):
            for count in range(max(0, len(faces) - free), len(faces) + 1):
                for used in combinations([face for face in faces if face in pinned], count):
                    yield _written(shape, faces), bytes(used)


def grown_from(reader: MeldReader, block: Reading, tiles: bytes) -> Iterator[Meld]:
    """Yield each meld that a block can become with some of `tiles`, itself first."""
    for shape in _shapes(reader):
        if not without(bytes(block.shown), shape):
            for faces in _joker_faces(without(shape, block.shown), tiles, tiles.count(JOKER)):
                yield _written(shape, faces + bytes(block.faces))
