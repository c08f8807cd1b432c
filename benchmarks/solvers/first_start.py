"""A machine that has compiled nothing yet: a solve as a whole process, a bot's first move, and loading a long round."""

import os
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.solvers.tiles import CASES
from benchmarks.timing import against, process, seconds
from harness.servers.long_rounds import stage_endless_round
from harness.servers.server import Server, until


def solving() -> None:
    ratios = []
    for case in CASES[::15]:
        position = ("--table", case["table"], "--rack", case["rack"])
        ours = process("-m", "chevalet", "solve", "--preset", "official", *position, runs=3)
        theirs = process("-m", "benchmarks.solvers.peer", case["table"], case["rack"], runs=3)
        print("chevalet solve: {:.2f} s, {:.0f} MB; the peer: {:.2f} s, {:.0f} MB".format(*ours, *theirs))
        ratios.append(ours[0] / theirs[0])
    print(f"median ratio {median(ratios):.2f}", against(median(ratios), 0.5, True), f"worst {max(ratios):.2f}")
    assert not any(Path(os.environ["NUMBA_CACHE_DIR"]).iterdir()), (
        "something was compiled, so later runs were not first runs"
    )


def first_move(game: str, bot: str) -> float:
    """Return the seconds from "ready" until a bot has had a whole turn."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["NUMBA_CACHE_DIR"] = folder
        with Server(f"{folder}/db") as server:
            started, seat = time.perf_counter(), server.create(game, ["human", f"bot:{bot}"])
            if (view := seat.view())["turn"] == 0:
                seat.act({"type": "draw"}).raise_for_status()
                if (view := seat.view())["turn"] == 0 and view["phase"] != "draw":
                    seat.act({"type": "play", "table": view["table"], "discard": view["rack"][0]}).raise_for_status()
            seat.wait_for_turn()
            return time.perf_counter() - started


def long_rounds() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/db", "--log-level", "info") as server:
        until(lambda: "solvers ready" in server.output, 180)
        short, long = (
            median(seconds(stage_endless_round(server, events)[0].view) for _ in range(3)) for events in (5000, 50_000)
        )
    print(f"loading 5,000 events: {short:.2f} s; 50,000: {long:.2f} s", against(long / short, 15, True))


def main() -> None:
    long_rounds()
    with tempfile.TemporaryDirectory() as empty:
        os.environ["NUMBA_CACHE_DIR"] = empty
        solving()
    for game in ("tiles", "rami", "letters"):
        for bot in ("level2", "level5"):
            slowest = max(first_move(game, bot) for _ in range(3))
            print(f"{game}, {bot}: first move {slowest:.2f} s after ready, at worst", against(slowest, 2, True))


if __name__ == "__main__":
    main()
