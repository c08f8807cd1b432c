"""Keeping up with the other servers on the same database."""

import asyncio
import contextlib
import threading
from collections.abc import Sequence

import orjson

from chevalet.server.db import listening
from chevalet.server.db.async_log import AsyncEventLog
from chevalet.server.db.event_log import IDS_AT_ONCE
from chevalet.server.live.hub import Hub
from chevalet.server.live.matches import LiveMatches
from chevalet.server.live.uptime import REPORT_SECONDS, Uptime
from chevalet.support.errors import ChevaletError

COMPARE_SECONDS = 3


async def _refresh(matches: LiveMatches, match_ids: Sequence[str]) -> None:
    starts = range(0, len(match_ids), IDS_AT_ONCE)
    await asyncio.gather(*(matches.catch_up(match_ids[it : it + IDS_AT_ONCE]) for it in starts), return_exceptions=True)


async def listen(matches: LiveMatches, events: AsyncEventLog, hub: Hub, uptime: Uptime) -> None:
    """Follow PostgreSQL's notifications. They only make things prompt: `compare` finds whatever they miss."""
    loop, stop = asyncio.get_running_loop(), threading.Event()
    refreshing: set[asyncio.Task[None]] = set()

    def take_in(payload: str) -> None:
        with contextlib.suppress(ValueError, KeyError, TypeError):  # Another program may use the same channel.
            signal = orjson.loads(payload)
            if signal["origin"] == events.origin:
                return
            if "up_since" in signal:
                uptime.hear(signal)
            elif "changed" not in signal:
                hub.hear(signal)
            elif watched := [it for it in signal["changed"] if it in hub.watchers]:
                refreshing.add(task := asyncio.create_task(_refresh(matches, watched)))
                task.add_done_callback(refreshing.discard)

    def hear(payload: str) -> None:
        loop.call_soon_threadsafe(take_in, payload)

    threading.Thread(target=listening.listen, args=(events.engine, hear, stop), daemon=True).start()
    try:
        await loop.create_future()
    finally:
        stop.set()


async def speak(events: AsyncEventLog, hub: Hub) -> None:
    """Pass presence, reactions, chat and drafts on to the other servers."""
    signals: asyncio.Queue[dict[str, object]] = asyncio.Queue(10_000)
    hub.signals = signals
    while True:
        batch = [await signals.get()]
        batch += [signals.get_nowait() for _ in range(min(signals.qsize(), 20))]
        with contextlib.suppress(ChevaletError):
            await events.signal(batch)


async def report(events: AsyncEventLog, uptime: Uptime) -> None:
    """Tell the other servers that this one is running, so that one which starts knows that no timer was cut short."""
    while True:
        with contextlib.suppress(ChevaletError):
            await events.signal([uptime.report()])
        await asyncio.sleep(REPORT_SECONDS)


async def compare(matches: LiveMatches, events: AsyncEventLog, hub: Hub) -> None:
    """Catch up the watched matches whose version in the database is ahead."""
    while True:
        with contextlib.suppress(ChevaletError):
            versions = await events.versions(list(hub.watchers))
            behind = [it for it in versions if not (known := matches.cached(it)) or known.version < versions[it]]
            await _refresh(matches, behind)
        await asyncio.sleep(COMPARE_SECONDS)
