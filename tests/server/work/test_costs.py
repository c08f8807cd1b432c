"""What is costly is bounded, and one caller's work does not stand in another's way."""

import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest
from pydantic import BaseModel

from chevalet import records
from chevalet.records import MAX_ACTIONS
from chevalet.server.http.app import Api
from harness.servers.forked import COMMAND
from harness.servers.long_rounds import stage_endless_round
from harness.servers.server import Server, best_action, until
from tests.server.apart import neighbour


@pytest.fixture
def server(tmp_path):
    with Server(str(tmp_path / "db"), "--log-level", "info") as running:
        yield running
        assert '"level":"error"' not in running.output


def test_a_round_ends_before_it_outgrows_its_record(server):
    seats = stage_endless_round(server, MAX_ACTIONS + 1)
    mover = seats[(view := seats[0].view())["turn"]]
    assert mover.act(best_action(mover.view())).json()["status"] == view["status"] == "playing"
    assert seats[1 - view["turn"]].act({"type": "draw"}).json()["status"] == "finished"
    assert records.loads(mover.send("GET", "/record").content).game == "rami"


def test_many_who_ask_for_a_long_match_at_once_cost_about_one_replay(tmp_path):
    def spent():
        process = psutil.Process(server.process.pid)
        return sum(sum(it.cpu_times()[:2]) for it in [process, *process.children()])

    def cost(seat, callers):
        before = spent()
        with ThreadPoolExecutor(callers) as threads:
            assert {it["version"] for it in threads.map(lambda _: seat.view(), range(callers))} == {20_000}
        return spent() - before

    with Server(str(tmp_path / "db"), "--log-level", "info", command=COMMAND) as server:
        first, alone, crowded = (stage_endless_round(server, it)[0] for it in (200, 20_000, 20_000))
        first.view()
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
