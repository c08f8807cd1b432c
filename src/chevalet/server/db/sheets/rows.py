"""A sheet to and from its rows."""

import re
from typing import Any

import orjson
from sqlalchemy import Connection, Row, delete, insert, select, update

from chevalet.server.db.club import access, players
from chevalet.server.db.queries import insert_if_new
from chevalet.server.db.schema.sheets import SHEET_EDITS, SHEET_PLAYERS, SHEETS
from chevalet.sheet.sheet import ID_PATTERN, Line, ScoreSheet
from chevalet.support.errors import refusal


def _query_row(connection: Connection, sheet_id: str, *columns: Any) -> Row[*tuple[Any, ...]]:
    query = select(*columns, SHEETS.c.content.is_(None).label("is_deleted")).where(SHEETS.c.id == sheet_id)
    row = connection.execute(query).first() if re.fullmatch(ID_PATTERN, sheet_id) else None
    if row is None:
        raise refusal("no_such_sheet")
    if row.is_deleted:
        raise refusal("sheet_deleted")
    return row


def exists(connection: Connection, sheet_id: str) -> bool:
    """Say whether an id is taken, be it by a deleted sheet."""
    return connection.scalar(select(SHEETS.c.id).filter_by(id=sheet_id)) is not None


def is_there(connection: Connection, sheet_id: str) -> bool:
    return connection.scalar(select(SHEETS.c.content.is_not(None)).filter_by(id=sheet_id)) or False


def version_of(connection: Connection, sheet_id: str) -> int:
    version: int = _query_row(connection, sheet_id, SHEETS.c.version).version
    return version


def read(connection: Connection, sheet_id: str) -> ScoreSheet:
    row = _query_row(connection, sheet_id, SHEETS)
    seats = select(*SHEET_PLAYERS.c["name", "player_id", "face"]).filter_by(sheet_id=sheet_id)
    seated = connection.execute(seats.order_by(SHEET_PLAYERS.c.seat)).all()
    if not seated:  # It was deleted between the two queries.
        raise refusal("sheet_deleted")
    content = orjson.loads(row.content)
    written, next_id = content.pop("written", [None] * len(seated)), content.pop("next", None)
    lines = tuple(Line(*it)._replace(written=name) for it, name in zip(seated, written, strict=True))
    columns = {it.name: row._mapping[it] for it in SHEETS.c}
    return ScoreSheet(**columns | {"content": content}, lines=lines, next_id=next_id)


def lock_row(connection: Connection, sheet_id: str) -> ScoreSheet:
    """Return a sheet, and make other servers' changes to it wait."""
    connection.execute(select(SHEETS.c.id).filter_by(id=sheet_id).with_for_update(key_share=True))
    return read(connection, sheet_id)


def lock(connection: Connection, sheet_id: str) -> ScoreSheet:
    """Return a sheet, and make other servers' changes to it, its players and its circle wait."""
    sheet = read(connection, sheet_id)
    players.lock(connection, *sheet.members)
    if sheet.circle_id:
        access.lock(connection, sheet.circle_id)
    return lock_row(connection, sheet_id)


def _columns(sheet: ScoreSheet) -> dict[str, object]:
    columns = {it.name: getattr(sheet, it.name) for it in SHEETS.c if not it.primary_key}
    content = {**sheet.content, "written": [it.written for it in sheet.lines], "next": sheet.next_id}
    return columns | {"content": orjson.dumps(content).decode()}


def _seat_columns(line: Line) -> dict[str, object]:
    return {"name": line.name, "player_id": line.player_id, "face": line.face}


def add(connection: Connection, sheet: ScoreSheet) -> None:
    """Store a new sheet, unless its id is taken."""
    if insert_if_new(connection, SHEETS, {"id": sheet.id, **_columns(sheet)}):
        lines = [_seat_columns(line) | {"seat": at} for at, line in enumerate(sheet.lines)]
        connection.execute(insert(SHEET_PLAYERS).values(sheet_id=sheet.id, in_season=False), lines)


def save(connection: Connection, before: ScoreSheet, after: ScoreSheet, now: float) -> ScoreSheet:
    """Store what a locked sheet has become, as its next version."""
    after = after._replace(version=before.version + 1, updated_at=now)
    connection.execute(update(SHEETS).filter_by(id=after.id).values(_columns(after)))
    for at, (old, new) in enumerate(zip(before.lines, after.lines, strict=True)):
        if new != old:
            connection.execute(update(SHEET_PLAYERS).filter_by(sheet_id=after.id, seat=at).values(_seat_columns(new)))
    return after


def erase(connection: Connection, sheet_id: str) -> None:
    """Leave nothing of a sheet but its id and its dates."""
    emptied = {it.name: None for it in SHEETS.c if it.nullable}
    connection.execute(update(SHEETS).filter_by(id=sheet_id).values(emptied))
    for table in (SHEET_PLAYERS, SHEET_EDITS):
        connection.execute(delete(table).filter_by(sheet_id=sheet_id))
