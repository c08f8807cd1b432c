"""A timer takes no turn that its player could not have played."""

import json
import time
from contextlib import contextmanager

import pytest

from chevalet.core.state import Action
from chevalet.games import KITS
from chevalet.match import commands, due
from chevalet.match.match import Match
from chevalet.match.seating.tokens import new_match_id
from chevalet.match.setup import make_setup
from chevalet.server.db.event_log import Entry
from chevalet.server.live.uptime import GAP_SECONDS, Uptime
from harness.servers.postgres import Postgres
from harness.servers.server import Seat, Server, until
from harness.servers.staging import stage
from tests.server.people import event_log, events_of, sqlite_only
from tests.server.sockets import watch

SECONDS = 3


def stored(seat, after=0):
    return ["timeout" if it.get("timeout") else it["type"] for it in events_of(seat, after)]


def waiting_host(server, **options):
    """Return the host of a round of rami that a guest has dealt. The host is to play, and has not seen it."""
    host = server.create("rami", ["human", "human"], **options)
    host.join()
    assert host.detailed_view()["turn"] == 0
    return host


def timed_turn(server, seconds=SECONDS):
    """Return a seat whose timer has just started, and the version of its match."""
    seat = stage(
        server, "tiles", ["human", "bot:easy"], "seed", lambda it: it.turn == 0, turn_seconds=seconds, bot_seconds=60
    )
    return seat, seat.view()["version"]


@sqlite_only
def test_the_page_says_when_the_deal_has_reached_it(server):
    host = waiting_host(server, turn_seconds=0.2)
    with watch(host, detail=True) as receive:
        receive()
        Seat(server, host.id, None).view()
        time.sleep(1.5)
        view = host.send("POST", "/ready?detail=1", {"round": 0}).json()
        assert (view["version"], view["unready"], view["timer_waits"], view["seconds_left"]) == (2, [0], True, 0.2)
        assert host.send("POST", "/ready?detail=1", {"round": 1}).json()["unready"] == []
        host.send("POST", "/ready", {"round": 1}).raise_for_status()
        notice = receive(lambda it: it.get("notices"))["notices"][0]
    assert (notice["kind"], notice["seat"], stored(host).count("ready")) == ("timeout", 0, 1)
    assert Seat(server, host.id, None).send("POST", "/ready", {"round": 1}).status_code == 401


@sqlite_only
def test_a_program_is_reached_by_being_sent_the_round(server):
    host = waiting_host(server, turn_seconds=600)
    host.view()
    assert host.detailed_view()["timer_waits"] is False
    host = waiting_host(server, turn_seconds=600)
    with watch(host) as receive:
        dealt = receive()
        until(lambda: not host.detailed_view()["timer_waits"])
        host.act({"type": "draw"}, dealt["version"]).raise_for_status()
        assert receive()["phase"] == "meld", "a program that is shown its turn twice would play it twice"


@contextmanager
def killed(server):
    server.kill()
    yield
    server.launch()
    server.wait_until_ready()


@contextmanager
def locked(server):
    with event_log(server.database) as log, log.engine.connect() as connection:
        connection.exec_driver_sql("LOCK game_tables IN EXCLUSIVE MODE" if log.is_shared else "BEGIN IMMEDIATE")
        yield
        time.sleep(GAP_SECONDS)


@pytest.mark.parametrize("outage", [killed, Server.suspended, locked], ids=lambda it: it.__name__)
def test_a_turn_has_its_time_again_after_an_outage_and_then_runs_out(database, outage):
    with Server(database) as server:
        seat, version = timed_turn(server)
        with outage(server):
            time.sleep(SECONDS + 0.5)
        types = until(lambda: types if "timeout" in (types := stored(seat, version)) else None)
        assert set(types[:-1]) == {"resume"}
        *_, resumed, timeout = events_of(seat, version)
        assert timeout["at"] >= resumed["at"] + SECONDS
        assert '"level":"error"' not in server.output


def test_so_it_has_when_the_database_restarts():
    with Postgres() as postgres, Server(postgres.url()) as server:
        seat, version = timed_turn(server)
        postgres.stop()
        time.sleep(SECONDS + 0.5)
        postgres.start()
        assert until(lambda: stored(seat, version))[0] == "resume"


def test_players_are_shown_the_new_time_without_waiting_for_the_old_to_run_out(database):
    with Server(database) as server:
        seat, version = timed_turn(server, 3600)
        with watch(seat, detail=True) as receive:
            receive()
            with server.suspended():
                time.sleep(GAP_SECONDS + 0.5)
            view = receive(lambda it: "version" in it)
        assert (view["version"], stored(seat, version)[0]) == (version + 1, "resume")
        for look in (Seat.view, first_view_on_a_socket):
            version = seat.view()["version"]
            server.restart()
            assert look(seat)["version"] > version
        assert seat.act({"type": "draw"}, view["version"] - 1).status_code == 200


def first_view_on_a_socket(seat):
    with watch(seat, detail=True) as receive:
        return receive()


def test_restarting_one_server_of_two_leaves_the_timers_alone(postgres):
    database = postgres.new_database()
    with Server(database) as first, Server(database) as second:
        until(lambda: first.http.post("/api/solve", json={"rack": "R1"}).is_success)
        seat, version = timed_turn(first, 3600)
        second.restart()
        assert Seat(second, seat.id, seat.token).view()["version"] == version


def test_a_restart_with_a_thousand_overdue_turns_takes_none(database):
    setup, entries = make_setup(KITS, 2, turn_seconds=3600), []
    for _ in range(1000):
        event = commands.create(setup, ["human", "bot:easy"], "Host", "token") | {"at": time.time() - 7200}
        match = Match.created(new_match_id(), event, KITS)
        entries.append(Entry(match.id, 1, event, due.due_at(match), None))
        if match.state.turn:
            drawn = commands.acting(1, Action.draw()).event | {"at": event["at"]}
            entries.append(Entry(match.id, 2, drawn, due.due_at(match.after(drawn)), None))
    with event_log(database) as log:
        assert all(log.append(entries))
        with Server(database) as server:
            assert server.create().play_round()["status"] == "finished"
            until(lambda: log.next_due() > time.time() + 1800)
        latest = log.latest(list({entry.match_id for entry in entries}))
    assert [json.loads(event)["type"] for _, _, event in latest] == ["resume"] * 1000


def test_what_another_server_reports_counts_only_if_it_covers_the_gap():
    uptime = Uptime(has_peers=True)
    woke = uptime.playable_since
    uptime.hear({"up_since": woke - 100, "up_until": woke - 10, "failed_at": 0})
    assert uptime.playable_since == woke
    uptime.hear({"up_since": woke - 100, "up_until": woke + 1, "failed_at": 0})
    assert uptime.playable_since == woke - 100
    uptime.hear({"up_since": woke - 100, "up_until": woke + 1, "failed_at": woke - 50})
    assert uptime.playable_since == woke - 50


def test_a_server_that_is_slow_to_start_still_has_its_whole_time_to_hear_of_others(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1000.0)
    uptime = Uptime(has_peers=True)
    monkeypatch.setattr(time, "time", lambda: 1001.5)
    assert uptime.playable_since == 1001.5
