"""The chores that come round with time."""

import asyncio
import contextlib
import time
from itertools import count

from chevalet.server.db.async_log import AsyncEventLog
from chevalet.server.db.sheets import holdings
from chevalet.server.live.hub import PRESENCE_SECONDS, Hub
from chevalet.server.live.matches import LiveMatches
from chevalet.support.errors import ChevaletError

SWEEP_SECONDS = 3
PRESENCE_SWEEPS = PRESENCE_SECONDS // SWEEP_SECONDS // 3
RETENTION_SECONDS = 3600


async def sweep(matches: LiveMatches, hub: Hub) -> None:
    """Say again who is present, a few matches at a time, and let idle matches leave memory."""
    for sweeps in count():
        for at, match_id in enumerate(hub.watchers):
            if (at + sweeps) % PRESENCE_SWEEPS == 0:
                hub.announce(match_id)
        hub.forget_stale_presence()
        matches.forget_idle(hub.watchers, time.monotonic())
        await asyncio.sleep(SWEEP_SECONDS)


async def delete_old_games(matches: LiveMatches, events: AsyncEventLog, keep_days: float) -> None:
    while True:
        with contextlib.suppress(ChevaletError):  # The database is away, and the next hour will do.
            before = time.time() - keep_days * 86400
            matches.forget(await events.delete_finished(before))
            await events.transactions.write(holdings.delete_old, before)
        await asyncio.sleep(RETENTION_SECONDS)
