"""Exact answers to a problem, with the one rule that the kernel does not know: jokers alone are no meld.

That takes three jokers, and seldom comes up. When it does, one joker is settled in each meld that could hold it,
and the rest is solved again, until the kernel's bound is met.
"""

from collections.abc import Iterable, Iterator

from chevalet.core.pieces import Meld
from chevalet.tiles.rules import JOKER
from chevalet.tiles.solver.problem import JOKER_BYTE, Budget, Problem, Solution, relax, weight, without
from chevalet.tiles.solver.shapes import grown_from, melds_from

# The kernel counts on being able to cut a full run in two, which it cannot do around a longer block than this.
LONGEST_BLOCK = 9
MELD_VISITS = 40  # What listing one meld costs.
LISTING_VISITS = 5000  # And going through all the shapes of meld.
# An opening that takes more is tried without counting its points, which a large rack has in plenty.
OPENING_VISITS = 20_000


def solve_any(problems: Iterable[Problem], max_loss: int, max_broken: int, budget: Budget) -> Solution | None:
    """Return the solution with the least loss among those of several problems."""
    best = None
    for problem in problems:
        if found := solve(problem, max_loss, max_broken, budget):
            best, max_loss = found, found.loss - 1
        if max_loss < 0 or budget.is_spent:
            break
    return best


def solve(problem: Problem, max_loss: int, max_broken: int, budget: Budget) -> Solution | None:
    """Return the best solution within the bounds in which each meld holds a natural tile."""
    for index, block in enumerate(problem.blocks):
        if len(block.shown) > LONGEST_BLOCK:
            return solve_any(_block_settled(problem, index, budget), max_loss, max_broken, budget)
    bound = relax(problem, max_loss, max_broken, budget)
    if bound is None or all(min(meld) != JOKER for meld in bound.melds):
        return bound
    best = None
    for smaller, lost in _anchored(problem, budget):
        if found := solve(smaller, max_loss - lost, max_broken, budget):
            best = found._replace(loss=found.loss + lost)
            max_loss = best.loss - 1
        if max_loss < bound.loss or budget.is_spent or (best and problem.any_will_do):
            break
    return best


def solve_opening(problem: Problem, max_loss: int, budget: Budget) -> Solution | None:
    """Solve a problem of a rack alone. Counting the points owed multiplies the states, so that is avoided."""
    share = min(OPENING_VISITS, budget.visits)
    quick = Budget(share)
    found = solve(problem, max_loss, 0, quick)
    budget.visits -= share - quick.visits
    if not quick.is_spent or (found and problem.any_will_do):
        return found
    most = solve(problem._replace(opening=0, any_will_do=False), max_loss, 0, budget)
    if most is None and not budget.is_spent:
        return None
    if most and sum(map(problem.reader.value, most.melds[len(problem.aside) :])) >= problem.opening:
        return most if found is None or most.loss <= found.loss else found
    return solve(problem, found.loss - 1 if found else max_loss, 0, budget) or found


def _anchored(problem: Problem, budget: Budget) -> Iterator[tuple[Problem, int]]:
    """Yield each way to settle one joker, in a meld with a natural tile or on the rack, and the loss of doing so.

    Since a joker may also join a block, the blocks are settled first.
    """
    if problem.blocks:
        yield from ((smaller, 0) for smaller in _block_settled(problem, 0, budget))
        return
    budget.pays(LISTING_VISITS)
    for meld, pinned in melds_from(problem.reader, problem.must + problem.may, problem.pinned):
        if not budget.pays(MELD_VISITS):
            return
        if problem.pinned[0] in pinned if problem.pinned else JOKER in meld:
            rest = _set_aside(problem, meld, without(bytes(meld), JOKER_BYTE * len(pinned)))
            yield rest._replace(pinned=without(problem.pinned, pinned)), 0
    if not problem.pinned and JOKER in problem.may:
        yield problem._replace(may=without(problem.may, JOKER_BYTE)), weight(JOKER_BYTE, problem.joker_worth)


def _block_settled(problem: Problem, index: int, budget: Budget) -> Iterator[Problem]:
    """Yield the rest of a problem, for each meld that one of its blocks can become."""
    budget.pays(LISTING_VISITS)
    block, reader = problem.blocks[index], problem.reader
    rest = problem._replace(blocks=problem.blocks[:index] + problem.blocks[index + 1 :])
    for meld in grown_from(reader, block, problem.must + problem.may):
        budget.pays(MELD_VISITS)
        yield _set_aside(rest, meld, without(bytes(meld), reader.write(block)))


def _set_aside(problem: Problem, meld: Meld, tiles: bytes) -> Problem:
    return problem.using(tiles)._replace(
        opening=max(0, problem.opening - problem.reader.value(meld)), aside=(*problem.aside, meld)
    )
