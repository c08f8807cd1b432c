"""What playouts say of a position: each seat's chance of winning, and what each action is worth."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import TYPE_CHECKING, NamedTuple

from chevalet.core.deal import seed_hash
from chevalet.core.state import Action, SeatView
from chevalet.support.errors import malformed
from chevalet.support.text import quote

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

USUAL_PLAYOUTS = 200
MOST_PLAYOUTS = 100_000

# Given a view, some first actions (None for the policy's own), a count of deals and a seed: the penalty that each seat
# ends with, by action, deal and seat. Every action is played out on the same deals. The lowest penalty wins.
PlayOut = Callable[[SeatView, Sequence[Action | None], int, int], "NDArray[np.int64]"]


class Value(NamedTuple):
    """What an action is worth to the seat that makes it.

    `chance` is its chance of then winning the round, and `penalty` the mean of what it is left with. `wins` has its
    share of the win in each deal, so that two actions can be compared deal by deal.
    """

    action: Action
    chance: float
    penalty: float
    wins: tuple[float, ...]

    def lead_over(self, other: "Value") -> tuple[float, float]:
        """Return how much higher this chance is than another's on the same deals, and the standard error of that."""
        lead, count = self.chance - other.chance, len(self.wins)
        squares = sum([(mine - theirs - lead) ** 2 for mine, theirs in zip(self.wins, other.wins, strict=True)])
        return lead, sqrt(squares / (count * (count - 1))) if count > 1 else 1.0


def chances(play_out: PlayOut, view: SeatView, playouts: int, seed: str) -> tuple[float, ...]:
    penalties = _penalties(play_out, view, [None], playouts, seed)
    return tuple(_wins(penalties)[0].mean(axis=0).tolist())


def values(play_out: PlayOut, view: SeatView, actions: Sequence[Action], playouts: int, seed: str) -> list[Value]:
    penalties = _penalties(play_out, view, actions, playouts, seed)
    rows = zip(actions, _wins(penalties)[:, :, view.seat], penalties[:, :, view.seat], strict=True)
    return [Value(action, float(wins.mean()), float(left.mean()), tuple(wins.tolist())) for action, wins, left in rows]


def _penalties(
    play_out: PlayOut, view: SeatView, actions: Sequence[Action | None], playouts: int, seed: str
) -> "NDArray[np.int64]":
    if type(playouts) is not int or not 1 <= playouts <= MOST_PLAYOUTS:
        raise malformed("bad_rule-range", name="playouts", value=quote(playouts), low=1, high=MOST_PLAYOUTS)
    return play_out(view, actions, playouts, int(seed_hash(str(seed))[:15], 16))


def _wins(penalties: "NDArray[np.int64]") -> "NDArray[np.float64]":
    is_lowest = penalties == penalties.min(axis=2, keepdims=True)
    shares: NDArray[np.float64] = is_lowest / is_lowest.sum(axis=2, keepdims=True)
    return shares
