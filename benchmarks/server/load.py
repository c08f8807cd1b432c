"""Load on loopback: four-seat tables of tiles, each seat with a real WebSocket, playing legal games.

python -m benchmarks.server.load [sqlite] [postgresql] [postgresql2]
"""

import asyncio
import gc
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack, suppress
from statistics import median
from typing import Any

import aiohttp
import orjson
import psutil
import uvloop

from benchmarks.timing import against, percentile
from chevalet import tiles
from chevalet.games import KITS
from chevalet.tiles.rules import Position
from harness.servers.postgres import Postgres, free_port
from harness.servers.server import Json, Server, until

SEATS, PACE, STEADY_SECONDS, FLAT_OUT_SECONDS, AT_ONCE = 4, 5, 30, 10, 48
HEAD_START = 16  # Moves made before measuring, so that the tables have melds on them.
UNLIMITED = ("--requests-per-second", "1e6", "--tables-per-hour", "1e6", "--log-level", "info")


class Table:
    """Four players, spread over the servers."""

    def __init__(self, session: aiohttp.ClientSession, urls: Sequence[str]) -> None:
        self.session, self.urls = session, [urls[seat % len(urls)] for seat in range(SEATS)]
        self.views: list[Json] = [{}] * SEATS
        self.seen: Counter[int] = Counter()
        self.all_seen: asyncio.Queue[float] = asyncio.Queue()

    async def post(self, seat: int, path: str, body: Json, token: str = "") -> Any:
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        async with self.session.post(
            f"{self.urls[seat]}/api/tables{path}", data=orjson.dumps(body), headers=headers
        ) as it:
            assert it.ok, await it.text()
            return orjson.loads(await it.read())

    async def open(self) -> None:
        created = await self.post(0, "", {"seats": ["human"] * SEATS, "name": "Host", "rounds": 30})
        self.id, self.tokens = created["id"], [created["token"]]
        for seat in range(1, SEATS):
            self.tokens.append((await self.post(seat, f"/{self.id}/join", {"name": "Guest"}))["token"])
        self.sockets = [await self.session.ws_connect(f"{url}/api/tables/{self.id}/live") for url in self.urls]
        self.readers = [asyncio.create_task(self._read(seat)) for seat in range(SEATS)]
        await self.all_seen.get()

    async def _read(self, seat: int) -> None:
        await self.sockets[seat].send_json({"token": self.tokens[seat]})
        async for message in self.sockets[seat]:
            self.views[seat] = view = orjson.loads(message.data)
            self.seen[view["version"]] += 1
            if self.seen[view["version"]] == SEATS:
                self.all_seen.put_nowait(time.perf_counter())

    async def move(self) -> float:
        """Make the next move, and return the seconds until the last seat had seen it."""
        seat = self.views[0]["turn"] or 0
        view = self.views[seat]
        action: Json = {"type": "next_round"}
        if view["status"] == "playing":
            play = tiles.best_play(
                Position.read(view["table"], view["rack"], view["seats"][seat]["opened"], None, None)
            )
            action = {"type": "play", "table": play.after.to_json()} if play else {"type": "draw"}
        started = time.perf_counter()
        await self.post(seat, f"/{self.id}/actions", {"version": view["version"], "action": action}, self.tokens[seat])
        return await self.all_seen.get() - started


async def steady(tables: Sequence[Table]) -> list[float]:
    async def play(table: Table, delay: float) -> list[float]:
        start, times = time.perf_counter() + delay, []
        for move in range(STEADY_SECONDS // PACE):
            await asyncio.sleep(start + move * PACE - time.perf_counter())
            times.append(await table.move())
        return times

    generator = random.Random(0)
    return [
        it for times in await asyncio.gather(*(play(it, generator.uniform(0, PACE)) for it in tables)) for it in times
    ]


async def flat_out(jobs: Sequence[Callable[[], Awaitable[object]]]) -> float:
    async def repeat(job: Callable[[], Awaitable[object]]) -> int:
        count = 0
        while time.perf_counter() < started + FLAT_OUT_SECONDS:
            await job()
            count += 1
        return count

    started = time.perf_counter()
    return sum(await asyncio.gather(*map(repeat, jobs))) / (time.perf_counter() - started)


async def bare_rate(session: aiohttp.ClientSession, database: str) -> float:
    port = free_port()

    async def insert() -> None:
        async with session.post(f"http://127.0.0.1:{port}", json={"version": 1, "action": {"type": "draw"}}) as answer:
            assert answer.ok and await answer.read()

    with subprocess.Popen([sys.executable, "-m", "benchmarks.server.bare", database, str(port)]) as bare:
        try:
            for _ in range(100):
                with suppress(aiohttp.ClientConnectionError):
                    await insert()
                    break
                await asyncio.sleep(0.2)
            return await flat_out([insert] * AT_ONCE)
        finally:
            bare.terminate()


async def measure(servers: Sequence[Server]) -> None:
    def processes() -> list[psutil.Process]:
        mains = [psutil.Process(it.process.pid) for it in servers]
        return mains + [worker for it in mains for worker in it.children()]

    def memory() -> int:
        return sum(it.memory_info().rss for it in processes())

    def processor() -> float:
        return float(sum(sum(it.cpu_times()[:2]) for it in processes()))

    async def seated() -> Table:
        async with crowd:
            await (table := Table(session, [it.url for it in servers])).open()
            for _ in range(HEAD_START):
                await table.move()
            return table

    crowd, empty = asyncio.Semaphore(AT_ONCE), memory()
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        tables: list[Table] = []
        for count in (100, 1000):
            tables += await asyncio.gather(*(seated() for _ in range(count - len(tables))))
            spent, times = processor(), await steady(tables)
            slow = percentile(times, 0.99) * 1e3
            print(
                f"  {count} tables: median {median(times) * 1e3:.1f} ms, 99% in {slow:.1f} ms", against(slow, 100, True)
            )
        cost, view = (processor() - spent) / len(times), median(len(orjson.dumps(it.views[0])) for it in tables)
        print(f"  an action takes {cost * 1e3:.1f} ms of the servers' processor time; a view is {view:.0f} bytes")
        size = (memory() - empty) / len(tables) / 1e3
        print(f"  {size:.0f} KB a table, with its sockets", against(size, 300, True))
        ours, bare = await flat_out([it.move for it in tables[:AT_ONCE]]), await bare_rate(session, servers[0].database)
        print(f"  {ours:.0f} actions a second, against {bare:.0f}: {ours / bare:.2f}", against(ours / bare, 0.5))
        old, young = await seated(), await seated()
        while old.views[0]["round"] < 25:
            await old.move()
        pairs = [(await young.move(), await old.move()) for _ in range(150)]
        early, late = (median(times) * 1e3 for times in zip(*pairs, strict=True))
        print(f"  a turn early in a match: {early:.2f} ms; from round 25 on: {late:.2f} ms", flush=True)


def main() -> None:
    KITS["tiles"].warm()
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (min(16384, hard := resource.getrlimit(resource.RLIMIT_NOFILE)[1]), hard)
    )
    gc.disable()  # The clients' own pauses would be counted against the server.
    for setup in sys.argv[1:] or ("sqlite", "postgresql", "postgresql2"):
        with ExitStack() as running:
            if setup == "sqlite":
                database = f"{running.enter_context(tempfile.TemporaryDirectory())}/db"
            else:
                database = running.enter_context(Postgres()).url()
            servers = [running.enter_context(Server(database, *UNLIMITED)) for _ in range(1 + setup.endswith("2"))]
            until(lambda: all("solvers ready" in it.output for it in servers), 120)  # noqa: B023
            print(setup)
            uvloop.run(measure(servers))


if __name__ == "__main__":
    main()
