"""The log of events, for asyncio: calls run in threads, and appends that arrive together share a commit."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from chevalet.server.db.event_log import Entry, EventLog
from chevalet.server.db.transactions import Transactions
from chevalet.support.errors import ChevaletError


class AsyncEventLog:
    """Each method does what that of `EventLog` does, and refuses with `database_unavailable` if it fails."""

    def __init__(self, blocking: EventLog, on_failure: Callable[[], None] = lambda: None) -> None:
        self._blocking = blocking
        self.is_shared, self.origin, self.engine = blocking.is_shared, blocking.origin, blocking.engine
        self.transactions = Transactions(blocking.engine, on_failure)
        self._waiting: list[tuple[Entry, asyncio.Future[bool]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def texts(self, match_id: str, after: int = 0) -> Sequence[str]:
        return await self.transactions.in_reader(lambda: self._blocking.texts(match_id, after))

    async def latest(self, match_ids: Sequence[str]) -> list[tuple[str, int, str]]:
        return await self.transactions.in_reader(lambda: self._blocking.latest(match_ids))

    async def versions(self, match_ids: Sequence[str]) -> dict[str, int]:
        return await self.transactions.in_reader(lambda: self._blocking.versions(match_ids))

    async def next_due(self) -> float | None:
        return await self.transactions.in_reader(self._blocking.next_due)

    async def signal(self, messages: Sequence[dict[str, Any]]) -> None:
        await self.transactions.in_reader(lambda: self._blocking.signal(messages))

    async def claim(self, now: float, lease: float, most: int) -> Collection[str]:
        return await self.transactions.in_writer(lambda: self._blocking.claim(now, lease, most))

    async def delete_finished(self, before: float) -> Collection[str]:
        return await self.transactions.in_writer(lambda: self._blocking.delete_finished(before))

    async def append(self, entry: Entry) -> bool:
        """Return once the entry is durable, or with False if its match has moved on."""
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, done))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return await asyncio.shield(done)

    async def _flush(self) -> None:
        while self._waiting:
            waiting, self._waiting = self._waiting, []
            # Counting a result locks players and may fail, so each has a transaction of its own.
            endings = [it for it in waiting if _has_result(it[0])]
            if others := [it for it in waiting if not _has_result(it[0])]:
                await self._commit(others)
            for ending in endings:
                await self._commit([ending])

    async def _commit(self, batch: Sequence[tuple[Entry, asyncio.Future[bool]]]) -> None:
        try:
            appended = await self.transactions.in_writer(partial(self._blocking.append, [entry for entry, _ in batch]))
        except Exception as error:
            for _, done in batch:
                done.set_exception(ChevaletError(error.code, error.text) if isinstance(error, ChevaletError) else error)
        else:
            for (_, done), outcome in zip(batch, appended, strict=True):
                done.set_result(outcome)

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        await self.transactions.close()


def _has_result(entry: Entry) -> bool:
    return entry.finished_at is not None and bool(entry.effects)
