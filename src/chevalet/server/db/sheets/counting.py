"""A sheet in its circle: who its players are, and its result going into the standings and out again."""

from collections.abc import Iterable

from sqlalchemy import Connection, select, update

from chevalet.server.db.club import access, results, seasons, stages, tournaments
from chevalet.server.db.schema.circles import CIRCLES, MEMBERS
from chevalet.server.db.schema.players import PLAYERS
from chevalet.server.db.schema.sheets import SHEET_PLAYERS
from chevalet.sheet.rights import Setting
from chevalet.sheet.sheet import Line, ScoreSheet
from chevalet.sheet.views import result_of


def members_among(connection: Connection, circle_id: str, player_ids: Iterable[str | None]) -> dict[str, Line]:
    """Return, under their own names, those of these players who are members of a circle."""
    wanted = MEMBERS.c.player_id.in_([it for it in player_ids if it and access.is_id(it)])
    query = select(*PLAYERS.c["name", "id", "face"]).join_from(MEMBERS, PLAYERS)
    return {it.id: Line(*it) for it in connection.execute(query.where(MEMBERS.c.circle_id == circle_id, wanted))}


def _season(connection: Connection, sheet: ScoreSheet) -> int:
    return connection.scalar(select(CIRCLES.c.season).filter_by(id=sheet.circle_id)) or 0


def setting_of(connection: Connection, sheet: ScoreSheet, player_id: str | None) -> Setting:
    if sheet.circle_id is None:
        return Setting()
    membership = access.find(connection, sheet.circle_id, player_id) if player_id else None
    is_awaited, is_past = stages.progress_of(connection, sheet.table_id) if sheet.table_id else (False, False)
    is_this_season = sheet.is_counted and sheet.counted_season == _season(connection, sheet)
    return Setting(
        is_member=membership is not None,
        is_organiser=membership is not None and membership.organiser,
        members=len(members_among(connection, sheet.circle_id, sheet.members)),
        is_awaited=is_awaited,
        is_current=is_this_season and not is_past,
    )


def count(connection: Connection, sheet: ScoreSheet, by: str | None, now: float) -> ScoreSheet:
    """Record a locked sheet's result, with the members under the names that they have now.

    One who has left the circle gains nothing. Their seat is still theirs, so that deleting their data finds it.
    """
    assert sheet.circle_id is not None
    members = members_among(connection, sheet.circle_id, sheet.members)
    named = tuple(it.tied_to(members[it.player_id]) if it.player_id in members else it for it in sheet.lines)
    lines: list[Line] = []
    for line in named:
        is_repeat = any(line.player_id == it.player_id for it in lines)  # One member was given another's membership.
        lines.append(line.tied_to(None) if is_repeat else line)
    results.record(connection, result := result_of(sheet._replace(lines=tuple(lines)), now))
    credited = {at: it.player_id for at, it in enumerate(lines) if it.player_id in members}
    season = _season(connection, sheet)
    seasons.credit(connection, season, result, credited)
    own = update(SHEET_PLAYERS).filter_by(sheet_id=sheet.id)
    connection.execute(own.values(in_season=SHEET_PLAYERS.c.seat.in_(credited)))
    return sheet._replace(lines=named, counted_at=now, counted_season=season, counted_by=by, overruled=False)


def withdraw(connection: Connection, sheet: ScoreSheet, by: str | None) -> ScoreSheet:
    """Take a locked sheet's result out of everything that it went into."""
    assert sheet.circle_id is not None and sheet.counted_at is not None and sheet.counted_season is not None
    seats = connection.scalars(select(SHEET_PLAYERS.c.seat).filter_by(sheet_id=sheet.id, in_season=True))
    credited = {at: sheet.lines[at].player_id for at in seats}
    seasons.credit(connection, sheet.counted_season, result_of(sheet, sheet.counted_at), credited, -1)
    connection.execute(update(SHEET_PLAYERS).filter_by(sheet_id=sheet.id).values(in_season=False))
    if sheet.tournament_id and sheet.table_id:
        tournaments.take_back(connection, sheet.tournament_id, sheet.table_id)
    results.take_back(connection, sheet.id)
    return sheet._replace(counted_at=None, counted_season=None, counted_by=None, overruled=by != sheet.counted_by)
