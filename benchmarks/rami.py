"""The rami solver beside the plain integer program that the tests use as their oracle."""

from functools import partial
from statistics import median

from benchmarks.timing import against, each, typical
from chevalet import rami
from harness.cases import cases, position
from harness.oracles import Program
from harness.rami_oracle import best_rami

FULL_TABLE = "10S 10H 10D | 6C JK 8C | JS JK KS | 3S 4S 5S | QH KH AH | 6H 7H 8H | 8S 8H JK | 9H 10H JH"
HANDS = {
    "a mixed hand": "7C 9S QS 2S 5H 9C 4D 5D 10C 8D KD JK JK JK",
    "one suit": "AS QS 5S 6S 7S 4S 2S 9S JS 8S 3S JK JK JK",
}


def oracle(start: rami.Position) -> object:
    return best_rami(
        start.table.to_json(),
        start.rack.to_json(),
        start.opened,
        start.rules.to_json(),
        (start.taken and str(start.taken)) or None,
    )


def main() -> None:
    starts = [position(case) for case in cases("rami", "rami-plays")]
    ours = [median(times) for times in zip(*(each(rami.best_play, starts) for _ in range(5)), strict=True)]
    theirs, solving = sum(each(oracle, starts)), Program.seconds
    ratio = theirs / sum(ours)
    print(f"{len(starts)}: {sum(ours) / len(starts) * 1e6:.0f} µs each, against {theirs / len(starts) * 1e3:.1f} ms")
    print(f"{ratio:.0f} times faster", against(ratio, 30), f"and {solving / sum(ours):.0f} times its MILP solver alone")
    print(f"slowest: {max(ours) * 1e3:.1f} ms for {starts[ours.index(max(ours))]}")
    for name, hand in HANDS.items():
        for opened, preset in ((True, "classic"), (False, "classic"), (False, "rami51")):
            start = rami.Position.parse(FULL_TABLE, hand, opened, rami.Rules.build(preset))
            print(f"six jokers, {name}, {opened=}, {preset}: {typical(partial(rami.best_play, start)) * 1e3:.1f} ms")


if __name__ == "__main__":
    main()
