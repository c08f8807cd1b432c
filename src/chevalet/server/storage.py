"""The store as the event loop uses it: calls run in threads, and appends that arrive together share a commit."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from sqlalchemy.exc import SQLAlchemyError

from chevalet.core.errors import ChevaletError
from chevalet.server import metrics
from chevalet.server.database import CONNECTIONS, PATIENCE_SECONDS, cause_of
from chevalet.server.refusals import refusal
from chevalet.server.store import Entry, Store

P = ParamSpec("P")
T = TypeVar("T")
log = logging.getLogger(__name__)


class Storage:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._readers = ThreadPoolExecutor(CONNECTIONS - 2, "read")
        self._writer = ThreadPoolExecutor(1, "write")
        self._waiting: list[tuple[Entry, asyncio.Future[bool]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def read(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(self._readers, lambda: function(*args, **kwargs))

    async def write(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(self._writer, lambda: function(*args, **kwargs))

    async def _run(self, threads: ThreadPoolExecutor, call: Callable[[], T]) -> T:
        try:
            async with asyncio.timeout(4 * PATIENCE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(threads, call)
        except (SQLAlchemyError, TimeoutError) as error:
            metrics.DATABASE_ERRORS.inc()
            log.warning("database unavailable", extra={"cause": cause_of(error) or "no answer"})
            raise refusal("database_unavailable") from None

    async def append(self, entry: Entry) -> bool:
        """Return once the entry is durable, or with False if its table has moved on."""
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, done))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return await asyncio.shield(done)

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                appended = await self.write(self.store.append, [entry for entry, _ in batch])
            except Exception as error:
                for _, done in batch:
                    done.set_exception(refusal(error.code) if isinstance(error, ChevaletError) else error)
            else:
                for (_, done), outcome in zip(batch, appended, strict=True):
                    done.set_result(outcome)

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        for threads in (self._readers, self._writer):
            await asyncio.to_thread(threads.shutdown, cancel_futures=True)
        self.store.engine.dispose()
