"""All that the server holds about one player: reading it, and deleting it."""

from sqlalchemy import Connection, delete, select
from typing_extensions import TypedDict

from chevalet.club import my_tables, statistics
from chevalet.club.my_tables import LostSeat, MyTable, Rating
from chevalet.club.puzzle_results import MissedPuzzle, PuzzleResult
from chevalet.club.statistics import MOST_COUNTED, Seated, Statistics
from chevalet.server.db import listings
from chevalet.server.db.club import circles, players, results
from chevalet.server.db.queries import dicts
from chevalet.server.db.schema.matches import CHAT
from chevalet.server.db.schema.players import PLAYERS
from chevalet.server.db.sheets import holdings


class Said(TypedDict):
    table: str
    at: float
    text: str


class PuzzleData(TypedDict):
    results: list[PuzzleResult]
    missed_chances: list[MissedPuzzle]


def lost_seats(connection: Connection, player_id: str) -> list[LostSeat]:
    return [my_tables.lost(it, loss) for it, loss in listings.lost_by(connection, player_id)]


def tables(connection: Connection, player_id: str, most_finished: int | None) -> list[MyTable]:
    """Return every unfinished match of a player, those that wait for them first, and then the latest finished ones."""
    seated = listings.of_player(connection, player_id)
    going = my_tables.in_order(my_tables.unfinished(it, seat, it["turn"]) for it, seat in seated)
    ended = history(connection, player_id, most_finished)
    ended_ids = {it["id"] for it in ended}  # One may have ended between the two queries.
    return [it for it in going if it["id"] not in ended_ids] + ended


def history(connection: Connection, player_id: str, limit: int | None, before: str | None = None) -> list[MyTable]:
    return [my_tables.finished(*played) for played in results.of_player(connection, player_id, limit, before)]


def ratings(connection: Connection, player_id: str) -> dict[str, Rating]:
    return {game: my_tables.rating_of(skill) for game, skill in results.skills_of(connection, player_id).items()}


def statistics_of(connection: Connection, player_id: str) -> Statistics:
    latest = results.of_player(connection, player_id, MOST_COUNTED + 1)
    return statistics.of_latest([Seated(it.summary, it.seat) for it in latest])


def chat_lines(connection: Connection, player_id: str) -> list[Said]:
    """Return what a player said, in the matches that the server still has."""
    seated = listings.ids_naming(player_id)
    said = select(CHAT.c.table_id.label("table"), CHAT.c.at, CHAT.c.text).order_by(CHAT.c.at)
    return dicts(connection, said.where(CHAT.c.table_id.in_(seated), CHAT.c.player_id == player_id))


def delete_player(connection: Connection, player_id: str, cleared: set[str]) -> list[str]:
    """Delete a player, if their name has been `cleared` from all their matches. If not, return the others' ids."""
    if not players.lock(connection, player_id):
        return []
    if left := [it for it in listings.naming(connection, player_id) if it not in cleared]:
        return left
    circles.forget_player(connection, player_id)
    results.forget_player(connection, player_id)
    holdings.forget_player(connection, player_id)
    connection.execute(delete(PLAYERS).where(PLAYERS.c.id == player_id))
    return []
