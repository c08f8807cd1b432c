"""All that the server holds about one player: reading it, and deleting it."""

import orjson
from sqlalchemy import Connection, delete, select

from chevalet.club import my_tables
from chevalet.club.my_tables import MyTable, Rating
from chevalet.server.db.club import circles, players, results
from chevalet.server.db.schema.matches import HELD_SEATS, LISTINGS, MATCHES
from chevalet.server.db.schema.players import PLAYER_RESULTS, PLAYERS


def tables(connection: Connection, player_id: str, most_finished: int | None) -> list[MyTable]:
    """Return every unfinished match of a player, those that wait for them first, and then the latest finished ones."""
    query = select(LISTINGS.c.summary, HELD_SEATS.c.seat, MATCHES.c.turn, MATCHES.c.status).select_from(HELD_SEATS)
    query = query.join(MATCHES).join(LISTINGS).where(HELD_SEATS.c.player_id == player_id)
    going = [my_tables.unfinished(orjson.loads(a) | {"status": d}, b, c) for a, b, c, d in connection.execute(query)]
    ended = history(connection, player_id, most_finished)
    ended_ids = {it["id"] for it in ended}  # One may have ended between the two queries.
    return [*sorted((it for it in going if it["id"] not in ended_ids), key=my_tables.your_turn_first), *ended]


def history(connection: Connection, player_id: str, limit: int | None, before: str | None = None) -> list[MyTable]:
    return [my_tables.finished(*played) for played in results.of_player(connection, player_id, limit, before)]


def ratings(connection: Connection, player_id: str) -> dict[str, Rating]:
    return {game: my_tables.rating_of(skill) for game, skill in results.skills_of(connection, player_id).items()}


def logs_naming(connection: Connection, player_id: str) -> list[str]:
    """Return the ids of a player's matches, finished or not, whose logs the server still has."""
    held = select(HELD_SEATS.c.table_id).where(HELD_SEATS.c.player_id == player_id)
    ended = select(MATCHES.c.id).join(PLAYER_RESULTS, PLAYER_RESULTS.c.table_id == MATCHES.c.id)
    return list(connection.scalars(held.union(ended.where(PLAYER_RESULTS.c.player_id == player_id))))


def delete_player(connection: Connection, player_id: str, cleared: set[str]) -> list[str]:
    """Delete a player, if their name has been `cleared` from all their matches. If not, return the others' ids."""
    if not players.lock(connection, player_id):
        return []
    if left := [it for it in logs_naming(connection, player_id) if it not in cleared]:
        return left
    circles.forget_player(connection, player_id)
    results.forget_player(connection, player_id)
    connection.execute(delete(PLAYERS).where(PLAYERS.c.id == player_id))
    return []
