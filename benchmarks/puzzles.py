"""The CPU time that making a puzzle takes, for each game and grade, and finding a round's missed chances.

`python -m benchmarks.puzzles [COUNT]` makes that many puzzles of each kind.
"""

import json
import sys
import time
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from statistics import median
from typing import TypeVar

from benchmarks.timing import against
from chevalet import records
from chevalet.games import KITS
from chevalet.study import puzzles
from harness.servers.recorded import record_of

T = TypeVar("T")
TARGET = 0.3
GAMES = (("tiles", "en"), ("rami", "en"), ("letters", "en"), ("letters", "fr"))
ROUNDS = 8


def timed(job: Callable[[], T]) -> tuple[float, T]:
    started = time.process_time()
    result = job()
    return time.process_time() - started, result


def report(name: str, times: list[float], note: str) -> None:
    print(f"{name}: median {median(times):.3f} s, worst {max(times):.3f} s {against(max(times), TARGET, True)}; {note}")


def making(game: str, language: str, count: int) -> None:
    kit, name = KITS[game], f"{game} {language}" if game == "letters" else game
    kit.warm()
    puzzles.of_series(kit, 1, "warm", language)
    for grade in puzzles.GRADES:
        made = [timed(partial(puzzles.of_series, kit, grade, f"bench {at}", language)) for at in range(count)]
        others = sum(puzzle["grade"] != grade for _, puzzle in made)
        pieces = max(sum(map(len, puzzle["table"])) for _, puzzle in made)
        report(f"{name}, grade {grade}", [it for it, _ in made], f"{others} of another grade, {pieces} on the table")
    step = timedelta((date.max - date.min).days // max(count - 1, 1))
    made = [timed(partial(puzzles.daily, kit, date.min + at * step, language)) for at in range(count)]
    report(f"{name}, daily", [it for it, _ in made], f"grades {sorted({puzzle['grade'] for _, puzzle in made})}")


def chances(game: str, preset: str | None) -> None:
    """Time the first seat of rounds between `easy` bots, which overlook many a way out."""
    kit, found = KITS[game], []
    for seed in range(ROUNDS):
        record = record_of(game, 2, f"bench {seed}", kit.bots["easy"]().choose, preset)
        found.append(timed(partial(puzzles.missed_chances, kit, records.one_round(json.dumps(record), 1)[1], 0)))
    name = f"{game} {preset or 'classic'}, missed chances of a round"
    report(name, [it for it, _ in found], f"{sum(len(it) for _, it in found)} in {ROUNDS} rounds")


def main() -> None:
    for game, language in GAMES:
        making(game, language, int(sys.argv[1]) if len(sys.argv) > 1 else 50)
    for game, preset in (
        ("tiles", None),
        ("rami", None),
        ("rami", "traditional"),
        ("letters", None),
        ("letters", "race"),
    ):
        chances(game, preset)


if __name__ == "__main__":
    main()
