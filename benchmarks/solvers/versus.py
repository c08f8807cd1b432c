"""The solvers under the default rules, beside those of another checkout: `python -m benchmarks.solvers.versus PATH`."""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.timing import against
from harness.oracles.cases import FOLDER

JOBS = ("tiles plain", "tiles tidy", "rami plain")
TURNS = 60
# It uses only what every release has. For each job that it reads, it solves all the cases and prints its CPU time.
WORKER = """
import json, pathlib, sys, time
from chevalet import rami, tiles
from chevalet.games import KITS

def starts(game, name):
    cases = map(json.loads, pathlib.Path(sys.argv[1], name).read_text(encoding="utf-8").splitlines())
    read = lambda it: (it["table"], it["rack"], it["opened"], game.Rules(**it.get("rules", {})), it.get("taken"))
    return game, [game.Position.parse(*read(case)) for case in cases]

games = {"tiles": starts(tiles, "tile-plays.jsonl"), "rami": starts(rami, "rami-plays.jsonl")}
for name in games:
    KITS[name].warm()
for line in sys.stdin:
    (game, positions), began = games[line.split()[0]], time.process_time()
    for position in positions:
        game.best_play(position, tidy="tidy" in line)
    print(time.process_time() - began, flush=True)
"""


def start(checkout: Path) -> subprocess.Popen[str]:
    command, path = [sys.executable, "-c", WORKER, str(FOLDER)], {"PYTHONPATH": str(checkout / "src")}
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=os.environ | path)


def cpu_seconds(worker: subprocess.Popen[str], job: str) -> float:
    assert worker.stdin and worker.stdout
    print(job, file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def main(other: Path) -> None:
    with ExitStack() as running:
        ours, theirs = (running.enter_context(start(checkout)) for checkout in (Path(__file__).parents[2], other))
        for job in JOBS:
            _, *ratios = [cpu_seconds(ours, job) / cpu_seconds(theirs, job) for _ in range(TURNS + 1)]
            print(f"{job}: {median(ratios):.2f} times the other's time", against(median(ratios), 1, at_most=True))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
