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
from chevalet.engine.engine import Engine


class Lesson(NamedTuple):
    """An exercise: lay `lay` pieces of the rack. The page's catalogue has its words under `lesson.<game>_<name>`."""

    name: str
    table: str
    rack: str
    lay: int
    opened: bool = True
    rules: Mapping[str, object] = {}


@dataclass(frozen=True, eq=False)
class Kit(Generic[P, R]):
    """One game, as the server, the arena and the command line see it. `bots` may take a seat in a match."""

    game: Game[P, R]
    solver: Solver[P]
    bots: Mapping[str, Callable[[], Bot[P]]]
    engine: Engine[P]
    lessons: Sequence[Lesson]
    puzzles: PuzzleMaker

    def all_bots(self) -> Mapping[str, Callable[[], Bot[P]]]:
        """Return the bots of the arena and the library: `random`, and the `bots`."""
        return MappingProxyType({"random": partial(Random, self.engine.candidates), **self.bots})

    def warm(self) -> None:
        """Load the solver, compiling it if this is its first use on the machine. Without Numba, do nothing."""
        from chevalet.support import jit

        lesson = self.lessons[0]
        rules = self.game.rules(rules=lesson.rules)
        position = self.game.position_type.parse(lesson.table, lesson.rack, lesson.opened, rules)
        jit.warm(partial(self.solver.exercise, position))
