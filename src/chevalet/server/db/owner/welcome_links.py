"""The links with which the server's owner signs a player back in. Each works once, and only its hash is stored."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from chevalet.api.players import LinkUse
from chevalet.club.shapes import Player
from chevalet.match.seating.tokens import hashed
from chevalet.server.db.club import devices, players
from chevalet.server.db.club.devices import Session
from chevalet.server.db.owner import address, deeds, people
from chevalet.server.db.queries import dicts
from chevalet.server.db.schema.players import DEVICES, PLAYERS, WELCOME_LINKS

DAYS = 7
MOST_UNUSED = 3  # For one player. Asking for a link again must not end the one that has been sent.
MOST_USED = 20  # That are remembered for one player.
_LINK = WELCOME_LINKS.c
_IS_UNUSED = _LINK.used_at.is_(None)


class Link(NamedTuple):
    player: Player
    is_used: bool


def add(connection: Connection, player_id: str, secret: str, now: float) -> None:
    people.lock(connection, player_id)
    _keep_latest(connection, player_id, _IS_UNUSED, MOST_UNUSED - 1)
    row = {"link_hash": hashed(secret), "player_id": player_id, "expires_at": now + DAYS * 86400}
    connection.execute(insert(WELCOME_LINKS).values(row))
    deeds.note(connection, "linked", now, player_id)


def cancel(connection: Connection, player_id: str) -> None:
    """End the links that a player has not used."""
    people.lock(connection, player_id)
    _keep_latest(connection, player_id, _IS_UNUSED, 0)


def find(connection: Connection, secret: str, now: float) -> Link | None:
    query = select(*PLAYERS.c["id", "name", "face"], _LINK.used_at).join_from(WELCOME_LINKS, PLAYERS)
    row = connection.execute(query.where(_LINK.link_hash == hashed(secret), _LINK.expires_at > now)).first()
    return Link(Player(*row[:3]), row.used_at is not None) if row else None


def sign_in(connection: Connection, player_id: str, device: players.Newcomer, secret: str) -> bool:
    """Sign a device in, use the link up, and end the player's others. Return False if another device was quicker."""
    players.lock(connection, player_id)
    link = find(connection, secret, device.at)
    if link and not link.is_used and players.sign_in(connection, link.player.id, device, None):
        session = devices.session_of(connection, device.token)
        use = {"used_at": device.at, "device_id": session and session.device_id, "device_name": device.name}
        connection.execute(update(WELCOME_LINKS).filter_by(link_hash=hashed(secret)).values(use))
        _keep_latest(connection, player_id, _IS_UNUSED, 0)
        _keep_latest(connection, player_id, ~_IS_UNUSED, MOST_USED)
    return devices.session_of(connection, device.token) is not None


def uses(connection: Connection, player_id: str) -> list[LinkUse]:
    """Return the uses of a player's links, the latest first."""
    query = select(_LINK.used_at.label("at"), _LINK.device_name.label("name"), DEVICES.c.id.label("device"))
    query = query.outerjoin_from(WELCOME_LINKS, DEVICES, DEVICES.c.id == _LINK.device_id)
    return dicts(connection, query.where(_LINK.player_id == player_id, ~_IS_UNUSED).order_by(_LINK.used_at.desc()))


def news_for(connection: Connection, session: Session, now: float) -> list[LinkUse]:
    """Return the recent uses that a device is told of. A newcomer is spared those at the server's earlier addresses."""
    by_others = [it for it in uses(connection, session.player.id) if it["device"] != session.device_id]
    if not by_others:
        return []
    arrived_at = connection.scalar(select(DEVICES.c.created_at).filter_by(id=session.device_id)) or 0
    since = max(min(arrived_at, address.changed_at(connection)), now - address.RECENT_SECONDS)
    return [it for it in by_others if it["at"] >= since]


def _keep_latest(connection: Connection, player_id: str, kind: ColumnElement[bool], count: int) -> None:
    latest_first = select(_LINK.link_hash).where(_LINK.player_id == player_id, kind).order_by(_LINK.expires_at.desc())
    connection.execute(delete(WELCOME_LINKS).where(_LINK.link_hash.in_(latest_first.offset(count))))
