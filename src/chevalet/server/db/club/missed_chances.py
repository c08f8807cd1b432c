"""The puzzles that were found in a player's finished matches, and how far the search has come."""

from collections.abc import Mapping
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, delete, func, insert, select, update

from chevalet.club.puzzle_results import MOST_CHANCES, SEARCHED_MATCHES, MissedPuzzle
from chevalet.server.db.club import players
from chevalet.server.db.schema.matches import MATCHES
from chevalet.server.db.schema.players import PLAYER_RESULTS
from chevalet.server.db.schema.puzzles import MISSED_CHANCES, PUZZLE_RESULTS
from chevalet.study.puzzles import PuzzleJson
from chevalet.support.errors import refusal

ALL_ROUNDS = -1


class Unsearched(NamedTuple):
    """A finished match of a player's, of which the first `searched` rounds have been searched."""

    match_id: str
    seat: int
    finished_at: float
    searched: int


def next_unsearched(connection: Connection, player_id: str) -> Unsearched | None:
    """Return the latest match that has rounds left to search, and whose log the server still has."""
    mine = PLAYER_RESULTS.c
    query = (
        select(mine.table_id, mine.seat, mine.finished_at, func.coalesce(mine.searched, 0))
        .join_from(PLAYER_RESULTS, MATCHES, MATCHES.c.id == mine.table_id)
        .where(mine.player_id == player_id)
        .order_by(mine.finished_at.desc(), mine.table_id.desc())
    )
    latest = [Unsearched(*row) for row in connection.execute(query.limit(SEARCHED_MATCHES))]
    return next((it for it in latest if it.searched != ALL_ROUNDS), None)


def add(
    connection: Connection, player_id: str, where: Unsearched, found: Mapping[str, PuzzleJson], is_last: bool
) -> None:
    """Store what a match's next round held, by key, unless another request has searched that round meanwhile."""
    players.lock(connection, player_id)
    row = update(PLAYER_RESULTS).filter_by(player_id=player_id, table_id=where.match_id)
    unchanged = row.where(func.coalesce(PLAYER_RESULTS.c.searched, 0) == where.searched)
    if not connection.execute(unchanged.values(searched=ALL_ROUNDS if is_last else where.searched + 1)).rowcount:
        return
    for key, puzzle in found.items():
        chance = {"key": key, "game": puzzle["game"], "played_at": where.finished_at}
        text = orjson.dumps(puzzle).decode()
        connection.execute(insert(MISSED_CHANCES).values(player_id=player_id, puzzle=text, **chance))
    surplus = [it["key"] for it in puzzles_of(connection, player_id)[MOST_CHANCES:]]
    for table in (MISSED_CHANCES, PUZZLE_RESULTS):
        connection.execute(delete(table).where(table.c.player_id == player_id, table.c["key"].in_(surplus)))


def puzzles_of(connection: Connection, player_id: str, **only: str) -> list[MissedPuzzle]:
    """Return a player's missed chances, the latest first. `only` gives values that columns must have."""
    columns = MISSED_CHANCES.c
    query = select(MISSED_CHANCES).filter_by(player_id=player_id, **only)
    rows = connection.execute(query.order_by(columns.played_at.desc(), columns["key"]))
    return [orjson.loads(it.puzzle) | {"key": it.key, "played_at": it.played_at} for it in rows]


def puzzle_of(connection: Connection, player_id: str, key: str) -> MissedPuzzle:
    if found := puzzles_of(connection, player_id, key=key):
        return found[0]
    raise refusal("not_found")
