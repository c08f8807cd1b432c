"""The results of matches that have ended, and the ratings that follow from them. They outlive the matches' logs."""

from collections.abc import Container
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, delete, insert, select, tuple_, update

from chevalet.club import ratings
from chevalet.club.ratings import Skill
from chevalet.club.shapes import MatchSummary, SeatSummary
from chevalet.server.db.club import players, seasons, tournaments
from chevalet.server.db.schema.matches import MATCHES
from chevalet.server.db.schema.players import PLAYER_RESULTS, RATINGS, RESULTS
from chevalet.support.errors import refusal


class Played(NamedTuple):
    """A result, for one of its players. `change` is None if it was not rated. `is_kept` says that its log still is."""

    summary: MatchSummary
    seat: int
    change: int | None
    is_kept: bool


def record(connection: Connection, summary: MatchSummary) -> None:
    """Count a match, in the transaction that ends it.

    If it has been counted, this only adds it to the history of those who have claimed a seat since, unrated.
    """
    existing = players.lock(connection, *ratings.seats_of_players(summary))
    if not existing and not summary["circle"]:
        return
    summary = _only_naming(summary, existing)
    if counted := _stored(connection, summary["id"]):
        _add_claims(connection, counted, summary)
        return
    row = {"table_id": summary["id"], "circle_id": summary["circle"], "finished_at": summary["finished_at"]}
    connection.execute(insert(RESULTS).values(**row, summary=_text(summary)))
    rated = _rate(connection, summary) if ratings.is_rated(summary) else {}
    for player, seat in ratings.seats_of_players(summary).items():
        _add_to_history(connection, summary, player, seat, **rated.get(player, {}))
    seasons.count(connection, summary)
    tournaments.count(connection, summary)


def take_back(connection: Connection, result_id: str) -> None:
    """Take an unrated result out of its circle's list and its players' histories."""
    connection.execute(delete(RESULTS).where(RESULTS.c.table_id == result_id))


def _stored(connection: Connection, match_id: str) -> MatchSummary | None:
    text = connection.scalar(select(RESULTS.c.summary).where(RESULTS.c.table_id == match_id).with_for_update())
    return orjson.loads(text) if text else None


def _text(summary: MatchSummary) -> str:
    return orjson.dumps(summary).decode()


def _rewrite(connection: Connection, summary: MatchSummary) -> None:
    connection.execute(update(RESULTS).where(RESULTS.c.table_id == summary["id"]).values(summary=_text(summary)))


def _nameless(seat: SeatSummary) -> SeatSummary:
    return {**seat, "name": None, "player": None, "face": None}


def _only_naming(summary: MatchSummary, named: Container[str]) -> MatchSummary:
    """Take out the name of any player who is not one of these. Guests keep theirs."""
    seats = [_nameless(it) if it["player"] and it["player"] not in named else it for it in summary["seats"]]
    return {**summary, "seats": seats}


def _add_to_history(connection: Connection, summary: MatchSummary, player: str, seat: int, **rated: int) -> None:
    row = {"player_id": player, "table_id": summary["id"], "game": summary["game"], "seat": seat}
    connection.execute(insert(PLAYER_RESULTS).values(**row, **rated, finished_at=summary["finished_at"]))


def _add_claims(connection: Connection, counted: MatchSummary, summary: MatchSummary) -> None:
    known = ratings.seats_of_players(counted)
    for player, at in ratings.seats_of_players(summary).items():
        if player not in known and counted["seats"][at]["player"] is None:
            counted["seats"][at].update({"player": player, "face": summary["seats"][at]["face"]})
            _add_to_history(connection, counted, player, at)
            _rewrite(connection, counted)


def _rate(connection: Connection, summary: MatchSummary) -> dict[str, dict[str, int]]:
    """Change the ratings, and return what each player's history keeps of that."""
    theirs = (RATINGS.c.game == summary["game"]) & RATINGS.c.player_id.in_(ratings.contestants(summary))
    rows = connection.execute(select(*RATINGS.c["player_id", "mu", "sigma", "games"]).where(theirs))
    before = {player: Skill(*skill) for player, *skill in rows}
    after = ratings.after_match(summary, before)
    connection.execute(delete(RATINGS).where(theirs))
    new_rows = [{"player_id": player, "game": summary["game"], **skill._asdict()} for player, skill in after.items()]
    connection.execute(insert(RATINGS), new_rows)
    return {
        player: {"rating": it.rating, "change": it.rating - before.get(player, Skill()).rating, "games": it.games}
        for player, it in after.items()
    }


def of_circle(connection: Connection, circle_id: str, limit: int) -> list[MatchSummary]:
    """Return a circle's latest results, the newest first."""
    latest = select(RESULTS.c.summary).where(RESULTS.c.circle_id == circle_id).order_by(RESULTS.c.finished_at.desc())
    return [orjson.loads(text) for text in connection.scalars(latest.limit(limit))]


def of_player(connection: Connection, player_id: str, limit: int | None, before: str | None = None) -> list[Played]:
    """Return a player's results, the newest first. With `before`, only those older than that match of theirs."""
    mine = PLAYER_RESULTS.c
    query = (
        select(RESULTS.c.summary, mine.seat, mine.change, MATCHES.c.id)
        .join_from(PLAYER_RESULTS, RESULTS)
        .outerjoin(MATCHES, MATCHES.c.id == mine.table_id)
        .where(mine.player_id == player_id)
        .order_by(mine.finished_at.desc(), mine.table_id.desc())
    )
    if before:
        ended = connection.scalar(select(mine.finished_at).where(mine.player_id == player_id, mine.table_id == before))
        if ended is None:
            raise refusal("no_such_table")
        query = query.where(tuple_(mine.finished_at, mine.table_id) < (ended, before))
    rows = connection.execute(query.limit(limit))
    return [Played(orjson.loads(text), seat, change, kept is not None) for text, seat, change, kept in rows]


def skills_of(connection: Connection, player_id: str) -> dict[str, Skill]:
    """Return a player's skill at each game of which they have played a rated match."""
    query = select(*RATINGS.c["game", "mu", "sigma", "games"]).where(RATINGS.c.player_id == player_id)
    return {game: Skill(*skill) for game, *skill in connection.execute(query)}


def rating_history(connection: Connection, player_id: str, game: str, limit: int) -> list[tuple[str, float, int, int]]:
    """Return the id, the time, the new rating and the count of each of the latest rated matches, the oldest first."""
    mine = PLAYER_RESULTS.c
    query = select(mine.table_id, mine.finished_at, mine.rating, mine.games).order_by(mine.games.desc()).limit(limit)
    rows = connection.execute(query.where(mine.player_id == player_id, mine.game == game, mine.games.is_not(None)))
    return list(rows.tuples())[::-1]


def forget_player(connection: Connection, player_id: str) -> None:
    """Take a player's name out of the results that others keep, and delete those that nobody else does."""
    theirs = select(PLAYER_RESULTS.c.table_id).where(PLAYER_RESULTS.c.player_id == player_id)
    query = select(RESULTS.c.summary).where(RESULTS.c.table_id.in_(theirs)).order_by(RESULTS.c.table_id)
    for text in connection.scalars(query.with_for_update()).all():
        summary: MatchSummary = orjson.loads(text)
        others = ratings.seats_of_players(summary).keys() - {player_id}
        if others or summary["circle"]:
            _rewrite(connection, _only_naming(summary, others))
        else:
            connection.execute(delete(RESULTS).where(RESULTS.c.table_id == summary["id"]))
