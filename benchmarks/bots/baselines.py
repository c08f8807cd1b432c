"""The four baseline bots: each against the one below, and their speed.

python -m benchmarks.bots.baselines [ladder] [speed]
"""

import sys
import time
from functools import partial

from benchmarks.timing import against, percentile, seconds
from chevalet import arena
from chevalet.games import KITS

SEED = 2028  # The bots were tuned on seed 1.
RUNGS = ("hard,greedy", "greedy,medium", "medium,easy")


def contest(game: str, bots: str, rounds: int, preset: str | None = None) -> arena.Standing:
    first, *others = arena.run(bots.split(","), rounds, SEED, game=game, preset=preset)
    assert not any(it.forfeits for it in (first, *others))
    rate = f"{first.win_rate:.1%} ({first.low:.1%} to {first.high:.1%})"
    scores = f"{first.mean_score:.1f} against {sum(it.mean_score for it in others) / len(others):.1f}"
    print(f"{game}, {preset or 'classic'}, {bots}, {rounds} rounds: {rate}, mean score {scores}", flush=True)
    return first


def ladder() -> None:
    results = {(game, bots): contest(game, bots, 2000) for game in KITS for bots in RUNGS}
    for game in ("tiles", "rami"):
        print(game, "hard against greedy", against(results[game, RUNGS[0]].win_rate, 0.55))
        contest(game, "hard" + ",greedy" * (KITS[game].game.usual_seats - 1), 2004)
        contest(game, f"benchmarks.bots.plain_players:Plain{game.title()},easy", 2000)
    for bots in RUNGS:
        contest("rami", bots, 1000, "traditional")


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
    for part in (ladder, speed):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
