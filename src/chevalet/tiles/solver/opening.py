"""An opening turn in which the table is free: melds from the rack alone, and then any rearrangement."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property

from chevalet.core.pieces import Meld, Pieces, Table, minus
from chevalet.core.state import EMPTY_TABLE
from chevalet.tiles.referee import for_opening
from chevalet.tiles.rules import JOKER, Position
from chevalet.tiles.solver.problem import CALL_VISITS, Budget, Problem, Solution, weight, without
from chevalet.tiles.solver.search import LISTING_VISITS, MELD_VISITS, solve_any, solve_opening
from chevalet.tiles.solver.shapes import melds_from

VALUE_VISITS = 200  # What it costs to list a meld and to read its value.
Cases = Callable[[Table], list[Problem]]


class FreeOpening:
    """Branch and bound on the opening's melds. What could be laid if they sufficed bounds all that adds to them."""

    def __init__(self, position: Position, cases: Cases, max_loss: int, max_broken: int, budget: Budget) -> None:
        self.position, self.cases = position, cases
        self.max_loss, self.max_broken, self.budget = max_loss, max_broken, budget
        self.rack = for_opening(position.rack, position.rules)
        self.value = position.rules.reader.value
        self.best: Solution | None = None
        self.seen: set[frozenset[object]] = set()

    def solve(self) -> Solution | None:
        self._search(EMPTY_TABLE, self.rack, max(self.position.rules.opening, 1))
        return self.best

    def _search(self, own: Table, rack: Pieces, owed: int) -> None:
        if (key := frozenset(Counter(own).items())) in self.seen or not self.budget.pays(CALL_VISITS):
            return
        self.seen.add(key)
        enough = self._enough(rack, owed) if owed > 0 else []
        if enough is None:
            return
        bound = solve_any(self.cases(own), self.max_loss, self.max_broken, self.budget)
        if bound is None:
            return
        if owed <= 0:
            self.best, self.max_loss = bound, bound.loss - 1
            return
        # One whole opening is tried first. It is often as good as the bound, and leaves a play if the budget runs out.
        self._search(Table([*own, *enough]), minus(rack, Table(enough).pieces), 0)
        if bound.loss > self.max_loss:
            return
        for meld in self._next_melds(rack, bound):
            if bound.loss > self.max_loss or not self.budget.pays(MELD_VISITS):
                break
            self._search(Table([*own, meld]), minus(rack, meld), owed - self.value(meld))

    def _enough(self, rack: Pieces, owed: int) -> list[Meld] | None:
        """Return some melds of the rack that are worth `owed`, if it has any."""
        worth = JOKER.penalty  # More than any face, so that the points laid are at least those owed.
        problem = Problem(b"", bytes(rack), worth, self.position.rules.high_one, opening=owed, any_will_do=True)
        found = solve_opening(problem, weight(rack, worth) - owed, self.budget)
        if found is None:
            return None
        melds = sorted(found.melds, key=lambda meld: (meld.jokers, -self.value(meld)))
        while sum(map(self.value, melds[:-1])) >= owed:
            melds.pop()
        return melds

    def _next_melds(self, rack: Pieces, bound: Solution) -> list[Meld]:
        """Return the melds that are left in the rack, with first those that the bound has."""
        self.budget.pays(MELD_VISITS * len(self._melds) // 4)
        laid, left = Counter(bound.melds), bytes(rack)
        return sorted([meld for meld in self._melds if not without(bytes(meld), left)], key=lambda it: -laid[it])

    @cached_property
    def _melds(self) -> list[Meld]:
        """The melds of the whole rack, by the fewest jokers and then the most points."""
        self.budget.pays(LISTING_VISITS)
        melds = set()
        for meld, _ in melds_from(self.position.rules.reader, bytes(self.rack)):
            if not self.budget.pays(VALUE_VISITS):
                break
            melds.add(meld)
        return sorted(melds, key=lambda it: (it.jokers, -self.value(it), it))
