"""The devices on which players are signed in. Each has a token of its own, which is stored hashed."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update
from typing_extensions import TypedDict

from chevalet.club.players import MOST_DEVICES, new_id
from chevalet.club.shapes import Player
from chevalet.match.seating.tokens import hashed
from chevalet.server.db.queries import dicts
from chevalet.server.db.schema.hosting import BARS
from chevalet.server.db.schema.players import DEVICES, PLAYERS

_BY_TOKEN = (
    select(PLAYERS.c.id, PLAYERS.c.name, PLAYERS.c.face, DEVICES.c.id, DEVICES.c.seen_at, BARS.c.at)
    .join_from(DEVICES, PLAYERS)
    .outerjoin(BARS)
    .where(DEVICES.c.token_hash == bindparam("token_hash"))
)


class Session(NamedTuple):
    """A player, on one device."""

    player: Player
    device_id: str
    seen_at: float
    barred_at: float | None


class Device(TypedDict):
    """`name` is the system and the browser, or empty for a program. `seen_at` is right to within an hour."""

    id: str
    name: str
    created_at: float
    seen_at: float
    current: bool


def session_of(connection: Connection, token: str) -> Session | None:
    row = connection.execute(_BY_TOKEN, {"token_hash": hashed(token)}).first()
    return Session(Player(*row[:3]), *row[3:]) if row else None


def sessions_of(connection: Connection, tokens: Sequence[str]) -> dict[str, Session]:
    """Return the session of each token that still works, in the same order."""
    return {token: session for token in tokens if (session := session_of(connection, token))}


def add(connection: Connection, player_id: str, token: str, name: str, now: float) -> None:
    """Sign a device in. Past the limit, the one that was used longest ago is signed out, so nobody is locked out."""
    latest_first = select(DEVICES.c.id).where(DEVICES.c.player_id == player_id).order_by(DEVICES.c.seen_at.desc())
    if unused := connection.scalars(latest_first).all()[MOST_DEVICES - 1 :]:
        connection.execute(delete(DEVICES).where(DEVICES.c.id.in_(unused)))
    device = {"id": new_id(), "player_id": player_id, "token_hash": hashed(token), "name": name}
    connection.execute(insert(DEVICES).values(**device, created_at=now, seen_at=now))


def note_use(connection: Connection, device_id: str, now: float) -> None:
    connection.execute(update(DEVICES).where(DEVICES.c.id == device_id).values(seen_at=now))


def of_player(connection: Connection, session: Session) -> list[Device]:
    """Return a player's devices, the one that was used last first."""
    current = (DEVICES.c.id == session.device_id).label("current")
    query = select(*DEVICES.c["id", "name", "created_at", "seen_at"], current).filter_by(player_id=session.player.id)
    return dicts(connection, query.order_by(DEVICES.c.seen_at.desc()))


def remove(connection: Connection, player_id: str, device_id: str) -> None:
    connection.execute(delete(DEVICES).where(DEVICES.c.player_id == player_id, DEVICES.c.id == device_id))
