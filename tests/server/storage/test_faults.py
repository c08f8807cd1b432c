"""Real processes, killed and starved."""

import random
import resource
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import chain, product

import httpx
import psycopg
import pytest
from sqlalchemy import text

from chevalet import records
from harness.servers.forked import COMMAND
from harness.servers.postgres import Postgres
from harness.servers.server import Seat, Server, best_action, until
from tests.server.people import connected, event_log
from tests.server.sockets import watch

DRAW = {"type": "draw"}
KILLS = 50
# A bot's turn that a killed server had claimed waits until its lease ends.
SHORT_LEASE = "from chevalet.server.live import clock; clock.LEASE_SECONDS /= 8"


def test_fifty_kills_lose_no_acknowledged_action_and_every_game_finishes(database):
    acknowledged, finished, calm = {"human": [], "bot:greedy": []}, [], threading.Event()
    restarting = threading.Lock()

    def take_turn(seats, opponent):
        view = seats[0].view()
        if view["turn"] in range(len(seats)):
            seat = seats[view["turn"]]
            action = best_action(view := seat.view())
            version = seat.act(action, view["version"]).raise_for_status().json()["version"]
            acknowledged[opponent].append((seat.id, version, view["you"], action))
        time.sleep(0.02)
        return view["status"]

    def play(server, game, opponent):
        seats = []
        while seats or not calm.is_set():
            try:
                if not seats:
                    host = server.create(game, ["human", opponent])
                    seats = [host, host.join()] if opponent == "human" else [host]
                if take_turn(seats, opponent) == "finished":
                    finished.append(seats[0])
                    seats = []
            except httpx.TransportError:
                with restarting:
                    time.sleep(0.01)

    with Server(database, prelude=SHORT_LEASE) as server, ThreadPoolExecutor(8) as players:
        games = [players.submit(play, server, *it) for it in product(("tiles", "rami") * 2, acknowledged)]
        try:
            for kill in range(KILLS if database.startswith("sqlite") else 5):
                # Bots take a while to wake, so only some kills wait until they are playing again.
                log = acknowledged["human" if kill % 5 else "bot:greedy"]
                progress = len(log) + random.Random(kill).randint(5, 12)
                until(lambda log=log, progress=progress: len(log) >= progress)
                with restarting:
                    server.restart()
        finally:
            calm.set()
        for game in games:
            game.result()
        assert all(len(records.loads(seat.send("GET", "/record").content).rounds) == 1 for seat in finished)
    with event_log(database) as store:
        logs = {it.id: store.events(it.id) for it in finished}
    for table_id, version, seat, action in chain(*acknowledged.values()):
        stored = logs[table_id][version - 1]
        assert (stored["seat"], stored["action"]["type"]) == (seat, action["type"])
        assert stored["action"].get("discard") == action.get("discard")
        assert stored["action"].get("table", "") == " | ".join(map(" ".join, action.get("table", [])))


@contextmanager
def two_servers(database):
    """Start both at once, so that their migrations race."""
    with ExitStack() as running:
        yield [running.enter_context(server) for server in (Server(database), Server(database))]


def test_two_servers_share_a_table_and_one_may_die(database):
    with two_servers(database) as (first, second):
        seat = first.create(seats=["human", "bot:greedy", "bot:greedy"], bot_seconds=0.05)
        there = Seat(second, seat.id, seat.token)
        with watch(there) as receive:
            for one in (seat, there, seat):
                view = one.wait_for_turn()
                version = one.act(DRAW, view["version"]).json()["version"]
            first.kill()
            assert receive(lambda it: it["version"] > version and it["turn"] == 0)["version"] == version + 2
        there.send("PUT", "/seats/0/stand-in", {"active": True})
        until(lambda: there.view()["status"] == "finished", 120)
        assert records.loads(there.send("GET", "/record").content).rounds


def test_an_action_sent_to_both_servers_at_once_is_applied_once(database):
    with two_servers(database) as servers, ThreadPoolExecutor(2) as tabs:
        seat = servers[0].create(seats=["human", "human"])
        tokens = [seat.token, seat.join().token]
        for _ in range(20):
            view = seat.view()
            twins = [Seat(server, seat.id, tokens[view["turn"]]) for server in servers]
            assert sorted(tabs.map(lambda it, view=view: it.act(DRAW, view["version"]).status_code, twins)) == [
                200,
                409,
            ]


def test_presence_and_reactions_cross_servers_and_a_lost_notification_is_caught_up(postgres):
    database = postgres.new_database()
    with two_servers(database) as (first, second):
        host = first.create(seats=["human"] * 3)
        guest = Seat(second, host.id, host.join().token)
        with watch(host, detail=True) as receive, watch(guest, detail=True) as hear:
            for socket in (receive, hear):
                socket(lambda it: it.get("type") == "presence" and it["seats"] == [0, 1])
            guest.send("POST", "/reactions", {"reaction": "bravo"})
            assert receive(lambda it: it.get("type") == "reaction") == {
                "type": "reaction",
                "seat": 1,
                "reaction": "bravo",
                "author": guest.send("GET", "/chat").json()["authors"][1],
            }
            with connected(database) as connection:
                listeners = """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                               WHERE query LIKE 'LISTEN%' AND datname = current_database()"""
                assert len(connection.execute(text(listeners)).all()) == 2
            guest.join()
            assert receive(lambda it: "status" in it)["status"] == "playing"


def assert_refuses_then_recovers(server, outage):
    host = server.create("rami", ["human", "human"])
    host.join()
    before = host.view()
    with outage():
        refused = host.act(DRAW, before["version"])
        assert (refused.status_code, refused.json()["reason"]) == (503, "database_unavailable")
    until(lambda: host.send("GET").is_success)
    assert host.view() == before
    assert len(host.act(DRAW).json()["rack"]) == 14
    assert '"level":"error"' not in server.output


def test_a_locked_database(database):
    @contextmanager
    def locked():
        with connected(database) as connection:
            is_sqlite = database.startswith("sqlite")
            connection.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite else "LOCK game_events IN EXCLUSIVE MODE")
            yield

    with Server(database) as server:
        assert_refuses_then_recovers(server, locked)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process's files")
def test_a_full_disk(tmp_path):
    @contextmanager
    def full():
        before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (8192, before[1]))
        yield
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)

    with Server(str(tmp_path / "db")) as server:
        assert_refuses_then_recovers(server, full)


def test_postgresql_out_of_space_half_way_through_a_turn(postgres):
    """The disk is not really filled: a trigger raises PostgreSQL's own error, once the table's row has been updated."""

    @contextmanager
    def full():
        with psycopg.connect(server.database, autocommit=True) as connection:
            connection.execute(
                "CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'"
            )
            connection.execute("CREATE TRIGGER no_space BEFORE INSERT ON game_events EXECUTE FUNCTION no_space()")
            yield
            connection.execute("DROP TRIGGER no_space ON game_events")

    with Server(postgres.new_database()) as server:
        assert_refuses_then_recovers(server, full)


def test_a_database_that_restarts():
    @contextmanager
    def down():
        postgres.stop()
        assert server.http.get("/healthz").status_code == 503
        yield
        postgres.start()

    with Postgres() as postgres, Server(postgres.url()) as server:
        assert_refuses_then_recovers(server, down)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_clean_shutdown(database, stop):
    with Server(database, "--log-level", "info", command=COMMAND) as server, watch(server.create()) as receive:
        receive()
        server.process.send_signal(stop)
        assert server.process.wait(30) == 0
        assert ('"message":"stopped"' in server.output, "Traceback" in server.output) == (True, False)
