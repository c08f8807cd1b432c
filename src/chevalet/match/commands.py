"""What players ask of a match. Each function looks at the match, and returns the event to append or refuses."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from chevalet.core.deal import new_seed
from chevalet.core.state import Action, put
from chevalet.games import KITS
from chevalet.match import permissions
from chevalet.match.events import Acted, Created, Dealing, Dealt, Event, Seated
from chevalet.match.match import Match
from chevalet.match.names import name_for
from chevalet.match.permissions import seat_of
from chevalet.match.seats import HUMAN, Seat, empty_seat
from chevalet.match.setup import Setup
from chevalet.match.tokens import hashed, new_match_id
from chevalet.support.errors import malformed, refusal

STAND_IN = "medium"


class Change(NamedTuple):
    """An event to append. For a turn, `action` is its action as already read, which the referee has yet to judge."""

    event: Event
    action: Action | None = None


def _are_taken(seats: Sequence[Seat]) -> bool:
    return not any(seat.is_open for seat in seats)


def _hold_timers(event: Dealing, setup: Setup, seats: Sequence[Seat], caller: int) -> None:
    """Make the timers of the people who did not ask for a deal wait until it has reached them."""
    if setup["turn_seconds"]:
        event["unready"] = [at for at, seat in enumerate(seats) if seat.is_played_by_person and at != caller]


def _creation(setup: Setup, seats: Sequence[Seat], host: int, caller: int) -> Created:
    event: Created = {"type": "create", "setup": setup, "seats": [seat.to_json() for seat in seats], "host": host}
    if _are_taken(seats):
        event["seed"] = new_seed()
        _hold_timers(event, setup, seats, caller)
    return event


def create(setup: Setup, kinds: Sequence[str], name: str | None, token: str, language: str = "en") -> Created:
    seats = [empty_seat(kind, KITS[setup["game"]].bots) for kind in kinds]
    host = next((at for at, seat in enumerate(seats) if seat.is_open), None)
    if host is None:
        raise malformed("bad_seats-human")
    seats[host] = Seat(HUMAN, name_for(host, name, language), hashed(token))
    return _creation(setup, seats, host, host)


def create_rematch(match: Match, token: str | None) -> Created:
    seats = [seat._replace(hints=0, stand_in=None) for seat in match.seats]
    return _creation(match.setup, seats, match.host, seat_of(match, token))


def _seating(match: Match, at: int, seat: Seat, caller: int) -> Change:
    event: Seated = {"type": "seat", "seat": at, "as": seat.to_json(), "by": caller}
    if match.state is None and _are_taken(seats := put(match.seats, at, seat)):
        event["seed"] = new_seed()
        _hold_timers(event, match.setup, seats, caller)
    return Change(event)


def join(match: Match, name: str | None, token: str, language: str = "en") -> Change:
    at = next((at for at, seat in enumerate(match.seats) if seat.is_open), None)
    if at is None:
        raise refusal("table_full")
    return _seating(match, at, Seat(HUMAN, name_for(at, name, language), hashed(token)), at)


def leave(match: Match, token: str | None, at: int) -> Change | None:
    """Give up one's seat for good. It opens again before the deal, and goes to a bot after it."""
    if permissions.loss_of(match, token) == "left":
        return None
    permissions.require_may_leave(match, seat_of(match, token), at)
    return _seating(match, at, Seat(f"bot:{STAND_IN}" if match.state else HUMAN), at)


def configure(match: Match, token: str | None, setup: Setup) -> Change:
    permissions.require_may_configure(match, seat_of(match, token))
    return Change({"type": "setup", "setup": setup})


def replace_seat(match: Match, token: str | None, at: int, kind: str, version: int | None = None) -> Change:
    """Give a seat to a bot, or before the deal open it. Whoever had it loses their token.

    With `version`, only if the match is still as the host saw it: somebody may have sat down since.
    """
    caller = seat_of(match, token)
    permissions.require_may_replace(match, caller, at)
    if version not in (None, match.version):
        raise refusal("stale_version")
    seat = empty_seat(kind, match.kit.bots)
    if seat.is_open and match.state:
        raise refusal("not_allowed")
    return _seating(match, at, seat, caller)


def stand_in(match: Match, token: str | None, at: int, active: bool, present: Container[int]) -> Change:
    """Let a bot play for a person, or give the seat back."""
    caller = seat_of(match, token)
    permissions.require_may_stand_in(match, caller, at, active, present)
    return _seating(match, at, match.seats[at]._replace(stand_in=STAND_IN if active else None), caller)


def move_seat(match: Match, token: str | None, new: str) -> Change:
    at = seat_of(match, token)
    return _seating(match, at, match.seats[at]._replace(token=hashed(new)), at)


def act(match: Match, token: str | None, version: int, action: Mapping[str, object]) -> Change:
    at = seat_of(match, token)
    if not match.played_version <= version <= match.version:
        raise refusal("stale_version")
    if action["type"] == "next_round":
        permissions.require_may_deal(match)
        event: Dealt = {"type": "deal", "seed": new_seed(), "by": at}
        _hold_timers(event, match.setup, match.seats, at)
        return Change(event)
    permissions.require_turn(match, at)
    return acting(at, match.game.parse_action(action))


def acting(at: int, action: Action) -> Change:
    return Change({"type": "action", "seat": at, "action": action.to_json()}, action)


def time_out(at: int, action: Action) -> Change:
    """Make an action for a person whose time has run out."""
    event: Acted = {"type": "action", "seat": at, "action": action.to_json(), "timeout": True}
    return Change(event, action)


def ready(match: Match, token: str | None, round_number: int) -> Change | None:
    """Say that the deal of a round has reached the caller."""
    at = seat_of(match, token)
    return Change({"type": "ready", "seat": at}) if at in match.unready and round_number == match.round else None


def resume(match: Match, playable_since: float) -> Change | None:
    """Give a turn its whole time again, if its timer was running before the time since which it could be played."""
    was_interrupted = match.runs_out_at is not None and match.turn_began_at < playable_since
    return Change({"type": "resume"}) if was_interrupted else None


def hint(match: Match, token: str | None) -> Change | None:
    at = seat_of(match, token)
    permissions.require_may_hint(match, at)
    return None if match.hinted else Change({"type": "hint", "seat": at})


def rematch(match: Match, token: str | None) -> Change | None:
    at = seat_of(match, token)
    permissions.require_finished(match)
    return None if match.rematch else Change({"type": "rematch", "id": new_match_id(), "by": at})
