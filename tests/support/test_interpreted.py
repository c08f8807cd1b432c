"""The solvers answer before Numba is loaded, and as they do afterwards."""

import os
import subprocess
import sys
from contextlib import contextmanager
from itertools import islice

import pytest

from chevalet import tiles
from chevalet.games import KITS
from chevalet.letters.solver.kernel import extensions, remake
from chevalet.rami.solver.kernel import choose
from chevalet.support import jit
from chevalet.tiles.solver.kernel import sweep
from harness.oracles.cases import cases, position
from tests.helpers import states_of

EVERY = int(os.environ.get("EVERY_NTH_CASE", 6))


@contextmanager
def interpreted():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(jit, "PATIENCE_SECONDS", 1e6)
        for entry in (sweep, choose, remake, extensions):
            patch.setattr(entry, "is_loaded", False)
            patch.setitem(vars(entry), "compiled", None)
        yield


@pytest.mark.parametrize(("game", "plays"), [("tiles", "tile-plays"), ("rami", "rami-plays")])
def test_the_worked_plays_come_out_the_same(game, plays):
    positions = [position(case) for case in cases(game, plays, "house-plays", "tricky-plays")[::EVERY]]
    asked = [(it, KITS[game].solver.goals[at % len(KITS[game].solver.goals)]) for at, it in enumerate(positions)]
    with interpreted():
        answers = [KITS[game].solver.solve(*it) for it in asked]
    assert answers == [KITS[game].solver.solve(*it) for it in asked]


@pytest.mark.parametrize("bot", ["level1", "level5", "medium"])
def test_bots_of_letters_play_the_same(bot):
    def first_turns():
        return list(islice(states_of("letters", [bot, bot], seed=bot), 48 // EVERY))

    with interpreted():
        states = first_turns()
    assert (states, bool(states[-1].table)) == (first_turns(), True)


def run(script, **environment):
    return subprocess.check_output([sys.executable, "-c", script], text=True, env=os.environ | environment).split()


def test_a_usual_position_of_each_game_needs_no_numba(tmp_path):
    script = """
import sys
from chevalet import letters, rami, tiles
for game, table, rack in ((tiles, "R4 J R6", "R5 K9 B9"), (rami, "", "5H 6H 7H KS"), (letters, "PORT", "S")):
    print(len(game.best_play(game.Position.parse(table, rack)).laid))
print("numba" in sys.modules)
"""
    assert (run(script, NUMBA_CACHE_DIR=str(tmp_path)), list(tmp_path.iterdir())) == (["3", "3", "1", "False"], [])


def test_a_call_that_outlasts_the_patience_is_begun_again_in_compiled_code():
    script = """
import sys
from chevalet import tiles
from chevalet.support import jit
from harness.oracles.cases import cases, position
jit.PATIENCE_SECONDS = 0.05
print(tiles.best_play(position(cases("tiles", "slow")[0])).after, "numba" in sys.modules)
"""
    expected = tiles.best_play(position(cases("tiles", "slow")[0]), tidy=False)
    assert run(script) == [*str(expected.after).split(), "True"]
