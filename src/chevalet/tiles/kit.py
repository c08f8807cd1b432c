"""Tiles, as the server, the arena and the command line see it."""

from collections.abc import Iterator
from dataclasses import replace

from chevalet.core.checks import pieces_laid
from chevalet.core.play import Goal, Play, nothing_laid
from chevalet.core.solver.solver import Solver
from chevalet.core.state import Action
from chevalet.engine.engine import Engine
from chevalet.kit import Kit
from chevalet.tiles.bots import baselines
from chevalet.tiles.bots.hard import Hard
from chevalet.tiles.bots.levels import LEVELS
from chevalet.tiles.engine import choices
from chevalet.tiles.engine.sight import EVALUATOR
from chevalet.tiles.game import GAME
from chevalet.tiles.lessons import COURSES
from chevalet.tiles.puzzles import TilePuzzles
from chevalet.tiles.rules import Position
from chevalet.tiles.solver.best import best_play
from chevalet.tiles.solver.mending import TileMender
from chevalet.tiles.solver.small import small_plays


class TileSolver(Solver[Position]):
    mender = TileMender
    goals = ("tiles", "points")

    def solve(self, position: Position, goal: Goal = "tiles") -> Play:
        play = best_play(position, goal, tidy=True)
        return nothing_laid(position.table) if play is None else play

    def quick_play(self, position: Position) -> Play:
        play = best_play(position)
        return nothing_laid(position.table) if play is None else play

    def tidied(self, position: Position, action: Action) -> Action:
        if action.table is None:
            return action
        play = best_play(replace(position, rack=pieces_laid(position, action.table)), tidy=True)
        return Action.play(play.after) if play else action

    def _small_plays(self, position: Position) -> Iterator[Play]:
        return small_plays(position)


KIT = Kit(
    GAME,
    TileSolver(GAME),
    bots={"easy": baselines.Easy, "medium": baselines.Medium, "greedy": baselines.Greedy, "hard": Hard, **LEVELS},
    engine=Engine(choices.KINDS, choices.by_kind, EVALUATOR),
    courses=COURSES,
    puzzles=TilePuzzles(),
)
