"""What each seat plays for. It is settled at the deal, and the rest of the match only notes who did what to it.

1. A result is that of whoever was dealt the seat.
2. Help earns no rating, and whoever leaves or never comes back loses.
3. Nobody loses a seat's match while somebody else has taken the seat from them.

`club/duels.py` draws the results from what is noted here.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from chevalet.club.bot_ratings import rating_of_kind
from chevalet.match.seating.seats import Loss, Seat
from chevalet.match.setup import Setup

PATIENCE_SECONDS = 120  # For somebody who is connected, or who has yet to move, before a bot may fairly play for them.
GONE_SECONDS = 86400  # Whoever keeps a table waiting for this long has gone, however well they stood.
LAPSE_SECONDS = 14 * 86400  # A rated match in which nothing happens for this long ends.
Unrated = Literal["friendly", "no_player", "no_opponent"]


class Intrusion(NamedTuple):
    """Somebody else's act on a seat. `by` is their own seat if they stand to gain, which this one `was_ahead` of."""

    by: int | None
    was_ahead: bool
    waited: float  # For how long the seat had kept the table waiting.


class Stake(NamedTuple):
    dealt: Seat
    is_rated: bool
    is_invited: bool = False  # To a rematch, which they have yet to open.
    own_moves: int = 0  # The timer's are among them.
    lent_moves: int = 0  # Those of a stand-in.
    took_hint: bool = False
    was_helped: bool = False  # By a bot or a person whom they let play.
    left_at: int | None = None  # The version at which they gave the seat up.
    away_since: int | None = None  # The version since which a stand-in plays, if never coming back would be leaving.
    is_lent: bool = False  # They asked for that stand-in themselves.
    taken: Intrusion | None = None  # Somebody else has taken the seat, or has spoilt it by a move while they had it.
    is_spoilt: bool = False

    @property
    def has_moved(self) -> bool:
        return self.own_moves > 0

    def is_at_fault(self, waited: float) -> bool:
        """Say whether keeping the table waiting for so long is not having come, or having gone."""
        return waited >= (GONE_SECONDS if self.has_moved else PATIENCE_SECONDS)

    def _is_held_in(self, seat: Seat) -> bool:
        return seat.token is not None and seat.player == self.dealt.player

    def moved(self, seat: Seat, by_timer: bool) -> "Stake":
        """Note a move that was made from `seat`."""
        if self.dealt.token is None or self.left_at:
            return self
        if self._is_held_in(seat) and not seat.stand_in:
            return self._replace(own_moves=self.own_moves + 1, is_invited=self.is_invited and by_timer)
        if self.taken:
            is_lent = bool(seat.stand_in) and self.taken.by is None
            return self._replace(is_spoilt=True, lent_moves=self.lent_moves + is_lent)
        is_help = self.is_lent or not seat.stand_in
        return self._replace(lent_moves=self.lent_moves + bool(seat.stand_in), was_helped=self.was_helped or is_help)

    def hinted(self, seat: Seat) -> "Stake":
        return self._replace(took_hint=True, is_invited=False) if self._is_held_in(seat) or not self.taken else self

    def lost(self, old: Seat, loss: Loss, act: Intrusion, version: int) -> "Stake":
        """Note that the seat's holder has lost it. What the bearer of somebody else's link does is not its player's."""
        if self.left_at or loss == "moved":
            return self
        if loss != "left":
            act = act if loss == "relinked" else act._replace(by=None)  # Only a link shows them the rack.
            return self._replace(taken=self.taken or act, away_since=None, is_lent=False)
        return self._replace(left_at=version) if self._is_held_in(old) or not self.taken else self

    def lent(self, seat: Seat, version: int) -> "Stake":
        """Note that the seat's holder has asked for a stand-in."""
        is_theirs = self._is_held_in(seat) or not self.taken
        return self._replace(away_since=version, is_lent=True, is_invited=False) if is_theirs else self

    def stood_in_for(self, act: Intrusion, is_present: bool, version: int) -> "Stake":
        """Note a stand-in that another player or the organiser asked for.

        It takes the seat from somebody who had no time to move. Whoever else is away loses unless they come back,
        but for the one who was ahead: or a loser would only have to wait until their phone went to sleep.
        """
        if self.taken:
            return self
        if act.by is None or self.is_at_fault(act.waited):
            return self._replace(away_since=version)
        if not self.has_moved or (is_present and act.waited < PATIENCE_SECONDS):
            return self._replace(taken=act._replace(by=act.by if is_present else None))
        return self if act.was_ahead else self._replace(away_since=version)

    def held(self, seat: Seat) -> "Stake":
        """Note who has the seat now. Somebody who is back in time has lost nothing."""
        if not self._is_held_in(seat) or seat.stand_in:
            return self
        is_spoilt = self.is_spoilt and self.taken is not None and self.taken.by is not None
        return self._replace(away_since=None, is_lent=False, taken=self.taken if is_spoilt else None)

    def claimed(self, seat: Seat) -> "Stake":
        """Give a guest's seat to a player. It goes into their history, and stays unrated."""
        return self._replace(dealt=self.dealt._replace(player=seat.player, face=seat.face))


def why_unrated(setup: Setup, seats: Sequence[Seat]) -> Unrated | None:
    """Say why a match would not count if it were dealt to these seats."""
    if not setup.get("rated", True):
        return "friendly"
    if not any(seat.player for seat in seats):
        return "no_player"
    return "no_opponent" if sum(_has_rating(setup, seat) for seat in seats) < 2 else None


def _has_rating(setup: Setup, seat: Seat) -> bool:
    return seat.player is not None or rating_of_kind(setup["game"], seat.kind) is not None


def dealt(setup: Setup, seats: Sequence[Seat]) -> tuple[Stake, ...]:
    counts = why_unrated(setup, seats) is None
    return tuple(Stake(seat, counts and _has_rating(setup, seat)) for seat in seats)
