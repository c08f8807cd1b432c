"""The bridge to the kernel: what must and may be melded, and the melds that come back."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from chevalet.core.pieces import Meld, Pieces, piece_of
from chevalet.tiles.rules import JOKER

UNBOUNDED = 1 << 40
LOSS = 64
OUTPUT_BYTES = 512
JOKER_BYTE = bytes([JOKER])
CALL_VISITS = 200  # What the Python around one call costs, in states visited.
_MELDS_KEPT = 1 << 15


class Problem(NamedTuple):
    """Tiles to meld, as codes. `pinned` are the faces of jokers that may not change; `keep` is part of `must`."""

    must: bytes
    may: bytes
    by_points: bool
    pinned: bytes = b""
    opening: int = 0
    keep: tuple[Meld, ...] = ()
    aside: tuple[Meld, ...] = ()  # Melds that are settled already: they join the answer as they are.
    broken: int = 0  # Table melds that are given up already.


class Solution(NamedTuple):
    loss: int
    broken: int
    melds: list[Meld]


class Budget:
    """The states that a search may still visit."""

    def __init__(self, visits: int = UNBOUNDED) -> None:
        self.visits = visits


class _Melds(dict[bytes, Meld]):
    """One object for each spelling of a meld, since melds are immutable and few."""

    def __missing__(self, codes: bytes) -> Meld:
        if len(self) > _MELDS_KEPT:
            self.clear()
        meld = self[codes] = Meld(map(piece_of, codes))
        return meld


meld_of = _Melds().__getitem__


@cache
def load_kernel() -> Callable[[bytes, bytes, bytes, bool, int, int, int, int, bytearray], tuple[int, int, int]]:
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


def weight(codes: bytes | Pieces, by_points: bool) -> int:
    return sum([piece_of(code).penalty for code in codes]) if by_points else len(codes)


def relax(problem: Problem, max_loss: int, max_broken: int, budget: Budget) -> Solution | None:
    """Solve a problem exactly, except that a meld may come out made of jokers alone."""
    if max_loss < 0 or max_broken < problem.broken or budget.visits <= 0:
        return None
    keep = sorted(problem.keep, key=min)
    out = bytearray(OUTPUT_BYTES)
    cost, size, visits = load_kernel()(
        problem.must + problem.pinned,
        problem.may,
        b"".join([bytes([*sorted(meld), 0]) for meld in keep]),
        problem.by_points,
        problem.opening,
        max_loss,
        max_broken - problem.broken,
        budget.visits,
        out,
    )
    budget.visits -= visits + CALL_VISITS
    if cost < 0:
        return None
    _, kept, *rows = bytes(out[:size]).split(b"\0")
    rows += [bytes(keep[number - 1]) for number in kept]
    for face in problem.pinned:
        row = next(index for index, codes in enumerate(rows) if face in codes)
        rows[row] = rows[row].replace(bytes([face]), JOKER_BYTE)
    return Solution(cost // LOSS, cost % LOSS + problem.broken, [*problem.aside, *map(meld_of, rows)])
