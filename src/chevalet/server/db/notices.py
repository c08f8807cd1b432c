"""Subscriptions to turn notices.

A turn writes nothing here. What may be owed is found by comparing each match's row with what a device was last told.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import ColumnElement, Connection, Row, Select, delete, or_, select, update
from typing_extensions import TypedDict

from chevalet.club.shapes import MatchSummary
from chevalet.server.db.club.devices import Session
from chevalet.server.db.queries import count_of, dicts, upsert
from chevalet.server.db.schema.matches import HELD_SEATS, LISTINGS, MATCHES
from chevalet.server.db.schema.notices import SUBSCRIPTIONS, TOLD
from chevalet.server.db.schema.players import DEVICES


class Subscription(NamedTuple):
    device_id: str
    endpoint: str
    p256dh: str
    auth: str
    language: str
    time_zone: str
    host: str
    is_public: bool
    created_at: float
    failures: int = 0


class NoticeStatus(TypedDict):
    """`waiting` counts the turns that other people wait for, from all the players who get notices in this browser."""

    on: bool
    waiting: int


class ExportedSubscription(TypedDict):
    device_id: str
    endpoint: str
    language: str
    time_zone: str
    created_at: float


_SEATS = (
    SUBSCRIPTIONS.join(DEVICES)
    .join(HELD_SEATS, (HELD_SEATS.c.player_id == DEVICES.c.player_id) & HELD_SEATS.c.loss.is_(None))
    .join(MATCHES, MATCHES.c.id == HELD_SEATS.c.table_id)
)
_IS_THEIR_TURN = MATCHES.c.turn == HELD_SEATS.c.seat


def _devices_of(player_id: str) -> ColumnElement[bool]:
    return SUBSCRIPTIONS.c.device_id.in_(select(DEVICES.c.id).filter_by(player_id=player_id))


def _endpoint_of(connection: Connection, device_id: str) -> str | None:
    endpoint: str | None = connection.scalar(select(SUBSCRIPTIONS.c.endpoint).filter_by(device_id=device_id))
    return endpoint


def subscribe(connection: Connection, session: Session, subscription: Subscription) -> bool:
    """Store a device's subscription, or bring it up to date. Return false if the device has just been signed out."""
    device_id, endpoint = session.device_id, subscription.endpoint
    if not connection.scalar(select(DEVICES.c.id).filter_by(id=device_id).with_for_update(key_share=True)):
        return False
    # One browser is two devices of a player who has signed in on it twice, or who was two players.
    twins = delete(SUBSCRIPTIONS).filter_by(endpoint=endpoint).where(SUBSCRIPTIONS.c.device_id != device_id)
    connection.execute(twins.where(_devices_of(session.player.id)))
    row = subscription._asdict() | {"claimed_until": 0, "paused_until": 0}
    kept = ["created_at", "claimed_until"]
    if _endpoint_of(connection, device_id) == endpoint:
        kept += ["paused_until", "failures"]
    changes = {name: value for name, value in row.items() if name not in kept}
    new = upsert(connection, SUBSCRIPTIONS).values(row)
    connection.execute(new.on_conflict_do_update(index_elements=["device_id"], set_=changes))
    return True


def unsubscribe(connection: Connection, session: Session) -> None:
    endpoint = _endpoint_of(connection, session.device_id)
    connection.execute(delete(SUBSCRIPTIONS).filter_by(endpoint=endpoint).where(_devices_of(session.player.id)))


def drop(connection: Connection, endpoint: str) -> None:
    connection.execute(delete(SUBSCRIPTIONS).filter_by(endpoint=endpoint))


def status_of(connection: Connection, device_id: str) -> NoticeStatus:
    endpoint = _endpoint_of(connection, device_id)
    return {"on": endpoint is not None, "waiting": waiting_turns(connection, endpoint) if endpoint else 0}


def waiting_turns(connection: Connection, endpoint: str) -> int:
    """Count the turns that wait for a browser's players. Bots, and people who share a screen, do not count."""
    awaited = select(LISTINGS.c.summary).distinct().select_from(_SEATS.join(LISTINGS)).where(_IS_THEIR_TURN)
    texts = connection.scalars(awaited.where(SUBSCRIPTIONS.c.endpoint == endpoint))
    summaries: list[MatchSummary] = [orjson.loads(it) for it in texts]
    return sum(_count_people(it) > 1 and not it.get("together") for it in summaries)


def _count_people(summary: MatchSummary) -> int:
    return sum(seat["kind"] == "human" and not seat["left"] for seat in summary["seats"])


def is_shared(connection: Connection, endpoint: str) -> bool:
    return count_of(connection, SUBSCRIPTIONS, endpoint=endpoint) > 1


def export_of(connection: Connection, player_id: str) -> list[ExportedSubscription]:
    columns = SUBSCRIPTIONS.c["device_id", "endpoint", "language", "time_zone", "created_at"]
    return dicts(connection, select(*columns).where(_devices_of(player_id)))


def _owed(now: float) -> Select[*tuple[Any, ...]]:
    """Select the seats that are new to a device or due, whose turn it is in a new version, or that are unheeded."""
    is_same = (TOLD.c.device_id == SUBSCRIPTIONS.c.device_id) & (TOLD.c.table_id == MATCHES.c.id)
    is_due = TOLD.c.version.is_(None) | (TOLD.c.due_at <= now)
    has_moved = _IS_THEIR_TURN & (TOLD.c.version != MATCHES.c.version)
    reasons = (is_due.label("is_due"), has_moved.label("has_moved"), TOLD.c.is_unheeded)
    query = select(*HELD_SEATS.c["player_id", "table_id"], *reasons).select_from(_SEATS.outerjoin(TOLD, is_same))
    return query.where(is_due | has_moved | TOLD.c.is_unheeded)


def _is_free(now: float) -> ColumnElement[bool]:
    return (SUBSCRIPTIONS.c.claimed_until <= now) & (SUBSCRIPTIONS.c.paused_until <= now)


def owed(connection: Connection, public_host: str | None, now: float) -> Sequence[Row[*tuple[Any, ...]]]:
    """Return the seats about which a notice may be owed, each with a device that can be claimed."""
    leads_here = or_(~SUBSCRIPTIONS.c.is_public, SUBSCRIPTIONS.c.host == public_host)
    query = _owed(now).add_columns(*SUBSCRIPTIONS.c["device_id", "endpoint"])
    return connection.execute(query.where(_is_free(now), leads_here)).all()


def owed_to(connection: Connection, device_id: str, now: float) -> Sequence[Row[*tuple[Any, ...]]]:
    """Return those of one device, with each match's `version` and `summary`, and what the device was last told."""
    query = _owed(now).add_columns(MATCHES.c.version, LISTINGS.c.summary, *TOLD.c["moment", "deadline"])
    listed = query.join(LISTINGS, LISTINGS.c.table_id == MATCHES.c.id)
    return connection.execute(listed.where(SUBSCRIPTIONS.c.device_id == device_id)).all()


def claim(connection: Connection, device_id: str, now: float, until: float) -> Subscription | None:
    """Take a device, unless another server has. If this one dies, any may take it after `until`."""
    taking = update(SUBSCRIPTIONS).filter_by(device_id=device_id).where(_is_free(now)).values(claimed_until=until)
    row = connection.execute(taking.returning(*SUBSCRIPTIONS.c[Subscription._fields])).first()
    return Subscription(*row) if row else None


def record(connection: Connection, device_id: str, match_id: str, told: Mapping[str, object]) -> None:
    """Note how a match now stands for a device, unless its notices have just been turned off."""
    if connection.scalar(select(SUBSCRIPTIONS.c.device_id).filter_by(device_id=device_id).with_for_update()):
        new = upsert(connection, TOLD).values(device_id=device_id, table_id=match_id, **told)
        connection.execute(new.on_conflict_do_update(index_elements=["device_id", "table_id"], set_=told))


def pause(connection: Connection, endpoint: str, until: float, failures: int) -> None:
    connection.execute(update(SUBSCRIPTIONS).filter_by(endpoint=endpoint).values(paused_until=until, failures=failures))


def release(connection: Connection, device_id: str, claimed_until: float) -> None:
    """Give a device back, and forget what it was told of matches that are over."""
    claimed = update(SUBSCRIPTIONS).filter_by(device_id=device_id, claimed_until=claimed_until)
    connection.execute(claimed.values(claimed_until=0))
    held = select(MATCHES.c.id).select_from(_SEATS).where(SUBSCRIPTIONS.c.device_id == device_id)
    connection.execute(delete(TOLD).filter_by(device_id=device_id).where(TOLD.c.table_id.not_in(held)))
