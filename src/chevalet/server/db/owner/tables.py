"""The matches that have not ended, as the owner sees them. Their ids stay here, since an id is an invitation."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, delete, select
from typing_extensions import TypedDict

from chevalet.club.shapes import Status
from chevalet.match.challenge import WEEK
from chevalet.match.seating.tokens import derived_match_id
from chevalet.match.stakes import GONE_SECONDS
from chevalet.server.db.event_log import Effect
from chevalet.server.db.owner import reports
from chevalet.server.db.schema.matches import EVENTS, LISTINGS, MATCHES
from chevalet.server.db.stored import parsed
from chevalet.support.errors import refusal

MOST_LISTED = 100
_OPEN = (
    select(*MATCHES.c["id", "version", "status", "due_at"], EVENTS.c.body)
    .join(EVENTS, (EVENTS.c.table_id == MATCHES.c.id) & (EVENTS.c.version == MATCHES.c.version))
    .where(MATCHES.c.finished_at.is_(None))
)


class UnfinishedTable(TypedDict):
    """`active_at` is when something last happened. A match that has no player, circle or code has no `game`."""

    handle: str
    game: str | None
    name: str | None
    status: Status | None
    people: list[str]
    active_at: float


class UnfinishedTables(TypedDict):
    """`active` has the latest first. `idle` has those that seem abandoned, the oldest first."""

    count: int
    active: list[UnfinishedTable]
    idle: list[UnfinishedTable]


def _handle(match_id: str) -> str:
    return derived_match_id(match_id, "handle")


def _active_at(row: Row[*tuple[Any, ...]]) -> float:
    at = parsed(row.body).get("at")
    return at if isinstance(at, int | float) else 0


def _is_idle(row: Row[*tuple[Any, ...]], now: float) -> bool:
    """Nothing has happened for a day, and nobody still has time to act. What is due after a week is only a lapse."""
    at = _active_at(row)
    return now - at >= GONE_SECONDS and not (row.due_at and row.due_at <= at + WEEK)


def listed(connection: Connection, now: float) -> UnfinishedTables:
    rows = sorted(connection.execute(_OPEN), key=_active_at)
    active, idle = [it for it in rows if not _is_idle(it, now)], [it for it in rows if _is_idle(it, now)]
    return {
        "count": len(rows),
        "active": _described(connection, active[::-1][:MOST_LISTED]),
        "idle": _described(connection, idle[:MOST_LISTED]),
    }


def _described(connection: Connection, rows: Sequence[Row[*tuple[Any, ...]]]) -> list[UnfinishedTable]:
    query = select(LISTINGS.c.table_id, LISTINGS.c.summary).where(LISTINGS.c.table_id.in_([it.id for it in rows]))
    summaries: dict[str, Any] = {match_id: parsed(text) for match_id, text in connection.execute(query)}
    return [
        {
            "handle": _handle(row.id),
            "game": summary.get("game"),
            "name": summary.get("name"),
            "status": row.status,
            "people": [it["name"] for it in summary.get("seats", ()) if it["kind"] == "human" and it["name"]],
            "active_at": _active_at(row),
        }
        for row in rows
        for summary in [summaries.get(row.id, {})]
    ]


def idle_one(connection: Connection, handle: str, now: float) -> tuple[str, int] | None:
    """Return the id and the version of the idle match that has a handle, or None if it has ended or is gone."""
    ids = connection.scalars(select(MATCHES.c.id).where(MATCHES.c.finished_at.is_(None)))
    match_id = next((it for it in ids.all() if _handle(it) == handle), None)
    row = connection.execute(_OPEN.where(MATCHES.c.id == match_id)).first()
    if row and not _is_idle(row, now):
        raise refusal("table_in_use")
    return (row.id, row.version) if row else None


def discard(connection: Connection, match_id: str, version: int, noting: Effect) -> None:
    """Delete a match that was never dealt, unless something has just happened to it."""
    if connection.execute(delete(MATCHES).filter_by(id=match_id, version=version)).rowcount:
        reports.forget_seats(connection)
        noting(connection)
