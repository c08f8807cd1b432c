"""What a game tells the evaluator about one seat's view."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from chevalet.core.state import Action, Move


class Outlook(NamedTuple):
    """How things stand for a seat once it has made `move`, before it sees any piece that it draws.

    `facts` are the numbers that the network reads. None is negative, and changing them calls for new weights.
    The seat then holds `size` pieces, of which it could have laid `held`, and `loose` go in no meld. It would lose
    `penalty` if the round ended there. Of the pieces that it does not see, `helpers` would improve its rack, and `room`
    could be laid on the table by anyone.
    """

    facts: Sequence[float]
    move: Move | None
    size: int
    penalty: int
    held: int
    loose: int
    helpers: int
    room: int


class Sight(Protocol):
    """One view, studied once for all the actions that are weighed in it."""

    def options(self) -> list[Action]:
        """Return the legal actions that are worth weighing. If the seat can go out, that is the only one."""

    def is_cut_short(self) -> bool:
        """Say whether the search for the play that the options start from reached its limit of work."""

    def outlook(self, action: Action | None) -> Outlook:
        """Describe what a legal action leads to, or with None the view as it is."""
