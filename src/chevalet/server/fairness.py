"""Taking turns. Work is done for a payer, which is a caller's address, and no payer waits behind another's queue."""

import asyncio
import sys
import threading
import time
import types
from collections import Counter, OrderedDict, deque
from collections.abc import AsyncIterator, Awaitable, Callable, Generator
from concurrent.futures import Future
from contextlib import asynccontextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any, NamedTuple, TypeVar, cast
from weakref import WeakValueDictionary

from chevalet.support.stopping import stopping_when

T = TypeVar("T")
THE_SERVER = ""
PAYER = ContextVar("payer", default=THE_SERVER)
AT_ONCE = 12
# What takes longer than this is waiting for a thread or for the database, and costs the event loop nothing.
HOLD_SECONDS = 0.25
ABOUT_SECONDS = 10  # An open page is heard from more often than this.
SHORTEST_REST = 0.001
PASS_SECONDS, PASSES_TRIED = 0.02, 4
STRETCH_SECONDS, GIVING_WAY_SECONDS = 0.001, 0.004
SWITCH_SECONDS = 0.0002
_switching = threading.Lock()
_long_jobs: list[float] = []  # For each that runs, the interval before it. The first has Python's own.
_under_way = Counter[str]()  # For each payer that has any, their work that is past a turnstile.


class _Gate:
    def __init__(self) -> None:
        self.line, self.room = asyncio.Lock(), asyncio.Semaphore(AT_ONCE)
        self.entered_at = self.rests_until = float("-inf")


class Turnstile:
    """Shares out the event loop.

    While others are about, a payer starts one piece of work in each pass of it, has only a few under way, and rests
    for as long as their work has held it.
    """

    def __init__(self) -> None:
        self._gates: WeakValueDictionary[str, _Gate] = WeakValueDictionary()
        self._latest = self._other = _Gate()  # Of the last two payers to enter.
        self._pass_began: list[float] = []

    def _gate(self) -> _Gate:
        return self._gates.get(PAYER.get()) or self._gates.setdefault(PAYER.get(), _Gate())

    async def run(self, work: Callable[[], Awaitable[T]]) -> T:
        async with self.turn():
            if not self._has_company(gate := self._gate()):
                return await work()
            return await _metered(work().__await__(), partial(self._charge, gate))

    def _charge(self, gate: _Gate, seconds: float) -> None:
        gate.rests_until = max(gate.rests_until, time.monotonic()) + seconds

    def _has_company(self, gate: _Gate) -> bool:
        return time.monotonic() - (self._other if gate is self._latest else self._latest).entered_at < ABOUT_SECONDS

    async def _fits_in_a_pass(self) -> bool:
        """A payer who is alone may start work until a pass gets long, so that more of it shares a commit."""
        for _ in range(PASSES_TRIED):
            if not self._pass_began:
                self._pass_began.append(time.monotonic())
                asyncio.get_running_loop().call_soon(self._pass_began.clear)
            if time.monotonic() - self._pass_began[0] < PASS_SECONDS:
                return True
            await asyncio.sleep(0)
        return False

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        gate = self._gate()
        takes_room = False
        if self._has_company(gate) or not await self._fits_in_a_pass():
            async with gate.line:
                await asyncio.sleep(0)
                if (rest := gate.rests_until - time.monotonic()) > SHORTEST_REST:
                    await asyncio.sleep(rest)
                if takes_room := self._has_company(gate):
                    await gate.room.acquire()
        if gate is not self._latest:
            self._other, self._latest = self._latest, gate
        gate.entered_at = time.monotonic()
        is_inside, payer = True, PAYER.get()
        _under_way[payer] += 1

        def leave() -> None:
            nonlocal is_inside
            if is_inside:
                is_inside = False
                if takes_room:
                    gate.room.release()
                _under_way[payer] -= 1
                if not _under_way[payer]:
                    del _under_way[payer]

        timer = asyncio.get_running_loop().call_later(HOLD_SECONDS, leave)
        try:
            yield
        finally:
            timer.cancel()
            leave()


@types.coroutine
def _metered(steps: Generator[Any, Any, T], charge: Callable[[float], None]) -> Generator[Any, Any, T]:
    """Await a coroutine, and report the processor time of each stretch between two of its waits."""
    resume: Callable[[], Any] = partial(steps.send, None)
    while True:
        started = time.thread_time()
        try:
            awaited = resume()
        except StopIteration as end:
            return cast(T, end.value)
        finally:
            charge(time.thread_time() - started)
        try:
            resume = partial(steps.send, (yield awaited))
        except BaseException as error:
            resume = partial(steps.throw, error)


def long_work(call: Callable[[], T]) -> T:
    """Make a call that computes for long, during which Python's lock changes hands more often.

    A turn gives the lock up dozens of times, and waits that long for it at each. Always on, it slows the server.
    """
    with _switching:
        _long_jobs.append(sys.getswitchinterval())
        sys.setswitchinterval(SWITCH_SECONDS)
    try:
        return call()
    finally:
        with _switching:
            sys.setswitchinterval(_long_jobs.pop())


def _giving_way(payer: str) -> Callable[[], bool]:
    """Busy threads slow the event loop down, so a long job pauses while somebody else's request is under way."""
    since = time.monotonic()

    def pause() -> bool:
        nonlocal since
        if time.monotonic() - since > STRETCH_SECONDS and len(_under_way) > (payer in _under_way):
            time.sleep(GIVING_WAY_SECONDS)
            since = time.monotonic()
        return False

    return pause


class _Lane(NamedTuple):
    payer: str
    is_urgent: bool


class _Job(NamedTuple):
    call: Callable[[], Any]
    outcome: Future[Any]


class FairThreads:
    """Threads that serve payers in turn, urgent jobs first. A payer's jobs of one kind get at most `each` of them.

    They are daemons, so that a long job does not hold up the end of the process.
    """

    def __init__(self, name: str, threads: int, each: int = 1) -> None:
        self._each, self._is_closed = each, False
        self._waiting: OrderedDict[_Lane, deque[_Job]] = OrderedDict()  # The lane that was served longest ago first.
        self._running: Counter[_Lane] = Counter()
        self._changed = threading.Condition()
        self._threads = [threading.Thread(target=self._work, name=name, daemon=True) for _ in range(threads)]
        for thread in self._threads:
            thread.start()

    def run(self, call: Callable[[], T], is_urgent: bool = False) -> asyncio.Future[T]:
        """Queue a call for the current payer. If the future is cancelled before its turn, the call is never made."""
        job = _Job(call, Future())
        with self._changed:
            self._waiting.setdefault(_Lane(PAYER.get(), is_urgent), deque()).append(job)
            self._changed.notify()
        return asyncio.wrap_future(job.outcome)

    def close(self) -> None:
        """Start no more jobs."""
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()

    def join(self, seconds: float) -> None:
        for thread in self._threads:
            thread.join(seconds / len(self._threads))

    def _work(self) -> None:
        while taken := self._take():
            lane, job = taken
            if job.outcome.set_running_or_notify_cancel():
                try:
                    with stopping_when(_giving_way(lane.payer)):
                        job.outcome.set_result(job.call())
                except BaseException as error:
                    job.outcome.set_exception(error)
            del job, taken  # An idle thread must not keep a large answer alive.
            with self._changed:
                self._running -= Counter([lane])
                if lane in self._waiting:
                    self._waiting.move_to_end(lane)

    def _take(self) -> tuple[_Lane, _Job] | None:
        with self._changed:
            while not self._is_closed:
                free = [lane for lane in self._waiting if self._running[lane] < self._each]
                if free:
                    lane = max(free, key=lambda it: it.is_urgent)
                    job = self._waiting[lane].popleft()
                    self._waiting.move_to_end(lane)
                    if not self._waiting[lane]:
                        del self._waiting[lane]
                    self._running[lane] += 1
                    if self._waiting:
                        self._changed.notify()
                    return lane, job
                self._changed.wait()
            return None
