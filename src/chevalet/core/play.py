"""A play: a legal turn, as the referee accepts it or a solver finds it."""

from typing import Literal, NamedTuple

from chevalet.core.layout import count_untouched
from chevalet.core.pieces import Piece, Pieces, Table
from chevalet.core.steps import Step, plan
from chevalet.support.errors import malformed
from chevalet.support.text import quote

Goal = Literal["tiles", "points"]
Proof = Literal["exact", "tidy_unproven", "neighbourhood", "budget"]


class Play(NamedTuple):
    """A legal turn: the pieces `laid` from the rack turn the table `before` into the table `after`.

    `discard` is the card thrown at rami, and `score` the points made at letters. `proof` says how sure a solver is
    that no play is better. `put_back` is a card taken from rami's discard pile that has to be laid and cannot be: the
    player returns it and draws, so there is no discard yet.
    """

    laid: Pieces
    after: Table
    before: Table
    discard: Piece | None = None
    score: int = 0
    proof: Proof = "exact"
    put_back: Piece | None = None

    @property
    def untouched(self) -> int:
        """How many melds of the table stand afterwards with the same pieces."""
        return count_untouched(self.before, self.after)

    @property
    def steps(self) -> list[Step]:
        """The moves that make this play with real pieces, in order."""
        if self.put_back is not None:
            return [Step("put_back", Table(), Table(), Pieces([self.put_back]))]
        return plan(self.before, self.after, self.discard)


def require_goal(goal: object) -> None:
    if goal not in ("tiles", "points"):
        raise malformed("bad_goal", goal=quote(goal))


def require_default_goal(goal: object) -> None:
    if goal != "tiles":
        require_goal(goal)
        raise malformed("bad_goal-points")
