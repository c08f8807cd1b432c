"""Targets, the timer's penalty and a discard that is put back, in matches with no server."""

import json
from dataclasses import replace

import pytest

from chevalet import MalformedInput, records
from chevalet.core.state import Action
from chevalet.match import commands, due
from chevalet.match.views.summary import summary_of
from tests.match.played import applied, created, detail, moments, round_played, started, token, with_state


@pytest.mark.parametrize("setup", [{}, {"preset": "official"}, {"game": "rami"}], ids=["down", "zero_sum", "rami"])
def test_a_match_ends_with_the_round_in_which_a_total_reaches_the_target(setup):
    first = round_played(started(rounds=2, **setup))
    furthest = max(map(abs, first.results[0].scores))
    reached, short = (round_played(started(target=furthest + more, **setup)) for more in (0, 1))
    assert (reached.status, short.status) == ("finished", "round_over")
    assert (summary_of(reached)["complete"], summary_of(reached)["target"]) == (True, furthest)
    rematch = commands.create_rematch(reached, token(0))
    assert rematch["setup"]["target"] == furthest


def test_a_match_to_a_target_stops_at_what_a_record_holds():
    one = round_played(started(target=10_000))
    assert (
        one._replace(rounds=one.rounds._replace(results=one.results * (records.MAX_ROUNDS - 1))).status == "round_over"
    )
    assert one._replace(rounds=one.rounds._replace(results=one.results * records.MAX_ROUNDS)).status == "finished"


def test_a_match_to_a_target_lasts_several_rounds():
    *_, last = moments(started("rami", target=100))
    totals = [max(abs(sum(it)) for it in zip(*detail(last)["scores"][:upto], strict=True)) for upto in (-1, None)]
    assert totals[0] < 100 <= totals[1]


def test_only_the_timer_makes_the_penalty_draw():
    match = started(rules={"timeout_draw": 3})
    with pytest.raises(MalformedInput, match="penalty"):
        commands.act(match, token(match.state.turn), match.version, {"type": "draw", "from": "Penalty"})
    assert due.choose(match) == Action.draw("penalty")


def test_a_bot_that_fails_draws_one_tile(monkeypatch):
    match = created(seats=["human", "bot:greedy"], rules={"timeout_draw": 3})
    match = with_state(match, replace(match.state, turn=1))
    monkeypatch.setattr(match.kit.bots["greedy"], "choose", lambda *_: 1 / 0)
    assert due.choose(match) == Action.draw()


def test_taking_a_discard_shows_nobody_the_card_under_it():
    match = started("rami", preset="traditional")
    hidden = next(it for it in match.state.pool if it not in [*match.state.racks[0], *match.state.racks[1]])
    state = replace(match.state, discards=type(match.state.discards)([hidden, *match.state.discards]))
    taken = applied(with_state(match, state), commands.acting(0, Action.draw("discard")))
    assert (detail(taken, 0)["actions"], detail(taken, 0)["discard_top"]) == (["play", "draw"], None)
    for seat in (0, 1, None):
        assert f'"{hidden}"' not in json.dumps(detail(taken, seat))
    put_back = detail(applied(taken, commands.acting(0, Action.draw())), 1)
    assert put_back["discard_top"] == put_back["moves"][-1]["piece"] == str(state.discards[-1])
