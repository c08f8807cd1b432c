"""Rami, as the server, the arena and the command line see it."""

from collections.abc import Iterator

from chevalet.core.pieces import Table, minus
from chevalet.core.play import Goal, Play
from chevalet.core.solver.solver import Solver
from chevalet.engine.engine import Engine
from chevalet.kit import Kit
from chevalet.rami.bots import baselines
from chevalet.rami.bots.hard import Hard
from chevalet.rami.bots.levels import LEVELS
from chevalet.rami.engine import choices
from chevalet.rami.engine.sight import EVALUATOR
from chevalet.rami.game import GAME
from chevalet.rami.lessons import COURSES
from chevalet.rami.puzzles import RamiPuzzles
from chevalet.rami.referee import check
from chevalet.rami.rules import Position
from chevalet.rami.solver.best import best_discard, best_turn
from chevalet.rami.solver.mending import CardMender
from chevalet.rami.solver.small import small_plays


class CardSolver(Solver[Position]):
    mender = CardMender

    def solve(self, position: Position, goal: Goal = "tiles") -> Play:
        return best_turn(position, goal)

    def _small_plays(self, position: Position) -> Iterator[Play]:
        return small_plays(position)

    def _completed(self, position: Position, after: Table) -> Play:
        return check(position, after, best_discard(position, minus(after.pieces, position.table.pieces)))


KIT = Kit(
    GAME,
    CardSolver(GAME),
    bots={"easy": baselines.Easy, "medium": baselines.Medium, "greedy": baselines.Greedy, "hard": Hard, **LEVELS},
    engine=Engine(choices.KINDS, choices.by_kind, EVALUATOR),
    courses=COURSES,
    puzzles=RamiPuzzles(),
)
