"""What "my tables" and a circle's page cost on a large database, against a small one.

python -m benchmarks.server.club [--players 10000] [--matches 100000] [sqlite] [postgresql]

Both show as much: a circle of 24 members, with 5 open tables and a full list of results. In the large database, that
circle and the player who asks also have a fiftieth of all the matches, so an answer that read them all would be slow.
"""

import argparse
import json
import random
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from statistics import median
from typing import Any

from sqlalchemy import Connection, Table, insert

from benchmarks.timing import against, seconds
from chevalet.club.shapes import MatchSummary, SeatSummary
from chevalet.club.standings import Credit
from chevalet.server.db.connecting import open_database
from chevalet.server.db.schema.circles import CIRCLES, MEMBERS, SEASON_SCORES, SEASONS
from chevalet.server.db.schema.matches import HELD_SEATS, LISTINGS, MATCHES, SEATED
from chevalet.server.db.schema.players import DEVICES, PLAYER_RESULTS, PLAYERS, RATINGS, RESULTS
from harness.servers.postgres import Postgres
from harness.servers.server import Server, until

CIRCLE_SIZE, OPEN_TABLES, SMALL_MATCHES, REQUESTS, TARGET = 24, 5, 40, 300, 2
Rows = Iterator[tuple[Table, dict[str, Any]]]


def new_id(chance: random.Random) -> str:
    return chance.randbytes(10).hex()


def member_rows(circle: str, player: str, is_new: bool) -> Rows:
    if is_new:
        yield PLAYERS, {"id": player, "name": "Member", "face": 0, "created_at": 0, "recovery_hash": player}
        yield (
            DEVICES,
            {"id": player, "player_id": player, "token_hash": player, "name": "", "created_at": 0, "seen_at": 0},
        )
        yield MEMBERS, {"circle_id": circle, "player_id": player, "organiser": False, "joined_at": 0, "seen_at": 0}
    yield RATINGS, {"player_id": player, "game": "tiles", "mu": 25, "sigma": 3, "games": 40}
    yield (
        SEASON_SCORES,
        {"circle_id": circle, "season": 1, "game": "tiles", "player_id": player} | Credit(40, 9, -99, 20)._asdict(),
    )


def match_rows(match_id: str, circle: str, players: Sequence[str], finished_at: float | None) -> Rows:
    """Yield the rows of a match, but not its log, which neither answer reads."""
    seats = [
        SeatSummary(name="Member", kind="human", player=player, face=0, place=at + 1, total=-at, left=False)
        for at, player in enumerate(players)
    ]
    summary: MatchSummary = {
        "id": match_id,
        "game": "tiles",
        "name": None,
        "circle": circle,
        "tournament": None,
        "status": "finished" if finished_at else "playing",
        "rounds": 1,
        "created_at": 0,
        "finished_at": finished_at,
        "complete": bool(finished_at),
        "hinted": False,
        "seats": seats,
    }
    yield MATCHES, {"id": match_id, "version": 1, "finished_at": finished_at, "status": summary["status"]}
    listed = {"table_id": match_id, "circle_id": circle, "summary": json.dumps(summary)}
    yield (RESULTS, listed | {"finished_at": finished_at}) if finished_at else (LISTINGS, listed)
    for seat, player in enumerate(players):
        key = {"player_id": player, "table_id": match_id}
        yield SEATED, key
        if finished_at:
            rated = {"rating": 1000, "change": 5, "games": 1}
            yield PLAYER_RESULTS, key | rated | {"seat": seat, "game": "tiles", "finished_at": finished_at}
        else:
            yield HELD_SEATS, key | {"seat": seat}


def all_rows(player: str, circle: str, players: int, matches: int) -> Rows:
    """Yield circles of 24 and their matches. The first circle and its first member exist already."""
    chance = random.Random(1)
    ids = [circle, *(new_id(chance) for _ in range(-(-players // CIRCLE_SIZE) - 1))]
    members = {it: [new_id(chance) for _ in range(CIRCLE_SIZE)] for it in ids}
    members[circle][0] = player
    for it in ids:
        if it != circle:
            yield CIRCLES, {"id": it, "name": "Circle", "season": 1, "created_at": 0}
            yield SEASONS, {"circle_id": it, "number": 1, "started_at": 0}
        for member in members[it]:
            yield from member_rows(it, member, is_new=member != player)
        for _ in range(OPEN_TABLES):
            yield from match_rows(new_id(chance), it, members[it][:4], None)
    for number in range(matches):
        it = circle if number % 50 == 0 else chance.choice(ids)
        table = [player, *chance.sample(members[it][1:], 3)] if it == circle else chance.sample(members[it], 4)
        yield from match_rows(new_id(chance), it, table, number + 1)


def store(connection: Connection, rows: Rows) -> None:
    waiting: dict[Table, list[dict[str, Any]]] = {}

    def flush() -> None:
        for table in PLAYERS.metadata.sorted_tables:
            if table in waiting:
                connection.execute(insert(table), waiting.pop(table))

    for count, (table, row) in enumerate(rows, 1):
        waiting.setdefault(table, []).append(row)
        if count % 20_000 == 0:
            flush()
    flush()
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("ANALYZE")  # Its autovacuum would, in a database that grew day by day.


def fill(server: Server, players: int, matches: int) -> dict[str, str]:
    """Fill a server's database and sign its client in. Return the path of each answer to time."""
    player = server.http.post("/api/players", json={"name": "Member"}).json()
    server.http.headers["Authorization"] = f"Bearer {player['token']}"
    circle = server.http.post("/api/circles", json={"name": "Circle"}).raise_for_status().json()["id"]
    engine = open_database(server.database)
    with engine.begin() as connection:
        store(connection, all_rows(player["id"], circle, players, matches))
    engine.dispose()
    paths = {"my tables": "/api/me", "history": "/api/me/history", "a circle's page": f"/api/circles/{circle}"}
    mine, page = (server.http.get(paths[it]).json() for it in ("my tables", "a circle's page"))
    shown = len(mine["tables"]), *(len(page[it]) for it in ("members", "standings", "open_tables", "results"))
    assert shown == (OPEN_TABLES + 10, CIRCLE_SIZE, CIRCLE_SIZE, OPEN_TABLES, 20), shown
    return paths


def get(server: Server, path: str) -> None:
    server.http.get(path).raise_for_status()


def compare(kind: str, databases: Sequence[str], players: int, matches: int) -> None:
    with Server(databases[0], "--log-level", "info") as small, Server(databases[1], "--log-level", "info") as large:
        small_paths, large_paths = fill(small, CIRCLE_SIZE, SMALL_MATCHES), fill(large, players, matches)
        until(lambda: all("solvers ready" in it.output for it in (small, large)), 300)
        for name in small_paths:
            jobs = partial(get, small, small_paths[name]), partial(get, large, large_paths[name])
            times = [[seconds(job) for job in jobs] for _ in range(REQUESTS)]  # In turn, so both meet the same noise.
            few, many = (median(it) * 1e3 for it in zip(*times, strict=True))
            figures = f"{few:.2f} ms small, {many:.2f} ms with {players:,} players and {matches:,} matches"
            print(f"{kind}, {name}: {figures}, {many / few:.2f} times", against(many / few, TARGET, True), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=["sqlite", "postgresql"])
    parser.add_argument("--players", type=int, default=10_000)
    parser.add_argument("--matches", type=int, default=100_000)
    options = parser.parse_args()
    for kind in options.kinds:
        with ExitStack() as stack:
            if kind == "postgresql":
                postgres = stack.enter_context(Postgres())
                databases = [postgres.new_database(), postgres.new_database()]
            else:
                folder = stack.enter_context(tempfile.TemporaryDirectory())
                databases = [f"{folder}/small", f"{folder}/large"]
            compare(kind, databases, options.players, options.matches)


if __name__ == "__main__":
    main()
