"""What a bot is, and what the built-in ones share."""

import zlib
from collections.abc import Callable, Mapping
from typing import Any, Protocol

from typing_extensions import TypeVar

from chevalet.core.pieces import Pieces, minus
from chevalet.core.play import Play
from chevalet.core.state import Action, SeatView

P = TypeVar("P", default=Any, contravariant=True)
LEVEL_NAMES = ("level1", "level2", "level3", "level4", "level5")


class Bot(Protocol[P]):
    """A player. It is given its seat's view and nothing more, whenever that seat has to act."""

    def choose(self, view: SeatView[P]) -> Action:
        """Return the action to make."""


class Random:
    """Gives each of a game's candidates the same chance. Like the other bots, it always does the same in one view."""

    def __init__(self, candidates: Callable[[SeatView], Mapping[str, Action]]) -> None:
        self._candidates = candidates

    def choose(self, view: SeatView) -> Action:
        actions = list(self._candidates(view).values())
        return actions[int(repeatable_random(view) * len(actions))]


def play_or_draw(play: Play | None) -> Action:
    return Action.play(play.after) if play else Action.draw()


def repeatable_random(view: SeatView, topic: int = 0) -> float:
    """Return a number in [0, 1) that looks random but follows from the view, so that games replay."""
    return zlib.crc32(b"%d %d " % (len(view.history), topic) + bytes(sorted(view.position.rack))) / (1 << 32)


def taken_and_kept(view: SeatView, seat: int) -> Pieces:
    """Return the cards that a seat took from the discard pile, and has not been seen to part with."""
    held = Pieces()
    for move in view.history:
        if move.seat == seat and move.piece:
            held = Pieces([*held, move.piece]) if move.kind == "take" else minus(held, [*move.laid, move.piece])
    return held


def fewest_of_others(view: SeatView) -> int:
    return min(count for seat, count in enumerate(view.counts) if seat != view.seat)
