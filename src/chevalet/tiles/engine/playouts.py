"""Rounds of tiles played to their end in compiled code, for their chances. See docs/programmers/engine.md."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from chevalet.core.state import Action, SeatView
from chevalet.tiles.rules import Position

if TYPE_CHECKING:
    from chevalet.support.jit import Ints


def play_out(view: SeatView[Position], actions: Sequence[Action | None], deals: int, seed: int) -> "Ints":
    from chevalet.tiles.engine import boards  # It loads NumPy.

    return boards.play_out(view, actions, deals, seed)
