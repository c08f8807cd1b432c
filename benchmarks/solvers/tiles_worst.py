"""The positions of tiles that take the solver longest: `python -m benchmarks.solvers.tiles_worst [SECONDS]`.

It deals positions of every size under random rules, and changes the slowest a little for as long as they get slower.
"""

import json
import random
import resource
import sys
import time
from dataclasses import replace
from typing import NamedTuple

from benchmarks.timing import against
from chevalet import Pieces, Table, tiles
from chevalet.core.deal import unbox
from chevalet.core.pieces import minus
from chevalet.core.play import Goal
from chevalet.games import KITS
from chevalet.tiles.rules import JOKER
from harness.oracles.cases import cases, position

KEPT = 12


class Trial(NamedTuple):
    seconds: float
    start: tiles.Position
    goal: Goal
    proof: str


def tried(start: tiles.Position, goal: Goal) -> Trial:
    """Time all that `chevalet solve` does, and the referee's verdict on its answer."""
    began = time.process_time()
    play = KITS["tiles"].solver.solve(start, goal)
    if play.laid:
        assert play.steps and tiles.check(start, play.after)
    return Trial(time.process_time() - began, start, goal, play.proof)


def dealt(generator: random.Random) -> tiles.Position:
    rules = tiles.Rules(
        opening=generator.choice([30, 60, 120]),
        opening_turn=generator.choice(["locked", "free", "free"]),
        jokers=generator.choice(["swap", "free", "locked"]),
        sets=generator.choice([2, 3, 3]),
        joker_count=generator.choice([2, 4, 4]),
        high_one=generator.random() < 0.5,
    )
    box = [tile for tile in unbox(rules.box) if tile != JOKER]
    down = generator.sample(box, generator.randint(0, len(box))) + [JOKER] * generator.randint(0, rules.joker_count)
    play = tiles.best_play(tiles.Position(Table(), Pieces(down), True, rules))
    table = play.after if play else Table()
    left = minus(unbox(rules.box), table.pieces)
    rack = generator.sample(left, generator.randint(0, min(len(left), generator.choice([20, 60, 160]))))
    rack = [tile for tile in rack if tile != JOKER] + [JOKER] * generator.randint(0, left.jokers)
    return tiles.Position(table, Pieces(rack), generator.random() < 0.6, rules)


def changed(start: tiles.Position, generator: random.Random) -> tiles.Position:
    table = Table([meld for meld in start.table if generator.random() > 0.03])
    rack = [tile for tile in start.rack if generator.random() > 0.05]
    left = minus(unbox(start.rules.box), [*table.pieces, *rack])
    return replace(start, table=table, rack=Pieces(rack + generator.sample(left, min(len(left), 2))))


def megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main(seconds: float) -> None:
    KITS["tiles"].warm()
    generator, before, end = random.Random(0), megabytes(), time.process_time() + seconds
    worst = [tried(position(case), case["goal"]) for case in cases("tiles", "slow")]
    print("the slow cases:", ", ".join(f"{trial.seconds:.2f} s ({trial.proof})" for trial in worst))
    proofs: list[str] = []
    while time.process_time() < end:
        if len(proofs) < 200 or generator.random() < 0.8:
            trial = tried(dealt(generator), generator.choice(["tiles", "points"]))
            proofs.append(trial.proof)
        else:
            parent = generator.choice(worst)
            trial = tried(changed(parent.start, generator), parent.goal)
        worst = sorted([*worst, trial], key=lambda it: -it.seconds)[:KEPT]
    print(f"{len(proofs)} dealt:", ", ".join(f"{proofs.count(proof)} {proof}" for proof in sorted(set(proofs))))
    for taken, start, goal, proof in worst[:3]:
        query = {"rules": start.rules.to_json(), "opened": start.opened, "goal": goal}
        print(f"{taken:.2f} s, {proof}:", json.dumps(query | {"table": str(start.table), "rack": str(start.rack)}))
    print(f"worst: {worst[0].seconds:.2f} s", against(worst[0].seconds, 1, at_most=True))
    print(f"memory: {megabytes() - before:.0f} MB more", against(megabytes() - before, 100, at_most=True))


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else 300)
