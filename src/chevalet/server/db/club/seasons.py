"""A circle's seasons, and the running totals of their standings."""

from sqlalchemy import Connection, delete, insert, select, update

from chevalet.club.circles import MAX_SEASONS, Season, SeasonStandings
from chevalet.club.shapes import MatchSummary
from chevalet.club.standings import Score, ranked, scores
from chevalet.server.db.club import access
from chevalet.server.db.queries import dicts
from chevalet.server.db.schema.circles import CIRCLES, MEMBERS, PLACINGS, SEASON_SCORES, SEASONS
from chevalet.server.db.schema.players import PLAYERS
from chevalet.support.errors import refusal


def count(connection: Connection, summary: MatchSummary) -> None:
    """Add a match that has just ended to its circle's season, if two members or more played in it."""
    circle = access.lock(connection, summary["circle"]) if summary["circle"] else None
    if circle is None:
        return
    players = [None if seat.get("sat_out") else seat["player"] for seat in summary["seats"]]
    seated = MEMBERS.c.player_id.in_([it for it in players if it])
    members = set(connection.scalars(select(MEMBERS.c.player_id).where(MEMBERS.c.circle_id == circle.id, seated)))
    if len(members) < 2:
        return
    forfeited = connection.scalars(select(PLACINGS.c.seat).filter_by(table_id=summary["id"], forfeited=True)).all()
    for player, score in zip(players, scores(summary["seats"], forfeited), strict=True):
        if player and player in members:
            _add(connection, circle.id, circle.season, player, 1, int(score.won), score.points)


def _add(connection: Connection, circle_id: str, season: int, player: str, played: int, wins: int, points: int) -> None:
    key, columns = {"circle_id": circle_id, "season": season, "player_id": player}, SEASON_SCORES.c
    totals = {"played": columns.played + played, "wins": columns.wins + wins, "points": columns.points + points}
    if not connection.execute(update(SEASON_SCORES).filter_by(**key).values(totals)).rowcount:
        connection.execute(insert(SEASON_SCORES).values(**key, played=played, wins=wins, points=points))


def take_back(connection: Connection, circle_id: str, season: int, player: str, score: Score) -> None:
    """Take one result out of a player's totals. If it was their only one, they leave the standings."""
    _add(connection, circle_id, season, player, -1, -int(score.won), -score.points)
    own = delete(SEASON_SCORES).filter_by(circle_id=circle_id, season=season, player_id=player)
    connection.execute(own.where(SEASON_SCORES.c.played <= 0))


def hand_over(connection: Connection, circle_id: str, lost: str, successor: str) -> None:
    """Add one member's totals of every season to another's."""
    taken = delete(SEASON_SCORES).filter_by(circle_id=circle_id, player_id=lost).returning(SEASON_SCORES)
    for row in connection.execute(taken).all():
        _add(connection, circle_id, row.season, successor, row.played, row.wins, row.points)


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
    query = select(SEASONS).filter_by(circle_id=circle_id, number=number)
    season = connection.execute(query).first() if 1 <= number <= MAX_SEASONS else None
    if season is None:
        raise refusal("no_such_season")
    totals = SEASON_SCORES.c
    lines = (
        select(totals.player_id.label("player"), *PLAYERS.c["name", "face"], *totals["played", "wins", "points"])
        .join_from(SEASON_SCORES, PLAYERS)
        .join(MEMBERS, (MEMBERS.c.circle_id == totals.circle_id) & (MEMBERS.c.player_id == totals.player_id))
        .where(totals.circle_id == circle_id, totals.season == number)
    )
    standings = ranked(dicts(connection, lines))
    return {"number": number, "name": season.name, "started_at": season.started_at, "standings": standings}
