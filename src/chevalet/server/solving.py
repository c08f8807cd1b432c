"""Work that is too long for the event loop: charged to its caller, queued fairly, and given up if they leave."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar

from starlette.requests import Request

from chevalet.server.fairness import PAYER, FairThreads, long_work
from chevalet.server.limits import Allowance
from chevalet.support.errors import refusal
from chevalet.support.stopping import Stopped, stopping_when

T = TypeVar("T")
THREADS = 4
MOST_WAITING = 8  # Long jobs of one address.
MOST_QUICK_WAITING = 64
LONGEST_SECONDS = 60


class Solving:
    def __init__(self, seconds_per_minute: float) -> None:
        self._seconds = Allowance("too_much_solving", seconds_per_minute / 60, seconds_per_minute)
        self._threads = FairThreads("solve", THREADS)
        self._jobs: Counter[tuple[str, bool]] = Counter()

    async def run(self, request: Request, job: Callable[[], T], is_quick: bool = False) -> T:
        """Quick jobs have a queue of their own, so that a hint never waits for a review from the same house."""
        payer, loop, has_left = PAYER.get(), asyncio.get_running_loop(), False

        def timed() -> T:
            started = time.thread_time()
            try:
                with stopping_when(lambda: has_left or time.thread_time() - started > LONGEST_SECONDS):
                    return long_work(job)
            finally:
                loop.call_soon_threadsafe(self._seconds.adjust, payer, started - time.thread_time())

        most = MOST_QUICK_WAITING if is_quick else MOST_WAITING
        if self._jobs[payer, is_quick] >= most or self._seconds.adjust(payer, 0) <= 0:
            raise refusal("too_much_solving")
        self._jobs[payer, is_quick] += 1
        work, leaving = self._threads.run(timed, is_quick), asyncio.create_task(_left(request))
        try:
            either: list[asyncio.Future[Any]] = [work, leaving]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            if work.done() and not isinstance(work.exception(), Stopped):
                return work.result()
            raise refusal("too_much_solving")
        finally:
            has_left = True
            work.cancel()
            leaving.cancel()
            self._jobs -= Counter([(payer, is_quick)])

    def close(self) -> None:
        self._threads.close()


async def _left(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
