from functools import partial
from statistics import mean

import pytest

from benchmarks.ratings import modelled_match, rank_correlation, rated, win_share
from chevalet.club.ratings import PROVISIONAL_GAMES, Skill, after_match, is_rated


def seat(player, place, left=False):
    return {"name": "Name", "kind": "human", "player": player, "face": 0, "place": place, "total": 0, "left": left}


def summary(*seats, **more):
    return {"game": "tiles", "finished_at": 1.0, "complete": True, "hinted": False, "seats": list(seats)} | more


def ratings_after(*seats):
    return {player: skill.rating for player, skill in after_match(summary(*seats), {}).items()}


@pytest.mark.parametrize(
    ("match", "expected"),
    [
        (summary(seat("a", 1), seat("b", 2)), True),
        (summary(seat("a", 1), seat("b", 2), finished_at=None, complete=False), True),
        (summary(seat("a", 1), seat(None, 2)), False),
        (summary(seat("a", 1), seat("b", 2) | {"unrated": True}), False),
        (summary(seat("a", 1), seat("b", 2), sheet="id"), False),
    ],
    ids=["two", "in progress", "bot or guest", "claimed late", "real table"],
)
def test_which_matches_are_rated(match, expected):
    assert is_rated(match) == expected


@pytest.mark.parametrize("size", range(2, 7))
def test_a_better_place_gives_a_better_rating_and_a_tie_gives_the_same(size):
    ratings = [it.rating for it in rated([Skill()] * size, range(size))]
    assert ratings == sorted(set(ratings), reverse=True)
    assert ratings[0] > Skill().rating == 1000 > ratings[-1]
    assert {it.rating for it in rated([Skill()] * size, [1] * size)} == {1000}


def test_400_points_are_odds_of_ten_to_one():
    assert win_share(400) == pytest.approx(10 / 11)


def test_a_tie_at_a_larger_table_and_with_a_stronger_player():
    ratings = ratings_after(seat("a", 2), seat("b", 1), seat("c", 2), seat("d", 4))
    assert ratings["b"] > ratings["a"] == ratings["c"] > ratings["d"]
    strong, weak = rated([Skill(mu=1200), Skill(mu=800)], [1, 1])
    assert 800 < weak.mu < strong.mu < 1200


def test_leaving_is_losing_and_bots_and_guests_do_not_count():
    lost = ratings_after(seat("a", 2), seat("b", 1))
    assert ratings_after(seat("a", 1, left=True), seat("b", 2)) == lost
    assert ratings_after(seat("a", 2, left=True), seat("b", 3, left=True) | {"outstayed": 1}) == lost
    assert ratings_after(seat("a", 4), seat(None, 1), seat("b", 2), seat(None, 3)) == lost


def test_a_rating_is_provisional_at_first_and_then_moves_less():
    skills, steps = [Skill(), Skill()], []
    for match in range(PROVISIONAL_GAMES):
        assert skills[0].is_provisional
        before, skills = skills[0], rated(skills, [match % 2, 1 - match % 2])
        steps.append(abs(skills[0].rating - before.rating))
    assert not skills[0].is_provisional
    assert steps[-1] < steps[0]


@pytest.mark.parametrize("table_size", [2, 3, 4])
def test_24_players_who_span_the_ladder_of_tiles_come_out_in_order(table_size):
    assert mean(rank_correlation(partial(modelled_match, "tiles"), table_size, seed) for seed in range(5)) >= 0.9


def test_and_do_not_if_the_results_are_luck():
    def luck(table, chance):
        return chance.sample(range(len(table)), len(table))

    assert abs(mean(rank_correlation(luck, 4, seed) for seed in range(5))) < 0.3
