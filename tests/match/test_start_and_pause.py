"""Starting, pausing and ending a match, and its short code."""

from dataclasses import replace

import orjson
import pytest

from chevalet import ChevaletError, records
from chevalet.club.shapes import Player
from chevalet.games import KITS
from chevalet.match import commands, due
from chevalet.match.log.record import record
from chevalet.match.match import Match
from chevalet.match.seating.codes import new_code, read_code
from chevalet.match.setup import Hosting, make_setup
from chevalet.match.stakes import LAPSE_SECONDS
from chevalet.match.views.summary import summary_of
from tests.match.played import applied, created, detail, round_played, started, token

PLAYERS = [Player(f"id-{at}", f"Player {at}", at) for at in range(3)]


def do(match, command, *arguments, at=0.0):
    return applied(match, command(match, *arguments), at)


def reason(command, *arguments):
    with pytest.raises(ChevaletError) as refused:
        command(*arguments)
    return refused.value.code


def in_tournament(game="tiles", **setup):
    event = commands.create_for_players(make_setup(KITS, 3, game=game, **setup), PLAYERS, "Table 1", "circle", "cup")
    event["at"] = 0.0
    return Match.created("id", event, KITS), event


def test_starting_drops_the_open_seats_and_everybody_keeps_their_own():
    match = created(seats=["human"] * 4 + ["bot:easy"], turn_seconds=30)
    for seat in (1, 2):
        match = do(match, commands.join, f"Guest {seat}", token(seat))
    match = do(do(match, commands.relink, token(0), 2, "new"), commands.leave, token(0), 0)
    assert reason(commands.start, match, "new") == "not_host"
    match = do(match, commands.start, token(1))
    view = detail(match, match.seat_of(match.seats[1].token))
    assert [(it["name"], it["relinks"]) for it in view["seats"]] == [("Guest 1", 0), ("Guest 2", 1), ("Bot 3", 0)]
    assert (view["status"], view["host"], view["unready"], view["code"]) == ("playing", 0, [1], None)
    assert [(it["kind"], it["seat"], it["by"]) for it in view["notices"]] == [("relinked", 1, None)]
    assert commands.start(match, token(1)) is None


def test_nobody_starts_alone():
    assert reason(commands.start, created(), token(0)) == "too_few_players"
    assert not detail(created(), 0)["may"]["start"]


def test_with_a_manual_start_the_last_seat_does_not_deal():
    match = created()
    match = do(match, commands.configure, token(0), match.setup, Hosting(manual_start=True))
    match = do(match, commands.join, None, token(1))
    assert (match.status, [detail(match, seat)["may"]["start"] for seat in (0, 1)]) == ("waiting", [True, False])
    assert do(match, commands.start, token(0)).status == "playing"


def test_a_pause_stops_the_timer_and_it_goes_on_from_there():
    match = started(turn_seconds=30)
    turn = match.state.turn
    match = do(match, commands.ready, token(0), 1)
    assert reason(commands.pause, match, token(1), True, ()) == "not_host"
    match = do(match, commands.pause, token(0), True, (), at=10)
    view = detail(match, turn, now=500)
    assert (due.due_at(match), view["seconds_left"], view["actions"], view["paused"]) == (None, 20, [], True)
    assert reason(commands.act, match, token(turn), match.version, {"type": "draw"}) == "paused"
    assert reason(commands.hint, match, token(turn)) == "paused"
    assert commands.pause(match, token(0), True, ()) is None
    assert reason(commands.pause, match, token(1), False, {0, 1}) == "not_host"
    match = do(match, commands.pause, token(1), False, {1}, at=1000)
    assert due.due_at(match) == 1020
    assert [(it["kind"], it["seat"]) for it in match.notices] == [("paused", 0), ("resumed", 1)]


def test_a_timer_that_starts_during_a_pause_has_its_whole_time_after_it():
    match = started(turn_seconds=30)
    turn = match.state.turn
    match = do(do(match, commands.stand_in, token(turn), turn, True, ()), commands.pause, token(0), True, (), at=1)
    assert due.due_at(match) is None
    match = do(match, commands.stand_in, token(turn), turn, False, (), at=50)
    assert detail(match, now=70)["seconds_left"] == 30
    assert due.due_at(do(match, commands.pause, token(0), False, (), at=100)) == 130


def test_the_bots_finish_a_paused_round_that_everybody_has_left():
    match = do(started(), commands.pause, token(0), True, ())
    match = do(do(match, commands.leave, token(0), 0), commands.leave, token(1), 1, at=5)
    assert (match.is_paused, due.due_at(match)) == (False, 5 + match.setup["bot_seconds"])


def test_the_first_seat_of_a_tournaments_match_has_no_power_over_it():
    match, _ = in_tournament(turn_seconds=30)
    first = PLAYERS[0]
    assert (match.status, match.clock.unready, due.due_at(match)) == ("playing", {0, 1, 2}, LAPSE_SECONDS)
    assert {
        reason(commands.replace_seat, match, first, 1, "bot:easy"),
        reason(commands.relink, match, first, 1, "new"),
        reason(commands.pause, match, first, True, ()),
        reason(commands.stand_in, match, first, 1, True, {0, 1}),
        reason(commands.stand_in, match, first, 1, True, ()),
    } == {"not_host"}
    assert do(match, commands.stand_in, PLAYERS[2], 1, True, {0, 2}).seats[1].stand_in == "level3"
    assert reason(commands.rematch, do(match, commands.end), first) == "not_allowed"


@pytest.mark.parametrize("game", KITS)
def test_a_match_that_is_ended_is_scored_on_the_racks_and_its_record_still_verifies(game):
    match, event = in_tournament(game, rounds=3)
    ended = do(match, commands.end, at=7)
    summary = summary_of(ended)
    scores = match.game.result(replace(match.state, over=True)).scores
    assert [it["total"] for it in summary["seats"]] == list(scores)
    assert (summary["status"], summary["complete"], summary["finished_at"]) == ("finished", False, 7)
    assert (due.due_at(ended), commands.end(ended), detail(ended, 0)["actions"]) == (None, None, [])
    [recorded] = records.loads(orjson.dumps(record(ended, [event]))).rounds
    assert (recorded.cut_short, recorded.result.scores) == (True, scores)


def test_ending_between_rounds_adds_none():
    over = round_played(in_tournament(rounds=3)[0])
    ended = do(over, commands.end)
    assert (ended.status, ended.results, ended.rounds.whole) == ("finished", over.results, 1)


def test_a_code_is_read_however_it_is_typed():
    assert read_code(code := new_code()) == code
    assert {read_code(it) for it in ("01v-k7m", " O I U K 7 M ", "olvk7m", "\uff101V K7M")} == {"01VK7M"}
    assert {read_code(it) for it in ("", "01VK7", "01VK7MM", "01VK7\u0416")} == {None}
