"""A circle's seasons, and the running totals of their standings."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, delete, insert, literal, select, update

from chevalet.club import standings
from chevalet.club.circles import MAX_SEASONS, Season, SeasonStandings
from chevalet.club.shapes import MatchSummary
from chevalet.club.standings import Credit
from chevalet.server.db.club import access
from chevalet.server.db.queries import dicts
from chevalet.server.db.schema.circles import CIRCLES, MEMBERS, SEASON_SCORES, SEASON_SEATS, SEASONS
from chevalet.server.db.schema.players import PLAYERS
from chevalet.support.errors import refusal


def enrol(connection: Connection, circle_id: str, match_id: str, players: Mapping[int, str]) -> None:
    """Note which seats of a match are dealt to members. It counts for them, whatever becomes of them afterwards."""
    for seat, player in players.items():
        member = select(literal(match_id), literal(seat), MEMBERS.c.circle_id, MEMBERS.c.player_id)
        row = member.where(MEMBERS.c.circle_id == circle_id, MEMBERS.c.player_id == player)
        connection.execute(insert(SEASON_SEATS).from_select(["table_id", "seat", "circle_id", "player_id"], row))


def count(connection: Connection, summary: MatchSummary, earlier: MatchSummary | None = None) -> None:
    """Add a match that has just ended to its circle's season, or put it in the place of what it was counted as."""
    circle = access.lock(connection, summary["circle"]) if summary["circle"] else None
    if circle is None or not (
        seats := connection.execute(select(SEASON_SEATS).filter_by(table_id=summary["id"])).all()
    ):
        return
    members, season = {it.seat: it.player_id for it in seats}, seats[0].season or circle.season
    connection.execute(update(SEASON_SEATS).filter_by(table_id=summary["id"]).values(season=season))
    if earlier:
        credit(connection, season, earlier, members, -1)
    credit(connection, season, summary, members)


def credit(
    connection: Connection, season: int, summary: MatchSummary, members: Mapping[int, str | None], times: int = 1
) -> None:
    """Add a result to the totals of the members in these seats, or with -1 take it out. A deleted one has none."""
    for at, due in standings.credits(summary["seats"], members).items():
        if members[at]:
            key = {"circle_id": summary["circle"], "season": season, "game": summary["game"], "player_id": members[at]}
            _add(connection, key, {name: times * it for name, it in due._asdict().items()})


def _add(connection: Connection, key: Mapping[str, Any], more: Mapping[str, float]) -> None:
    totals = {name: SEASON_SCORES.c[name] + it for name, it in more.items()}
    if not connection.execute(update(SEASON_SCORES).filter_by(**key).values(totals)).rowcount:
        connection.execute(insert(SEASON_SCORES).values(**key, **more))
    connection.execute(delete(SEASON_SCORES).filter_by(**key).where(SEASON_SCORES.c.played <= 0))


def hand_over(connection: Connection, circle_id: str, lost: str, successor: str) -> None:
    """Add one member's totals of every season to another's, and give them their part in the circle's matches."""
    taken = delete(SEASON_SCORES).filter_by(circle_id=circle_id, player_id=lost).returning(SEASON_SCORES)
    for row in dicts(connection, taken):
        key = {"circle_id": circle_id, "season": row["season"], "game": row["game"], "player_id": successor}
        _add(connection, key, {name: row[name] for name in Credit._fields})
    connection.execute(update(SEASON_SEATS).filter_by(circle_id=circle_id, player_id=lost).values(player_id=successor))


def start(connection: Connection, circle_id: str, caller: str, name: str | None, now: float) -> Season:
    """Start a season. One in which nothing has counted yet is started again, so asking twice makes only one."""
    number = access.lock_as_organiser(connection, circle_id, caller).season
    if connection.execute(select(SEASON_SCORES).filter_by(circle_id=circle_id, season=number).limit(1)).first():
        number += 1
        if number > MAX_SEASONS:
            raise refusal("too_many_seasons", limit=MAX_SEASONS)
        connection.execute(update(CIRCLES).filter_by(id=circle_id).values(season=number))
    connection.execute(delete(SEASONS).filter_by(circle_id=circle_id, number=number))
    connection.execute(insert(SEASONS).values(circle_id=circle_id, number=number, name=name, started_at=now))
    return {"number": number, "name": name, "started_at": now}


def read(connection: Connection, circle_id: str, number: int) -> SeasonStandings:
    """Return a season, with the standings of those who played in it and are still members."""
    wanted = select(SEASONS).filter_by(circle_id=circle_id, number=number)
    season = connection.execute(wanted).first() if 1 <= number <= MAX_SEASONS else None
    if season is None:
        raise refusal("no_such_season")
    totals = SEASON_SCORES.c
    query = (
        select(totals.player_id.label("player"), *PLAYERS.c["name", "face"], totals.game, *totals[Credit._fields])
        .join_from(SEASON_SCORES, PLAYERS)
        .join(MEMBERS, (MEMBERS.c.circle_id == totals.circle_id) & (MEMBERS.c.player_id == totals.player_id))
        .where(totals.circle_id == circle_id, totals.season == number)
    )
    lines = dicts(connection, query)
    for line in lines:
        line["percent"] = round(100 * line.pop("ahead") / line["played"])
    return {
        "number": number,
        "name": season.name,
        "started_at": season.started_at,
        "standings": standings.of_season(lines),
    }
