"""A sheet to and from its rows."""

import re
from typing import Any

import orjson
from sqlalchemy import Connection, Row, delete, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite

from chevalet.server.db.club import access, players
from chevalet.server.db.schema.sheets import SHEET_EDITS, SHEET_PLAYERS, SHEETS
from chevalet.sheet.sheet import ID_PATTERN, Count, Line, ScoreSheet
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


def version_of(connection: Connection, sheet_id: str) -> int:
    version: int = _query_row(connection, sheet_id, SHEETS.c.version).version
    return version


def read(connection: Connection, sheet_id: str) -> ScoreSheet:
    row = _query_row(connection, sheet_id, SHEETS)
    seats = select(*SHEET_PLAYERS.c["name", "player_id", "face"]).filter_by(sheet_id=sheet_id)
    lines = tuple(Line(*it) for it in connection.execute(seats.order_by(SHEET_PLAYERS.c.seat)))
    if not lines:  # It was deleted between the two queries.
        raise refusal("sheet_deleted")
    return ScoreSheet(
        id=row.id,
        content=orjson.loads(row.content),
        lines=lines,
        created_at=row.created_at,
        updated_at=row.updated_at,
        version=row.version,
        key_hash=row.key_hash,
        keeper=row.keeper_id,
        circle=row.circle_id,
        tournament=row.tournament_id,
        table=row.table_id,
        counted=None if row.counted_at is None else Count(row.counted_at, row.counted_season, row.counted_by),
        overruled=row.overruled,
    )


def lock(connection: Connection, sheet_id: str) -> ScoreSheet:
    """Return a sheet, and make other servers' changes to it, its players and its circle wait."""
    sheet = read(connection, sheet_id)
    for player in sorted(sheet.members):
        players.lock(connection, player)
    if sheet.circle:
        access.lock(connection, sheet.circle)
    connection.execute(select(SHEETS.c.id).filter_by(id=sheet_id).with_for_update(key_share=True))
    return read(connection, sheet_id)


def _columns(sheet: ScoreSheet) -> dict[str, object]:
    at, season, by = sheet.counted or (None, None, None)
    return {
        "version": sheet.version,
        "content": orjson.dumps(sheet.content).decode(),
        "key_hash": sheet.key_hash,
        "keeper_id": sheet.keeper,
        "circle_id": sheet.circle,
        "tournament_id": sheet.tournament,
        "table_id": sheet.table,
        "counted_at": at,
        "counted_season": season,
        "counted_by": by,
        "overruled": sheet.overruled,
        "created_at": sheet.created_at,
        "updated_at": sheet.updated_at,
    }


def _line_columns(line: Line) -> dict[str, object]:
    return {"name": line.name, "player_id": line.player, "face": line.face}


def add(connection: Connection, sheet: ScoreSheet) -> None:
    """Store a new sheet, unless its id is taken."""
    statement = sqlite.insert(SHEETS) if connection.dialect.name == "sqlite" else postgresql.insert(SHEETS)
    new = statement.values(id=sheet.id, **_columns(sheet)).on_conflict_do_nothing()
    if connection.scalar(new.returning(SHEETS.c.id)):
        lines = [_line_columns(line) | {"seat": at} for at, line in enumerate(sheet.lines)]
        connection.execute(insert(SHEET_PLAYERS).values(sheet_id=sheet.id, in_season=False), lines)


def save(connection: Connection, before: ScoreSheet, after: ScoreSheet, now: float) -> ScoreSheet:
    """Store what a locked sheet has become, as its next version."""
    after = after._replace(version=before.version + 1, updated_at=now)
    connection.execute(update(SHEETS).filter_by(id=after.id).values(_columns(after)))
    for at, (old, new) in enumerate(zip(before.lines, after.lines, strict=True)):
        if new != old:
            connection.execute(update(SHEET_PLAYERS).filter_by(sheet_id=after.id, seat=at).values(_line_columns(new)))
    return after


def has_applied(connection: Connection, sheet_id: str, edit_id: str) -> bool:
    return connection.scalar(select(SHEET_EDITS.c.id).filter_by(sheet_id=sheet_id, id=edit_id)) is not None


def note_applied(connection: Connection, sheet_id: str, edit_id: str) -> None:
    connection.execute(insert(SHEET_EDITS).values(sheet_id=sheet_id, id=edit_id))


def erase(connection: Connection, sheet_id: str) -> None:
    """Leave nothing of a sheet but its id and its dates."""
    emptied = {it.name: None for it in SHEETS.c if it.nullable}
    connection.execute(update(SHEETS).filter_by(id=sheet_id).values(emptied))
    for table in (SHEET_PLAYERS, SHEET_EDITS):
        connection.execute(delete(table).filter_by(sheet_id=sheet_id))
