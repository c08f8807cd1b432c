"""Rounds of rami played to their end in compiled code, for their chances. See docs/programmers/engine.md."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from chevalet.core.state import Action, SeatView
from chevalet.engine import lookahead
from chevalet.engine.lookahead import USUAL_PLAYOUTS, Value
from chevalet.rami.engine.choices import candidates
from chevalet.rami.rules import Position

if TYPE_CHECKING:
    from chevalet.support.jit import Ints


def chances(view: SeatView[Position], playouts: int = USUAL_PLAYOUTS, seed: str = "0") -> tuple[float, ...]:
    """Return each seat's chance of winning the round, from so many playouts on deals of the unseen cards.

    Raises `MalformedInput` for a view of another game, or a count of playouts outside 1 to 100,000.
    """
    return lookahead.chances(play_out, view, playouts, seed)


def values(
    view: SeatView[Position], actions: Sequence[Action] | None = None, playouts: int = USUAL_PLAYOUTS, seed: str = "0"
) -> list[Value]:
    """Return what each action is worth, on the same deals. By default the actions are the `candidates`.

    Raises `IllegalTurn` for an action that this seat may not make now, and `MalformedInput` as `chances` does.
    """
    return lookahead.values(play_out, view, candidates(view) if actions is None else actions, playouts, seed)


def play_out(view: SeatView[Position], actions: Sequence[Action | None], deals: int, seed: int) -> "Ints":
    from chevalet.rami.engine import boards  # It loads NumPy.

    return boards.play_out(view, actions, deals, seed)
