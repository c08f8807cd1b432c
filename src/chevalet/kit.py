"""Everything that a game brings: its rules, and on top of them its solver, bots and lessons."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from types import MappingProxyType
from typing import Any, ClassVar, Literal, NamedTuple

from chevalet.core.bots.bot import Bot, Random
from chevalet.core.game import Game
from chevalet.core.pieces import Piece, Table
from chevalet.core.play import Goal, Play
from chevalet.core.puzzles.making import PuzzleMaker
from chevalet.core.solver.mending import Mender, Mending
from chevalet.core.solver.simpler import MOST_STEPS, best_of_parts, parts_of
from chevalet.core.state import NO_PIECES, Action, SeatView
from chevalet.engine.lookahead import PlayOut
from chevalet.support.errors import malformed


class Lesson(NamedTuple):
    """An exercise: lay `lay` pieces of the rack. The page's catalogue has its words under `lesson.<game>_<name>`."""

    name: str
    table: str
    rack: str
    lay: int
    opened: bool = True
    rules: Mapping[str, object] = {}


class LookUp(NamedTuple):
    """A `word` as tiles spell it, and why it is not allowed, if it is not. A list that is `own` is the host's."""

    word: str
    reason: Literal["too_short", "not_letters", "unknown_word"] | None
    list_name: str
    list_size: int
    is_own: bool


class Kit:
    """One game, as the server, the arena and the command line see it."""

    game: Game
    bots: ClassVar[Mapping[str, Callable[[], Bot]]]
    lessons: ClassVar[Sequence[Lesson]]
    puzzles: ClassVar[PuzzleMaker]
    mender: ClassVar[type[Mender[Any]]]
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

    def mend(self, position: Any) -> Mending:
        """Put the position's table back together. Its rack plays no part."""
        return self.mender(position).mend()

    def simpler_play(self, position: Any, best: Play, goal: Goal = "tiles") -> Play | None:
        """Return a play of few steps that lays as much as was found, if `best` takes many and there is one."""
        if len(best.steps) <= MOST_STEPS:
            return None
        parts = parts_of(chain([best], self.small_plays(position)))
        steps = MOST_STEPS - self.game.has_discard
        return best_of_parts(position, parts, steps, goal, partial(self.completed, position))

    def small_plays(self, position: Any) -> Iterator[Play]:
        """Yield plays that change little, within a budget of work. They need not be whole or legal turns."""
        raise NotImplementedError

    def completed(self, position: Any, after: Table) -> Play:
        """Return the turn that leaves `after`, with whatever else a turn needs, or raise `IllegalTurn`."""
        return self.game.check(position, after)

    def check_seen(self, position: Any, after: Table, discard: Piece | None) -> Play:
        """Judge a turn as the other players see it. The position's rack has only the pieces that were shown."""
        return self.game.check(position, after, discard)

    def look_up(self, rules: Any, typed: str) -> LookUp:
        """Say how the game's word list takes a word, or raise `MalformedInput` if it has no list."""
        raise malformed("no_words", game=self.game.name)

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
        from chevalet.support.jit import compiling

        lesson = self.lessons[0]
        rules = self.game.rules(rules=lesson.rules)
        with compiling():
            self._exercise(self.game.position_type.parse(lesson.table, lesson.rack, lesson.opened, rules))

    def _exercise(self, position: Any) -> None:
        """Call each kernel that the solver and the bots need."""
        self.solve(position)
