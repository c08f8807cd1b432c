"""Ratings and statistics of those who play against the levels of bot."""

import random
from statistics import mean, median

import pytest

from benchmarks.ratings import placing_error, win_share
from chevalet.club.bot_ratings import BOT_RATINGS
from chevalet.club.ratings import Skill, after_match
from chevalet.club.statistics import MOST_OPPONENTS, Seated, by_game
from tests.club.test_ratings import ratings_after, seat, summary


def bot(name, place, **more):
    return seat(None, place) | {"kind": f"bot:{name}", "face": None} | more


def duel(level, won):
    return seat("a", 1 if won else 2), bot(level, 2 if won else 1)


@pytest.fixture
def wide_ladder(monkeypatch):
    """Ratings that stay the same when the levels are measured again."""
    monkeypatch.setitem(BOT_RATINGS, "tiles", {f"level{at + 1}": 200 + 400 * at for at in range(5)})


@pytest.mark.parametrize("game", BOT_RATINGS)
def test_each_level_is_rated_above_the_one_before_and_none_below_zero(game):
    ratings = [BOT_RATINGS[game][f"level{at + 1}"] for at in range(5)]
    assert ratings == sorted(set(ratings))
    assert ratings[0] >= 0


@pytest.mark.usefixtures("wide_ladder")
def test_a_rating_stops_at_zero_and_the_next_win_shows():
    skill = Skill()
    for _ in range(100):
        skill = after_match(summary(*duel("level1", False)), {"a": skill})["a"]
    assert skill.rating == 0
    assert after_match(summary(*duel("level1", True)), {"a": skill})["a"].rating > 0


@pytest.mark.usefixtures("wide_ladder")
@pytest.mark.parametrize(("level", "lead"), [("level2", -125), ("level3", 0), ("level4", 150)])
def test_a_player_who_wins_a_steady_share_against_a_level_settles_near_the_matching_rating(level, lead):
    chance, skill, ratings = random.Random(1), Skill(), []
    wins = round(20 * win_share(lead))
    for _ in range(40):
        for at in chance.sample(range(20), 20):
            skill = after_match(summary(*duel(level, at < wins)), {"a": skill})["a"]
            ratings.append(skill.rating)
    assert win_share(mean(ratings[-200:]) - BOT_RATINGS["tiles"][level]) == pytest.approx(wins / 20, abs=0.02)


@pytest.mark.usefixtures("wide_ladder")
def test_a_stronger_level_gives_more_and_takes_less():
    won, lost = ([ratings_after(*duel(level, it))["a"] for level in ("level1", "level5")] for it in (True, False))
    assert lost[0] < lost[1] <= 1000 <= won[0] < won[1]


@pytest.mark.usefixtures("wide_ladder")
def test_at_a_mixed_table_the_levels_count_and_other_bots_do_not():
    people = seat("a", 2), seat("b", 3)
    alone, mixed = ratings_after(*people), ratings_after(*people, bot("level2", 1))
    assert mixed.keys() == {"a", "b"}
    assert all(mixed[it] < alone[it] for it in alone)
    assert ratings_after(*people, bot("hard", 1)) == ratings_after(*people, bot("level3", 1, unrated=True)) == alone


@pytest.mark.parametrize("game", BOT_RATINGS)
@pytest.mark.parametrize("opponents", [1, 3])
def test_a_newcomer_is_placed_after_15_matches(game, opponents):
    limit = 175 if (game, opponents) == ("letters", 1) else 100  # That ladder is twice as long as the others.
    assert median(placing_error(game, opponents, seed) for seed in range(100)) < limit
    assert median(placing_error(game, opponents, seed, matches=0) for seed in range(100)) > limit


def result(*seats, **more):
    return Seated(summary(*seats, **{"id": "id", "rounds": 1} | more), 0)


def test_wins_and_streaks_leave_out_what_the_player_did_not_play():
    win, loss = result(*duel("level1", True)), result(*duel("level1", False))
    left = result(seat("a", 1, left=True), bot("level1", 2))
    absent = result(seat("a", 2) | {"absent": True}, bot("level1", 1))
    found = by_game([win, win, absent, win, left, win, result(*loss.summary["seats"], game="rami"), win])
    figures = {game: [it[name] for name in ("games", "wins", "streak", "best_streak")] for game, it in found.items()}
    assert figures == {"tiles": [6, 5, 2, 3], "rami": [1, 0, 0, 0]}


def test_the_best_rounds_are_the_widest_wins_and_older_results_give_what_they_have():
    older = seat("a", 1), bot("easy", 2, total=-20)
    newer = result(*older, rounds=4, scores=[[0, -5], [-90, 0], [30, -30], [0, -4]])
    found = by_game([result(*older), result(*older, rounds=3), newer])["tiles"]["best_rounds"]
    assert [(it["score"], it["lead"]) for it in found] == [(30, 60), (0, 20), (0, 5)]


def test_the_record_follows_a_player_through_a_new_name_and_counts_each_bot_of_a_level():
    first = result(seat("a", 2), seat("b", 1), bot("level1", 2), bot("level1", 4))
    second = result(seat("a", 1), seat("b", 2) | {"name": "New"}, bot("level1", 3), seat(None, 4) | {"name": "Guest"})
    found = by_game([first, second])["tiles"]["opponents"]
    assert [(it["name"], it["kind"], it["ahead"], it["behind"], it["tied"]) for it in found] == [
        (None, "bot:level1", 2, 0, 1),
        ("New", "human", 1, 1, 0),
        ("Guest", "human", 1, 0, 0),
    ]
    crowd = [result(seat("a", 1), seat(f"other {number}", 2)) for number in range(MOST_OPPONENTS + 5)]
    assert len(by_game(crowd)["tiles"]["opponents"]) == MOST_OPPONENTS
