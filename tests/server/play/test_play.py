import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from chevalet import records
from chevalet.core.deal import seed_hash
from chevalet.games import KITS
from harness.servers.server import Seat, best_action, until
from harness.servers.staging import stage
from tests.server.people import sqlite_only
from tests.server.sockets import watch

DRAW = {"type": "draw"}


def refusal(response):
    assert set(response.json()) - {"field", "meld"} == {"reason", "message"}
    return response.status_code, response.json()["reason"]


def two_people(server, **options):
    """Return a started table's seats, the one whose turn it is first."""
    host = server.create(seats=["human", "human"], **options)
    seats = [host, host.join()]
    return seats if host.view()["turn"] == 0 else seats[::-1]


@pytest.mark.parametrize("game", KITS)
@sqlite_only
def test_a_match_against_bots_and_its_record(server, game):
    seat = server.create(game, ["bot:hard", "human", "bot:easy"], rounds=2)
    promised = seat.view()["seed_hash"]
    assert seat.send("GET", "/record").json()["rounds"] == []
    first = seat.play_round()
    assert (first["status"], first["you"], seed_hash(first["result"]["seed"])) == ("round_over", 1, promised)
    assert seat.act({"type": "next_round"}).json()["round"] == 2
    assert len(seat.send("GET", "/record").json()["rounds"]) == 1
    last = seat.play_round()
    assert last["status"] == "finished"
    assert refusal(seat.act({"type": "next_round"})) == (409, "match_over")
    record = records.loads(seat.send("GET", "/record").content)
    assert [sum(it.result.scores[at] for it in record.rounds) for at in range(3)] == [
        it["score"] for it in last["seats"]
    ]
    frames = server.http.post("/api/review?round=2", content=seat.send("GET", "/record").content).json()["frames"]
    assert frames[-1]["table"] == last["table"]
    own = [it for it in frames[1:] if it["move"]["seat"] == 1]
    assert [len(it["move"]["laid"]) for it in own] == [len(it["best"]["laid"]) if it["best"] else 0 for it in own]


def test_play_starts_when_the_last_seat_is_taken(server):
    host = server.create(seats=["human", "human", "human"])
    with watch(host) as receive:
        assert (receive()["status"], refusal(host.act(DRAW))) == ("waiting", (409, "not_started"))
        host.join("Second")
        assert [it["name"] for it in receive()["seats"]] == ["Host", "Second", None]
        third = host.join()
        assert receive() == host.view()
    assert (third.view()["you"], third.view()["status"], len(third.view()["rack"])) == (2, "playing", 14)
    assert refusal(host.send("POST", "/join", {"name": "Late"})) == (409, "table_full")


def test_refusals_change_nothing(server):
    mover, other = two_people(server)
    before = mover.view()
    version = before["version"]
    assert refusal(other.act(DRAW)) == (403, "not_your_turn")
    assert refusal(Seat(server, mover.id, None).act(DRAW, version)) == (401, "missing_token")
    assert refusal(Seat(server, mover.id, server.create().token).act(DRAW, version)) == (401, "wrong_token")
    assert refusal(Seat(server, "0" * 20, mover.token).act(DRAW, version)) == (404, "no_such_table")
    assert refusal(mover.act(DRAW, version - 1)) == refusal(mover.act(DRAW, version + 1)) == (409, "stale_version")
    assert refusal(mover.act({"type": "play", "table": [before["rack"][:2]]})) == (422, "invalid_meld")
    assert refusal(unknown := mover.act({"type": "play", "table": "X1"})) == (422, "unknown_piece")
    assert (unknown.json()["field"], unknown.json()["meld"]) == ("after", 0)
    assert refusal(mover.act({"type": "draw", "from": "discard"})) == (422, "bad_action")
    assert refusal(mover.act({"type": "dance"})) == (422, "malformed_body")
    assert refusal(mover.act({"type": "next_round"})) == (409, "round_not_over")
    assert mover.view() == before


def test_the_same_action_sent_many_times_at_once_is_applied_once(server):
    mover, _ = two_people(server)
    version = mover.view()["version"]
    with ThreadPoolExecutor(8) as tabs:
        statuses = sorted(tabs.map(lambda _: mover.act(DRAW, version).status_code, range(8)))
    assert (statuses, len(mover.view()["rack"]), mover.view()["version"]) == ([200] + [409] * 7, 15, version + 1)


@sqlite_only
def test_each_socket_gets_its_own_rack_and_no_other(server):
    mover, other = two_people(server, game="rami")
    with watch(mover) as first, watch(other) as second, watch(Seat(server, mover.id, None)) as spectator:
        sockets = (first, second, spectator)
        assert [len(receive()["rack"]) for receive in sockets] == [13, 13, 0]
        mover.act(DRAW).raise_for_status()
        seen = [receive() for receive in sockets]
    assert seen[:2] == [mover.view(), other.view()]
    for view in seen:
        assert view | {"you": None, "rack": [], "actions": []} == seen[2]
    assert [
        card for card in seen[0]["rack"] if f'"{card}"' in json.dumps(seen[2]) and card != seen[2]["discard_top"]
    ] == []


@pytest.mark.parametrize("game", ["tiles", "rami"])
def test_a_turn_whose_time_runs_out_is_drawn(server, game):
    host = server.create(game, ["human", "human"], turn_seconds=0.3)
    with watch(host) as receive:
        host.join()
        start = receive(lambda view: view["status"] == "playing")
        assert 0 <= start["seconds_left"] <= 0.3
        after = receive(lambda view: view["turn"] != start["turn"])
    assert (after["pool"], after["seats"][start["turn"]]["pieces"]) == (
        start["pool"] - 1,
        15 if game == "tiles" else 13,
    )


@sqlite_only
def test_hints_tell_more_at_each_stage_and_the_others_see_one_was_used(server):
    seat = stage(
        server,
        "tiles",
        ["human", "bot:easy"],
        "hint",
        lambda it: it.turn == 0 and bool(KITS["tiles"].solver.solve(KITS["tiles"].game.position(it, 0)).laid),
    )
    before = seat.view()
    stages = [seat.send("POST", "/hint", {"stage": number}).json() for number in (1, 2, 3)]
    assert stages[:2] == [{"possible": True}, {"possible": True, "laid": stages[2]["laid"]}]
    assert sorted(stages[2]["frames"][-1]) == sorted(stages[2]["after"])
    assert Seat(server, seat.id, None).view()["seats"][0]["hints"] == 1
    assert seat.act({"type": "play", "table": stages[2]["after"]}, before["version"]).status_code == 200
    mover, other = two_people(server, hints=False)
    assert refusal(mover.send("POST", "/hint", {})) == (403, "hints_off")
    mover, other = two_people(server)
    assert refusal(other.send("POST", "/hint", {})) == (403, "not_your_turn")


def test_the_host_runs_the_lobby(server):
    host = server.create(seats=["human"] * 3)
    guest = host.join()
    assert refusal(guest.send("PUT", "/seats/2", {"kind": "bot:easy"})) == (403, "not_host")
    assert refusal(guest.send("PUT", "/setup", {"game": "rami"})) == (403, "not_host")
    assert refusal(host.send("PUT", "/seats/0", {"kind": "bot:easy"})) == (403, "not_allowed")
    assert host.send("PUT", "/setup", {"game": "rami", "preset": "traditional"}).json()["rules"]["opening"] == 51
    host.send("PUT", "/seats/1", {"kind": "human"}).raise_for_status()
    assert refusal(guest.send("GET")) == (401, "wrong_token")
    host.join()
    assert host.send("PUT", "/seats/2", {"kind": "bot:easy"}).json()["status"] == "playing"
    assert refusal(host.send("PUT", "/setup", {})) == (409, "already_started")


@sqlite_only
def test_a_bot_stands_in_until_the_player_returns(server):
    host = stage(server, "rami", ["human", "human"], "seed")  # A deal in which nobody goes out at once.
    guest = host.join()
    with watch(host) as receive:
        receive()
        assert refusal(guest.send("PUT", "/seats/0/stand-in", {"active": True})) == (403, "not_host")
    host.send("PUT", "/seats/1/stand-in", {"active": True}).raise_for_status()
    for _ in range(2):
        host.act(best_action(host.view())).raise_for_status()
    assert host.wait_for_turn()["turn"] == 0
    assert refusal(host.send("PUT", "/seats/1/stand-in", {"active": False})) == (403, "not_allowed")
    assert guest.send("PUT", "/seats/1/stand-in", {"active": False}).json()["seats"][1]["stand_in"] is None


def test_a_moved_seat_shows_nothing_more_to_its_old_device(server):
    old, _ = two_people(server)
    with watch(old) as receive:
        rack = receive()["rack"]
        new = Seat(server, old.id, old.send("POST", "/token").json()["token"])
        assert (receive()["rack"], new.view()["rack"]) == ([], rack)
    assert refusal(old.send("GET")) == (401, "wrong_token")


def test_a_rematch_keeps_the_seats(server):
    seat = server.create(preset="official")
    assert refusal(seat.send("POST", "/rematch")) == (409, "match_not_over")
    seat.play_round()
    ids = {seat.send("POST", "/rematch").json()["id"] for _ in range(2)}
    view = until(Seat(server, ids.pop(), seat.token).view)
    assert (ids, view["status"], view["you"], view["rules"]["jokers"]) == (set(), "playing", 0, "free")
