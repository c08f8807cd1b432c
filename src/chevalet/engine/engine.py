"""A game's way of looking ahead."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from chevalet.core.game import P
from chevalet.core.state import Action, SeatView
from chevalet.engine.lookahead import PlayOut


@dataclass(frozen=True)
class Engine(Generic[P]):
    """`candidates` gives a view's actions by their kinds, in the order of `kinds`. There are none out of turn."""

    kinds: Sequence[str]
    candidates: Callable[[SeatView[P]], dict[str, Action]]
    play_out: PlayOut | None = None
    bots_that_play_out: frozenset[str] = frozenset()  # These cannot move until `play_out` is compiled.
