"""The bridge to the kernel: what must and may be melded, and the melds that come back."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from chevalet.core.melds import MeldReader, Reading
from chevalet.core.pieces import Meld, Pieces, piece_of
from chevalet.tiles.rules import HIGH_ONE_READER, JOKER, LADDERS, READER

LOSS = 64
BY_COUNT = -1  # In place of a joker's worth: each tile that is laid counts for one, and not for its points.
OUTPUT_BYTES = 512
JOKER_BYTE = bytes([JOKER])
CALL_VISITS = 200  # What the Python around one call costs, in states visited.
FATE_VISITS = 100  # And the Python that works out one fate of the jokers.
_MELDS_KEPT = 1 << 15
_BLOCK_MARK = 100
MOST_KEPT = 43  # Under house rules, for which the kernel needs its other bits.
AT_THE_BEST, SOON, AT_THE_FIRST, AT_THE_TIDIEST = range(4)  # When the kernel ends its search.
Sweep = Callable[[bytes, bytes, bytes, bytes, bool, int, int, int, int, int, int, bytearray], tuple[int, int, int]]


class Problem(NamedTuple):
    """Tiles to meld, as codes. `pinned` are the faces of jokers that may not change; `keep` is part of `must`."""

    must: bytes
    may: bytes
    joker_worth: int
    high_one: bool
    pinned: bytes = b""
    opening: int = 0
    keep: tuple[Meld, ...] = ()
    aside: tuple[Meld, ...] = ()  # Melds that are settled already: they join the answer as they are.
    broken: int = 0  # Table melds that are given up already.
    blocks: tuple[Reading, ...] = ()  # Melds that may only grow. Their tiles are not part of `must`.
    any_will_do: bool = False  # Whether a solution within the bounds is enough, though it is not the best.

    @property
    def reader(self) -> MeldReader:
        return HIGH_ONE_READER if self.high_one else READER

    def using(self, tiles: bytes) -> "Problem":
        """Return what is left to meld once `tiles` have a place: the table's copies first, then the rack's."""
        return self._replace(must=without(self.must, tiles), may=without(self.may, without(tiles, self.must)))


class Solution(NamedTuple):
    loss: int
    broken: int
    melds: list[Meld]


class Budget:
    """The states that a search may still visit. Work in Python is charged in the same unit."""

    def __init__(self, visits: int) -> None:
        self.visits = visits

    @property
    def is_spent(self) -> bool:
        return self.visits <= 0

    def pays(self, visits: int) -> bool:
        """Charge some work, and say whether it may be done."""
        self.visits -= visits
        return self.visits > 0


class _Melds(dict[bytes, Meld]):
    """One object for each spelling of a meld, since melds are immutable and few."""

    def __missing__(self, codes: bytes) -> Meld:
        if len(self) > _MELDS_KEPT:
            self.clear()
        meld = self[codes] = Meld(map(piece_of, codes))
        return meld


meld_of = _Melds().__getitem__


@cache
def load_kernel() -> Sweep:
    from chevalet.tiles.solver.kernel import sweep

    return sweep


def without(codes: bytes, taken: bytes | Pieces) -> bytes:
    """Return `codes` less one copy of each of `taken` that it holds."""
    if not codes or not taken:
        return codes
    left = bytearray(codes)
    for code in taken:
        if code in left:
            left.remove(code)
    return bytes(left)


def weight(codes: bytes | Pieces, joker_worth: int) -> int:
    if joker_worth == BY_COUNT:
        return len(codes)
    return sum([joker_worth if code == JOKER else piece_of(code).penalty for code in codes])


def pin_jokers(rows: list[bytes], faces: bytes) -> None:
    """Put a joker back in the place of one copy of each face."""
    for face in faces:
        row = next(index for index, codes in enumerate(rows) if face in codes)
        rows[row] = rows[row].replace(bytes([face]), JOKER_BYTE)


def _ends(block: Reading) -> bytes:
    """Return a run's first and last cell, or twice the cell that a group of three lacks."""
    first = block.shown[0]
    if block.is_run:
        return bytes([first, first + 4 * (len(block.shown) - 1)])
    return without(bytes([ladder[first.number - 1] for ladder in LADDERS]), block.shown) * 2


@lru_cache(maxsize=8)
def _in_order(keep: tuple[Meld, ...], most: int | None) -> tuple[list[bytes], bytes]:
    """Return melds by their first cell, and as the kernel reads them. One search asks for the same ones many times."""
    melds = sorted(map(bytes, keep), key=min)[:most]
    return melds, b"\0".join([*map(bytes, map(sorted, melds)), b""])


def relax(problem: Problem, max_loss: int, max_broken: int, budget: Budget, is_least: bool = False) -> Solution | None:
    """Solve a problem exactly, except that a meld may come out made of jokers alone.

    If `max_loss` `is_least`, no solution loses less, which makes the search for the tidiest much shorter.
    """
    if max_loss < 0 or max_broken < problem.broken or not budget.pays(CALL_VISITS):
        return None
    keep, packed = _in_order(problem.keep, MOST_KEPT if problem.high_one or problem.blocks else None)
    out = bytearray(OUTPUT_BYTES)
    cost, size, visits = load_kernel()(
        problem.must + problem.pinned,
        problem.may,
        packed,
        b"".join(map(_ends, problem.blocks)) if problem.blocks else b"",
        problem.high_one,
        problem.joker_worth,
        problem.opening,
        max_loss,
        max_broken - problem.broken,
        budget.visits,
        AT_THE_TIDIEST if is_least else SOON if problem.any_will_do else AT_THE_BEST,
        out,
    )
    budget.visits -= visits
    if cost < 0:
        return None
    _, kept, *rows = bytes(out[:size]).split(b"\0")
    rows += [keep[number - 1] for number in kept]
    pin_jokers(rows, problem.pinned)
    for mark, block in enumerate(problem.blocks, _BLOCK_MARK):
        row = next(index for index, codes in enumerate(rows) if mark in codes)
        rows[row] = rows[row].replace(bytes([mark]), bytes(problem.reader.write(block)))
    return Solution(cost // LOSS, cost % LOSS + problem.broken, [*problem.aside, *map(meld_of, rows)])
