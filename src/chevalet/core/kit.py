"""Everything that a game brings: its rules, and on top of them its solver, bots and lessons."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple

from chevalet.core.bots import Bot, Random
from chevalet.core.game import Game
from chevalet.core.lookahead import PlayOut
from chevalet.core.play import Goal, Play
from chevalet.core.puzzles import PuzzleMaker
from chevalet.core.state import NO_PIECES, Action, SeatView


class Lesson(NamedTuple):
    """An exercise: lay `lay` pieces of the rack. The page's catalogue has its words under `lesson.<game>_<name>`."""

    name: str
    table: str
    rack: str
    lay: int
    opened: bool = True
    rules: Mapping[str, object] = {}


class Kit:
    """One game, as the server, the arena and the command line see it."""

    game: Game
    bots: ClassVar[Mapping[str, Callable[[], Bot]]]
    lessons: ClassVar[Sequence[Lesson]]
    puzzles: ClassVar[PuzzleMaker]
    goals: ClassVar[Sequence[Goal]] = ("tiles",)
    kinds: ClassVar[Sequence[str]]  # Of candidates, in their order.
    play_out: PlayOut | None = None
    bots_that_play_out: ClassVar[frozenset[str]] = frozenset()  # These cannot move until `play_out` is compiled.

    def best_play(self, position: Any, goal: Goal = "tiles", tidy: bool = True) -> Play | None:
        raise NotImplementedError

    def no_play(self, position: Any) -> Play:
        """Return the answer for a position in which nothing can be laid."""
        return Play(NO_PIECES, position.table, position.table)

    def solve(self, position: Any, goal: Goal = "tiles") -> Play:
        return self.best_play(position, goal) or self.no_play(position)

    def hint(self, position: Any) -> Play:
        return self.solve(position)

    def quick_play(self, position: Any) -> Play:
        """Return a best play without the costly refinements. A review asks for one at every turn."""
        return self.best_play(position, tidy=False) or self.no_play(position)

    def candidates(self, view: SeatView) -> dict[str, Action]:
        """Return the candidates by their kinds, in the order of `kinds`. There are none out of turn."""
        raise NotImplementedError

    def all_bots(self) -> Mapping[str, Callable[[], Bot]]:
        """Return the bots of the arena and the library: `random`, and the `bots` that may take a seat in a match."""
        return MappingProxyType({"random": partial(Random, self.candidates), **self.bots})

    def puzzle(self, day: str) -> Lesson | None:
        """Return the puzzle of a day as the first release gave it, which was for tiles alone."""
        return None

    def tidied(self, position: Any, action: Action) -> Action:
        """Return a bot's action in the form that people at the table can best follow."""
        return action

    def warm(self) -> None:
        """Load the solver, compiling it if this is its first use on the machine."""
        lesson = self.lessons[0]
        rules = self.game.rules(rules=lesson.rules)
        self.solve(self.game.position_type.parse(lesson.table, lesson.rack, lesson.opened, rules))
