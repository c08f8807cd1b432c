"""Rami, as the server, the arena and the command line see it."""

from collections.abc import Iterator

from chevalet.core.pieces import Table, minus
from chevalet.core.play import Goal, Play
from chevalet.core.solver.solver import Solver
from chevalet.engine.engine import Engine
from chevalet.kit import Kit, Lesson
from chevalet.rami.bots import baselines
from chevalet.rami.bots.hard import Hard
from chevalet.rami.bots.levels import LEVELS
from chevalet.rami.engine import choices, playouts
from chevalet.rami.game import GAME
from chevalet.rami.puzzles import RamiPuzzles
from chevalet.rami.referee import check
from chevalet.rami.rules import Position, Rules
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
    engine=Engine(choices.KINDS, choices.by_kind, playouts.play_out, bots_that_play_out=frozenset({"level5"})),
    lessons=(
        Lesson("meld", "", "7H 8H 9H KS 2C", lay=3, opened=False),
        Lesson("add", "7H 8H 9H | QS QH QD", "10H QC 4S 2D", lay=2),
        Lesson("joker", "5H JK 7H", "6H 4S 4D KC 2C", lay=3),
        Lesson("out", "JS QS KS", "AS 3C 3D 3H 9D", lay=4),
        Lesson("opening51", "", "KS KH KD 9S 9H 9D 7H 8H 2C", lay=6, opened=False, rules=Rules.PRESETS["traditional"]),
    ),
    puzzles=RamiPuzzles(),
)
