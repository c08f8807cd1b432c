"""A table of a tournament that is played with real pieces, and scored on a sheet."""

from sqlalchemy import Connection, select, update

from chevalet.match.match import Match
from chevalet.match.seating.tokens import new_match_id
from chevalet.server.db.club import access, tournaments
from chevalet.server.db.schema.circles import PLACINGS, TOURNAMENTS
from chevalet.server.db.schema.players import PLAYERS
from chevalet.server.db.sheets import counting, rows
from chevalet.sheet.sheet import Line, ScoreSheet, blank
from chevalet.support.errors import refusal


def find(connection: Connection, tournament_id: str, caller: str, table_id: str) -> tuple[str | None, bool]:
    """Return a table's sheet if it has one, and whether the caller is an organiser. Refuse if they may not open one."""
    _, membership = tournaments.find(connection, tournament_id, caller)
    query = select(PLACINGS).filter_by(tournament_id=tournament_id, table_id=table_id)
    seats = connection.execute(query).all() if access.is_id(table_id) else []
    if not seats:
        raise refusal("no_such_table")
    if not (membership.organiser or any(it.player_id == caller for it in seats)):
        raise refusal("not_organiser")
    if seats[0].sheet_id is None and seats[0].total is not None:
        raise refusal("table_closed")
    return seats[0].sheet_id, membership.organiser


def open_for(connection: Connection, match: Match) -> None:
    """Make the sheet that takes a match's place, in the transaction that ends the match."""
    assert match.sheet is not None and match.ended_at is not None
    hosting = match.hosting
    if not (hosting.circle and access.lock(connection, hosting.circle)):
        return
    awaited = (PLACINGS.c.table_id == match.id) & PLACINGS.c.total.is_(None)
    seated = select(*PLAYERS.c["name", "id", "face"]).outerjoin_from(PLACINGS, PLAYERS).where(awaited)
    if lines := [Line(*it) for it in connection.execute(seated.order_by(PLACINGS.c.seat))]:
        sheet = blank(match.sheet, match.setup, hosting.name, lines, match.ended_at)
        sheet = sheet._replace(circle_id=hosting.circle, tournament_id=hosting.tournament, table_id=match.id)
        rows.add(connection, sheet)
        connection.execute(update(PLACINGS).where(awaited).values(sheet_id=sheet.id))


def end(connection: Connection, tournament_id: str, caller: str, table_id: str, now: float) -> bool:
    """Count a table's sheet as it stands, or void the table if it has no round. Say whether it had a sheet."""
    sheet_id = connection.scalar(select(PLACINGS.c.sheet_id).filter_by(table_id=table_id).limit(1))
    if sheet_id is None:
        return False
    sheet = rows.lock(connection, sheet_id)
    if tournaments.require_table(connection, tournament_id, caller, table_id):
        ended = sheet.with_content({**sheet.content, "finished": True})
        if sheet.content["rounds"]:
            ended = counting.count(connection, ended, caller, now)
        else:
            tournaments.void_table(connection, tournament_id, caller, table_id)
        rows.save(connection, sheet, ended, now)
    return True


def give_back(connection: Connection, sheet: ScoreSheet) -> None:
    """Have a new match dealt for a table whose sheet is deleted."""
    seats = update(PLACINGS).filter_by(table_id=sheet.table_id)
    connection.execute(seats.values(table_id=new_match_id(), sheet_id=None))
    connection.execute(update(TOURNAMENTS).filter_by(id=sheet.tournament_id).values(dealt=TOURNAMENTS.c.stage - 1))
