"""What a round of rami has to remember besides the hands and the table."""

from dataclasses import dataclass

from chevalet.core import state
from chevalet.core.pieces import Piece, Pieces
from chevalet.core.state import NO_PIECES, Phase
from chevalet.rami.rules import Rules


@dataclass(frozen=True)
class State(state.State[Rules]):
    """A round of rami.

    `phase` is `draw` until the player has drawn, then `meld`. `discards` is the pile, with its top card last, and
    `taken` the card just taken from it. `owners` says who laid each meld, and `reshuffles` counts the new stocks.
    `doubled` says that the round ended in a *rami sec*, under the rule of that name.
    """

    dealer: int = 0
    phase: Phase = "draw"
    discards: Pieces = NO_PIECES
    taken: Piece | None = None
    owners: tuple[int, ...] = ()
    reshuffles: int = 0
    doubled: bool = False
