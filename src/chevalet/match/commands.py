"""What players ask of a match. Each function looks at the match, and returns the event to append or refuses."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from chevalet.core.deal import new_seed
from chevalet.core.state import Action, put
from chevalet.games import KITS
from chevalet.match import permissions
from chevalet.match.events import Created, Event, Seated
from chevalet.match.match import Match
from chevalet.match.names import clean_name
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


def _creation(setup: Setup, seats: Sequence[Seat], host: int) -> Created:
    event: Created = {"type": "create", "setup": setup, "seats": [seat.to_json() for seat in seats], "host": host}
    if _are_taken(seats):
        event["seed"] = new_seed()
    return event


def create(setup: Setup, kinds: Sequence[str], name: str, token: str) -> Created:
    seats = [empty_seat(kind, KITS[setup["game"]].bots) for kind in kinds]
    host = next((at for at, seat in enumerate(seats) if seat.is_open), None)
    if host is None:
        raise malformed("bad_seats-human")
    seats[host] = Seat(HUMAN, clean_name(name), hashed(token))
    return _creation(setup, seats, host)


def create_rematch(match: Match) -> Created:
    return _creation(match.setup, [seat._replace(hints=0) for seat in match.seats], match.host)


def _seating(match: Match, at: int, seat: Seat) -> Change:
    event: Seated = {"type": "seat", "seat": at, "as": seat.to_json()}
    if match.state is None and _are_taken(put(match.seats, at, seat)):
        event["seed"] = new_seed()
    return Change(event)


def join(match: Match, name: str, token: str) -> Change:
    at = next((at for at, seat in enumerate(match.seats) if seat.is_open), None)
    if at is None:
        raise refusal("table_full")
    return _seating(match, at, Seat(HUMAN, clean_name(name), hashed(token)))


def configure(match: Match, token: str | None, setup: Setup) -> Change:
    permissions.require_may_configure(match, seat_of(match, token))
    return Change({"type": "setup", "setup": setup})


def replace_seat(match: Match, token: str | None, at: int, kind: str) -> Change:
    """Give a seat to a bot, or before the deal open it. Whoever had it loses their token."""
    permissions.require_may_replace(match, seat_of(match, token), at)
    seat = empty_seat(kind, match.kit.bots)
    if seat.is_open and match.state:
        raise refusal("not_allowed")
    return _seating(match, at, seat)


def stand_in(match: Match, token: str | None, at: int, active: bool, present: Container[int]) -> Change:
    """Let a bot play for a person, or give the seat back."""
    permissions.require_may_stand_in(match, seat_of(match, token), at, active, present)
    return _seating(match, at, match.seats[at]._replace(stand_in=STAND_IN if active else None))


def move_seat(match: Match, token: str | None, new: str) -> Change:
    at = seat_of(match, token)
    return _seating(match, at, match.seats[at]._replace(token=hashed(new)))


def act(match: Match, token: str | None, version: int, action: Mapping[str, object]) -> Change:
    at = seat_of(match, token)
    if not match.played_version <= version <= match.version:
        raise refusal("stale_version")
    if action["type"] == "next_round":
        permissions.require_may_deal(match)
        return Change({"type": "deal", "seed": new_seed()})
    permissions.require_turn(match, at)
    return acting(at, match.game.parse_action(action))


def acting(at: int, action: Action) -> Change:
    return Change({"type": "action", "seat": at, "action": action.to_json()}, action)


def hint(match: Match, token: str | None) -> Change | None:
    at = seat_of(match, token)
    permissions.require_may_hint(match, at)
    return None if match.hinted else Change({"type": "hint", "seat": at})


def rematch(match: Match, token: str | None) -> Change | None:
    seat_of(match, token)
    permissions.require_finished(match)
    return None if match.rematch else Change({"type": "rematch", "id": new_match_id()})
