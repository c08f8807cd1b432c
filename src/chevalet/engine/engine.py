"""A game's way of looking ahead: each seat's chance of winning, and what each action is worth."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import TYPE_CHECKING, Generic, NamedTuple

from chevalet.core.deal import seed_hash
from chevalet.core.game import P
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


@dataclass(frozen=True)
class Engine(Generic[P]):
    """`candidates` gives a view's actions by their kinds, in the order of `kinds`. There are none out of turn."""

    kinds: Sequence[str]
    candidates: Callable[[SeatView[P]], dict[str, Action]]
    play_out: PlayOut | None = None
    bots_that_play_out: frozenset[str] = frozenset()  # These cannot move until `play_out` is compiled.

    def chances(self, view: SeatView[P], playouts: int = USUAL_PLAYOUTS, seed: str = "0") -> tuple[float, ...]:
        """Return each seat's chance of winning the round, from so many playouts on deals of the unseen pieces.

        Raises `MalformedInput` for a view of another game, one whose `counts` cannot be dealt, or a count of playouts
        outside 1 to 100,000.
        """
        return tuple(_wins(self._penalties(view, [None], playouts, seed))[0].mean(axis=0).tolist())

    def values(
        self,
        view: SeatView[P],
        actions: Sequence[Action] | None = None,
        playouts: int = USUAL_PLAYOUTS,
        seed: str = "0",
    ) -> list[Value]:
        """Return what each action is worth, on the same deals. By default the actions are the `candidates`.

        Raises `IllegalTurn` for an action that this seat may not make now, and `MalformedInput` as `chances` does.
        """
        actions = list(self.candidates(view).values()) if actions is None else actions
        penalties = self._penalties(view, actions, playouts, seed)
        rows = zip(actions, _wins(penalties)[:, :, view.seat], penalties[:, :, view.seat], strict=True)
        return [Value(it, float(wins.mean()), float(left.mean()), tuple(wins.tolist())) for it, wins, left in rows]

    def _penalties(
        self, view: SeatView[P], actions: Sequence[Action | None], playouts: int, seed: str
    ) -> "NDArray[np.int64]":
        if type(playouts) is not int or not 1 <= playouts <= MOST_PLAYOUTS:
            raise malformed("bad_rule-range", name="playouts", value=quote(playouts), low=1, high=MOST_PLAYOUTS)
        assert self.play_out is not None
        return self.play_out(view, actions, playouts, int(seed_hash(str(seed))[:15], 16))


def _wins(penalties: "NDArray[np.int64]") -> "NDArray[np.float64]":
    is_lowest = penalties == penalties.min(axis=2, keepdims=True)
    shares: NDArray[np.float64] = is_lowest / is_lowest.sum(axis=2, keepdims=True)
    return shares
