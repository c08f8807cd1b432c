"""What is costly is bounded, and one caller's work does not stand in another's way."""

import re
import select
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import psutil
import pytest
from pydantic import BaseModel

from chevalet import records
from chevalet.records import MAX_ACTIONS
from chevalet.server.app import Api
from chevalet.server.solving import MOST_WAITING
from harness.servers import long_rounds
from harness.servers.long_rounds import stage_endless_round
from harness.servers.server import Server, best_action, until

POSITION = {"table": "R4 J R6", "rack": "R5 K9 B9"}


@pytest.fixture
def server(tmp_path):
    with Server(str(tmp_path / "db"), "--log-level", "info") as running:
        yield running
        assert '"level":"error"' not in running.output


@pytest.fixture(scope="module")
def long_record(tmp_path_factory):
    with Server(str(tmp_path_factory.mktemp("long") / "db")) as server:
        return long_rounds.long_record(server)


def asking(server, path, body):
    """Send a request, and return its open connection without waiting for the answer."""
    connection = socket.create_connection(("127.0.0.1", server.port))
    head = (
        f"POST {path} HTTP/1.1\r\nHost: here\r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    connection.sendall(head.encode() + body)
    return connection


def fill_the_queue(server, record, connections):
    """Of one review too many, the first answer is its refusal."""
    asked = [connections.enter_context(asking(server, "/api/review", record)) for _ in range(MOST_WAITING + 1)]
    answered, *_ = select.select(asked, [], [], 60)[0]
    assert answered.recv(100).startswith(b"HTTP/1.1 429")


def neighbour(server):
    transport = httpx.HTTPTransport(local_address="127.0.0.2")
    return httpx.Client(base_url=server.url, transport=transport, trust_env=False, timeout=60)


def test_a_round_ends_before_it_outgrows_its_record(server):
    seats = stage_endless_round(server, MAX_ACTIONS + 1)
    mover = seats[(view := seats[0].view())["turn"]]
    assert mover.act(best_action(mover.view())).json()["status"] == view["status"] == "playing"
    assert seats[1 - view["turn"]].act({"type": "draw"}).json()["status"] == "finished"
    assert records.loads(mover.send("GET", "/record").content).game == "rami"


def test_long_jobs_are_bounded_hold_nobody_else_up_and_stop_when_their_caller_leaves(server, long_record):
    seat = server.create()
    seat.wait_for_turn()
    with ExitStack() as connections, neighbour(server) as other:
        fill_the_queue(server, long_record, connections)
        assert other.post("/api/solve", json=POSITION).status_code == 200
        own = [seat.send("POST", "/hint", {}), seat.send("GET", "/invite"), seat.send("GET", "/record")]
        assert [it.status_code for it in own] == [200, 200, 200]
    until(lambda: server.http.post("/api/solve", json=POSITION).status_code == 200)
    finished = re.search(r'count\{route="/api/review",status="200"\} (\S+)', server.http.get("/metrics").text)
    assert finished is None or float(finished[1]) < MOST_WAITING


def test_long_jobs_do_not_hold_up_the_end_of_the_server(server, long_record):
    with ExitStack() as connections:
        fill_the_queue(server, long_record, connections)
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(30) == 0


def test_many_who_ask_for_a_long_match_at_once_cost_about_one_replay(server):
    def cost(seat, callers):
        before = sum(psutil.Process(server.process.pid).cpu_times()[:2])
        with ThreadPoolExecutor(callers) as threads:
            assert {it["version"] for it in threads.map(lambda _: seat.view(), range(callers))} == {20_000}
        return sum(psutil.Process(server.process.pid).cpu_times()[:2]) - before

    alone, crowded = (stage_endless_round(server, 20_000)[0] for _ in range(2))
    until(lambda: "solvers ready" in server.output, 180)
    assert cost(crowded, 30) < 8 * cost(alone, 1)


def test_a_bot_is_not_queued_behind_another_address_s_tables(server):
    def actions():
        return float(re.search(r'events_total\{type="action"\} (\S+)', server.http.get("/metrics").text)[1])

    busy = {"game": "letters", "seats": ["human", "bot:hard"], "bot_seconds": 0, "turn_seconds": 0.001, "rounds": 30}
    with neighbour(server) as other:
        for _ in range(100):
            made = other.post("/api/tables", json=busy).raise_for_status().json()
            other.get(f"/api/tables/{made['id']}", headers={"Authorization": f"Bearer {made['token']}"})
    seat = server.create(seats=["human", "bot:easy"])
    seat.wait_for_turn()
    seat.act({"type": "draw"}).raise_for_status()
    before = actions()
    for _ in range(5):
        seat.wait_for_turn()
        seat.act({"type": "draw"}).raise_for_status()
    # In one queue for all, each of these turns would wait for about a hundred of the others'.
    assert actions() - before < 250


def lists_of(schema, path=()):
    """Yield the path of each list in a part of pydantic's core schema, and whether its errors are bounded."""
    if isinstance(schema, dict) and schema.get("type") == "list":
        yield path, bool(schema.get("fail_fast") or schema.get("max_length", 1000) <= 500)
    for key, part in schema.items() if isinstance(schema, dict) else enumerate(schema):
        if isinstance(part, dict | list | tuple):
            yield from lists_of(part, (*path, key))


def test_no_list_in_any_body_makes_an_error_for_each_of_thousands_of_items():
    def models(kind):
        for it in kind.__subclasses__():
            yield from (it, *models(it))

    Api()
    ours = {it for it in models(BaseModel) if it.__module__.startswith("chevalet.")}
    found = [(it.__name__, *pair) for it in ours for pair in lists_of(it.__pydantic_core_schema__)]
    assert len(found) > 20
    assert [(name, path) for name, path, is_bounded in found if not is_bounded] == []


def test_joining_and_leaving_without_end_shuts_out_only_the_one_who_does_it(server):
    host = server.create(seats=["human"] * 3)
    with pytest.raises(httpx.HTTPStatusError, match="429"):
        for _ in range(100):
            host.join().send("DELETE", "/seats/1").raise_for_status()
    with neighbour(server) as other:
        assert other.post(f"/api/tables/{host.id}/join", json={}).status_code == 200
