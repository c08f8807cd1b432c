"""The kernels answer without Numba, and as they do when they are compiled."""

import os
import pickle
import subprocess
import sys
from itertools import islice

from chevalet import letters, rami, tiles
from chevalet.games import KITS
from harness.oracles.cases import cases, position
from tests.helpers import states_of

EVERY = int(os.environ.get("EVERY_NTH_CASE", 6))


def answers():
    """Return something of all that rests on a kernel."""
    found = {}
    for game, plays in (("tiles", "tile-plays"), ("rami", "rami-plays")):
        solver, positions = KITS[game].solver, map(position, cases(game, plays, "house-plays", "tricky-plays")[::EVERY])
        found[game] = [solver.solve(it, solver.goals[at % len(solver.goals)]) for at, it in enumerate(positions)]
    for game, kit in KITS.items():
        kit.warm()
        for bot in kit.bots:
            found[game, bot] = states = list(islice(states_of(game, [bot, bot], seed=bot), 48 // EVERY))
        found[game, "hint"] = kit.solver.hint(kit.game.view(states[-1], states[-1].turn).position)
    for game, table in (
        (tiles, "R4 R5 | R6 R7 R8 R9 | K9 B9"),
        (rami, "8S | 5H 6H 7H | 8D | JK"),
        (letters, "TPRO | ELBAT"),
    ):
        found[table] = game.mend(table)
        assert found[table].after
    for name, game in (("tiles", tiles), ("rami", rami)):
        states = list(states_of(name, ["medium"] * 3, seed="values"))[:-1]
        views = [game.GAME.view(it, it.turn) for it in states[:: len(states) // 3]]
        found[name, "values"] = [game.values(view) for view in views]
    return found


def batch():
    return tiles.best_plays(map(position, cases("tiles", "tile-plays")[:: 5 * EVERY]))


def run(script, **environment):
    return subprocess.check_output([sys.executable, "-W", "error", "-c", script], env=os.environ | environment)


def test_all_comes_out_the_same_with_no_numba_and_no_threads_or_processes():
    script = """
import os, pickle, subprocess, sys, threading
sys.modules["numba"] = None
from chevalet.support import jit
from chevalet.tiles.solver.kernel import sweep
from tests.support.test_interpreted import answers, batch
plays = batch()
threading.Thread.start = subprocess.Popen = os.fork = None
sys.stdout.buffer.write(pickle.dumps((answers(), plays, sweep.spent / jit.ALLOWANCE)))
"""
    *interpreted, allowances = pickle.loads(run(script))
    assert interpreted == [answers(), batch()]
    assert allowances > 1.5


def test_a_usual_position_of_each_game_needs_no_numba(tmp_path):
    script = """
import sys
from chevalet import letters, rami, tiles
for game, table, rack in ((tiles, "R4 J R6", "R5 K9 B9"), (rami, "", "5H 6H 7H KS"), (letters, "PORT", "S")):
    print(len(game.best_play(game.Position.parse(table, rack)).laid))
print("numba" in sys.modules)
"""
    printed = run(script, NUMBA_CACHE_DIR=str(tmp_path)).decode().split()
    assert (printed, list(tmp_path.iterdir())) == (["3", "3", "1", "False"], [])


def test_a_hard_position_ends_up_compiled():
    script = """
from chevalet import tiles
from chevalet.tiles.solver.kernel import sweep
from harness.oracles.cases import cases, position
print(tiles.best_play(position(cases("tiles", "slow")[0])).after, len(sweep.compiled.signatures))
"""
    expected = tiles.best_play(position(cases("tiles", "slow")[0]), tidy=False)
    assert run(script).decode().split() == [*str(expected.after).split(), "1"]
