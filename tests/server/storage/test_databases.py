"""What the server stands on: a pooler, options in a URL, encodings, an old SQLite, a full disk and damage."""

import resource
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from chevalet.server.db.connecting import CannotStart, open_database
from harness.servers.proxies import pooled
from harness.servers.server import Seat, Server, until
from tests.helpers import chevalet
from tests.server.sockets import watch

linux_only = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process's files")


def test_behind_pgbouncer_in_transaction_mode_no_request_fails(postgres, tmp_path):
    with pooled(postgres) as url, Server(url) as server, ThreadPoolExecutor(6) as players:
        rounds = players.map(lambda game: server.create(game).play_round()["status"], ["tiles", "rami"] * 3)
        assert list(rounds) == ["finished"] * 6
        assert all(players.map(server.new_player, "abcdefghijkl"))
        assert "database unavailable" not in server.output
        assert chevalet("backup", tmp_path / "copy", "--database", url) == (0, "Copied 6 tables.\n")
        assert "behind a pooler" in chevalet("doctor", "--database", url, "--port", 0)[1]


def test_behind_pgbouncer_the_lock_timeout_holds_in_our_transactions_and_in_no_others(postgres):
    with pooled(postgres) as url:
        engine = open_database(url)
        with engine.begin() as connection:
            assert connection.exec_driver_sql("SHOW lock_timeout").scalar() == "3s"
        with psycopg.connect(url, autocommit=True, prepare_threshold=None) as other:
            assert {other.execute("SHOW lock_timeout").fetchone() for _ in range(6)} == {("0",)}
        engine.dispose()


def test_servers_hear_each_other_when_the_url_has_options(postgres):
    url = postgres.new_database() + "?options=-c%20statement_timeout%3D60000"
    with Server(url) as first, Server(url) as second, psycopg.connect(url, autocommit=True) as connection:
        listeners = "SELECT count(*) FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()"
        until(lambda: connection.execute(listeners).fetchone() == (2,), 10)
        seat = first.create()
        with watch(seat, detail=True) as receive:
            receive()
            Seat(second, seat.id, seat.token).send("POST", "/reactions", {"reaction": "bravo"})
            assert receive(lambda it: it.get("type") == "reaction")["reaction"] == "bravo"


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_another_encoding_is_refused_and_its_games_can_be_moved(postgres, tmp_path, encoding):
    url = postgres.new_database(encoding)
    status, said = chevalet("serve", "--port", 0, "--database", url)
    assert (status, said.startswith(f"This database is in {encoding}"), "Traceback" in said) == (2, True, False)

    unchecked = (
        "from chevalet.server.db import connecting as c; c.require_utf8 = id; import chevalet.cli as c; c.main()"
    )
    with Server(url, command=(sys.executable, "-c", unchecked)) as earlier:
        seat = earlier.create(name="Zoé")
    assert chevalet("backup", tmp_path / "copy", "--database", url) == (0, "Copied 1 table.\n")
    with Server(str(tmp_path / "copy")) as server:
        assert Seat(server, seat.id, seat.token).view()["seats"][0]["name"] == "Zoé"


def test_an_old_sqlite_is_refused_before_anything_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(CannotStart, match=r"SQLite 3\.34\.1, and Chevalet needs 3\.35"):
        open_database(str(tmp_path / "db"))
    assert list(tmp_path.iterdir()) == []


def test_sqlite_asks_the_drive_itself_to_sync(tmp_path):
    engine = open_database(str(tmp_path / "db"))
    with engine.connect() as connection:
        assert [connection.exec_driver_sql(f"PRAGMA {it}").scalar() for it in ("fullfsync", "synchronous")] == [1, 2]
    engine.dispose()


@linux_only
def test_a_backup_that_fills_the_disk_leaves_nothing(tmp_path):
    with Server(str(tmp_path / "db")) as server:
        for _ in range(400):
            server.create(seats=["human"] * 4)
    open_database(str(tmp_path / "empty")).dispose()
    room = (tmp_path / "empty").stat().st_size + 40_000
    command = [sys.executable, "-m", "chevalet", "backup", tmp_path / "backups/copy", "--database", server.database]
    for limit in (40_000, room):

        def fill(limit=limit):
            resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

        failed = subprocess.run(command, capture_output=True, text=True, preexec_fn=fill)
        assert (failed.returncode, failed.stderr[:15]) == (2, "The copy failed")
        assert list((tmp_path / "backups").iterdir()) == []
    assert chevalet(*command[3:]) == (0, "Copied 400 tables.\n")


def test_a_backup_to_postgresql_that_fails_half_way_leaves_nothing(postgres, tmp_path):
    with Server(str(tmp_path / "db")) as server:
        server.create()
    with closing(sqlite3.connect(server.database)) as connection, connection:
        connection.execute("UPDATE game_events SET version = 1e12")  # Too large for PostgreSQL's column.
    url = postgres.new_database()
    assert chevalet("backup", url, "--database", server.database)[0] == 2
    with psycopg.connect(url) as connection:
        assert connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").fetchall() == []


@linux_only
def test_health_fails_while_nothing_can_be_written_though_nobody_plays(tmp_path):
    with Server(str(tmp_path / "db")) as server:
        before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
        until(lambda: server.http.get("/healthz").status_code == 503, 10)
        assert "its disk is full" in server.http.get("/healthz").json()["message"]
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
        server.create()
        assert server.http.get("/healthz").status_code == 200


@pytest.mark.parametrize("body", ['\'{"type": "act\'', "''", "'[]'", "x'ff00'", "CAST(x'7bff' AS TEXT)", "7"])
def test_an_event_that_cannot_be_read_is_named(tmp_path, body):
    with Server(str(tmp_path / "db")) as server:
        with closing(sqlite3.connect(server.database)) as connection, connection:
            connection.execute(
                "INSERT INTO game_tables (id, version) VALUES (?, 1)", [made_up := server.create().id[::-1]]
            )
            connection.execute(f"INSERT INTO game_events VALUES (?, 1, {body})", [made_up])
        answer = Seat(server, made_up, None).send("GET")
    assert (answer.status_code, answer.json()["reason"]) == (409, "damaged_match")
    assert answer.json()["message"] == "Event 1 of this game is damaged in the database: it cannot be read"


def test_a_damaged_page_is_not_called_a_passing_fault(tmp_path):
    with Server(str(path := tmp_path / "db")) as server:
        seat = server.create(seats=["human", "human"])
    with closing(sqlite3.connect(path)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'game_events'").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    with Server(str(path)) as server:
        answer = Seat(server, seat.id, seat.token).send("GET")
    assert (answer.status_code, answer.json()["reason"]) == (503, "database_damaged")
    assert ("restore a backup" in answer.json()["message"], "retry-after" in answer.headers) == (True, False)
    status, said = chevalet("doctor", "--database", path, "--port", 0)
    assert (status, "PROBLEM  The database" in said) == (1, True)
