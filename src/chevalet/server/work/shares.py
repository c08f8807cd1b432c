"""Taking turns: between addresses, and between the players of one address."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import ExitStack, asynccontextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from chevalet.server.work.allowances import Allowance

T = TypeVar("T")
AT_ONCE = 4
# Only the start of a request is timed, which is about a third of it. A loop that never idles starves the threads.
PART_OF_THE_LOOP, SAVED_SECONDS = 0.15, 0.03
# What takes longer than this is waiting for a worker or for the database, and costs the event loop nothing.
HOLD_SECONDS = 0.25
ABOUT_SECONDS = 10  # An open page is heard from more often than this.


class Client(NamedTuple):
    """Whom work is done for. `player` is never checked, since making one up wins nothing from other addresses."""

    address: str = ""
    player: object = None


CLIENT = ContextVar("client", default=Client())  # noqa: B039


class Shares:
    """An address has `each` places. Its players queue for them, and none has more than `each` in that queue."""

    def __init__(self, each: int = 1) -> None:
        self._each = each
        self._places: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()

    def _of(self, owner: object) -> asyncio.Semaphore:
        return self._places.get(owner) or self._places.setdefault(owner, asyncio.Semaphore(self._each))

    def is_full(self) -> bool:
        return self._of(CLIENT.get().address).locked()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        client = CLIENT.get()
        async with self._of(client), self._of(client.address):
            yield


class Turnstile:
    """Shares out the event loop.

    While another is about, an address starts one thing at a time, rests if starting them has taken more than
    its part of the time, and has only a few under way.
    """

    def __init__(self) -> None:
        self._line, self._room = Shares(), Shares(AT_ONCE)
        self._seconds = Allowance("too_many_requests", PART_OF_THE_LOOP, SAVED_SECONDS)
        self._latest: str | None = None
        self._latest_at = self._other_at = float("-inf")

    def _has_company(self, address: str) -> bool:
        if address != self._latest:
            self._latest, self._other_at = address, self._latest_at
        self._latest_at = time.monotonic()
        return self._latest_at - self._other_at < ABOUT_SECONDS

    async def run(self, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        if not self._has_company(address := CLIENT.get().address):
            return await work()

        began = 0.0

        async def timed() -> T:
            nonlocal began
            if not self._room.is_full():  # A flood pays for the whole pass of the loop, in which it is also read.
                began = time.thread_time()
            return await work()

        with ExitStack() as leaving:
            async with self._room.turn():
                async with self._line.turn():
                    began, task = time.thread_time(), asyncio.create_task(timed())
                    leaving.callback(task.cancel)
                    await asyncio.sleep(0)  # Until just after the task's first step.
                    if (left := self._seconds.adjust(address, began - time.thread_time())) < 0:
                        await asyncio.sleep(-left / PART_OF_THE_LOOP)
                if not task.done():
                    await asyncio.wait([task], timeout=HOLD_SECONDS)
            return await task
