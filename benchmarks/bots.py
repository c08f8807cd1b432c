"""The ladder, the other policies that were tried, and the bots' speed. `ladder` also draws the chart of docs/bots.md.

python -m benchmarks.bots [ladder] [trials] [speed]
"""

import sys
import time
from functools import partial
from pathlib import Path

from benchmarks.timing import against, percentile, seconds
from chevalet import arena
from chevalet.games import KITS

SEED = 2028  # The bots were tuned on seed 1.
CHART = Path(__file__).parent.parent / "docs" / "images" / "ladder.svg"
RUNGS = ("hard,greedy", "greedy,medium", "medium,easy")
TRIALS = {
    "tiles": ("KeepsJokers", "LaysLeast", "LaysWhenClose", "FearlessTiles"),
    "rami": ("OnlyCountsOuts", "OnlyHolds", "BolderRami", "FearlessRami"),
}


def contest(game: str, bots: str, rounds: int) -> arena.Standing:
    first, *others = arena.run(bots.split(","), rounds, SEED, game=game)
    assert not any(it.forfeits for it in (first, *others))
    rate = f"{first.win_rate:.1%} ({first.low:.1%} to {first.high:.1%})"
    scores = f"{first.mean_score:.1f} against {sum(it.mean_score for it in others) / len(others):.1f}"
    print(f"{game}, {bots}, {rounds} rounds: {rate}, mean score {scores}", flush=True)
    return first


def ladder() -> None:
    results = {(game, bots): contest(game, bots, 2000) for game in KITS for bots in RUNGS}
    draw(results)
    for game in TRIALS:
        print(game, "hard against greedy", against(results[game, RUNGS[0]].win_rate, 0.55))
        contest(game, "hard" + ",greedy" * (KITS[game].game.usual_seats - 1), 2004)
        contest(game, f"benchmarks.trial_bots:Plain{game.title()},easy", 2000)


def draw(results: dict[tuple[str, str], arena.Standing]) -> None:
    bottom = 26 * len(results) + 40
    parts = [
        f'<rect width="640" height="{bottom + 26}" fill="#fbf6e9"/>',
        '<text x="12" y="22">Rounds won by the first bot, with 95% intervals</text>',
    ]
    for share in (0, 25, 50, 75, 100):
        x = 210 + 4 * share
        parts.append(
            f'<path d="M{x} 34V{bottom}" stroke="#bbb"/>'
            f'<text x="{x}" y="{bottom + 16}" text-anchor="middle">{share}%</text>'
        )
    for row, ((game, bots), it) in enumerate(results.items()):
        y = 40 + 26 * row
        parts.append(f'<text x="12" y="{y + 14}">{game}: {bots.replace(",", " v ")}</text>')
        parts.append(f'<rect x="210" y="{y}" width="{400 * it.win_rate:.0f}" height="18" fill="#5aa983"/>')
        parts.append(
            f'<path d="M{210 + 400 * it.low:.0f} {y + 9}H{210 + 400 * it.high:.0f}" stroke="#000" stroke-width="3"/>'
        )
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 {bottom + 26}" '
    head += 'font-family="sans-serif" font-size="14">'
    CHART.write_text("\n".join([head, *parts, "</svg>\n"]), encoding="utf-8")


def trials() -> None:
    for game, names in TRIALS.items():
        for name in names:
            contest(game, f"benchmarks.trial_bots:{name},greedy", 1000)


def speed() -> None:
    for name, kit in KITS.items():
        game, rounds, times = kit.game, 100 if name == "letters" else 400, []
        kit.warm()
        for seed in range(rounds // 2):
            state = game.deal(game.rules(), 2, f"speed{seed}")
            while not state.over:
                view, started = game.view(state, state.turn), time.perf_counter()
                action = kit.bots["greedy" if state.turn else "hard"]().choose(view)
                times += [] if state.turn else [time.perf_counter() - started]
                state = game.apply(state, state.turn, action)
        slow = percentile(times, 0.99) * 1e3
        print(
            f"{name}: a hard move takes {slow:.1f} ms at the 99th percentile of {len(times)}", against(slow, 200, True)
        )
        self_play = partial(arena.run, ["greedy"] * 2, rounds, SEED, game=name, workers=1)
        print(f"{name}: {rounds / seconds(self_play):.0f} rounds a second of greedy self-play on one core", flush=True)


if __name__ == "__main__":
    for part in (ladder, trials, speed):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
