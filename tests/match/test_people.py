"""People who come and go, and what the others are told."""

import pytest

from chevalet import ChevaletError
from chevalet.games import KITS
from chevalet.match import commands, due
from chevalet.match.match import Match
from tests.match.played import applied, created, detail, round_played, started, token


def told(match, seat=None):
    return [(it["kind"], it["seat"], it["by"], it["name"]) for it in detail(match, seat)["notices"]]


def do(match, command, *arguments):
    return applied(match, command(match, *arguments))


def timed_out(match):
    seat = match.state.turn
    while match.state.turn == seat:
        match = applied(match, commands.time_out(seat, match.game.idle_action(match.game.view(match.state, seat))))
    return match


@pytest.mark.parametrize("game", KITS)
def test_a_timeout_is_told_once_when_the_turn_has_ended(game):
    before = started(game)
    seat, after = before.state.turn, timed_out(before)
    told = {"version": after.version, "kind": "timeout", "seat": seat, "by": None, "name": before.seats[seat].name}
    assert detail(after)["notices"] == [told if game == "rami" else told | {"drawn": 1}]


def test_notices_name_who_did_what_and_outlast_the_round():
    match = started(seats=4, rounds=2)
    match = do(match, commands.stand_in, token(0), 1, True, ())
    match = do(match, commands.stand_in, token(1), 1, False, ())
    match = do(match, commands.stand_in, token(0), 0, False, ())  # Nothing changes, and so nothing is told.
    match = do(match, commands.move_seat, token(1), "new")
    match = do(match, commands.replace_seat, token(0), 2, "bot:easy")
    match = round_played(do(match, commands.leave, token(3), 3))
    match = round_played(do(match, commands.act, "new", match.version, {"type": "next_round"}))
    assert told(do(match, commands.rematch, token(0))) == [
        ("stand_in", 1, 0, "Guest 1"),
        ("seat_back", 1, None, "Guest 1"),
        ("removed", 2, 0, "Guest 2"),
        ("left", 3, None, "Guest 3"),
        ("dealt", 1, None, "Guest 1"),
        ("rematch", 0, None, "Host"),
    ]


def test_the_notices_of_others_do_not_push_out_a_seats_own():
    match = started(seats=6)
    first = match.state.turn
    match = timed_out(do(match, commands.stand_in, token(first), first, True, ()))
    others = [seat for seat in range(6) if seat != first]
    for _ in others:
        match = timed_out(match)
    for seat in others * 3:
        for active in (True, False):
            match = do(match, commands.stand_in, token(seat), seat, active, ())
    own, public = detail(match, first)["notices"], detail(match)["notices"]
    assert [(it["kind"], it["seat"]) for it in own[:2]] == [("stand_in", first), ("timeout", first)]
    assert (len(own), len(public), own[2:]) == (12, 12, public[2:])
    assert [it["version"] for it in public] == sorted(it["version"] for it in public)
    assert public[-1]["version"] == match.version


def test_a_rematch_has_no_stand_ins():
    match = round_played(do(started(), commands.stand_in, token(1), 1, True, ()))
    rematch = Match.created("next", commands.create_rematch(match, token(1)) | {"at": 0.0}, KITS)
    assert [(seat.stand_in, seat.token) for seat in rematch.seats] == [(None, seat.token) for seat in match.seats]


def test_a_seat_remembers_each_holder_under_whom_a_round_ended():
    match = do(started(seats=3, rounds=4), commands.replace_seat, token(0), 2, "bot:easy")
    assert detail(match)["former"] == []
    match = round_played(round_played(match))
    for kind in ("bot:easy", "bot:hard"):
        match = do(match, commands.replace_seat, token(0), 1, kind)
    match = do(round_played(match), commands.replace_seat, token(0), 1, "bot:medium")
    assert detail(match)["former"] == [
        {"seat": 1, "name": "Guest 1", "kind": "human", "rounds": 2},
        {"seat": 1, "name": "Bot 2", "kind": "bot:hard", "rounds": 3},
    ]


def test_the_hosts_role_passes_on_in_the_lobby():
    match = do(created(seats=["human"] * 3), commands.join, None, token(1))
    match = do(match, commands.leave, token(0), 0)
    assert (match.host, match.seats[0].is_open, detail(match, 1)["may"]["configure"]) == (1, True, True)
    match = do(do(match, commands.leave, token(1), 1), commands.join, None, "next")
    assert (match.host, match.status, detail(match, 0)["may"]["configure"]) == (0, "waiting", True)


def test_after_the_deal_it_passes_to_someone_who_is_playing():
    match = do(do(started(seats=3), commands.stand_in, token(1), 1, True, ()), commands.leave, token(0), 0)
    assert (match.host, match.seats[0].kind, detail(match, 2)["may"]["replace"]) == (2, "bot:level3", [0, 1])


def test_a_match_that_everybody_left_stops_with_its_round():
    match = do(do(started(rounds=5), commands.leave, token(0), 0), commands.leave, token(1), 1)
    assert not match.has_ended
    over = round_played(match)
    assert (over.status, due.due_at(over), over.has_ended) == ("round_over", None, True)
    assert not round_played(started(rounds=5)).has_ended


def test_one_may_leave_ones_own_seat_until_the_end():
    match = started()
    finished = round_played(match)
    assert [detail(it, 0)["may"]["leave"] for it in (created(), match, finished)] == [True, True, False]
    assert not detail(match)["may"]["leave"]
    for refused, seat, code in ((match, 1, "not_allowed"), (match, 9, "not_allowed"), (finished, 0, "match_over")):
        with pytest.raises(ChevaletError) as raised:
            commands.leave(refused, token(0), seat)
        assert raised.value.code == code
