"""Who had each seat before, and how they lost it."""

from collections.abc import Mapping
from typing import NamedTuple

from typing_extensions import TypedDict

from chevalet.match.seating.seats import Loss, Seat

MOST_LOST = 64  # Tokens, and as many players.


class LostSeat(NamedTuple):
    """`holder` is the hash of a token, or the id of a player."""

    holder: str
    loss: Loss
    seat: int  # -1 if that seat was dropped at the start.


class FormerHolder(TypedDict):
    """Who held a seat until `rounds` rounds had ended. Of several, a round is the first's whose `rounds` reaches it."""

    seat: int
    name: str
    kind: str
    rounds: int


class SeatHistory(NamedTuple):
    former: tuple[FormerHolder, ...] = ()
    lost_tokens: tuple[LostSeat, ...] = ()  # The latest few.
    lost_players: tuple[LostSeat, ...] = ()
    relinks: tuple[int, ...] = ()  # The seat of each new link that was issued, or that went from player to player.
    linked_by: tuple[tuple[int, int | None], ...] = ()  # The seat of each new link, and the seat that issued it.
    twins: frozenset[int] = frozenset()  # From the first deal on, the seats of the animals that have a first name.

    def lost(self, at: int, old: Seat, new: Seat, loss: Loss, by: int | None) -> "SeatHistory":
        """Remember who loses a seat as it becomes `new`."""
        tokens, players, relinks, linked_by = self.lost_tokens, self.lost_players, self.relinks, self.linked_by
        if old.token:
            tokens = (*tokens, LostSeat(old.token, loss, at))[-MOST_LOST:]
        if old.player and old.player != new.player:
            players = (*players, LostSeat(old.player, loss, at))[-MOST_LOST:]
        if is_relink(old, new, loss):
            relinks = (*relinks, at)
        if loss == "relinked":
            linked_by = (*linked_by, (at, by))
        return self._replace(lost_tokens=tokens, lost_players=players, relinks=relinks, linked_by=linked_by)

    def crediting(self, holder: FormerHolder) -> "SeatHistory":
        """Remember the holder of a seat that is changing hands, if a round ended while they held it."""
        credited = max((it["rounds"] for it in self.former if it["seat"] == holder["seat"]), default=0)
        return self if holder["rounds"] == credited else self._replace(former=(*self.former, holder))

    def renumbered(self, moved: Mapping[int, int]) -> "SeatHistory":
        return self._replace(
            relinks=tuple(moved[at] for at in self.relinks if at in moved),
            lost_tokens=tuple(it._replace(seat=moved.get(it.seat, -1)) for it in self.lost_tokens),
            lost_players=tuple(it._replace(seat=moved.get(it.seat, -1)) for it in self.lost_players),
        )


def is_relink(old: Seat, new: Seat, loss: Loss | None) -> bool:
    """Say whether a seat may have gone to somebody else by a link, which everybody is told."""
    return loss == "relinked" or (loss == "moved" and old.player not in (None, new.player))
