"""Addresses take turns, and so do the players of one address. A club on one Wi-Fi waits, and is never refused."""

import asyncio
import json
import re
import select
import time
from contextlib import ExitStack

import pytest

from chevalet.games import KITS
from chevalet.server.settings import Settings
from chevalet.server.work.allowances import BURST_SECONDS, Allowance
from chevalet.server.work.shares import AT_ONCE, CLIENT, PART_OF_THE_LOOP, Client, Shares, Turnstile
from chevalet.support.errors import ChevaletError
from harness.servers import long_rounds
from harness.servers.club import Club
from harness.servers.recorded import record_of
from harness.servers.server import Server, until
from tests.server.apart import asking, neighbour, run_apart

POSITION = {"table": "R4 J R6", "rack": "R5 K9 B9"}
RECORD = record_of("tiles", 4, "club", KITS["tiles"].bots["greedy"]().choose)


def order_of(jobs):
    """Queue (address, player, name) jobs for one worker, and return the order that they ran in."""
    shares, worker, done = Shares(), asyncio.Lock(), []

    async def job(address, player, name):
        CLIENT.set(Client(address, player))
        async with shares.turn(), worker:
            await asyncio.sleep(0)
            done.append(name)

    async def run():
        await asyncio.gather(*[job(*it) for it in jobs])

    run_apart(run())
    return "".join(done)


def test_the_players_of_an_address_take_turns():
    assert order_of([("club", "greedy", it) for it in "abcd"] + [("club", "other", it) for it in "XY"]) == "aXbYcd"


def test_making_up_players_wins_nothing_from_another_address():
    assert order_of([("stranger", it, it) for it in "abcd"] + [("home", "one", it) for it in "XY"]) == "aXbYcd"


def test_a_request_does_not_wait_behind_another_address_s_flood(monkeypatch):
    monkeypatch.setattr(time, "thread_time", lambda: 0)
    monkeypatch.setattr("chevalet.server.work.shares.HOLD_SECONDS", 60)
    turnstile, entered, inside, most = Turnstile(), [], [], []

    async def request(address, player=None):
        async def work():
            entered.append(address)
            inside.append(address)
            for _ in range(50):
                await asyncio.sleep(0)
            most.append(inside.count("flood"))
            inside.remove(address)

        CLIENT.set(Client(address, player))
        await turnstile.run(work)

    async def run():
        await request("player")
        entered.clear()
        await asyncio.gather(*[request("flood", number) for number in range(100)], request("player"))

    run_apart(run())
    assert entered.index("player") <= 1
    assert max(most) == AT_ONCE


@pytest.mark.parametrize(("addresses", "rests"), [(["heavy", "heavy"], False), (["other", "heavy"], True)])
def test_an_address_rests_for_the_time_that_it_took_but_only_if_others_are_about(addresses, rests, monkeypatch):
    turnstile, pauses, sleep, processor = Turnstile(), [], asyncio.sleep, [0]
    monkeypatch.setattr(time, "thread_time", lambda: processor[0])
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: pauses.append(round(seconds)) or sleep(0))

    async def work():
        processor[0] += 5
        return "done"

    async def run():
        for address in addresses:
            CLIENT.set(Client(address))
            assert await turnstile.run(work) == "done"

    run_apart(run())
    assert max(pauses, default=0) == pytest.approx(5 / PART_OF_THE_LOOP if rests else 0, abs=1)


def test_an_address_that_has_spent_its_time_waits_for_more_unless_that_is_far_off(monkeypatch):
    seconds, pauses, sleep = Allowance("too_much_solving", 0.5, 30), [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: pauses.append(seconds) or sleep(0))
    for address, spent in {"fresh": 1, "club": 40, "greedy": 90}.items():
        seconds.adjust(address, -spent)
    for address in ("fresh", "club"):
        run_apart(seconds.wait(address))
    assert pauses == [pytest.approx(20, abs=5)]
    with pytest.raises(ChevaletError, match="solver has worked a lot"):
        run_apart(seconds.wait("greedy"))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(str(tmp_path_factory.mktemp("fairness") / "db")) as running:
        yield running
        assert '"level":"error"' not in running.output


def test_forty_phones_all_get_their_review_and_the_organiser_starts_a_stage_meanwhile(server):
    club = Club(server, [f"Player {number}" for number in range(40)])
    tournament, record = club.tournament(club.people, 4, 2), json.dumps(RECORD).encode()
    with ExitStack() as connections, neighbour(server) as other:
        other.get("/healthz")  # In company, an address has to take turns.
        paths = ["/api/review", "/api/review/seat"]
        phones = [asking(server, path, record, it.token) for path in paths for it in club.people]
        for phone in phones:
            connections.enter_context(phone)
        assert len(tournament.start_stage()) == 10
        assert [phone.recv(12) for phone in phones] == [b"HTTP/1.1 200"] * 80


def test_forty_phones_that_load_the_page_together_are_within_the_limit_on_requests():
    """A first visit makes under a hundred requests, and a review sixty more. Here no time passes between them."""
    rate = Settings().requests_per_second
    assert rate * BURST_SECONDS > 40 * 160


def test_a_pile_of_reviews_holds_up_nothing_else_and_is_dropped_when_its_caller_leaves(server):
    def reviews():
        found = re.search(r'count\{route="/api/review",status="200"\} (\S+)', server.http.get("/metrics").text)
        return float(found[1]) if found else 0

    record, seat, club = long_rounds.long_record(server), server.create(), Club(server, "ABCD")
    seat.wait_for_turn()
    before = reviews()
    with ExitStack() as connections, neighbour(server) as other:
        pile = [connections.enter_context(asking(server, "/api/review", record)) for _ in range(100)]
        own = [seat.send("POST", "/hint", {}), seat.send("GET", "/invite"), seat.send("GET", "/record")]
        solves = [client.post("/api/solve", json=POSITION) for client in (other, server.http)]
        assert [it.status_code for it in own + solves] == [200] * 5
        assert len(club.tournament(club.people, 2, 2).start_stage()) == 2
        assert len(select.select(pile, [], [], 0)[0]) < 50
    # The same player's next job comes after the whole pile.
    assert server.http.post("/api/solve", json=POSITION, headers={"Authorization": "Bearer anybody"}).is_success
    assert reviews() - before < 60


def test_only_study_depends_on_the_solver_s_allowance(tmp_path):
    with Server(str(tmp_path / "db"), "--solver-seconds-per-minute", "0.001") as server:
        refused = until(lambda: (it := server.http.post("/api/review", json=RECORD)).status_code != 200 and it)
        assert (refused.status_code, refused.json()["reason"]) == (429, "too_much_solving")
        seat, club = server.create(), Club(server, "ABCD")
        seat.wait_for_turn()
        own = [seat.send("POST", "/hint", {}), seat.send("GET", "/invite"), seat.send("GET", "/record")]
        assert [it.status_code for it in own] == [200] * 3
        assert club.organiser.send("POST", "/me/codes")["qr"].startswith("data:image/svg")
        assert len(club.tournament(club.people, 2, 2).start_stage()) == 2
