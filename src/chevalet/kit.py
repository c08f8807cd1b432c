"""Everything that a game brings, by subject."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from types import MappingProxyType
from typing import Generic, NamedTuple

from chevalet.core.bots.bot import Bot, Random
from chevalet.core.game import Game, P, R
from chevalet.core.puzzles.making import PuzzleMaker
from chevalet.core.solver.solver import Solver
from chevalet.core.state import Source
from chevalet.engine.engine import Engine


class Lesson(NamedTuple):
    """An exercise: lay `lay` pieces of the rack. The page's catalogue has its words under `lesson.<game>_<name>`.

    Those words describe the turn that leaves the table `answer` and throws `discard`, and so does the hint.
    """

    name: str
    table: str
    rack: str
    lay: int
    opened: bool = True
    rules: Mapping[str, object] = {}
    answer: str = ""
    discard: str | None = None


class Cue(NamedTuple):
    """What a learner is told to do, in the words of `lesson.<game>_<line>`: leave `table`, or draw from `source`."""

    line: str
    table: str | None = None
    discard: str | None = None
    source: Source = "stock"


class Reply(NamedTuple):
    """An opponent's turn. It only lays new `melds`, so that it fits whatever the learner has made of the table."""

    melds: str = ""
    discard: str | None = None


class GuidedRound(NamedTuple):
    """A small deal, played by the real rules. The learner holds `rack`, starts, and is given `cues` in their order.

    The opponent holds `opponent` and makes its `replies`, or else only draws. With no opponent, it lasts one turn.
    """

    name: str
    rack: str
    pool: str
    cues: Sequence[Cue]
    discards: str = ""
    opponent: str = ""
    replies: Sequence[Reply] = ()


Course = Sequence[Lesson | GuidedRound]


@dataclass(frozen=True, eq=False)
class Kit(Generic[P, R]):
    """One game, as the server, the arena and the command line see it. `bots` may take a seat in a match.

    `courses` has what a newcomer goes through, by the language of the page.
    """

    game: Game[P, R]
    solver: Solver[P]
    bots: Mapping[str, Callable[[], Bot[P]]]
    engine: Engine[P]
    courses: Mapping[str, Course]
    puzzles: PuzzleMaker

    @property
    def lessons(self) -> Sequence[Lesson]:
        """The exercises of the English course. Each can be done in the other languages too."""
        return tuple(it for it in self.courses["en"] if isinstance(it, Lesson))

    def all_bots(self) -> Mapping[str, Callable[[], Bot[P]]]:
        """Return the bots of the arena and the library: `random`, and the `bots`."""
        return MappingProxyType({"random": partial(Random, self.engine.candidates), **self.bots})

    def warm(self) -> None:
        """Load the solver, compiling it if this is its first use on the machine. Without Numba, do nothing."""
        from chevalet.support import jit

        lesson = min(self.lessons, key=lambda it: it.opened)
        rules = self.game.rules(rules=lesson.rules)
        position = self.game.position_type.parse(lesson.table, lesson.rack, lesson.opened, rules)
        jit.warm(partial(self.solver.exercise, position))
