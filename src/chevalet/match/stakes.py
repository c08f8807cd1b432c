"""What each seat plays for. It is settled at the deal, and the rest of the match only notes who did what to it.

1. A result is that of whoever was dealt the seat.
2. Help earns no rating, and whoever leaves or never comes back loses.
3. Nobody loses with a seat that somebody else has taken from them.

`club/duels.py` draws the results from what is noted here.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from chevalet.club.bot_ratings import rating_of_kind
from chevalet.match.events import Seated
from chevalet.match.seating.seats import Loss, Seat
from chevalet.match.setup import Setup

PATIENCE_SECONDS = 120  # For somebody who is connected, or who has yet to move, before a bot may fairly play for them.
GONE_SECONDS = 86400  # Whoever keeps a table waiting for this long has gone, however well they stood.
LAPSE_SECONDS = 14 * 86400  # A rated match in which nobody moves for this long ends.
Unrated = Literal["friendly", "no_player", "no_opponent"]


class Intrusion(NamedTuple):
    """Somebody else's act on a seat. `by` is their own seat if they stand to gain, which this one `was_ahead` of."""

    by: int | None
    was_ahead: bool
    waited: float  # For how long the seat had kept the table waiting.


class Stake(NamedTuple):
    dealt: Seat
    is_rated: bool
    is_invited: bool = False  # To a rematch, or by the answer to their challenge. They have yet to open it.
    own_moves: int = 0  # The timer's are among them.
    lent_moves: int = 0  # Those of a stand-in.
    took_hint: bool = False
    was_helped: bool = False  # By a bot or a person whom they let play.
    left_at: int | None = None  # The version at which they gave the seat up.
    away_since: int | None = None  # The version since which a stand-in plays, if never coming back would be leaving.
    is_lent: bool = False  # They asked for that stand-in themselves.
    taken: Intrusion | None = None  # Somebody else has taken the seat.
    is_spoilt: bool = False  # A move was made for it meanwhile, so that coming back does not undo that.
    intruder: int | None = None  # The seat that took this one or forced a bot on it, and so never escapes losing to it.
    is_carried: bool = False  # Another's stand-in took over while they trailed, so a win would be the bot's.

    @property
    def has_moved(self) -> bool:
        return self.own_moves > 0

    def _is_at_fault(self, waited: float) -> bool:
        """Say whether keeping the table waiting for so long is not having come, or having gone."""
        return waited >= (GONE_SECONDS if self.has_moved else PATIENCE_SECONDS)

    def _is_held_in(self, seat: Seat) -> bool:
        return seat.token is not None and seat.player == self.dealt.player

    def answers_for(self, seat: Seat) -> bool:
        """What the bearer of a link does is its player's own act, unless somebody else made that link."""
        return self._is_held_in(seat) or not self.taken

    def moved(self, seat: Seat, by_timer: bool) -> "Stake":
        """Note a move that was made from `seat`."""
        if self.dealt.token is None or self.left_at:
            return self
        if self._is_held_in(seat) and not seat.stand_in:
            return self._replace(own_moves=self.own_moves + 1, is_invited=self.is_invited and by_timer)
        was_helped = self.was_helped or self.is_lent or not (seat.stand_in or self.taken)
        is_lent = bool(seat.stand_in) and (self.is_lent or not self.taken or self.taken.by is None)
        return self._replace(lent_moves=self.lent_moves + is_lent, was_helped=was_helped, is_spoilt=bool(self.taken))

    def hinted(self) -> "Stake":
        return self._replace(took_hint=True, is_invited=self.is_invited and bool(self.taken))

    def reseated(self, event: Seated, old: Seat, loss: Loss | None, act: Intrusion, version: int) -> "Stake":
        new, stake = Seat(**event["as"]), self
        if loss:
            stake = self._lost(old, loss, act, version)
        elif new.stand_in and not old.stand_in and act.by == event["seat"]:
            stake = self._lent(old, version)
        elif new.stand_in and not old.stand_in:
            stake = self._stood_in_for(act, event.get("present", False), version)
        return stake._held(new)

    def stopped(self, seat: Seat, waited: float, is_by_them: bool, version: int) -> "Stake":
        """Note an early end. Whoever it waited for in vain has left, and who chose the moment gains nothing."""
        if self._is_at_fault(waited) and self.answers_for(seat):
            return self._replace(left_at=self.left_at or version)
        return self._replace(was_helped=True) if is_by_them else self

    def _lost(self, old: Seat, loss: Loss, act: Intrusion, version: int) -> "Stake":
        """Note that the seat's holder has lost it."""
        if self.left_at or loss == "moved":
            return self
        if loss != "left":
            taken = act if loss == "relinked" else act._replace(by=None)  # Only a link shows them the rack.
            return self._replace(taken=self.taken or taken, intruder=act.by, away_since=None, is_lent=False)
        return self._replace(left_at=version) if self.answers_for(old) else self

    def _lent(self, seat: Seat, version: int) -> "Stake":
        """Note that the seat's holder has asked for a stand-in."""
        if not self.answers_for(seat):
            return self._replace(is_lent=True)
        return self._replace(away_since=version, is_lent=True, is_invited=False)

    def _stood_in_for(self, act: Intrusion, is_present: bool, version: int) -> "Stake":
        """Note a stand-in that another player or the organiser asked for.

        Never to come back is to leave, if they were waited for and were not ahead. Or a loser would only have to watch
        for the winner's phone to go to sleep. It takes the seat from somebody who had no time to move.
        """
        if self.taken:
            return self
        stake, is_hasty = self._replace(intruder=act.by), act.waited < PATIENCE_SECONDS
        if act.by is None or self._is_at_fault(act.waited) or not (is_hasty or act.was_ahead):
            return stake._replace(away_since=version)
        if is_hasty and (is_present or not self.has_moved):
            return stake._replace(taken=act._replace(by=act.by if is_present else None))
        return stake._replace(is_carried=not act.was_ahead)

    def _held(self, seat: Seat) -> "Stake":
        """Note who has the seat now. Somebody who is back in time has lost nothing."""
        if not self._is_held_in(seat) or seat.stand_in:
            return self
        is_spoilt = self.is_spoilt and self.taken is not None and self.taken.by is not None
        back = self._replace(away_since=None, is_lent=False, is_carried=False)
        return back if is_spoilt else back._replace(taken=None, is_spoilt=False, intruder=None)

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
