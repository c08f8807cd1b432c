import random

import pytest

from chevalet import Action, MalformedInput, Table, arena
from chevalet.arena.intervals import rate_interval, score_interval


class Raises:
    def choose(self, view):
        raise KeyError("oops")


class Cheats:
    def choose(self, view):
        return Action.play(Table([view.position.rack]))


class DrawsThree:
    def choose(self, view):
        return Action.draw("penalty")


class Mute:
    def choose(self, view):
        return None


@pytest.mark.parametrize(
    ("bot", "cause"),
    [("Raises", "KeyError"), ("Cheats", "IllegalTurn"), ("Mute", "not an Action"), ("DrawsThree", "penalty")],
)
def test_a_faulty_bot_forfeits_with_a_message(bot, cause):
    good, bad, _ = arena.run(["easy", f"{__name__}:{bot}", "easy"], 3, workers=1)
    assert (bad.wins, bad.forfeits, good.wins, good.forfeits) == (0, 3, 1.5, 0)
    assert cause in bad.first_forfeit


def test_results_follow_from_the_seed_and_not_from_the_workers():
    assert arena.run(["medium", "greedy"], 20, 5, workers=1) == arena.run(["medium", "greedy"], 20, 5, workers=2)
    assert arena.run(["medium", "greedy"], 20, 5) != arena.run(["medium", "greedy"], 20, 6)


def test_rotation_cancels_the_luck_of_the_deal():
    assert [it.wins for it in arena.run(["greedy"] * 3, 12, game="rami")] == pytest.approx([4, 4, 4])


@pytest.mark.parametrize(
    ("game", "rounds", "better", "worse"),
    [
        ("tiles", 20, "medium", "easy"),
        ("tiles", 40, "greedy", "medium"),
        ("tiles", 20, "hard", "greedy"),
        ("rami", 200, "medium", "easy"),
        ("rami", 100, "greedy", "medium"),
        ("rami", 100, "hard", "greedy"),
        ("letters", 10, "medium", "easy"),
        ("letters", 10, "greedy", "medium"),
        ("letters", 60, "hard", "greedy"),
    ],
)
def test_the_ladder_is_in_order(game, rounds, better, worse):
    standings = arena.run([better, worse], rounds, 1, game=game, workers=1)
    assert standings[0].low > 0.5
    assert [it.forfeits for it in standings] == [0, 0]


def test_intervals_cover_the_truth_when_rounds_of_a_deal_go_together():
    generator, covered = random.Random(0), [0, 0]
    for _ in range(400):
        deals = [[float(generator.random() < 0.6)] * 2 for _ in range(80)]
        for at, interval in enumerate((rate_interval, score_interval)):
            covered[at] += interval(deals)[1] <= 0.6 <= interval(deals)[2]
    assert all(370 <= count <= 392 for count in covered)


@pytest.mark.parametrize("bots", [["easy"], ["easy", "wizard"], ["easy", "no_such_module:Bot"]])
def test_bad_line_ups_are_refused(bots):
    with pytest.raises(MalformedInput):
        arena.run(bots, 2)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"bots": "easy,easy"}, "bots"),
        ({"rounds": "2"}, "rounds"),
        ({"rules": "x"}, "rules"),
        ({"preset": 1}, "preset"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(arguments, named):
    with pytest.raises(MalformedInput, match=named):
        arena.run(**{"bots": ["easy", "easy"], "rounds": 2} | arguments)
