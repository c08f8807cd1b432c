"""An opening turn in which the table is free: melds from the rack alone, and then any rearrangement."""

from collections import Counter
from collections.abc import Callable

from chevalet.core.pieces import Pieces, Table, minus
from chevalet.tiles.rules import READER
from chevalet.tiles.solver.problem import Budget, Problem, Solution
from chevalet.tiles.solver.search import melds_from, solve, solve_any

ANY_LOSS = 10_000


class FreeOpening:
    """Branch and bound on the opening's melds. What could be laid if they sufficed bounds all that adds to them."""

    def __init__(self, cases: Callable[[Table], list[Problem]], max_loss: int, max_broken: int, budget: Budget) -> None:
        self.cases = cases
        self.max_loss, self.max_broken, self.budget = max_loss, max_broken, budget
        self.best: Solution | None = None
        self.seen: set[frozenset[object]] = set()

    def search(self, own: Table, rack: Pieces, owed: int) -> Solution | None:
        if (key := frozenset(Counter(own).items())) in self.seen:
            return self.best
        self.seen.add(key)
        if owed > 0 and not solve(Problem(b"", bytes(rack), False, opening=owed), ANY_LOSS, 0, self.budget):
            return self.best
        bound = solve_any(self.cases(own), self.max_loss, self.max_broken, self.budget)
        if bound and owed <= 0:
            self.best, self.max_loss = bound, bound.loss - 1
        elif bound:
            laid, melds = Counter(bound.melds), {meld for meld, _ in melds_from(bytes(rack))}
            for meld in sorted(melds, key=lambda it: (-laid[it], it.jokers, -READER.value(it), it)):
                if bound.loss > self.max_loss or self.budget.visits <= 0:
                    break
                self.search(Table([*own, meld]), minus(rack, meld), owed - READER.value(meld))
        return self.best
