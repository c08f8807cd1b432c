"""What shared code asks of a game's solver."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any, ClassVar, Generic

from chevalet.core.game import Game, P
from chevalet.core.pieces import Table
from chevalet.core.play import Goal, Play
from chevalet.core.solver.mending import Mender, Mending
from chevalet.core.solver.simpler import MOST_STEPS, best_of_parts, parts_of
from chevalet.core.state import Action


class Solver(ABC, Generic[P]):
    """Where nothing can be laid, each answer is a play that lays nothing, and whose `proof` says how sure that is."""

    mender: ClassVar[type[Mender[Any]]]
    goals: ClassVar[Sequence[Goal]] = ("tiles",)

    def __init__(self, game: Game[P]) -> None:
        self.game = game

    @abstractmethod
    def solve(self, position: P, goal: Goal = "tiles") -> Play:
        """Return a best play, in its tidiest form."""

    def hint(self, position: P) -> Play:
        return self.solve(position)

    def quick_play(self, position: P) -> Play:
        """Return a best play without the costly refinements. A review asks for one at every turn."""
        return self.solve(position)

    def mend(self, position: P) -> Mending:
        """Put the position's table back together. Its rack plays no part."""
        return self.mender(position).mend()

    def simpler_play(self, position: P, best: Play, goal: Goal = "tiles") -> Play | None:
        """Return a play of few steps that lays as much as was found, if `best` takes many and there is one."""
        if len(best.steps) <= MOST_STEPS:
            return None
        parts = parts_of(chain([best], self._small_plays(position)))
        steps = MOST_STEPS - self.game.has_discard
        return best_of_parts(position, parts, steps, goal, partial(self._completed, position))

    def tidied(self, position: P, action: Action) -> Action:
        """Return a bot's action in the form that people at the table can best follow."""
        return action

    def exercise(self, position: P) -> None:
        """Call each kernel that the solver and the bots need."""
        self.solve(position)

    @abstractmethod
    def _small_plays(self, position: P) -> Iterator[Play]:
        """Yield plays that change little, within a budget of work. They need not be whole or legal turns."""

    def _completed(self, position: P, after: Table) -> Play:
        """Return the turn that leaves `after`, with whatever else a turn needs, or raise `IllegalTurn`."""
        return self.game.check(position, after)
