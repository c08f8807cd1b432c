"""The results of matches that have ended, and the ratings that follow from them. They outlive the matches' logs."""

from collections.abc import Container
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Select, delete, insert, select, tuple_, update

from chevalet.club import ratings
from chevalet.club.ratings import Skill
from chevalet.club.shapes import MatchSummary, SeatSummary
from chevalet.server.db.club import players, seasons, tournaments
from chevalet.server.db.schema.matches import MATCHES
from chevalet.server.db.schema.players import PLAYER_RESULTS, RATINGS, RESULTS
from chevalet.support.errors import refusal


class Played(NamedTuple):
    """A result, for one of its players. `rating` and `change` are None if it was not rated. Its log may not be kept."""

    summary: MatchSummary
    seat: int
    rating: int | None
    change: int | None
    is_kept: bool


def record(connection: Connection, summary: MatchSummary) -> None:
    """Count a match, in the transaction that ends it.

    If it has been counted, this only adds it to the history of those who have claimed a seat since, unrated.
    """
    existing = players.lock(connection, *ratings.seats_of_players(summary))
    if not existing and not summary["circle"]:
        return
    named = _only_naming(summary, existing)
    if counted := _stored(connection, summary["id"]):
        _add_claims(connection, counted, named)
        return
    row = {"table_id": summary["id"], "circle_id": summary["circle"], "finished_at": summary["finished_at"]}
    connection.execute(insert(RESULTS).values(**row, summary=_text(named)))
    for player, seat in ratings.seats_of_players(named).items():
        _add_to_history(connection, named, player, seat)
    _rate(connection, summary, existing)
    seasons.count(connection, summary)
    tournaments.count(connection, summary)


def recount(connection: Connection, summary: MatchSummary) -> None:
    """Count a match again, now that two who had one of its seats are known for one person. A rating is never undone."""
    if (counted := _stored(connection, summary["id"])) is None:
        return
    seats: list[SeatSummary] = [
        {**new, "name": old["name"], "player": old["player"], "face": old["face"]}
        for old, new in zip(counted["seats"], summary["seats"], strict=True)
    ]
    summary = {**counted, "seats": seats}
    _rewrite(connection, summary)
    unrated = connection.scalars(select(PLAYER_RESULTS.c.player_id).filter_by(table_id=summary["id"], change=None))
    _rate(connection, summary, players.lock(connection, *unrated))
    seasons.count(connection, summary, earlier=counted)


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


def _add_to_history(connection: Connection, summary: MatchSummary, player: str, seat: int) -> None:
    row = {"player_id": player, "table_id": summary["id"], "game": summary["game"], "seat": seat}
    connection.execute(insert(PLAYER_RESULTS).values(**row, finished_at=summary["finished_at"]))


def _add_claims(connection: Connection, counted: MatchSummary, summary: MatchSummary) -> None:
    known = ratings.seats_of_players(counted)
    for player, at in ratings.seats_of_players(summary).items():
        if player not in known and counted["seats"][at]["player"] is None:
            counted["seats"][at].update({"player": player, "face": summary["seats"][at]["face"]})
            _add_to_history(connection, counted, player, at)
            _rewrite(connection, counted)


def _rate(connection: Connection, summary: MatchSummary, whose: Container[str]) -> None:
    """Change the ratings of these players, and note it in their histories."""
    theirs = (RATINGS.c.game == summary["game"]) & RATINGS.c.player_id.in_(ratings.seats_of_players(summary))
    rows = connection.execute(select(*RATINGS.c["player_id", "mu", "sigma", "games"]).where(theirs))
    before = {player: Skill(*skill) for player, *skill in rows}
    for player, skill in ratings.after_match(summary, before).items():
        if player in whose:
            _set_skill(connection, player, summary["game"], skill)
            change = skill.rating - before.get(player, Skill()).rating
            own = update(PLAYER_RESULTS).filter_by(player_id=player, table_id=summary["id"])
            connection.execute(own.values(rating=skill.rating, change=change, games=skill.games))


def _set_skill(connection: Connection, player_id: str, game: str, skill: Skill) -> None:
    connection.execute(delete(RATINGS).filter_by(player_id=player_id, game=game))
    connection.execute(insert(RATINGS).values(player_id=player_id, game=game, **skill._asdict()))


def of_circle(connection: Connection, circle_id: str, limit: int) -> list[MatchSummary]:
    """Return a circle's latest results, the newest first."""
    latest = select(RESULTS.c.summary).where(RESULTS.c.circle_id == circle_id).order_by(RESULTS.c.finished_at.desc())
    return [orjson.loads(text) for text in connection.scalars(latest.limit(limit))]


def _played(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[Played]:
    rows = connection.execute(query)
    return [Played(orjson.loads(text), at, rating, change, kept is not None) for text, at, rating, change, kept in rows]


def _history(player_id: str) -> Select[*tuple[Any, ...]]:
    mine = PLAYER_RESULTS.c
    return (
        select(RESULTS.c.summary, mine.seat, mine.rating, mine.change, MATCHES.c.id)
        .join_from(PLAYER_RESULTS, RESULTS)
        .outerjoin(MATCHES, MATCHES.c.id == mine.table_id)
        .where(mine.player_id == player_id)
        .order_by(mine.finished_at.desc(), mine.table_id.desc())
    )


def one_of_player(connection: Connection, player_id: str, match_id: str) -> Played:
    if found := _played(connection, _history(player_id).where(PLAYER_RESULTS.c.table_id == match_id)):
        return found[0]
    raise refusal("no_such_table")


def of_player(connection: Connection, player_id: str, limit: int | None, before: str | None = None) -> list[Played]:
    """Return a player's results, the newest first. With `before`, only those older than that match of theirs."""
    mine, query = PLAYER_RESULTS.c, _history(player_id)
    if before:
        ended = connection.scalar(select(mine.finished_at).where(mine.player_id == player_id, mine.table_id == before))
        if ended is None:
            raise refusal("no_such_table")
        query = query.where(tuple_(mine.finished_at, mine.table_id) < (ended, before))
    return _played(connection, query.limit(limit))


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


def hand_over(connection: Connection, gone: str, kept: str) -> None:
    """Give one player's results and ratings to another. Where both played, the seat of `gone` becomes a guest's."""
    mine = PLAYER_RESULTS.c
    for summary, *_ in of_player(connection, gone, None):
        heir = None if kept in ratings.seats_of_players(summary) else kept
        for seat in summary["seats"]:
            seat["player"] = heir if seat["player"] == gone else seat["player"]
        _rewrite(connection, summary)
        if heir:
            own = update(PLAYER_RESULTS).filter_by(player_id=gone, table_id=summary["id"])
            connection.execute(own.values(player_id=kept))
    skills = skills_of(connection, kept)
    for game, skill in skills_of(connection, gone).items():
        rated = select(mine.table_id).filter_by(player_id=kept, game=game).where(mine.games.is_not(None))
        match_ids = connection.scalars(rated.order_by(mine.finished_at, mine.games)).all()
        for games, match_id in enumerate(match_ids, 1):
            connection.execute(update(PLAYER_RESULTS).filter_by(player_id=kept, table_id=match_id).values(games=games))
        joined = skills[game].joined(skill) if game in skills else skill
        _set_skill(connection, kept, game, joined._replace(games=len(match_ids)))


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
