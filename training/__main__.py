"""Trains the evaluator of a game from nothing, on a CPU: python -m training GAME

Each generation plays rounds of the league with the weights so far, and then learns from the latest generations.
"""

import argparse
import random
import time
from collections import deque
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from loky import get_reusable_executor

from chevalet import engine
from training.fitting import Learner
from training.playing import Played, Rows, Weights, play

SHIPPED = Path(engine.__file__).parent / "weights"
GENERATIONS = {"tiles": 64, "rami": 56}
REMEMBERED = 0.8  # The share of the generations so far that are still learnt from.
RECALLED = 5  # Each generation learns from so many times its own number of rounds, drawn from those.
PAST_SELVES = 4
STEPS_A_ROUND = 0.6
FIRST_RATE, LAST_RATE = 3e-3, 3e-4
TRACE = 0.7


def played_by_all(game: str, seeds: list[str], selves: Sequence[Weights], processes: int) -> list[Played]:
    job, shares = partial(play, game, weights=list(selves)), [seeds[at::processes] for at in range(processes)]
    return list(get_reusable_executor(processes, timeout=600).map(job, shares))


def train(game: str, generations: int, rounds: int, processes: int, out: Path) -> None:
    torch.manual_seed(0)
    dice = random.Random(0)
    torch.set_num_threads(processes)
    selves: deque[Weights] = deque(maxlen=PAST_SELVES)
    memory: list[list[Rows]] = []
    learner, started = None, time.monotonic()
    for number in range(generations):
        played = played_by_all(game, [f"train {number} {at}" for at in range(rounds)], selves, processes)
        memory = [[rows for it in played for rows in it.rounds], *memory[: 1 + int(REMEMBERED * number)]]
        learner = learner or Learner(memory[0])
        remembered = [rows for generation in memory for rows in generation]
        tables = learner.gathered(dice.sample(remembered, min(len(remembered), RECALLED * rounds)))
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (number / generations)
        loss = learner.fit(tables, int(STEPS_A_ROUND * rounds), rate, TRACE if number else 1.0)
        selves.append(learner.weights())
        np.savez_compressed(out, allow_pickle=False, **selves[-1])
        wins = {
            style: [won for it in played for won in it.wins.get(style, [])] for style in ("greedy", "hard", "hoarder")
        }
        print(
            f"{number + 1}: {time.monotonic() - started:.0f} s, loss {loss:.3f};",
            *[f"{fmean(it):.0%} against {style}" for style, it in wins.items() if it],
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GENERATIONS)
    parser.add_argument("--generations", type=int)
    parser.add_argument("--rounds", type=int, default=1500, help="in each generation")
    parser.add_argument("--processes", type=int, default=1)
    parser.add_argument("--out", type=Path, help="by default, the weights in the package")
    given = parser.parse_args()
    generations = given.generations or GENERATIONS[given.game]
    train(given.game, generations, given.rounds, given.processes, given.out or SHIPPED / f"{given.game}.npz")
