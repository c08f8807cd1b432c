import pytest

from chevalet.core.rules import BaseRules
from chevalet.core.state import Result, places
from chevalet.games import KITS
from chevalet.match.standings import standings
from chevalet.match.views.summary import summary_of
from chevalet.match.views.views import Views
from tests.match.played import created, moments, started


def rows(ranked):
    return [(it["seat"], it["place"], it["total"]) for it in ranked]


def result(*scores):
    return Result(scores, places(scores), False)


def test_by_rounds_won_points_only_break_ties():
    results = [result(0, -2, -90), result(0, -1, -9), result(-80, 0, -5), result(-1, -70, 0)]
    assert rows(standings(results, 3, BaseRules())) == [(1, 1, -73), (0, 2, -81), (2, 3, -104)]
    by_wins = standings(results, 3, BaseRules(ranking="wins"))
    assert (rows(by_wins), [it["wins"] for it in by_wins]) == ([(0, 1, -81), (1, 2, -73), (2, 3, -104)], [2, 1, 1])


@pytest.mark.parametrize("game", KITS)
def test_the_view_and_the_club_are_given_the_winner_by_rounds(game):
    match = started(game, 2, rounds=3, rules={"ranking": "wins"})
    match = match._replace(rounds=match.rounds._replace(results=(result(0, -2), result(0, -1), result(-80, 0))))
    assert rows(Views(match, 0).plain(None)["standings"]) == [(0, 1, -80), (1, 2, -3)]
    assert [seat["place"] for seat in summary_of(match)["seats"]] == [1, 2]
    assert rows(Views(match, 0).detailed(None)["earlier_standings"]) == [(0, 1, 0), (1, 2, -3)]


def test_the_best_total_is_first_and_ties_share_a_place():
    ranked = standings([result(-30, 0, -30, -45, 12)], 5, BaseRules())
    assert rows(ranked) == [(4, 1, 12), (1, 2, 0), (0, 3, -30), (2, 3, -30), (3, 5, -45)]


def test_before_any_round_has_ended_all_are_level():
    assert rows(Views(created(), 0).plain(None)["standings"]) == [(0, 1, 0), (1, 1, 0)]


@pytest.mark.parametrize("game", KITS)
def test_standings_count_the_rounds_that_have_ended_and_no_other(game):
    totals, counted = [0, 0, 0], 0
    for match in moments(started(game, 3, rounds=3), "medium"):
        view = Views(match, 0).plain(None)
        if view["result"]:
            totals, counted = [a + b for a, b in zip(totals, view["result"]["scores"], strict=True)], counted + 1
        assert {it["seat"]: it["total"] for it in view["standings"]} == dict(enumerate(totals))
        assert [it["total"] for it in view["standings"]] == sorted(totals, reverse=True)
    assert counted == 3


def test_the_winner_of_the_match_need_not_have_won_its_last_round():
    last_views = [Views([*moments(started("tiles", seed=seed, rounds=2))][-1], 0).plain(0) for seed in "abcdefgh"]
    leaders = [(view["standings"][0]["seat"], view["result"]["places"].index(1)) for view in last_views]
    assert {first == last for first, last in leaders} == {True, False}
