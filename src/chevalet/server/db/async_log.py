"""The log of events, for asyncio: calls run in threads, and appends that arrive together share a commit."""

import asyncio
import logging
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from sqlalchemy.exc import SQLAlchemyError

from chevalet.server import metrics
from chevalet.server.db.connecting import CONNECTIONS, PATIENCE_SECONDS, cause_of
from chevalet.server.db.event_log import Entry, EventLog, Stored
from chevalet.support.errors import ChevaletError, refusal

T = TypeVar("T")
log = logging.getLogger(__name__)


class AsyncEventLog:
    """Each method does what that of `EventLog` does, and refuses with `database_unavailable` if it fails."""

    def __init__(self, blocking: EventLog, on_failure: Callable[[], None] = lambda: None) -> None:
        self._blocking, self._on_failure = blocking, on_failure
        self.is_shared, self.origin, self.url = blocking.is_shared, blocking.origin, blocking.engine.url
        self._readers = ThreadPoolExecutor(CONNECTIONS - 2, "read")
        self._writer = ThreadPoolExecutor(1, "write")
        self._waiting: list[tuple[Entry, asyncio.Future[bool]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def events(self, match_id: str, after: int, digest: Callable[[list[Stored]], T]) -> T:
        """Return what `digest` makes of the events after a version. It runs in the thread too, so it may be slow."""
        return await self._run(self._readers, lambda: digest(self._blocking.events(match_id, after)))

    async def latest(self, match_ids: Sequence[str]) -> list[tuple[str, int, Stored]]:
        return await self._run(self._readers, lambda: self._blocking.latest(match_ids))

    async def versions(self, match_ids: Sequence[str]) -> dict[str, int]:
        return await self._run(self._readers, lambda: self._blocking.versions(match_ids))

    async def next_due(self) -> float | None:
        return await self._run(self._readers, self._blocking.next_due)

    async def signal(self, messages: Sequence[dict[str, Any]]) -> None:
        await self._run(self._readers, lambda: self._blocking.signal(messages))

    async def claim(self, now: float, lease: float, most: int) -> Collection[str]:
        return await self._run(self._writer, lambda: self._blocking.claim(now, lease, most))

    async def delete_finished(self, before: float) -> Collection[str]:
        return await self._run(self._writer, lambda: self._blocking.delete_finished(before))

    async def _run(self, threads: ThreadPoolExecutor, call: Callable[[], T]) -> T:
        try:
            async with asyncio.timeout(4 * PATIENCE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(threads, call)
        except (SQLAlchemyError, TimeoutError) as error:
            metrics.DATABASE_ERRORS.inc()
            self._on_failure()
            log.warning("database unavailable", extra={"cause": cause_of(error) or "no answer"})
            raise refusal("database_unavailable") from None

    async def append(self, entry: Entry) -> bool:
        """Return once the entry is durable, or with False if its match has moved on."""
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, done))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return await asyncio.shield(done)

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                appended = await self._run(self._writer, partial(self._blocking.append, [entry for entry, _ in batch]))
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
        self._blocking.engine.dispose()
