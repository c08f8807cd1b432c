"""The database, for asyncio: blocking calls run in threads, and one that fails refuses with `database_unavailable`."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from chevalet.server import metrics
from chevalet.server.db.connecting import CONNECTIONS, PATIENCE_SECONDS, cause_of
from chevalet.support.errors import refusal

P = ParamSpec("P")
T = TypeVar("T")
log = logging.getLogger(__name__)


class Transactions:
    def __init__(self, engine: Engine, on_failure: Callable[[], None]) -> None:
        self._engine, self._on_failure = engine, on_failure
        self._readers = ThreadPoolExecutor(CONNECTIONS - 2, "read")
        self._writer = ThreadPoolExecutor(1, "write")

    async def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call `query` with a connection."""

        def call() -> T:
            with self._engine.connect() as connection:
                return query(connection, *args, **kwargs)

        return await self.in_reader(call)

    async def write(self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call `change` in one transaction, which is undone if it raises.

        On SQLite no other write runs meanwhile. On PostgreSQL another server's may, so lock the rows that it rests on.
        """

        def call() -> T:
            with self._engine.begin() as connection:
                if connection.dialect.name == "sqlite":
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                return change(connection, *args, **kwargs)

        return await self.in_writer(call)

    async def in_reader(self, call: Callable[[], T]) -> T:
        return await self._run(self._readers, call)

    async def in_writer(self, call: Callable[[], T]) -> T:
        return await self._run(self._writer, call)

    async def _run(self, threads: ThreadPoolExecutor, call: Callable[[], T]) -> T:
        try:
            async with asyncio.timeout(4 * PATIENCE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(threads, call)
        except (SQLAlchemyError, TimeoutError) as error:
            metrics.DATABASE_ERRORS.inc()
            self._on_failure()
            log.warning("database unavailable", extra={"cause": cause_of(error) or "no answer"})
            raise refusal("database_unavailable") from None

    async def close(self) -> None:
        for threads in (self._readers, self._writer):
            await asyncio.to_thread(threads.shutdown, cancel_futures=True)
        self._engine.dispose()
