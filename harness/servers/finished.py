"""The results of matches that were never played, written straight to a server's database, to fill a history."""

import time
from collections.abc import Sequence

from chevalet.club.shapes import MatchSummary, SeatSummary
from chevalet.match.seating.tokens import new_match_id
from chevalet.server.db.club import results
from chevalet.server.db.connecting import open_database
from harness.servers.server import Json, Server

POINTS = 12


def finished_match(
    server: Server, players: Sequence[Json], name: str | None, winner: int = 0, game: str = "tiles", days_ago: int = 0
) -> None:
    """Each of `players` has an `id` and a `name`, or a bot's `kind`. All but the winner share the second place."""
    engine, ended = open_database(server.database), time.time() - days_ago * 86400
    seats = [
        SeatSummary(
            name=it.get("name", "Bot"),
            kind=it.get("kind", "human"),
            player=it.get("id"),
            face=at,
            place=1 if at == winner else 2,
            total=POINTS * (len(players) - 1) if at == winner else -POINTS,
            left=False,
        )
        for at, it in enumerate(players)
    ]
    summary = MatchSummary(
        id=new_match_id(),
        game=game,
        name=name,
        circle=None,
        tournament=None,
        status="finished",
        rounds=1,
        created_at=ended - 600,
        finished_at=ended,
        complete=True,
        hinted=False,
        seats=seats,
    )
    with engine.begin() as connection:
        results.record(connection, summary)
    engine.dispose()
