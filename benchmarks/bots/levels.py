"""The five levels of one game against their targets.

python -m benchmarks.bots.levels tiles [--rows steps ...] [--seed N]

Manners and speed come from the same rounds as the results.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from benchmarks.bots.contests import Manners, Measure, measure
from chevalet.core.bots.bot import LEVEL_NAMES
from chevalet.games import KITS

SEED = 7310  # No bot was tuned on its deals. Tune on another.
GROUPS = ("steps", "plain", "greedy", "table", "traditional", "copies")
AGAINST_GREEDY = {"tiles": 0.82, "rami": 0.72, "letters": 0.5}


class Row(NamedTuple):
    """A contest. `--rows` picks it by its `group` or its `name`."""

    group: str
    name: str
    bots: tuple[str, ...]
    preset: str | None = None


def rows_of(game: str) -> Iterator[Row]:
    seats, top = KITS[game].game.usual_seats, LEVEL_NAMES[-1]
    for lower, upper in pairwise(LEVEL_NAMES):
        yield Row("steps", f"{upper}-{lower}", (upper, lower))
    yield Row("plain", "plain-level1", (f"benchmarks.bots.plain_players:Plain{game.title()}", LEVEL_NAMES[0]))
    yield Row("greedy", f"{top}-greedy", (top, "greedy"))
    yield Row("table", f"{top}-table", (top, *["greedy"] * (seats - 1)))
    if game == "rami":
        yield Row("traditional", f"{top}-traditional", (top, "greedy"), "traditional")
    for level in LEVEL_NAMES:
        yield Row("copies", f"{level}-copies", (level,) * seats)


def verdict(target: str, is_met: bool) -> str:
    return f" [{target}: {'met' if is_met else 'MISSED'}]"


def judge(game: str, row: Row, result: Measure) -> str:
    first = result.standings[0]
    scores_more = verdict("better score", first.mean_score > result.others_score)
    if row.group == "steps":
        return verdict("55% to 85%", 0.55 <= first.win_rate <= 0.85) + scores_more
    if row.group == "plain":
        return verdict("at least 50%", first.win_rate >= 0.5)
    if row.group == "greedy":
        return verdict(f"at least {AGAINST_GREEDY[game]:.0%}", first.win_rate >= AGAINST_GREEDY[game]) + scores_more
    if row.group in ("table", "traditional"):
        return scores_more
    if row.group == "copies" and game == "tiles" and first.name != LEVEL_NAMES[0]:
        return verdict("at most 15%", result.blocked <= 0.15)
    return ""


def judge_manners(manners: Manners) -> str:
    return (
        verdict("lays on half", manners.laying_share >= 0.5)
        + verdict("last play at most 8", manners.last_play <= 8)
        + verdict("under 500 ms", manners.slow_ms < 500)
    )


def by_level(row: Row, result: Measure) -> dict[str, Manners]:
    levels: dict[str, Manners] = defaultdict(Manners)
    for name, manners in zip(row.bots, result.manners, strict=True):
        if name in LEVEL_NAMES:
            levels[name].add(manners)
    return levels


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=KITS)
    parser.add_argument("--rows", nargs="+", default=GROUPS, help=f"of {', '.join(GROUPS)}, or as in level3-level2")
    parser.add_argument("--rounds", type=int, default=2000, help="for each row")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--language", choices=("fr", "en"), help="at letters")
    parser.add_argument("--processes", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.rows) - {*GROUPS, *(row.name for row in rows_of(options.game))}:
        parser.error(f"no such row: {', '.join(sorted(unknown))}")
    return options


def main() -> None:
    options = parse()
    game, seed = options.game, options.seed
    rules = {"language": options.language} if options.language else None
    two_seats: dict[str, Manners] = defaultdict(Manners)
    print(f"{game}, seed {seed}", *(rules or {}).values(), flush=True)
    for row in rows_of(game):
        if row.group not in options.rows and row.name not in options.rows:
            continue
        started = time.process_time()
        result = measure(
            game, row.bots, options.rounds, seed, preset=row.preset, rules=rules, processes=options.processes
        )
        figures = f"nobody out {result.blocked:.1%} of {result.rounds} rounds" if row.group == "copies" else result
        spent = f" ({time.process_time() - started:.0f} s of CPU)" if options.processes == 1 else ""
        print(f"{game} {row.name}: {figures}{judge(game, row, result)}{spent}")
        for level, manners in by_level(row, result).items():
            print(f"    {level} {manners}", flush=True)
            if len(row.bots) == 2 and not row.preset:
                two_seats[level].add(manners)
    for level, manners in sorted(two_seats.items()):
        print(f"{game} {level}, in all two-seat rounds: {manners}{judge_manners(manners)}")


if __name__ == "__main__":
    main()
