"""The processor time of one seat's review, and how many turns it calls costly: python -m benchmarks.review [ROUNDS]"""

import sys
import time
from collections import Counter
from statistics import median

from chevalet.games import KITS
from chevalet.study.review import weighing
from harness.servers.recorded import Chooser, looking_ahead, record_of, turns_of, verdict_on

ROUNDS = 10


def measure(game: str, seats: int, who: str, choose: Chooser, rounds: int) -> None:
    totals, slowest = [], 0.0
    grades: Counter[str] = Counter()
    for number in range(rounds):
        record, times = record_of(game, seats, f"review-{number}", choose), []
        for action in turns_of(record, 0):
            started = time.process_time()
            grades[verdict_on(record, action)["grade"]] += 1
            times.append(time.process_time() - started)
        totals.append(sum(times))
        slowest = max(slowest, *times)
    print(f"{game}, {seats} seats, {who}: median {median(totals):.1f} s, most {max(totals):.1f} s,", end=" ")
    print(f"slowest request {slowest:.2f} s; {grades.total() / rounds:.0f} turns a round,", end=" ")
    print(f"{grades['costly']} costly of {grades['costly'] + grades['sound']} with a choice", flush=True)


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else ROUNDS
    for game, kit in KITS.items():
        if kit.engine.play_out is not None:
            weighing.warm(kit)
            for seats in (2, kit.game.usual_seats):
                measure(game, seats, "greedy", kit.bots["greedy"]().choose, rounds)
            measure(game, kit.game.usual_seats, "the engine's own choices", looking_ahead(game, 400), rounds)


if __name__ == "__main__":
    main()
