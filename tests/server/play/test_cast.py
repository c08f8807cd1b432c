"""The animals on a running server: their pauses and their reactions."""

import time

import pytest

from chevalet import Action
from chevalet.games import KITS
from harness.servers.server import Server, until
from harness.servers.staging import stage
from tests.server.people import events_of
from tests.server.sockets import watch

# A file named after a match says that a bot has chosen a move in it, which it keeps while the file `hold` is there.
HOLDING = """
import pathlib, time
from chevalet.match import due
from chevalet.server.live import clock

def choose(match, really=due.choose):
    action = really(match)
    pathlib.Path({folder!r}, match.id).touch()
    while pathlib.Path({folder!r}, "hold").exists():
        time.sleep(0.02)
    return action

due.choose, clock.LEASE_SECONDS = choose, 1
"""


@pytest.fixture
def server(tmp_path):
    with Server(f"sqlite:///{tmp_path}/games.sqlite3", prelude=HOLDING.format(folder=str(tmp_path))) as running:
        yield running
        assert '"level":"error"' not in running.output


def before_a_big_move(server, pace):
    def can_lay_five(state):
        play = state.turn == 1 and KITS["tiles"].bots["level4"]().choose(KITS["tiles"].game.view(state, 1))
        return play and play.table and len(play.table.pieces) - len(state.table.pieces) >= 5

    seats = ["human", "bot:level4"]
    return stage(server, "tiles", seats, "big", can_lay_five, lambda _: Action.draw(), bot_seconds=pace)


def test_a_big_move_is_not_stored_before_its_pause_is_over(server):
    seat = before_a_big_move(server, 0.8)
    assert len(seat.wait_for_turn()["table"]) > 0
    *_, before, move = events_of(seat)
    assert move["at"] - before["at"] >= 0.8 * 1.5


def test_a_big_move_waits_for_a_table_that_is_paused_while_it_is_thought_over(server, tmp_path):
    (tmp_path / "hold").touch()
    seat = before_a_big_move(server, 1)
    until((tmp_path / seat.id).exists)
    seat.send("PUT", "/pause", {"paused": True}).raise_for_status()
    (tmp_path / "hold").unlink()
    time.sleep(1.6)  # The longest that the move could still have taken.
    assert events_of(seat)[-1]["type"] == "pause"
    seat.send("PUT", "/pause", {"paused": False}).raise_for_status()
    assert len(seat.wait_for_turn()["table"]) > 0


def test_a_big_move_is_made_once_by_a_server_that_restarts_while_it_is_thought_over(server, tmp_path):
    (tmp_path / "hold").touch()
    seat = before_a_big_move(server, 1)
    until((tmp_path / seat.id).exists)
    server.restart()
    (tmp_path / "hold").unlink()
    assert len(seat.wait_for_turn()["table"]) > 0
    *_, before, move = events_of(seat)
    assert move["seat"] == 1 != before.get("seat")
    assert move["at"] - before["at"] >= 1.5


def test_an_animal_reacts_on_the_socket(server):
    def first_reaction():
        seat = server.create("rami", ["human", "bot:level1"])
        with watch(seat, detail=True, max_queue=None) as receive:
            receive()
            seat.play_round()
            return next((it for it in receive.drain() if it.get("type") == "reaction"), None)

    assert until(first_reaction)["seat"] == 1
