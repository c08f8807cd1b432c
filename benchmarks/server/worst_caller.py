"""One loopback address does its worst, in one way after another, while a player at another address plays.

python -m benchmarks.server.worst_caller [ABUSE ...]

Each abuse meets a new server with the default limits, and so has its whole allowances.
"""

import asyncio
import multiprocessing
import os
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from multiprocessing.queues import Queue
from multiprocessing.synchronize import Event
from statistics import median

import orjson
import uvloop

from benchmarks.server.abuses import ABUSES, Abuser, Stock
from benchmarks.timing import percentile
from harness.servers.server import Server, until

SECONDS = 12
PAUSE = 0.02  # Between the player's turns.
TIMES_QUIET, FAST_ENOUGH = 5, 0.1


def play(server: Server, seconds: float) -> dict[str, list[float]]:
    """Play against a bot. Time each view, hint and action, and the wait for each of the bot's turns."""
    times: dict[str, list[float]] = {"view": [], "hint": [], "action": [], "bot": []}
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        seat = server.create(seats=["human", "bot:level2"])
        view = seat.wait_for_turn()
        for _ in range(12):
            if view["status"] != "playing" or time.monotonic() > deadline:
                break
            turn = {"version": view["version"] + 1, "action": {"type": "draw"}}
            requests = {"view": ("GET", "", None), "hint": ("POST", "/hint", {}), "action": ("POST", "/actions", turn)}
            for name, request in requests.items():
                started = time.perf_counter()
                seat.send(*request).raise_for_status()
                times[name].append(time.perf_counter() - started)
            started, view = time.perf_counter(), seat.wait_for_turn()
            times["bot"].append(time.perf_counter() - started)
            time.sleep(PAUSE)
    return times


def abuse(
    name: str, url: str, address: str, stock: Stock, begun: Event, stop: Event, told: "Queue[Counter[str]]"
) -> None:
    async def run() -> None:
        async with Abuser(url, address, stock) as abuser:
            jobs = [asyncio.create_task(job) for job in await ABUSES[name](abuser)]
            begun.set()
            await asyncio.to_thread(stop.wait)
            for job in jobs:
                if job.done():
                    job.result()
                job.cancel()
            told.put(abuser.answers)

    os.nice(10)  # A real abuser has a machine of their own, and would not take the server's two cores.
    uvloop.run(run())


def report(name: str, times: dict[str, list[float]], quiet: float) -> float:
    requests = [*times["view"], *times["hint"], *times["action"]]
    slow = percentile(requests, 0.99)
    verdict = "met" if slow <= max(TIMES_QUIET * quiet, FAST_ENOUGH) else "MISSED"
    print(
        f"{name}: {len(requests)} requests, median {median(requests) * 1e3:.1f} ms, 99% in {slow * 1e3:.0f} ms"
        + (f", {slow / quiet:.1f} times quiet ({verdict})" if quiet else "")
        + f"; bot's turn: median {median(times['bot']) * 1e3:.0f} ms, worst {max(times['bot']) * 1e3:.0f} ms",
        flush=True,
    )
    return slow


def measure(name: str) -> None:
    context = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/db", "--log-level", "info") as server:
        until(lambda: "solvers ready" in server.output, 180)
        begun, stop, told = context.Event(), context.Event(), context.Queue()
        arguments = (name, server.url, "127.0.0.2", Stock.of(server), begun, stop, told)
        quiet = report("quiet", play(server, SECONDS / 3), 0)
        (process := context.Process(target=abuse, args=arguments, daemon=True)).start()
        assert begun.wait(120)
        times = play(server, SECONDS)
        stop.set()
        report(name, times, quiet)
        print("  the abuser's answers:", dict(sorted(told.get(timeout=30).items())))
        process.join()
        assert '"level":"error"' not in server.output, server.output


def malformed_draft() -> None:
    """Compare the time to refuse a draft of 10,000 rows with the time to judge a small one."""
    small = {"table": "R4 J R6", "rack": "R5", "after": ["R4 J R6 R5"]}
    bodies = [orjson.dumps(it) for it in (small, small | {"after": [["J"]] * 10_000})]
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/db") as server:
        ask = partial(server.http.post, "/api/judge", headers={"Content-Type": "application/json"})
        pairs = [[ask(content=it).elapsed.total_seconds() for it in bodies] for _ in range(100)]
    judged, refused = (median(times) * 1e3 for times in zip(*pairs, strict=True))
    print(f"a malformed draft of 10,000 rows: {refused:.1f} ms, {refused / judged:.1f} times a small one", flush=True)


if __name__ == "__main__":
    malformed_draft()
    for each in sys.argv[1:] or ABUSES:
        measure(each)
