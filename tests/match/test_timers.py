"""A person's timer waits until the deal has reached them."""

from dataclasses import replace

import pytest

from chevalet.core.state import Action
from chevalet.games import KITS
from chevalet.match import commands, due
from chevalet.match.match import Match
from tests.match.played import applied, created, detail, round_played, started, token, with_state


@pytest.fixture
def match():
    """Three people at rami, with 30 seconds a turn. The last to join dealt, and the host is to play."""
    match = started("rami", 3, turn_seconds=30, rounds=2)
    return with_state(match, replace(match.state, turn=0))


def timer(match, now):
    view = detail(match, None, now)
    return view["unready"], view["timer_waits"], view["seconds_left"], due.due_at(match)


def test_the_timer_starts_when_its_own_seat_is_ready(match):
    assert timer(match, 500) == ([0, 1], True, 30, None)
    match = applied(match, commands.ready(match, token(1), 1), at=600)
    assert timer(match, 700) == ([0], True, 30, None)
    match = applied(match, commands.ready(match, token(0), 1), at=800)
    assert timer(match, 810) == ([], False, 20, 830)


def test_another_seat_that_becomes_ready_does_not_restart_the_timer(match):
    match = applied(match, commands.ready(match, token(0), 1), at=100)
    assert timer(applied(match, commands.ready(match, token(1), 1), at=110), 110) == ([], False, 20, 130)


def test_ready_is_stored_once_and_only_for_the_present_round_of_a_timed_match(match):
    assert [commands.ready(match, token(0), number) for number in (-1, 0, 2)] == [None] * 3
    assert commands.ready(applied(match, commands.ready(match, token(0), 1)), token(0), 1) is None
    assert commands.ready(created(turn_seconds=30), token(0), 0) is None
    assert (commands.ready(started(), token(0), 1), detail(started())["unready"]) == (None, [])


def test_acting_counts_as_ready_and_is_not_made_stale_by_it(match):
    later = applied(match, commands.ready(match, token(1), 1))
    drawn = applied(later, commands.act(later, token(0), match.version, {"type": "draw"}), at=100)
    assert timer(drawn, 105) == ([], False, 25, 130)


def test_so_does_a_hint():
    match = started(turn_seconds=30)
    match = with_state(match, replace(match.state, turn=0))
    assert timer(applied(match, commands.hint(match, token(0)), at=100), 105) == ([], False, 25, 130)


def test_a_seat_that_never_comes_can_be_handed_to_a_bot(match):
    handed = applied(match, commands.stand_in(match, token(2), 0, True, {2}))
    assert timer(handed, 0) == ([1], False, None, match.setup["bot_seconds"])
    assert timer(applied(handed, commands.stand_in(handed, token(0), 0, False, ()), at=100), 100)[1:] == (
        False,
        30,
        130,
    )


def test_each_deal_waits_for_all_but_the_one_who_asked(match):
    over = round_played(match)
    assert timer(over, 0) == ([], False, None, None)
    second = applied(over, commands.act(over, token(1), over.version, {"type": "next_round"}))
    assert detail(second)["unready"] == [0, 2]
    rematch = Match.created("next", commands.create_rematch(round_played(second), token(0)) | {"at": 0.0}, KITS)
    assert detail(rematch)["unready"] == [1, 2]
    assert detail(created(seats=["bot:easy", "human"], turn_seconds=30))["unready"] == []


def test_a_deal_that_the_first_release_stored_has_running_timers(match):
    second = round_played(match).after({"type": "deal", "seed": "old", "at": 100.0})
    assert (timer(second, 110), detail(second)["notices"]) == (([], False, 20, 130), [])


def test_only_a_running_timer_that_began_before_the_break_is_resumed(match):
    assert [due.resume(it, 50, 100) for it in (match, started(), created(turn_seconds=30))] == [None] * 3
    running = applied(match, commands.ready(match, token(0), 1), at=100)
    assert due.resume(running, 99, 100) is None
    resumed = applied(running, due.resume(running, 500, 501), at=501)
    assert (due.due_at(resumed), due.resume(resumed, 500, 501)) == (531, None)
    assert commands.act(resumed, token(0), match.version, {"type": "draw"}).action == Action.draw()


def test_switching_one_s_stand_in_on_and_off_does_not_restart_the_timer(match):
    running = applied(match, commands.ready(match, token(0), 1), at=100)
    away = applied(running, commands.stand_in(running, token(0), 0, True, ()), at=120)
    assert due.due_at(applied(away, commands.stand_in(away, token(0), 0, False, ()), at=121)) == 130


def test_after_the_clock_is_set_back_a_timer_and_a_bot_start_again_from_now(match):
    running = applied(match, commands.ready(match, token(0), 1), at=5000)
    assert due.due_at(applied(running, due.resume(running, 0, 1400), at=1400)) == 1430
    handed = applied(running, commands.stand_in(running, token(0), 0, True, ()), at=5000)
    handed = handed._replace(clock=handed.clock._replace(acted_at=5000))
    assert due.due_at(applied(handed, due.resume(handed, 0, 1400), at=1400)) == 1400 + match.setup["bot_seconds"]
