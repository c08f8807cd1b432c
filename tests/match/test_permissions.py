"""A view offers exactly what the commands accept."""

import pytest

from chevalet import ChevaletError
from chevalet.games import KITS
from chevalet.match import commands
from chevalet.match.views.views import Views
from tests.match.played import applied, created, moments, started, token


def accepts(match, command, *arguments):
    try:
        change = command(match, *arguments)
        return change is None or bool(applied(match, change))
    except ChevaletError as error:
        # The referee was asked, so a play was in order.
        return error.code in ("nothing_laid", "no_card_to_discard")


@pytest.mark.parametrize("game", KITS)
def test_actions_hints_and_rematches(game):
    seen = set()
    for match in [created(game), *moments(started(game, rounds=2), "medium")]:
        views = Views(match, 0)
        table = views.plain(None)["table"]
        for seat in (0, 1):
            view = views.detailed(seat)
            accepted = [
                kind
                for kind in ("play", "draw", "next_round")
                if accepts(match, commands.act, token(seat), match.version, {"type": kind, "table": table})
            ]
            assert view["actions"] == accepted
            assert view["may"]["hint"] == accepts(match, commands.hint, token(seat))
            assert view["may"]["rematch"] == accepts(match, commands.rematch, token(seat))
            seen.add(tuple(accepted))
        assert views.plain(None)["actions"] == []
    assert seen == {(), ("next_round",), *([("play",), ("draw",)] if game == "rami" else [("play", "draw")])}


def test_a_seat_that_a_bot_stands_in_for_can_only_be_taken_back():
    match = started("rami")
    match = applied(match, commands.stand_in(match, token(0), 0, True, ()))
    view = Views(match, 0).detailed(0)
    assert (view["turn"], view["actions"], view["may"]["take_seat_back"], view["may"]["hint"]) == (0, [], True, False)


@pytest.mark.parametrize(
    ("caller", "present", "hand_over", "replace"),
    [(0, {0, 1, 2}, [0, 1, 2], [1, 2]), (1, {0, 1}, [1], []), (1, {1, 2}, [0, 1], []), (1, {1}, [0, 1, 2], [])],
)
def test_who_may_hand_a_seat_over_or_away(caller, present, hand_over, replace):
    may = Views(started(seats=3), 0, present).detailed(caller)["may"]
    assert (may["hand_over"], may["replace"], may["configure"]) == (hand_over, replace, False)


def test_only_the_host_sets_the_rules_and_only_before_the_deal():
    views = Views(created(), 0)
    assert [views.detailed(seat)["may"]["configure"] for seat in (0, 1, None)] == [True, False, False]
