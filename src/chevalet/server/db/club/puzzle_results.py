"""The first result of each puzzle that a player has played."""

from sqlalchemy import Connection, delete, insert, select

from chevalet.club.puzzle_results import MOST_RESULTS, Kind, PuzzleResult
from chevalet.server.db.club import missed_chances, players
from chevalet.server.db.queries import dicts
from chevalet.server.db.schema.puzzles import PUZZLE_RESULTS
from chevalet.support.errors import refusal


def of_player(connection: Connection, player_id: str, /, **only: str) -> list[PuzzleResult]:
    """Return a player's results, the oldest first. `only` gives values that columns must have."""
    query = select(*PUZZLE_RESULTS.c["kind", "game", "key", "outcome", "on_time", "at"])
    return dicts(connection, query.filter_by(player_id=player_id, **only).order_by(*PUZZLE_RESULTS.c["at", "key"]))


def find(connection: Connection, player_id: str, kind: Kind, game: str, key: str) -> PuzzleResult | None:
    return next(iter(of_player(connection, player_id, kind=kind, game=game, key=key)), None)


def add(connection: Connection, player_id: str, result: PuzzleResult) -> PuzzleResult:
    """Store a result unless its puzzle has one, and return the one that stands."""
    kind, game, key = result["kind"], result["game"], result["key"]
    if not players.lock(connection, player_id):
        raise refusal("not_found")
    if first := find(connection, player_id, kind, game, key):
        return first
    if kind == "missed":
        missed_chances.puzzle_of(connection, player_id, key)  # It may have just made room for a newer one.
    connection.execute(insert(PUZZLE_RESULTS).values(player_id=player_id, **result))
    if kind in MOST_RESULTS:
        _drop_oldest(connection, player_id, kind, game)
    return result


def _drop_oldest(connection: Connection, player_id: str, kind: Kind, game: str) -> None:
    alike, columns = {"player_id": player_id, "kind": kind, "game": game}, PUZZLE_RESULTS.c
    age = columns["key"] if kind == "daily" else columns["at"]
    surplus = select(columns["key"]).filter_by(**alike).order_by(age.desc()).offset(MOST_RESULTS[kind])
    connection.execute(delete(PUZZLE_RESULTS).filter_by(**alike).where(columns["key"].in_(surplus)))
