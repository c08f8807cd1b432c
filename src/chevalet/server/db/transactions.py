"""The database, for asyncio: blocking calls run in threads, and one that fails becomes a refusal."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from chevalet.server import metrics
from chevalet.server.db.connecting import CONNECTIONS, PATIENCE_SECONDS
from chevalet.server.db.faults import cause_of, refusal_for
from chevalet.support.errors import ChevaletError

P = ParamSpec("P")
T = TypeVar("T")
PROBE_SECONDS = 1.0
UNHEALTHY_SECONDS = 10  # After a write that failed, unless another succeeds.
log = logging.getLogger(__name__)


class Transactions:
    def __init__(self, engine: Engine, on_failure: Callable[[], None]) -> None:
        self._engine, self._on_failure = engine, on_failure
        self._readers = ThreadPoolExecutor(CONNECTIONS - 2, "read")
        self._writer = ThreadPoolExecutor(1, "write")
        self._failed_write: tuple[float, ChevaletError] | None = None
        self._probe: asyncio.Task[None] | None = None
        self._probed_at = 0.0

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
        answer = await self._run(self._writer, call)
        self._failed_write = None
        return answer

    async def require_health(self) -> None:
        """Refuse unless the database takes a write. A small one may fit where a turn did not, so that counts too."""
        if self._failed_write and time.monotonic() - self._failed_write[0] < UNHEALTHY_SECONDS:
            raise ChevaletError(self._failed_write[1].code, self._failed_write[1].text)
        if self._probe is None or (self._probe.done() and time.monotonic() - self._probed_at > PROBE_SECONDS):
            self._probe, self._probed_at = asyncio.create_task(self.write(_change_nothing)), time.monotonic()
        elif self._probe.done() and self._probe.exception() and not self._failed_write:
            return  # A write has succeeded since.
        await asyncio.shield(self._probe)

    async def _run(self, threads: ThreadPoolExecutor, call: Callable[[], T]) -> T:
        called = threads.submit(call)
        try:
            async with asyncio.timeout(4 * PATIENCE_SECONDS):
                return await asyncio.wrap_future(called)
        except (SQLAlchemyError, TimeoutError) as error:
            refused = refusal_for(error)
            if not called.cancel():  # Otherwise it only waited behind other calls, which is no outage.
                metrics.DATABASE_ERRORS.inc()
                self._on_failure()
                if threads is self._writer:
                    self._failed_write = time.monotonic(), refused
            log.warning(refused.code.replace("_", " "), extra={"cause": cause_of(error) or "no answer"})
            raise refused from None

    async def close(self) -> None:
        for threads in (self._readers, self._writer):
            await asyncio.to_thread(threads.shutdown, cancel_futures=True)
        self._engine.dispose()


def _change_nothing(connection: Connection) -> None:
    """SQLite skips an update that leaves a row as it was, so there a number in the file's header is written."""
    is_sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql(
        "PRAGMA user_version = 0" if is_sqlite else "UPDATE alembic_version SET version_num = version_num"
    )
