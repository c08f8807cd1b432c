"""A play: a legal turn, as the referee accepts it or a solver finds it."""

from typing import Literal, NamedTuple, Self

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
    that no play is better.
    """

    laid: Pieces
    after: Table
    before: Table
    discard: Piece | None = None
    score: int = 0
    proof: Proof = "exact"

    @property
    def put_back(self) -> Piece | None:
        """At rami, a card taken that has to be laid and cannot be. It goes back, so there is no discard yet."""
        return None

    @property
    def untouched(self) -> int:
        """How many melds of the table stand afterwards with the same pieces."""
        return count_untouched(self.before, self.after)

    @property
    def steps(self) -> list[Step]:
        """The moves that make this play with real pieces, in order."""
        return plan(self.before, self.after, self.discard)


class PutBack(Play):
    """The turn that returns the card taken. A play unpacks into six fields, so the card is not one of them."""

    card: Piece

    @classmethod
    def of(cls, card: Piece, table: Table, proof: Proof) -> Self:
        self = cls(Pieces(), table, table, proof=proof)
        self.card = card
        return self

    @property
    def put_back(self) -> Piece:
        return self.card

    @property
    def steps(self) -> list[Step]:
        return [Step("put_back", Table(), Table(), Pieces([self.card]))]


def require_goal(goal: object) -> None:
    if goal not in ("tiles", "points"):
        raise malformed("bad_goal", goal=quote(goal))


def require_default_goal(goal: object) -> None:
    if goal != "tiles":
        require_goal(goal)
        raise malformed("bad_goal-points")
