"""The log of events, in SQLite or PostgreSQL. Each method is one short, blocking transaction."""

import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Engine, bindparam, delete, func, insert, select, text, update
from sqlalchemy.dialects import postgresql, sqlite

from chevalet.server.db.owner import reports
from chevalet.server.db.schema import EVENTS, MATCHES
from chevalet.server.db.stored import Stored, parsed

Effect = Callable[[Connection], None]
CHANNEL = "chevalet"
IDS_AT_ONCE = 200  # Keeps a notification under PostgreSQL's 8,000 bytes.

_ADVANCE = update(MATCHES).where(MATCHES.c.id == bindparam("table_id"), MATCHES.c.version == bindparam("expected"))
_LOG = insert(EVENTS)
_SINCE = (
    select(EVENTS.c.body)
    .where(EVENTS.c.table_id == bindparam("table_id"), EVENTS.c.version > bindparam("after"))
    .order_by(EVENTS.c.version)
)
_LAST_BODY = select(EVENTS.c.body).where(EVENTS.c.table_id == MATCHES.c.id, EVENTS.c.version == MATCHES.c.version)
_LATEST = select(MATCHES.c.id, MATCHES.c.version, _LAST_BODY.scalar_subquery()).where(
    MATCHES.c.id.in_(bindparam("ids"))
)
# PostgreSQL's whole append, since a round trip for each entry would take half of a busy server's time.
_APPEND_ALL = text("""
    WITH given AS (
        SELECT DISTINCT ON (id, version) * FROM json_to_recordset(CAST(:entries AS json))
            AS (place int, id varchar, version int, body text, due_at float8, finished_at float8,
                turn int, status varchar)
        ORDER BY id, version, place
    ), locked AS (
        SELECT id FROM game_tables WHERE id = ANY(ARRAY(SELECT id FROM given)) ORDER BY id FOR NO KEY UPDATE
    ), won AS (
        UPDATE game_tables AS it SET version = given.version, due_at = given.due_at, finished_at = given.finished_at,
            turn = given.turn, status = given.status
        FROM given
        WHERE it.id = ANY(ARRAY(SELECT id FROM locked)) AND it.id = given.id AND it.version = given.version - 1
        RETURNING given.*
    ), logged AS (
        INSERT INTO game_events (table_id, version, body) SELECT id, version, body FROM won
    )
    SELECT array_agg(place),
        pg_notify(:channel, json_build_object('changed', json_agg(id), 'origin', CAST(:origin AS text))::text)
    FROM won HAVING count(*) > 0
""")


class Entry(NamedTuple):
    """An event that brings a match to `version`, and what the match's row says afterwards.

    If the entry is appended, its `effects` are called in the same transaction. An ordinary turn has none.
    """

    match_id: str
    version: int
    event: Stored
    due_at: float | None
    finished_at: float | None
    turn: int | None = None
    status: str | None = None
    effects: Sequence[Effect] = ()


class EventLog:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_shared = engine.name == "postgresql"
        # For one statement alone, where BEGIN and its end would triple the round trips.
        self._direct = engine.execution_options(isolation_level="AUTOCOMMIT") if self.is_shared else engine
        self.origin = secrets.token_hex(6)  # Tells this server's notifications from the others'.
        self._create = (postgresql if self.is_shared else sqlite).insert(MATCHES).on_conflict_do_nothing()

    def append(self, entries: Sequence[Entry]) -> list[bool]:
        """Append each entry whose match is still at the version before it, in one commit. Say which were."""
        if self.is_shared and len(entries) <= IDS_AT_ONCE and all(it.version > 1 and not it.effects for it in entries):
            return self._append_all(entries)
        appended = [False] * len(entries)
        with self.engine.begin() as connection:
            # Servers lock rows in the same order, so they cannot deadlock.
            for index in sorted(range(len(entries)), key=lambda at: entries[at].match_id):
                appended[index] = self._advance(connection, entries[index])
            won = [entry for entry, done in zip(entries, appended, strict=True) if done]
            if won:
                rows = [{"table_id": it.match_id, "version": it.version, "body": _json(it.event)} for it in won]
                connection.execute(_LOG, rows)
            for entry in won:
                for effect in entry.effects:
                    effect(connection)
            for start in range(0, len(won) if self.is_shared else 0, IDS_AT_ONCE):
                self._notify(connection, {"changed": [entry.match_id for entry in won[start : start + IDS_AT_ONCE]]})
        return appended

    def _append_all(self, entries: Sequence[Entry]) -> list[bool]:
        rows = [
            {"place": place, "id": it.match_id, "body": _json(it.event)} | _row(it) for place, it in enumerate(entries)
        ]
        with self._direct.connect() as connection:
            won = connection.scalar(_APPEND_ALL, {"entries": _json(rows), "channel": CHANNEL, "origin": self.origin})
        return [place in (won or ()) for place in range(len(entries))]

    def _advance(self, connection: Connection, entry: Entry) -> bool:
        row = _row(entry)
        if entry.version == 1:
            created = connection.execute(self._create.returning(MATCHES.c.id), row | {"id": entry.match_id})
            return created.first() is not None
        expected = {"table_id": entry.match_id, "expected": entry.version - 1}
        return connection.execute(_ADVANCE, row | expected).rowcount == 1

    def events(self, match_id: str, after: int = 0) -> list[Stored]:
        return [parsed(text) for text in self.texts(match_id, after)]

    def texts(self, match_id: str, after: int = 0) -> Sequence[str]:
        with self._direct.connect() as connection:
            return connection.scalars(_SINCE, {"table_id": match_id, "after": after}).all()

    def latest(self, match_ids: Sequence[str]) -> list[tuple[str, int, str]]:
        """Return each match's id, version and the text of its last event."""
        with self._direct.connect() as connection:
            rows = connection.execute(_LATEST, {"ids": match_ids})
            return [(match_id, version, body) for match_id, version, body in rows]

    def versions(self, match_ids: Sequence[str]) -> dict[str, int]:
        found: dict[str, int] = {}
        with self._direct.connect() as connection:
            for start in range(0, len(match_ids), IDS_AT_ONCE):
                wanted = MATCHES.c.id.in_(match_ids[start : start + IDS_AT_ONCE])
                rows = connection.execute(select(MATCHES.c.id, MATCHES.c.version).where(wanted))
                found |= {row.id: row.version for row in rows}
        return found

    def next_due(self) -> float | None:
        with self._direct.connect() as connection:
            due_at: float | None = connection.scalar(select(func.min(MATCHES.c.due_at)).where(MATCHES.c.due_at > 0))
            return due_at

    def claim(self, now: float, lease: float, most: int) -> Collection[str]:
        """Take matches that are due. If this server dies and no event follows, they are due again after `lease`."""
        due = select(MATCHES.c.id).where(MATCHES.c.due_at <= now).order_by(MATCHES.c.due_at).limit(most)
        claim = (
            update(MATCHES).where(MATCHES.c.id.in_(due.with_for_update(skip_locked=True))).values(due_at=now + lease)
        )
        with self.engine.begin() as connection:
            return connection.scalars(claim.returning(MATCHES.c.id)).all()

    def delete_finished(self, before: float) -> Collection[str]:
        with self.engine.begin() as connection:
            old = delete(MATCHES).where(MATCHES.c.finished_at < before)
            deleted = connection.scalars(old.returning(MATCHES.c.id)).all()
            reports.forget_seats(connection)
            return deleted

    def signal(self, messages: Sequence[dict[str, Any]]) -> None:
        """Tell the other servers things that are not stored."""
        with self.engine.begin() as connection:
            for message in messages:
                self._notify(connection, message)

    def _notify(self, connection: Connection, message: dict[str, Any]) -> None:
        connection.execute(select(func.pg_notify(CHANNEL, _json(message | {"origin": self.origin}))))


def rewrite(connection: Connection, match_id: str, events: Mapping[int, Stored]) -> None:
    """Replace the events of these versions. Only the erasure of a player does this."""
    for version, event in events.items():
        stored = update(EVENTS).where(EVENTS.c.table_id == match_id, EVENTS.c.version == version)
        connection.execute(stored.values(body=_json(event)))


def _row(entry: Entry) -> dict[str, Any]:
    times = {"due_at": entry.due_at, "finished_at": entry.finished_at}
    return {"version": entry.version, "turn": entry.turn, "status": entry.status} | times


def _json(value: object) -> str:
    return orjson.dumps(value).decode()
