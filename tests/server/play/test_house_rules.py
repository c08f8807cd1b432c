"""A target and the timer's house rules, on a real server."""

import pytest

from chevalet.core.state import Action
from harness.servers.club import Club
from harness.servers.server import Seat, until
from harness.servers.staging import stage
from tests.server.people import sqlite_only


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"target": 100, "rounds": 3}, "either rounds or target"),
        ({"target": 0}, "target"),
        ({"target": 10_001}, "target"),
        ({"target": True}, "target"),
    ],
)
@sqlite_only
def test_a_wrong_target_is_refused(server, fields, said):
    answer = server.http.post("/api/tables", json={"seats": ["human", "human"], **fields})
    assert (answer.status_code, said in answer.json()["message"]) == (422, True)


@sqlite_only
def test_a_setup_with_a_target_can_be_sent_back_or_changed_to_rounds(server):
    host = server.create(seats=["human", "human"], target=200)
    again = host.send("PUT", "/setup", host.detailed_view()["setup"]).json()
    assert (again["target"], again["rounds"]) == (200, 30)
    changed = host.send("PUT", "/setup", {"rounds": 3}).json()
    assert (changed["target"], changed["rounds"]) == (None, 3)


def test_a_tournaments_tables_play_to_its_target(server):
    club = Club(server, ["A", "B", "C", "D"])
    table = club.tournament(club.people, 4, 1, target=150).start_stage()[0]
    assert Seat(server, table["id"], None).view()["target"] == 150
    assert [it["target"] for it in club.organiser.send("GET", "/me")["tables"]] == [150]


@sqlite_only
def test_the_timer_draws_three_tiles_and_a_player_cannot(server):
    setup = {"rules": {"timeout_draw": 3}, "bot_seconds": 60}
    seat = stage(server, "tiles", ["human", "bot:easy"], "seed", lambda it: it.turn == 0, **setup)
    assert seat.act({"type": "draw", "from": "penalty"}).status_code == 422
    assert len(seat.act({"type": "draw"}).json()["rack"]) == 15
    seat = stage(server, "tiles", ["human", "bot:easy"], "seed", lambda it: it.turn == 0, turn_seconds=0.2, **setup)
    (notice,) = until(lambda: seat.detailed_view()["notices"])
    assert (notice["kind"], notice["drawn"], len(seat.view()["rack"])) == ("timeout", 3, 17)


@sqlite_only
def test_the_timer_puts_a_taken_card_back_draws_and_discards(server):
    seat = stage(
        server,
        "rami",
        ["human", "bot:easy"],
        "seed",
        lambda it: it.taken is not None,
        lambda _: Action.draw("discard"),
        preset="traditional",
        turn_seconds=0.2,
        bot_seconds=60,
    )
    view = until(lambda: it if (it := seat.detailed_view())["turn"] == 1 else None)
    take, put_back, play = view["moves"]
    assert [it["kind"] for it in view["moves"]] == ["take", "draw", "play"]
    assert (put_back["piece"], play["laid"], len(view["rack"])) == (take["piece"], [], 13)
    assert [it["kind"] for it in view["notices"]] == ["timeout"]
