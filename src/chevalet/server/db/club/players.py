"""Players, and the ways in which one signs in on another device."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from chevalet.club.phrases import plain_code, plain_phrase
from chevalet.club.players import CODE_SECONDS, MOST_CODES
from chevalet.club.shapes import Player
from chevalet.match.seating.tokens import hashed
from chevalet.server.db.club import devices
from chevalet.server.db.club.devices import Session
from chevalet.server.db.queries import insert_if_new
from chevalet.server.db.schema.players import DEVICES, PLAYERS, SIGN_IN_CODES


class Newcomer(NamedTuple):
    """A device that is signing in, and the token that it is to have."""

    token: str
    name: str
    at: float


def create(connection: Connection, player: Player, phrase: str, device: Newcomer) -> None:
    """Make a player, unless the same request has already."""
    row = player._asdict() | {"created_at": device.at, "recovery_hash": hashed(plain_phrase(phrase))}
    if insert_if_new(connection, PLAYERS, row):
        devices.add(connection, player.id, *device)


def lock(connection: Connection, *player_ids: str) -> list[str]:
    """Make other servers wait to change these players, or to end a match of theirs. Return those who still exist."""
    query = select(PLAYERS.c.id).where(PLAYERS.c.id.in_(player_ids)).order_by(PLAYERS.c.id)
    return list(connection.scalars(query.with_for_update(key_share=True))) if player_ids else []


def with_ids(connection: Connection, player_ids: list[str]) -> list[Player]:
    """Return those of these players who exist, the oldest first."""
    query = select(*PLAYERS.c["id", "name", "face"]).where(PLAYERS.c.id.in_(player_ids))
    return [Player(*row) for row in connection.execute(query.order_by(PLAYERS.c.created_at, PLAYERS.c.id))]


def created_at(connection: Connection, player_id: str) -> float | None:
    at: float | None = connection.scalar(select(PLAYERS.c.created_at).where(PLAYERS.c.id == player_id))
    return at


def change(connection: Connection, player_id: str, name: str | None, face: int | None) -> None:
    if given := {key: value for key, value in {"name": name, "face": face}.items() if value is not None}:
        connection.execute(update(PLAYERS).where(PLAYERS.c.id == player_id).values(given))


def set_phrase(connection: Connection, player_id: str, phrase: str) -> None:
    recovery_hash = hashed(plain_phrase(phrase))
    connection.execute(update(PLAYERS).where(PLAYERS.c.id == player_id).values(recovery_hash=recovery_hash))


def add_code(connection: Connection, session: Session, code: str, now: float) -> bool:
    """Store a code, unless its device has just been signed out. The few before it stay good, for a double tap."""
    device = select(DEVICES.c.id).where(DEVICES.c.id == session.device_id).with_for_update()
    if connection.scalar(device) is None:
        return False
    codes = SIGN_IN_CODES.c
    latest_first = select(codes.code_hash).where(codes.device_id == session.device_id).order_by(codes.expires_at.desc())
    surplus = connection.scalars(latest_first).all()[MOST_CODES - 1 :]
    connection.execute(delete(SIGN_IN_CODES).where(codes.code_hash.in_(surplus) | (codes.expires_at <= now)))
    row = {"code_hash": hashed(plain_code(code)), "device_id": session.device_id, "expires_at": now + CODE_SECONDS}
    connection.execute(insert(SIGN_IN_CODES).values(row))
    return True


def with_phrase(connection: Connection, typed: str) -> str | None:
    """Return the id of the player whose recovery phrase this is."""
    found: str | None = connection.scalar(select(PLAYERS.c.id).filter_by(recovery_hash=hashed(plain_phrase(typed))))
    return found


def with_code(connection: Connection, typed: str, now: float) -> str | None:
    """Return the id of the player whose code this is, if it is still good."""
    query = select(DEVICES.c.player_id).join_from(SIGN_IN_CODES, DEVICES).where(SIGN_IN_CODES.c.expires_at > now)
    found: str | None = connection.scalar(query.where(SIGN_IN_CODES.c.code_hash == hashed(plain_code(typed))))
    return found


def sign_in(connection: Connection, player_id: str, device: Newcomer, code: str | None) -> bool:
    """Add a device if its token is new, and use up the code if one was given. Return False if another was quicker."""
    if not lock(connection, player_id):
        return False
    is_signed_in = devices.session_of(connection, device.token) is not None
    if code is not None:
        used = connection.execute(delete(SIGN_IN_CODES).where(SIGN_IN_CODES.c.code_hash == hashed(plain_code(code))))
        if not used.rowcount:
            return is_signed_in
    if not is_signed_in:
        devices.add(connection, player_id, *device)
    return True
