"""The rami solver beside the plain integer program that the tests use as their oracle, in CPU time."""

import time
from contextlib import suppress
from statistics import median

from benchmarks.timing import against
from chevalet import MalformedInput, rami
from chevalet.games import KITS
from harness.oracles.cases import cases, position
from harness.oracles.rami import best_rami

FULL_TABLE = "10S 10H 10D | 6C JK 8C | JS JK KS | 3S 4S 5S | QH KH AH | 6H 7H 8H | 8S 8H JK | 9H 10H JH"
HANDS = {
    "a mixed hand": "7C 9S QS 2S 5H 9C 4D 5D 10C 8D KD JK JK JK",
    "one suit": "AS QS 5S 6S 7S 4S 2S 9S JS 8S 3S JK JK JK",
}
HOUSE_RULES = {
    "pure_run": rami.Rules(pure_run=True),
    "jokers_per_meld=one": rami.Rules(jokers_per_meld="one"),
    "take_discard=to_lay": rami.Rules(take_discard="to_lay"),
    "traditional": rami.Rules.build("traditional"),
}


def oracle(start: rami.Position) -> object:
    return best_rami(
        start.table.to_json(),
        start.rack.to_json(),
        start.opened,
        start.rules.to_json(),
        (start.taken and str(start.taken)) or None,
    )


def cpu_seconds(start: rami.Position) -> float:
    started = time.process_time()
    rami.best_play(start)
    return time.process_time() - started


def typical_times(*lists: list[rami.Position]) -> list[list[float]]:
    """Return the median time of each position of each list. The lists take turns, so that they share the noise."""
    runs = [[[cpu_seconds(start) for start in starts] for starts in lists] for _ in range(9)]
    return [[median(times) for times in zip(*passes, strict=True)] for passes in zip(*runs, strict=True)]


def against_oracle(starts: list[rami.Position]) -> None:
    (ours,) = typical_times(starts)
    started = time.process_time()
    for start in starts:
        oracle(start)
    theirs = time.process_time() - started
    ratio = theirs / sum(ours)
    print(f"{len(starts)}: {sum(ours) / len(starts) * 1e6:.0f} µs each, against {theirs / len(starts) * 1e3:.1f} ms")
    print(f"{ratio:.0f} times faster", against(ratio, 30))
    print(f"slowest: {max(ours) * 1e3:.1f} ms for {starts[ours.index(max(ours))]}")


def house_rules(starts: list[rami.Position]) -> None:
    """Time each house rule against the default, on those of the positions that it allows."""
    for name, rules in HOUSE_RULES.items():
        allowed, changed = [], []
        for start in starts:
            with suppress(MalformedInput):
                changed.append(rami.Position.parse(start.table, start.rack, start.opened, rules, start.taken))
                allowed.append(rami.Position.parse(start.table, start.rack, start.opened, taken=start.taken))
        default, theirs = map(sum, typical_times(allowed, changed))
        ratio = theirs / default
        print(f"{name}, {len(allowed)} positions: {ratio:.2f} times the default", against(ratio, 3, at_most=True))


def hard_hands() -> None:
    for name, hand in HANDS.items():
        for opened, opening in ((True, 0), (False, 0), (False, 51)):
            start = rami.Position.parse(FULL_TABLE, hand, opened, rami.Rules(opening=opening))
            print(f"six jokers, {name}, {opened=}, {opening=}: {typical_times([start])[0][0] * 1e3:.1f} ms")
    for start in map(position, cases("rami", "slow")):
        print(f"{start.rack}: {typical_times([start])[0][0] * 1e3:.1f} ms")


def main() -> None:
    KITS["rami"].warm()
    starts = [position(case) for case in cases("rami", "rami-plays")]
    against_oracle(starts)
    house_rules(starts + [position(case) for case in cases("rami", "house-plays")])
    hard_hands()


if __name__ == "__main__":
    main()
