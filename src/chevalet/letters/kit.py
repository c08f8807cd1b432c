"""Letters, as the server, the arena and the command line see it."""

from collections.abc import Iterator
from types import MappingProxyType

from chevalet.core.play import Goal, Play
from chevalet.core.state import Action, SeatView
from chevalet.kit import Kit, Lesson, LookUp
from chevalet.letters.bots import baselines
from chevalet.letters.bots.levels import LEVELS
from chevalet.letters.engine import choices
from chevalet.letters.game import Letters
from chevalet.letters.notation import as_spelt
from chevalet.letters.puzzles import LetterPuzzles
from chevalet.letters.rules import Position, Rules
from chevalet.letters.solver import best_play
from chevalet.letters.solver.mending import WordMender
from chevalet.letters.solver.small import small_plays
from chevalet.letters.wordlist import SHORTEST, Tier, WordList


class LettersKit(Kit):
    bots = MappingProxyType(
        {
            "easy": baselines.Easy,
            "medium": baselines.Medium,
            "greedy": baselines.Greedy,
            "hard": baselines.Hard,
            **LEVELS,
        }
    )
    puzzles = LetterPuzzles()
    mender = WordMender
    kinds = choices.KINDS
    # Each of these has an answer in both languages.
    lessons = (
        Lesson("opening", "", "R O G A N E K W", lay=6, opened=False),
        Lesson("extend", "PORT", "S", lay=1),
        Lesson("borrow", "TABLES", "K I", lay=2),
        Lesson("joker", "T(A)BLE", "A L I N", lay=4),
    )

    def __init__(self, words: WordList | None = None) -> None:
        self.game = Letters(words)

    def best_play(self, position: Position, goal: Goal = "tiles", tidy: bool = True) -> Play | None:
        return best_play(position, goal)

    def _exercise(self, position: Position) -> None:
        from chevalet.letters.bots.additions import best_addition

        self.solve(position)
        best_addition(Position.parse("PORT", "S"), Tier.EVERYDAY, [0])

    def no_play(self, position: Position) -> Play:
        return super().no_play(position)._replace(proof="neighbourhood")

    def quick_play(self, position: Position) -> Play:
        return best_play(position, vocabulary=Tier.KNOWN, budget=0) or self.no_play(position)

    def small_plays(self, position: Position) -> Iterator[Play]:
        return small_plays(position)

    def look_up(self, rules: Rules, typed: str) -> LookUp:
        words, word = rules.word_list, as_spelt(typed)
        found = LookUp(word, None, words.name, len(words), rules.words is not None)
        if not (word.isascii() and word.isalpha()):
            return found._replace(reason="not_letters")
        if len(word) < SHORTEST:
            return found._replace(reason="too_short")
        return found if word in words else found._replace(reason="unknown_word")

    def candidates(self, view: SeatView[Position]) -> dict[str, Action]:
        return choices.by_kind(view)

    def hint(self, position: Position) -> Play:
        return best_play(position, vocabulary=Tier.COMMON) or self.solve(position)
