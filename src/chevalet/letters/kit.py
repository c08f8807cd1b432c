"""Letters, as the server, the arena and the command line see it."""

from collections.abc import Iterator

from chevalet.core.play import Goal, Play, nothing_laid
from chevalet.core.solver.solver import Solver
from chevalet.engine.engine import Engine
from chevalet.kit import Kit
from chevalet.letters.bots import baselines
from chevalet.letters.bots.levels import LEVELS
from chevalet.letters.engine import choices
from chevalet.letters.game import GAME
from chevalet.letters.lessons import COURSES
from chevalet.letters.puzzles import LetterPuzzles
from chevalet.letters.rules import Position
from chevalet.letters.solver.best import best_found, best_play
from chevalet.letters.solver.mending import WordMender
from chevalet.letters.solver.small import small_plays
from chevalet.letters.wordlist import ORDINARY, Tier


class WordSolver(Solver[Position]):
    mender = WordMender

    def solve(self, position: Position, goal: Goal = "tiles") -> Play:
        play = best_play(position, goal)
        if play is not None:
            return play
        # No ordinary word can be laid, but a player may know another.
        is_proven = not position.rules.agreed and best_play(position, vocabulary=Tier.OFFENSIVE) is None
        return nothing_laid(position.table, "exact" if is_proven else "budget")

    def hint(self, position: Position) -> Play:
        return best_found(position, Tier.COMMON) or self.solve(position)

    def quick_play(self, position: Position) -> Play:
        return best_found(position, ORDINARY, budget=0) or nothing_laid(position.table, "neighbourhood")

    def exercise(self, position: Position) -> None:
        from chevalet.letters.bots.additions import best_addition

        self.solve(position)
        best_addition(Position.parse("PORT", "S"), Tier.EVERYDAY, [0])

    def _small_plays(self, position: Position) -> Iterator[Play]:
        return small_plays(position)


KIT = Kit(
    GAME,
    WordSolver(GAME),
    bots={
        "easy": baselines.Easy,
        "medium": baselines.Medium,
        "greedy": baselines.Greedy,
        "hard": baselines.Hard,
        **LEVELS,
    },
    engine=Engine(choices.KINDS, choices.by_kind),
    courses=COURSES,
    puzzles=LetterPuzzles(),
)
