"""Keeping up with other servers on the same database, and the chores that come round with time."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Sequence

import orjson

from chevalet.core.errors import ChevaletError
from chevalet.server.live import PRESENCE_SECONDS, Hub
from chevalet.server.store import CHANNEL, IDS_AT_ONCE
from chevalet.server.tables import Tables

SWEEP_SECONDS = 3
PRESENCE_SWEEPS = PRESENCE_SECONDS // SWEEP_SECONDS // 3
RETENTION_SWEEPS = 3600 // SWEEP_SECONDS
log = logging.getLogger(__name__)


async def _refresh(tables: Tables, table_ids: Sequence[str]) -> None:
    starts = range(0, len(table_ids), IDS_AT_ONCE)
    await asyncio.gather(*(tables.catch_up(table_ids[it : it + IDS_AT_ONCE]) for it in starts), return_exceptions=True)


async def listen(tables: Tables, hub: Hub) -> None:
    """Follow PostgreSQL's notifications. They only make things prompt: `sweep` finds whatever they miss."""
    import psycopg

    store = tables.storage.store
    address = store.engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
    refreshing: set[asyncio.Task[None]] = set()
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(
                address, autocommit=True, keepalives_idle=30
            ) as connection:
                await connection.execute(f"LISTEN {CHANNEL}")
                async for notification in connection.notifies():
                    signal = orjson.loads(notification.payload)
                    if signal["origin"] == store.origin:
                        continue
                    if "changed" not in signal:
                        hub.hear(signal)
                    elif watched := [it for it in signal["changed"] if it in hub.watchers]:
                        refreshing.add(task := asyncio.create_task(_refresh(tables, watched)))
                        task.add_done_callback(refreshing.discard)
        except (psycopg.Error, OSError, ValueError, KeyError, TypeError) as error:
            log.warning("notifications interrupted", extra={"cause": type(error).__name__})
            await asyncio.sleep(1)


async def speak(tables: Tables, hub: Hub) -> None:
    """Pass presence and reactions on to the other servers."""
    signals: asyncio.Queue[dict[str, object]] = asyncio.Queue(10_000)
    hub.signals = signals
    while True:
        batch = [await signals.get()]
        batch += [signals.get_nowait() for _ in range(min(signals.qsize(), 20))]
        with contextlib.suppress(ChevaletError):
            await tables.storage.read(tables.storage.store.signal, batch)


async def sweep(tables: Tables, hub: Hub, keep_days: float | None) -> None:
    """Catch watched tables up, renew presence, let idle rooms go, and delete games past their time."""
    storage, sweeps = tables.storage, 0
    while True:
        with contextlib.suppress(ChevaletError):
            if keep_days and sweeps % RETENTION_SWEEPS == 0:
                tables.forget(await storage.write(storage.store.delete_finished, time.time() - keep_days * 86400))
            versions = await storage.read(storage.store.versions, list(hub.watchers))
            await _refresh(
                tables, [it for it in versions if not (room := tables.cached(it)) or room.version < versions[it]]
            )
        for at, table_id in enumerate(hub.watchers):
            if (at + sweeps) % PRESENCE_SWEEPS == 0:
                hub.announce(table_id)
        tables.forget_idle(hub.watchers, time.monotonic())
        sweeps += 1
        await asyncio.sleep(SWEEP_SECONDS)
