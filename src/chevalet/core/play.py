"""A play: a legal turn, as the referee accepts it or a solver finds it."""

from typing import Literal, NamedTuple

from chevalet.core.layout import count_untouched, keep_places, pair_melds
from chevalet.core.notation import drawing
from chevalet.core.pieces import Piece, Pieces, Table
from chevalet.core.planning import plan
from chevalet.core.steps import Step
from chevalet.support.errors import malformed
from chevalet.support.text import quote

Goal = Literal["tiles", "points"]
Proof = Literal["exact", "tidy_unproven", "neighbourhood", "budget"]


class Play(NamedTuple):
    """A legal turn: the pieces `laid` from the rack turn the table `before` into the table `after`.

    `discard` is the card thrown at rami, and `score` the points made at letters. `proof` says how sure a solver is
    that no play is better. At rami, `put_back` is a card taken that has to be laid and cannot be. It goes back to
    the pile, so there is no discard yet. If a player opens and touches the table in one turn, `opening` has the melds
    that they must lay first.

    A solver that reached its limit before it found anything gives a play that lays nothing. Only that one is false.
    """

    laid: Pieces
    after: Table
    before: Table
    discard: Piece | None = None
    score: int = 0
    proof: Proof = "exact"
    put_back: Piece | None = None
    opening: Table = Table()

    def __bool__(self) -> bool:
        return bool(self.laid) or self.proof != "budget"

    @property
    def untouched(self) -> int:
        """How many melds of the table stand afterwards with the same pieces."""
        return count_untouched(self.before, self.after)

    @property
    def steps(self) -> list[Step]:
        """The moves that make this play with real pieces, in order."""
        if self.put_back is not None:
            return [Step("put_back", Table(), Table(), Pieces([self.put_back]))]
        return plan(self.before, self.after, self.discard, self.opening)

    def _repr_html_(self) -> str:
        sections = [drawing.caption("Before"), drawing.table(self.before)]
        laid = f"After laying {self.laid}" if self.laid else "After laying nothing"
        sections.append(drawing.caption(f"{laid}, for {self.score} points" if self.score else laid))
        in_place = self._replace(after=keep_places(self.before, self.after))
        sections.append(drawing.table(in_place.after, _places_laid(in_place)))
        for label, card in (("Discard", self.discard), ("Put back", self.put_back)):
            if card is not None:
                sections += [drawing.caption(label), drawing.table([[card]])]
        return drawing.picture(*sections)


def nothing_laid(table: Table, proof: Proof = "exact") -> Play:
    """Return the play that leaves a table as it is."""
    return Play(Pieces(), table, table, proof=proof)


def _places_laid(play: Play) -> list[tuple[int, int]]:
    """Return where the rack's pieces are in `after`. Of two that are alike, the one that its meld lacked is new."""
    olds = {new: play.before[old] for old, new in pair_melds(play.before, play.after).items()}
    laid, places = list(play.laid), []
    for index, meld in enumerate(play.after):
        stayed = list(olds.get(index, ()))
        for at, piece in enumerate(meld):
            if piece in stayed:
                stayed.remove(piece)
            elif piece.loose in laid:
                laid.remove(piece.loose)
                places.append((index, at))
    return places


def require_goal(goal: object) -> None:
    if goal not in ("tiles", "points"):
        raise malformed("bad_goal", goal=quote(goal))


def require_default_goal(goal: object) -> None:
    if goal != "tiles":
        require_goal(goal)
        raise malformed("bad_goal-points")
