"""The device's host in this process, over a dictionary, and saved files whose matches have a chosen seed."""

import asyncio
import json
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from chevalet.club.shapes import Player
from chevalet.device.host import Device
from chevalet.device.listings import PLAYER_ID
from chevalet.games import KITS
from chevalet.match import commands
from chevalet.match.seating.tokens import new_match_id, new_token
from chevalet.match.setup import make_setup
from harness.servers.server import Json


class Memory:
    """Stands for a browser's storage. `fault` is what each write answers, if it is to fail."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.fault: str | None = None

    async def read(self, prefix: str, after: str) -> str:
        await asyncio.sleep(0)
        return json.dumps(sorted(it for it in self.texts.items() if it[0].startswith(prefix) and it[0] > after))

    async def write(self, changes: str) -> str:
        await asyncio.sleep(0)
        if self.fault is not None:
            return self.fault
        if any(self.texts.get(key) != old for key, old, _ in json.loads(changes)):
            return "overtaken"
        merged = self.texts | {key: new for key, _, new in json.loads(changes)}
        self.texts = {key: it for key, it in merged.items() if it is not None}
        return "done"

    async def fetch(self, path: str) -> bool:
        return False


class Tab:
    """One page's host. Its clock stands still at `now`."""

    def __init__(self, memory: Memory | None = None) -> None:
        self.memory, self.now = memory or Memory(), 1_800_000_000.0
        self.device = Device(self.memory, "https://site.test/#", lambda: self.now)

    async def answer(self, method: str, path: str, body: object = None, key: str | None = None) -> Any:
        """Return the body of the answer, with the status beside its `reason` if it is a refusal."""
        data = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        answer = json.loads(await self.device.answer(method, path, data, "en", key))
        return answer["body"] if answer["status"] == 200 else answer["body"] | {"status": answer["status"]}

    def ask(self, method: str, path: str, body: object = None, key: str | None = None) -> Any:
        asking = self.answer(method, path, body, key)
        with ThreadPoolExecutor(1) as thread:  # Playwright keeps a loop running in the tests' own.
            return thread.submit(asyncio.run, asking).result()


def saved_match(game: str, seats: Sequence[str], seed: str, neighbours: Sequence[str] = (), **options: Any) -> Json:
    """Return what "Save everything" would write with one match just dealt, since no route takes a seed."""
    setup = make_setup(KITS, len(seats), game=game, **{"bot_seconds": 0, **options})
    event = commands.create(setup, seats, None, new_token(), player=Player(PLAYER_ID, "Host", 0), neighbours=neighbours)
    matches = {new_match_id(): [{**event, "seed": seed, "at": time.time()}]}
    return {"format": "chevalet-device", "version": 1, "player": {}, "matches": matches, "sheets": {}, "puzzles": []}
