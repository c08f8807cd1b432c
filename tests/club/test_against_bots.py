"""Ratings and statistics of those who play against the levels of bot."""

import random
from statistics import mean

import pytest

from benchmarks.ratings import win_share
from chevalet.club.bot_ratings import BOT_RATINGS
from chevalet.club.ratings import Skill, after_match, why_unrated
from chevalet.club.statistics import MOST_OPPONENTS, Seated, by_game
from chevalet.match import commands
from chevalet.match.views.summary import summary_of
from tests.club.test_ratings import ratings_after, seat, summary
from tests.match.played import applied, created, detail, token
from tests.match.test_holders import FIRST
from tests.match.test_start_and_pause import do


def bot(name, place, **more):
    return seat(None, place) | {"kind": f"bot:{name}", "face": None} | more


def duel(level, won):
    return seat("a", 1 if won else 2), bot(level, 2 if won else 1)


@pytest.fixture
def wide_ladder(monkeypatch):
    """Ratings that stay the same when the levels are measured again."""
    monkeypatch.setitem(BOT_RATINGS, "tiles", {f"level{at + 1}": 200 + 750 * at for at in range(5)})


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
    assert skill.rating == Skill(-1.0).rating == 0
    assert after_match(summary(*duel("level1", True)), {"a": skill})["a"].rating > 0


@pytest.mark.usefixtures("wide_ladder")
@pytest.mark.parametrize(("level", "lead"), [("level2", -500), ("level3", 0), ("level4", 600)])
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
def test_at_a_mixed_table_the_levels_count_unless_a_player_was_absent():
    people = seat("a", 2), seat("b", 3)
    alone, mixed = ratings_after(*people), ratings_after(*people, bot("level3", 1))
    assert mixed.keys() == {"a", "b"}
    assert all(mixed[it] < alone[it] for it in alone)
    assert ratings_after(*people, bot("hard", 1)) == ratings_after(*people, bot("level3", 1, swapped=True)) == alone
    assert ratings_after(people[0], people[1] | {"absent": True}, bot("level3", 1)) == alone


def solo(*bots):
    return do(created(seats=["human", *(f"bot:{it}" for it in bots)]), commands.claim, FIRST, token(0))


def after_draws(match, turns):
    """Let every seat draw so many times."""
    for _ in range(turns * len(match.seats)):
        match = applied(match, commands.acting(match.state.turn, match.game.parse_action({"type": "draw"})))
    return match


def why(match):
    view = detail(match, 0)
    assert view["rated"] == (view["why_unrated"] is None)
    return view["why_unrated"]


def test_the_view_says_why_a_match_against_bots_does_not_count():
    match = after_draws(solo("level2"), 2)
    assert why(match) is None
    assert why(created(seats=["human", "bot:level2"])) == "no_player"
    assert why(solo("greedy")) == why(do(match, commands.replace_seat, FIRST, 1, "bot:level5")) == "no_opponent"
    assert why(match.after({"type": "hint", "seat": 0, "at": 0})) == "hint"
    assert why(do(match, commands.end)) == "cut_short"
    lent = do(match, commands.stand_in, FIRST, 0, True, ())
    assert [why(after_draws(lent, turns)) for turns in (2, 3)] == [None, "absent"]


def test_leaving_is_a_loss_once_the_player_has_moved():
    def left_after(turns):
        match = do(after_draws(solo("level2"), turns), commands.leave, FIRST, 0)
        return summary_of(do(after_draws(match, 3), commands.end))

    assert why_unrated(left_after(0)) == "absent"
    assert why_unrated(left_after(1)) is None
    assert after_match(left_after(1), {})[FIRST.id].rating == ratings_after(*duel("level2", False))["a"]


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
