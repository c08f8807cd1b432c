"""Letters, as the server, the arena and the command line see it."""

from collections.abc import Iterator

from chevalet.core.play import Goal, Play
from chevalet.core.solver.solver import Solver
from chevalet.core.state import NO_PIECES
from chevalet.engine.engine import Engine
from chevalet.kit import Kit
from chevalet.letters.bots import baselines
from chevalet.letters.bots.levels import LEVELS
from chevalet.letters.engine import choices
from chevalet.letters.game import GAME
from chevalet.letters.lessons import COURSES
from chevalet.letters.puzzles import LetterPuzzles
from chevalet.letters.rules import Position
from chevalet.letters.solver import best_play
from chevalet.letters.solver.mending import WordMender
from chevalet.letters.solver.small import small_plays
from chevalet.letters.wordlist import Tier


class WordSolver(Solver[Position]):
    mender = WordMender

    def solve(self, position: Position, goal: Goal = "tiles") -> Play:
        return best_play(position, goal) or _no_play(position)

    def hint(self, position: Position) -> Play:
        return best_play(position, vocabulary=Tier.COMMON) or self.solve(position)

    def quick_play(self, position: Position) -> Play:
        return best_play(position, vocabulary=Tier.KNOWN, budget=0) or _no_play(position)

    def exercise(self, position: Position) -> None:
        from chevalet.letters.bots.additions import best_addition

        self.solve(position)
        best_addition(Position.parse("PORT", "S"), Tier.EVERYDAY, [0])

    def _small_plays(self, position: Position) -> Iterator[Play]:
        return small_plays(position)


def _no_play(position: Position) -> Play:
    return Play(NO_PIECES, position.table, position.table, proof="neighbourhood")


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
