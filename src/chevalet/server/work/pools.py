"""Worker processes, for whatever would hold Python's lock for long. Each starts when it is first needed."""

import asyncio
import contextlib
import logging
import multiprocessing
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar, TypeVarTuple

from chevalet.games import Kits
from chevalet.server.work import worker
from chevalet.server.work.allowances import Allowance
from chevalet.server.work.shares import CLIENT, Shares
from chevalet.support.errors import ChevaletError, refusal

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
WORKERS = 2  # An address has one of them at most, so one is left for the others.
LONGEST_WAIT_SECONDS = 180  # Each job that waits holds its request's body.
SPAWN = multiprocessing.get_context("spawn")  # Forking a process that has threads can deadlock.
log = logging.getLogger(__name__)


class Pool:
    def __init__(
        self, kits: Kits, warm: worker.Warm | None = None, seconds: Allowance | None = None, nice: int = 0
    ) -> None:
        self._kits, self._warm, self._seconds, self._nice = kits, warm, seconds, nice
        self._parcels, self._shares = worker.Parcels(kits), Shares()
        self._threads = ThreadPoolExecutor(WORKERS)  # They pickle and start processes, which would block the loop.
        self._lock = threading.Lock()
        self._processes: ProcessPoolExecutor | None = None
        self._starting: asyncio.Task[int] | None = None
        self._lifeline, self._held = SPAWN.Pipe(duplex=False)  # The workers end when nobody holds its other end.

    def start(self) -> None:
        """Have a worker warm up for jobs that are on their way, unless there is one."""
        if not (self._processes or self._starting):
            self._starting = asyncio.create_task(self.run(int))

    async def run(self, job: Callable[[*Ts], T], *arguments: *Ts) -> T:
        """Call a function in a worker, in the client's turn. If this is cancelled before then, it is never called."""
        address = CLIENT.get().address
        async with contextlib.AsyncExitStack() as held:
            try:
                async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                    await held.enter_async_context(self._shares.turn())
            except TimeoutError:
                raise refusal("too_many_requests") from None
            if self._seconds:
                await self._seconds.wait(address)
            running = self._threads.submit(self._call, address, (job, arguments))
            try:
                answer: T = await asyncio.wrap_future(running)
                return answer
            finally:
                if not running.done():  # Or by leaving, one address could take every worker.
                    with contextlib.suppress(Exception):
                        await asyncio.wrap_future(running)

    def _call(self, address: str, call: object) -> Any:
        parcel = self._parcels.pack(call)
        try:
            reply, seconds = self._send(parcel)
        except BrokenProcessPool:  # It may have died long ago, or of another's job.
            reply, seconds = self._send(parcel)
        if self._seconds:
            self._seconds.adjust(address, -seconds)
        if isinstance(answer := self._parcels.unpack(reply), ChevaletError):
            raise answer
        return answer

    def _send(self, parcel: bytes) -> tuple[bytes, float]:
        try:
            with self._lock:
                if self._held.closed:
                    raise refusal("server_fault")
                processes = self._processes = self._processes or self._new_processes()
                # A worker inherits this, so Ctrl-C spares it even while it starts.
                if hasattr(signal, "pthread_sigmask"):
                    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
                running = processes.submit(worker.serve, parcel)
            return running.result()
        except BrokenProcessPool:
            if self._processes is processes and not self._held.closed:
                self._processes = None
                log.warning("worker died")
            raise

    def _new_processes(self) -> ProcessPoolExecutor:
        games, level = [kit.game for kit in self._kits.values()], logging.getLogger("chevalet").getEffectiveLevel()
        return ProcessPoolExecutor(
            WORKERS, SPAWN, worker.begin, (self._lifeline, games, level, self._warm, self._nice, SPAWN.Semaphore())
        )

    def close(self) -> None:
        """End the workers at once, whatever they are doing."""
        with self._lock:
            self._held.close()
        if processes := self._processes:
            processes.shutdown()  # Or Python's exit may write to a pipe that the executor is closing.
        if self._starting:
            self._starting.cancel()


class Pools:
    """A pool for each kind of job, so that none waits behind a slower kind. Only `study` has an allowance."""

    def __init__(self, kits: Kits, solver_seconds_per_minute: float) -> None:
        seconds = Allowance("too_much_solving", solver_seconds_per_minute / 60, solver_seconds_per_minute)
        self.play = Pool(kits, worker.warm_solvers)  # Hints, bots and timers.
        self.study = Pool(kits, worker.warm_solvers, seconds, nice=5)  # Reviews, solves and puzzles.
        self.errands = Pool(kits, nice=5)  # What needs no solver: long logs, seating plans and rulings.

    def close(self) -> None:
        for pool in (self.play, self.study, self.errands):
            pool.close()
