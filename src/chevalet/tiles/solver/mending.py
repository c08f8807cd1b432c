"""Mending a table of tiles, by the kernel that finds the tidiest play."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from chevalet.core.notation.reading import TableInput
from chevalet.core.pieces import Meld, Pieces, Table, minus
from chevalet.core.solver.mending import Mender, Mending
from chevalet.core.state import NO_PIECES
from chevalet.tiles.rules import Position, Rules
from chevalet.tiles.solver.best import MOST_VISITS
from chevalet.tiles.solver.jokers import tidy_problems
from chevalet.tiles.solver.problem import BY_COUNT, Budget, Problem
from chevalet.tiles.solver.search import solve_any


def mend(table: TableInput, rules: Rules | None = None) -> Mending:
    """Rebuild a valid table from rows that may be invalid, keeping the most of the valid ones as they are.

    Raises `MalformedInput` for text that cannot be read, or more copies of a tile than the box has.
    """
    return TileMender(Position.read(table, "", True, rules, None, spoilt=True)).mend()


class TileMender(Mender[Position]):
    WORK = MOST_VISITS

    def cover(self, pieces: Pieces, beside: Sequence[Meld]) -> list[Meld] | None:
        return self._solve([self._problem(pieces, NO_PIECES)], 0, 0)

    def breaking(self, count: int) -> list[Meld] | None:
        # Mending is not a turn, so nothing ties a joker to its face.
        whole = Position(self.valid, NO_PIECES, True, replace(self.position.rules, jokers="free"))
        budget = Budget(self.work)
        cases = tidy_problems(whole, BY_COUNT, budget)
        self.work = budget.visits
        return self._solve([it._replace(must=it.must + bytes(self.loose)) for it in cases], 0, count)

    def left_over(self) -> Pieces:
        melds = self._solve([self._problem(self.valid.pieces, self.loose)], len(self.loose) - 1, 0)
        if melds is None:
            return NO_PIECES if self.is_spent else self.loose
        return minus(self.position.table.pieces, Table(melds).pieces)

    def _problem(self, must: Pieces, may: Pieces) -> Problem:
        return Problem(bytes(must), bytes(may), BY_COUNT, self.position.rules.high_one)

    def _solve(self, problems: Iterable[Problem], max_loss: int, max_broken: int) -> list[Meld] | None:
        budget = Budget(self.work)
        found = solve_any(problems, max_loss, max_broken, budget)
        self.work = budget.visits
        return found.melds if found else None
