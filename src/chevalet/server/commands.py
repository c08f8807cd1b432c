"""Who may do what at a table. Each function looks at a room and returns the event to append, or refuses."""

import hashlib
import secrets
import unicodedata
from collections.abc import Container, Sequence
from typing import NamedTuple

from chevalet.core.deal import new_seed
from chevalet.core.errors import illegal, malformed
from chevalet.core.state import Action, State
from chevalet.core.text import quote
from chevalet.games import KITS
from chevalet.server.refusals import refusal
from chevalet.server.room import HUMAN, Event, Room, Seat, Setup
from chevalet.server.settings import MAX_NAME

STAND_IN = "medium"
# Control characters and lone surrogates, and the marks that reverse the text that follows a name.
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")
_REVERSING = ("LRO", "RLO", "LRE", "RLE", "LRI", "RLI", "FSI")


class Change(NamedTuple):
    event: Event
    action: Action | None = None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_table_id() -> str:
    return secrets.token_hex(10)


def hashed(token: str | None) -> str | None:
    """A token is long and random, so a fast hash protects it as well as a slow one would."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest() if token else None


def clean_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    odd = any(unicodedata.category(it) in _UNPRINTABLE or unicodedata.bidirectional(it) in _REVERSING for it in name)
    if odd or not 1 <= len(name) <= MAX_NAME:
        raise malformed("bad_name", limit=MAX_NAME)
    return name


def empty_seat(game: str, kind: str) -> Seat:
    kinds = [HUMAN, *(f"bot:{bot}" for bot in KITS[game].bots)]
    if kind.strip().lower() not in kinds:
        raise malformed("unknown_bot", name=quote(kind), allowed=", ".join(kinds))
    return Seat(kind.strip().lower())


def seat_of(room: Room, token: str | None) -> int:
    seat = room.seat_of(hashed(token))
    if seat is None:
        raise refusal("wrong_token" if token else "missing_token")
    return seat


def _require_host(room: Room, token: str | None) -> None:
    if seat_of(room, token) != room.host:
        raise refusal("not_host")


def _dealing(event: Event, seats: Sequence[Seat]) -> Event:
    return event if any(seat.is_open for seat in seats) else event | {"seed": new_seed()}


def _creation(setup: Setup, seats: Sequence[Seat], host: int) -> Event:
    listed = [seat._asdict() for seat in seats]
    return _dealing({"type": "create", "setup": setup._asdict(), "seats": listed, "host": host}, seats)


def create(setup: Setup, kinds: Sequence[str], name: str, token: str) -> Event:
    seats = [empty_seat(setup.game, kind) for kind in kinds]
    host = next((at for at, seat in enumerate(seats) if seat.is_open), None)
    if host is None:
        raise malformed("bad_seats-human")
    seats[host] = Seat(HUMAN, clean_name(name), hashed(token))
    return _creation(setup, seats, host)


def create_rematch(room: Room) -> Event:
    return _creation(room.setup, [seat._replace(hints=0) for seat in room.seats], room.host)


def _seating(room: Room, at: int, seat: Seat) -> Change:
    event = {"type": "seat", "seat": at, "as": seat._asdict()}
    return Change(event if room.state else _dealing(event, [*room.seats[:at], seat, *room.seats[at + 1 :]]))


def join(room: Room, name: str, token: str) -> Change:
    at = next((at for at, seat in enumerate(room.seats) if seat.is_open), None)
    if at is None:
        raise refusal("table_full")
    return _seating(room, at, Seat(HUMAN, clean_name(name), hashed(token)))


def configure(room: Room, token: str | None, setup: Setup) -> Change:
    _require_host(room, token)
    if room.state:
        raise refusal("already_started")
    return Change({"type": "setup", "setup": setup._asdict()})


def replace_seat(room: Room, token: str | None, at: int, kind: str) -> Change:
    """Give a seat to a bot, or before the deal open it. Whoever had it loses their token."""
    _require_host(room, token)
    seat = empty_seat(room.setup.game, kind)
    if at == room.host or not 0 <= at < len(room.seats) or (seat.is_open and room.state):
        raise refusal("not_allowed")
    return _seating(room, at, seat)


def stand_in(room: Room, token: str | None, at: int, active: bool, present: Container[int]) -> Change:
    """Let a bot play for a person, or give the seat back. The host may do it for anyone; with the host away,
    any player may for someone who is away too.
    """
    caller = seat_of(room, token)
    may_hand_over = caller == room.host or (room.host not in present and at not in present)
    if not (0 <= at < len(room.seats) and room.seats[at].token and room.state):
        raise refusal("not_allowed")
    if caller != at and not (active and may_hand_over):
        raise refusal("not_host" if active else "not_allowed")
    return _seating(room, at, room.seats[at]._replace(stand_in=STAND_IN if active else None))


def move_seat(room: Room, token: str | None, new: str) -> Change:
    at = seat_of(room, token)
    return _seating(room, at, room.seats[at]._replace(token=hashed(new)))


def _require_current(room: Room, version: int) -> State:
    if not room.played_version <= version <= room.version:
        raise refusal("stale_version")
    if room.state is None:
        raise refusal("not_started")
    return room.state


def require_turn(room: Room, at: int) -> State:
    state = _require_current(room, room.version)
    if state.over or state.turn != at:
        raise illegal("round_over" if state.over else "not_your_turn")
    if room.seats[at].bot:
        raise refusal("bot_has_seat")
    return state


def act(room: Room, token: str | None, version: int, action: dict[str, object]) -> Change:
    at = seat_of(room, token)
    state = _require_current(room, version)
    if action["type"] != "next_round":
        require_turn(room, at)
        return acting(at, room.game.parse_action(action))
    if room.status != "round_over":
        raise refusal("match_over" if state.over else "round_not_over")
    return Change({"type": "deal", "seed": new_seed()})


def acting(at: int, action: Action) -> Change:
    return Change({"type": "action", "seat": at, "action": action.to_json()}, action)


def hint(room: Room, token: str | None) -> Change | None:
    at = seat_of(room, token)
    if not room.setup.hints:
        raise refusal("hints_off")
    if require_turn(room, at).phase == "draw":
        raise illegal("draw_first")
    return None if room.hinted else Change({"type": "hint", "seat": at})


def rematch(room: Room, token: str | None) -> Change | None:
    seat_of(room, token)
    if room.status != "finished":
        raise refusal("match_not_over")
    return None if room.rematch else Change({"type": "rematch", "id": new_table_id()})
