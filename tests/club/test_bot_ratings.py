"""The levels' ratings and the manual's chart follow from the manual's ladder."""

import pytest

from benchmarks.bots import ladder
from benchmarks.ratings import win_share
from chevalet.club.bot_ratings import BOT_RATINGS
from chevalet.club.ratings import Skill
from chevalet.games import KITS


def test_the_ratings_are_those_that_the_ladder_gives():
    assert {game: ladder.ratings(game) for game in KITS} == BOT_RATINGS


@pytest.mark.parametrize("game", KITS)
def test_the_ratings_predict_each_measured_share(game):
    ratings = {f"`{level}`": it for level, it in BOT_RATINGS[game].items()} | {"A plain player": Skill().rating}
    shares = ladder.read(game)
    assert len(shares) == 5
    for (first, other), share in shares.items():
        assert win_share(ratings[first] - ratings[other]) == pytest.approx(share.rate, abs=0.01)  # Ratings go by tens.


def test_the_manual_lists_the_ratings():
    assert ladder.table("Ratings") == [[game, *map(str, it.values())] for game, it in BOT_RATINGS.items()]


def test_the_chart_is_the_one_that_the_ladder_gives():
    assert ladder.CHART.read_text(encoding="utf-8") == ladder.chart()
