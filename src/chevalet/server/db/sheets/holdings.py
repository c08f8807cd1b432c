"""Which sheets are held for a player, and for how long."""

from contextlib import suppress

from sqlalchemy import ColumnElement, Connection, delete, exists, select, update

from chevalet.server.db.schema.circles import CIRCLES, PLACINGS
from chevalet.server.db.schema.sheets import SHEET_PLAYERS, SHEETS
from chevalet.server.db.sheets import rows
from chevalet.sheet import views
from chevalet.sheet.sheet import Content, Line, ScoreSheet
from chevalet.sheet.views import SheetSummary
from chevalet.support.errors import ChevaletError


class ExportedSheet(Content):
    id: str
    players: list[str | None]


def _names(player_id: str) -> ColumnElement[bool]:
    return SHEETS.c.id.in_(select(SHEET_PLAYERS.c.sheet_id).filter_by(player_id=player_id))


def _latest(connection: Connection, player_id: str, named: ColumnElement[bool], limit: int | None) -> list[ScoreSheet]:
    columns = SHEETS.c["id", "updated_at"]
    query = select(*columns).filter_by(keeper_id=player_id).union(select(*columns).where(named))
    found = []
    for sheet_id in connection.scalars(query.order_by(query.selected_columns.updated_at.desc()).limit(limit)).all():
        with suppress(ChevaletError):  # It was deleted meanwhile.
            found.append(rows.read(connection, sheet_id))
    return found


def of_player(connection: Connection, player_id: str, limit: int) -> list[SheetSummary]:
    """List the sheets that a player keeps, and those of their tables in tournaments, the latest changed first."""
    seated = _names(player_id) & SHEETS.c.table_id.is_not(None)
    return [views.listed(it) for it in _latest(connection, player_id, seated, limit)]


def export_of(connection: Connection, player_id: str) -> list[ExportedSheet]:
    """Return the sheets that a player keeps or plays on."""
    sheets = _latest(connection, player_id, _names(player_id), None)
    return [{**it.content, "id": it.id, "players": [line.name for line in it.lines]} for it in sheets]


def forget_player(connection: Connection, player_id: str) -> None:
    """Delete the sheets that a player keeps, unless they count for others, and take their names off the rest."""
    for sheet_id in connection.scalars(select(SHEETS.c.id).filter_by(keeper_id=player_id, counted_at=None)).all():
        rows.erase(connection, sheet_id)
    connection.execute(update(SHEETS).filter_by(keeper_id=player_id).values(keeper_id=None, key_hash=None))
    connection.execute(update(SHEETS).filter_by(counted_by=player_id).values(version=SHEETS.c.version + 1))
    for sheet_id in connection.scalars(select(SHEETS.c.id).where(_names(player_id)).order_by(SHEETS.c.id)).all():
        with suppress(ChevaletError):  # It was deleted meanwhile.
            sheet = rows.lock_row(connection, sheet_id)
            lines = tuple(Line(None) if it.player_id == player_id else it for it in sheet.lines)
            rows.save(connection, sheet, sheet._replace(lines=lines), sheet.updated_at)


def delete_old(connection: Connection, before: float) -> None:
    """Delete the sheets untouched since a time, but for those that count in a current season or that a stage awaits."""
    is_current = exists().where(CIRCLES.c.id == SHEETS.c.circle_id, CIRCLES.c.season == SHEETS.c.counted_season)
    is_awaited = exists().where(PLACINGS.c.table_id == SHEETS.c.table_id, PLACINGS.c.total.is_(None))
    connection.execute(delete(SHEETS).where(SHEETS.c.updated_at < before, ~is_current, ~is_awaited))
