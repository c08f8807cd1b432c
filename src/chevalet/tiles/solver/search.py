"""Exact answers to a problem, with the one rule that the kernel does not know: jokers alone are no meld.

That takes three jokers, and seldom comes up. When it does, one joker is settled in each meld that could hold it,
and the rest is solved again, until the kernel's bound is met.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations

from chevalet.core.melds import LONGEST_RUN, SHORTEST, SUITS
from chevalet.core.pieces import Meld
from chevalet.tiles.rules import JOKER, LADDERS, READER
from chevalet.tiles.solver.problem import JOKER_BYTE, Budget, Problem, Solution, meld_of, relax, weight, without


def solve_any(problems: Iterable[Problem], max_loss: int, max_broken: int, budget: Budget) -> Solution | None:
    """Return the solution with the least loss among those of several problems."""
    best = None
    for problem in problems:
        if found := solve(problem, max_loss, max_broken, budget):
            best, max_loss = found, found.loss - 1
    return best


def solve(problem: Problem, max_loss: int, max_broken: int, budget: Budget) -> Solution | None:
    """Return the best solution within the bounds in which each meld holds a natural tile."""
    bound = relax(problem, max_loss, max_broken, budget)
    if bound is None or all(min(meld) != JOKER for meld in bound.melds):
        return bound
    best = None
    for smaller, lost in _anchored(problem):
        if found := solve(smaller, max_loss - lost, max_broken, budget):
            best = found._replace(loss=found.loss + lost)
            max_loss = best.loss - 1
            if best.loss == bound.loss:
                break
    return best


def _anchored(problem: Problem) -> Iterator[tuple[Problem, int]]:
    """Yield each way to settle one joker, in a meld with a natural tile or on the rack, and the loss of doing so."""
    for meld, pinned in melds_from(problem.must + problem.may, problem.pinned):
        if problem.pinned[0] in pinned if problem.pinned else JOKER in meld:
            yield _set_aside(problem, meld, pinned), 0
    if not problem.pinned and JOKER in problem.may:
        yield problem._replace(may=without(problem.may, JOKER_BYTE)), weight(JOKER_BYTE, problem.by_points)


def _set_aside(problem: Problem, meld: Meld, pinned: bytes) -> Problem:
    tiles = without(bytes(meld), JOKER_BYTE * len(pinned))
    return problem._replace(
        must=without(problem.must, tiles),
        may=without(problem.may, without(tiles, problem.must)),
        pinned=without(problem.pinned, pinned),
        opening=max(0, problem.opening - READER.value(meld)),
        aside=(*problem.aside, meld),
    )


@cache
def _shapes() -> list[bytes]:
    """Every meld of natural tiles, shortest first."""
    lengths = range(SHORTEST, LONGEST_RUN + 1)
    runs = [ladder[low : low + n] for ladder in LADDERS for n in lengths for low in range(LONGEST_RUN - n + 1)]
    groups = [
        group for same in zip(*LADDERS, strict=True) for n in (SHORTEST, SUITS) for group in combinations(same, n)
    ]
    return sorted(map(bytes, runs + groups), key=lambda shape: (len(shape), -shape[0]))


def melds_from(tiles: bytes, pinned: bytes = b"") -> Iterator[tuple[Meld, bytes]]:
    """Yield each valid meld of `tiles` and pinned jokers, with the pinned faces that it uses."""
    free = tiles.count(JOKER)
    for shape in _shapes():
        holes = bytes(tile for tile in shape if tile not in tiles)
        others = without(shape, holes)
        for extra in range(min(free + len(pinned) - len(holes) + 1, len(others))):
            for chosen in combinations(others, extra):
                faces = holes + bytes(chosen)
                meld = meld_of(bytes(JOKER if tile in faces else tile for tile in shape))
                for count in range(max(0, len(faces) - free), len(faces) + 1):
                    for used in combinations([face for face in faces if face in pinned], count):
                        yield meld, bytes(used)
