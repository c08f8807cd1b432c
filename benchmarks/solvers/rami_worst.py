"""A hill climb towards the rami positions that take the solver longest.

python -m benchmarks.solvers.rami_worst [seconds of CPU] [seed] [cards in the largest hand]
"""

import json
import resource
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random

from chevalet import IllegalTurn, MalformedInput, Pieces, Table, rami
from chevalet.games import KITS
from chevalet.rami.rules import CARDS, JOKER
from chevalet.rami.solver.best import LARGEST_HAND
from harness.oracles.cases import cases, position
from harness.oracles.rami_positions import random_meld, random_position, random_rules

KIT = KITS["rami"]
# A climb ends after this many changes in a row that make the position no slower.
PATIENCE = 120


def cpu_seconds(start: rami.Position) -> float:
    started = time.process_time()
    KIT.solver.solve(start)
    return time.process_time() - started


def changed(random: Random, start: rami.Position, largest: int) -> rami.Position:
    """Return a position that differs in a card, a meld or a rule. It may hold more cards than the box does."""
    hand, table, kind = list(start.rack), list(start.table), random.random()
    if kind < 0.55:
        if len(hand) == largest or (len(hand) > 2 and random.random() < 0.3):
            hand.remove(random.choice(hand))
        hand.append(JOKER if random.random() < 0.15 else random.choice(CARDS))
        return replace(start, rack=Pieces(hand), taken=start.taken if start.taken in hand else None)
    if kind < 0.8:
        if table and random.random() < 0.5:
            table.remove(random.choice(table))
        return replace(start, table=Table([*table, random_meld(random, CARDS)]))
    if kind < 0.95:
        name = random.choice(["opening", "pure_run", "jokers_per_meld", "take_discard", "joker_count"])
        value = random.randint(0, 120) if name == "opening" else getattr(random_rules(random), name)
        rules = rami.Rules.build(rules={**start.rules.to_json(), name: value})
        return rami.Position(start.table, start.rack, start.opened, rules, start.taken)
    return replace(start, opened=random.random() < 0.3, taken=random.choice([None, *hand]))


def neighbour(random: Random, start: rami.Position, largest: int) -> rami.Position:
    while True:
        other = changed(random, start, largest)
        with suppress(MalformedInput):
            return rami.Position.parse(other.table, other.rack, other.opened, other.rules, other.taken)


def climb(random: Random, start: rami.Position, largest: int, deadline: float) -> rami.Position:
    worst, failures = cpu_seconds(start), 0
    while failures < PATIENCE and time.process_time() < deadline:
        other, failures = neighbour(random, start, largest), failures + 1
        if (taken := cpu_seconds(other)) > worst:
            start, worst, failures = other, taken, 0
    return start


def starts(random: Random, largest: int) -> Iterator[rami.Position]:
    """Yield the known slow positions and random ones in turn."""
    slow = [position(case) for case in cases("rami", "slow")]
    slow = [start for start in slow if len(start.rack) <= largest]
    for turn in count():
        yield slow[turn // 2 % len(slow)] if turn % 2 else random_position(random, largest)


def referee_seconds(start: rami.Position) -> float:
    play = KIT.solver.solve(start)
    started = time.process_time()
    try:
        rami.check(start, play.after, play.discard)
    except IllegalTurn:
        if play.put_back is None:
            raise
    return time.process_time() - started


def as_query(start: rami.Position) -> str:
    taken = start.taken and str(start.taken)
    query = {"table": str(start.table), "rack": str(Pieces(sorted(start.rack))), "opened": start.opened, "taken": taken}
    return json.dumps({"game": "rami", **query, "rules": start.rules.to_json()})


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main(seconds: int = 60, seed: int = 1, largest: int = LARGEST_HAND) -> None:
    KIT.warm()
    random, deadline, before = Random(seed), time.process_time() + seconds, peak_megabytes()
    found = []
    for start in starts(random, largest):
        if time.process_time() > deadline:
            break
        worst = climb(random, start, largest, min(deadline, time.process_time() + seconds / 6))
        found.append((min(cpu_seconds(worst) for _ in range(3)), worst))
    for taken, worst in sorted(found, key=lambda it: -it[0])[:5]:
        times = f"{taken * 1e3:.0f} ms, {KIT.solver.solve(worst).proof}, referee {referee_seconds(worst) * 1e3:.1f} ms"
        print(times, as_query(worst))
    print(f"{len(found)} climbs; the peak memory grew by {peak_megabytes() - before:.0f} MB")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
