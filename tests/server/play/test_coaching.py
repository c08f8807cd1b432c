"""The routes that judge the turns of a finished round."""

import json

import pytest

from chevalet.games import KITS
from harness.servers.recorded import record_of, report_on, verdict_on
from harness.servers.server import Server, until
from harness.servers.staging import stage

RECORD = record_of("tiles", 2, "served", KITS["tiles"].bots["greedy"]().choose)
ROUND = RECORD["rounds"][0]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    database = str(tmp_path_factory.mktemp("coaching") / "db")
    with Server(database, "--log-level", "info", "--solver-seconds-per-minute", "600") as running:
        yield running
        assert '"level":"error"' not in running.output


def ask(server, record=RECORD, **place):
    return server.http.post("/api/review/turn", json=record, params=place)


def verdict(server, record=RECORD, **place):
    return ask(server, record, **place).raise_for_status().json()["verdict"]


def test_the_first_verdict_comes_at_once_and_charged_ones_run_out(tmp_path):
    with Server(str(tmp_path / "db"), "--solver-seconds-per-minute", "0.01") as server:
        assert verdict(server)["first"] == 1
        refused = until(lambda: (answer := ask(server)).status_code != 200 and answer)
        assert (refused.status_code, refused.json()["reason"]) == (429, "too_much_solving")


def test_the_verdict_is_the_librarys_and_the_other_rounds_may_be_null(server):
    number = len(ROUND["turns"]) - 2
    assert verdict(server, RECORD | {"rounds": [None, ROUND]}, round=2, action=number) == verdict_on(RECORD, number)


def test_a_seats_report_is_the_librarys(server):
    assert server.http.post("/api/review/seat?seat=1", json=RECORD).json() == report_on(RECORD, 1)
    for seat in (2, -1):
        assert f"no seat {seat}" in server.http.post(f"/api/review/seat?seat={seat}", json=RECORD).json()["message"]


def test_a_move_is_tried_in_the_place_of_another(server):
    def tried(action):
        place = {"action": len(ROUND["turns"]), "tried": action if isinstance(action, str) else json.dumps(action)}
        return server.http.post("/api/review/trial", json=RECORD, params=place)

    assert tried(ROUND["turns"][-1]["action"]).json() == {"chance": 1, "grade": "out"}
    assert tried({"type": "draw"}).json()["grade"] == "no_better"
    refused = ("", "[", {"type": "play", "table": "R1 R2"}, {"type": 3}, {"type": "draw", "from": "penalty"})
    assert {tried(it).status_code for it in refused} == {422}


@pytest.mark.parametrize(
    ("record", "place", "message"),
    [
        (RECORD, {"action": 0}, "The round has no action 0"),
        (RECORD, {"action": 5001}, "The round has no action 5001"),
        (RECORD, {"action": "first"}, "action"),
        (RECORD, {"round": 2}, "The record has no round 2"),
        (RECORD | {"rounds": [None]}, {}, "Damage in round 1"),
        (RECORD | {"rounds": [ROUND | {"turns": ROUND["turns"][:-1]}]}, {}, f"round 1, turn {len(ROUND['turns'])}"),
        ({"rack": "R1"}, {}, "not a Chevalet game record"),
    ],
)
def test_what_is_not_a_turn_of_a_finished_round_is_refused(server, record, place, message):
    answer = ask(server, record, **place)
    assert answer.status_code == 422
    assert message in answer.json()["message"]


def test_a_matchs_record_says_which_turns_the_timer_played(server):
    def is_late(state):
        return state.turn == 0 and len(state.racks[1]) <= 3

    seat = stage(server, "tiles", ["human", "bot:greedy"], "late", is_late, turn_seconds=0.05)
    timed = seat.detailed_view()["move_count"] + 1
    until(lambda: seat.view()["status"] == "finished")
    record = seat.send("GET", "/record").json()
    assert [it.get("timeout") for it in record["rounds"][0]["turns"][timed - 2 : timed]] == [None, True]
    assert verdict(server, record, action=timed)["grade"] == "timer"
