"""The ways in which one caller can load a server, for `worst_caller`. Each returns jobs that run until cancelled."""

import asyncio
import itertools
import re
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple, Self

import aiohttp
import orjson

from harness.oracles.cases import cases
from harness.servers.long_rounds import long_record, stage_endless_round
from harness.servers.server import Json, Server

AT_ONCE = 64
Jobs = list[Coroutine[Any, Any, None]]
Request = tuple[str, str, object]


class Stock(NamedTuple):
    """What an abuser has prepared."""

    routes: list[tuple[str, str]]
    list_fields: list[str]
    long_matches: list[str]
    long_record: bytes

    @classmethod
    def of(cls, server: Server) -> Self:
        schema = server.http.get("/openapi.json").raise_for_status().json()
        routes = [(method.upper(), path) for path, methods in schema["paths"].items() for method in methods]
        models = schema["components"]["schemas"].values()
        fields = {name for it in models for name, kind in it.get("properties", {}).items() if "'array'" in str(kind)}
        long_matches = [stage_endless_round(server, 49_000)[0].id for _ in range(4)]
        return cls(routes, sorted(fields), long_matches, long_record(server))


class Abuser:
    def __init__(self, url: str, address: str, stock: Stock) -> None:
        self.stock, self.answers, self.token = stock, Counter[str](), ""
        self.session = aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0, local_addr=(address, 0)))

    async def __aenter__(self) -> Self:
        self.player = await self.ask("POST", "/api/players", {"name": "Abuser"})
        self.token = self.player["token"]
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.session.close()

    async def send(self, method: str, path: str, body: object = None) -> bytes:
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {self.token}"} if self.token else {}
        )
        data = body if body is None or isinstance(body, bytes) else orjson.dumps(body)
        try:
            async with self.session.request(method, path, data=data, headers=headers) as answer:
                self.answers[str(answer.status)] += 1
                return bytes(await answer.read())
        except aiohttp.ClientError:
            self.answers["dropped"] += 1
            return b""

    async def ask(self, method: str, path: str, body: object = None) -> Json:
        answer: Json = orjson.loads(await self.send(method, path, body))
        return answer

    def flood(self, requests: Iterable[Request], at_once: int = AT_ONCE) -> Jobs:
        """Send the requests again and again, each as soon as a connection is free."""
        endless = itertools.cycle(requests)

        async def repeat() -> None:
            while True:
                await self.send(*next(endless))

        return [repeat() for _ in range(at_once)]

    async def own_routes(self) -> list[tuple[str, str]]:
        """Every route, about the abuser's own match, circle and sheet, but those that would sign them out."""
        table = (await self.ask("POST", "/api/tables", {"seats": ["human", "bot:level5"]}))["id"]
        circle = (await self.ask("POST", "/api/circles", {"name": "Circle"}))["id"]
        await self.send("PUT", f"/api/sheets/{table}", {"players": [{"name": "A"}, {"name": "B"}]})
        ids = {"circle_id": circle, "player_id": self.player["id"], "game": "tiles", "seat": "1", "number": "1"}
        return [
            (method, re.sub(r"\{(\w+)\}", lambda it: str(ids.get(it[1], table)), path))
            for method, path in self.stock.routes
            if (method, path) != ("DELETE", "/api/me")
        ]


async def every_route(abuser: Abuser) -> Jobs:
    body = {"name": "Name", "text": "Hello", "reaction": "wow", "round": 1, "word": "chevalet", "kind": "bot:level5"}
    body |= {"seats": ["human", "bot:level5"], "table": "R4 J R6", "rack": "R5 K9 B9", "after": ["R4 J R6 R5"]}
    routes = [(method, path, None if method == "GET" else body) for method, path in await abuser.own_routes()]
    pages = [("GET", path, None) for path in ("/", "/js/main.js", "/openapi.json", "/metrics")]
    return abuser.flood([*routes, *pages], 4 * AT_ONCE)


async def bad_lists(abuser: Abuser) -> Jobs:
    """Every route that takes a body gets 32,000 wrong items in each field that is a list anywhere."""
    paths = [(method, path) for method, path in await abuser.own_routes() if method in ("POST", "PUT")]
    bodies = [orjson.dumps({"rack": "R1", field: [1] * 32_000}) for field in abuser.stock.list_fields]
    worst = [("POST", "/api/position", orjson.dumps({"rack": "R1", "table": [1] * 32_000}))]
    return [*abuser.flood([(*path, body) for body in bodies for path in paths]), *abuser.flood(worst, 8)]


async def large_positions(abuser: Abuser) -> Jobs:
    """The routes that answer on the event loop get the largest bodies that they accept."""
    table = [[f"{colour}{number}" for colour in "KRBO"] for number in range(1, 14)] * 2
    draft = {"table": table, "rack": "J", "after": table[::-1]}
    grades = {"results": [{"key": "1-a", "outcome": "solved"}] * 1900}
    requests = [("/api/judge", draft), ("/api/position", {"rack": "R1 " * 20_000}), ("/api/puzzle/grades", grades)]
    requests += [("/api/judge", draft | {"after": [["J"]] * 10_000}), ("/api/turn", draft)]
    return abuser.flood([("POST", path, orjson.dumps(body)) for path, body in requests])


async def slow_solves(abuser: Abuser) -> Jobs:
    slow = [it for game in ("tiles", "rami") for it in cases(game, "slow")]
    requests: list[Request] = [("POST", "/api/solve", it | {"simpler": True}) for it in slow]
    requests += [("POST", "/api/solve", {"game": "letters", "rack": "EASTRINLOUEMC??"})]
    requests += [("POST", "/api/mend", {"table": slow[1]["rack"], "rules": slow[1]["rules"]})]
    return abuser.flood(requests)


async def puzzles(abuser: Abuser) -> Jobs:
    days = [date(2020, 1, 1) + timedelta(number) for number in range(2000)]
    games = ("tiles", "rami", "letters")
    return abuser.flood([("GET", f"/api/puzzle?game={game}&day={day}", None) for day in days for game in games])


async def reviews(abuser: Abuser) -> Jobs:
    record = abuser.stock.long_record
    bodies = [record, b'{"a":[' + b"[]," * 190_000 + b"0]}", b'"' + b"a" * 8_000_000 + b'"']
    return abuser.flood([("POST", path, it) for it in bodies for path in ("/api/review", "/api/review/seat")], 12)


async def long_matches(abuser: Abuser) -> Jobs:
    """The first requests load matches of 49,000 events."""
    parts = ("?detail=1", "/record")
    return abuser.flood(
        [("GET", f"/api/tables/{it}{part}", None) for part in parts for it in abuser.stock.long_matches]
    )


async def sockets(abuser: Abuser) -> Jobs:
    async def chatter() -> None:
        while True:
            table = await abuser.ask("POST", "/api/tables", {"seats": ["human", "bot:easy"]})
            with suppress(aiohttp.ClientError, ConnectionError):
                async with abuser.session.ws_connect(f"/api/tables/{table.get('id')}/live") as socket:
                    await socket.send_json({"token": abuser.token, "detail": True})
                    for _ in range(500):
                        await socket.send_json({"type": "ping"})
                        await asyncio.sleep(0)
            abuser.answers["socket"] += 1

    return [chatter() for _ in range(AT_ONCE)]


async def bots(abuser: Abuser) -> Jobs:
    """100 tables that play themselves."""
    busy = {"game": "letters", "seats": ["human", "bot:hard"], "bot_seconds": 0, "turn_seconds": 0.001, "rounds": 30}
    for _ in range(100):
        table = await abuser.ask("POST", "/api/tables", busy)
        await abuser.send("GET", f"/api/tables/{table['id']}")
    return []


SINGLE = (bad_lists, large_positions, slow_solves, puzzles, reviews, long_matches, sockets, every_route, bots)


async def all_at_once(abuser: Abuser) -> Jobs:
    return [job for abuse in reversed(SINGLE) for job in await abuse(abuser)]


ABUSES: dict[str, Callable[[Abuser], Awaitable[Jobs]]] = {it.__name__: it for it in (*SINGLE, all_at_once)}
