"""Rounds of rami played to their end in compiled code, for their chances. See docs/programmers/engine.md."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from chevalet.core.state import Action, SeatView
from chevalet.rami.rules import Position

if TYPE_CHECKING:
    from chevalet.support.jit import Ints


def play_out(view: SeatView[Position], actions: Sequence[Action | None], deals: int, seed: int) -> "Ints":
    from chevalet.rami.engine import boards  # It loads NumPy.

    return boards.play_out(view, actions, deals, seed)
