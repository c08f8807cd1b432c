"""The simpler play, in all three games."""

from itertools import islice

import pytest

from chevalet.core.solver import simpler
from chevalet.games import KITS
from chevalet.study.solve.queries import read_query
from chevalet.study.solve.solutions import solved_json
from harness.oracles.cases import cases, position
from tests.helpers import assert_steps_lead_to

# The rack has a run of its own, and one tile for each meld of the table: seven steps in all.
LONG = {
    "table": "K1 K2 K3 | R2 R3 R4 | B3 B4 B5 | K7 K8 K9 | R8 R9 R10 | B9 B10 B11",
    "rack": "K4 R5 B6 K10 R11 B12 O1 O2 O3",
}
WORDS = {"game": "letters", "table": "TERRITOIRE | TECHNIQUES | CURIOSITES | PAS | AUBE | TAXES", "rack": "GVOFNSG"}


def long_plays(game):
    kit = KITS[game]
    queries = cases(game, "tile-plays", "rami-plays", "house-plays") or [WORDS]
    plays = ((start, kit.solver.solve(start)) for start in map(position, queries))
    return ((start, best) for start, best in plays if len(best.steps) > 5)


@pytest.mark.parametrize("game", KITS)
def test_it_is_legal_and_takes_five_steps_at_most(game):
    kit, offered, plays = KITS[game], 0, list(islice(long_plays(game), 25))
    for start, best in plays:
        if play := kit.solver.simpler_play(start, best):
            assert kit.game.check(start, play.after, play.discard).laid == play.laid
            assert len(play.steps) <= 5
            assert game == "letters" or 0 < len(play.laid) <= len(best.laid)
            assert_steps_lead_to(play, start.rack)
            offered += 1
    assert offered > 0.9 * len(plays)


def test_it_is_offered_only_on_request_and_beside_a_long_play():
    assert "simpler" not in solved_json(LONG, "en")
    assert "simpler" not in solved_json({"table": "R4 R5 R6", "rack": "R7", "simpler": True}, "en")
    answer = solved_json(LONG | {"simpler": True}, "en")
    assert (len(answer["steps"]), len(answer["laid"])) == (7, 9)
    assert (len(answer["simpler"]["steps"]), len(answer["simpler"]["laid"])) == (5, 7)


def test_it_follows_the_goal():
    kit, start = read_query(LONG)
    play = kit.solver.simpler_play(start, kit.solver.solve(start, "points"), "points")
    assert play.laid.penalty == 12 + 11 + 10 + 6 + 6


def test_with_little_work_it_lays_less_and_is_still_legal(monkeypatch):
    kit, start = read_query(LONG)
    monkeypatch.setattr(simpler, "WORK", 2 * simpler.CHECK)
    play = kit.solver.simpler_play(start, kit.solver.solve(start))
    assert 0 < len(kit.game.check(start, play.after).laid) < 7
