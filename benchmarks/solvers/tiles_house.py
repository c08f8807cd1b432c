"""What the house rules of tiles cost the solver, beside the default rules on the same positions."""

import time
from dataclasses import replace
from statistics import median

from benchmarks.timing import against
from chevalet import tiles
from chevalet.games import KITS
from harness.oracles.cases import cases, position

# Positions that the default rules allow too, so none has a 1 after a 13 on its table.
STARTS = [
    replace(start, rules=tiles.Rules())
    for start in map(position, cases("tiles", "tile-plays", "house-plays"))
    if not start.rules.high_one and start.rules.sets == 2
]
HOUSE_RULES = {
    "jokers=locked": tiles.Rules(jokers="locked"),
    "high_one": tiles.Rules(high_one=True),
    "both": tiles.Rules(jokers="locked", high_one=True),
}


def cpu_seconds(starts: list[tiles.Position], tidy: bool) -> float:
    began = time.process_time()
    for start in starts:
        tiles.best_play(start, tidy=tidy)
    return time.process_time() - began


def main() -> None:
    KITS["tiles"].warm()
    with_jokers = [start for start in STARTS if start.opened and start.table.pieces.jokers]
    for kind, usual in (("positions", STARTS), ("with a joker on the table", with_jokers)):
        for tidy in (False, True):
            each = median(cpu_seconds(usual, tidy) for _ in range(9)) / len(usual)
            print(f"{len(usual)} {kind}, {tidy=}: {each * 1e6:.0f} µs each by default")
            for name, rules in HOUSE_RULES.items():
                starts = [replace(start, rules=rules) for start in usual]
                ratio = median(cpu_seconds(starts, tidy) / cpu_seconds(usual, tidy) for _ in range(9))
                print(f"  {name}: {ratio:.2f} times", against(ratio, 3, at_most=True))


if __name__ == "__main__":
    main()
