"""One change to a match, from start to end: decide, judge, append under the expected version, then tell.

Matches in memory are only a cache of the log. Another server may be ahead of it at any time.
"""

import asyncio
import logging
import re
import time
from collections import OrderedDict
from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import suppress
from functools import partial

from chevalet.games import Kits
from chevalet.match.commands import Change
from chevalet.match.events import Event, read_event
from chevalet.match.match import Match
from chevalet.server import metrics
from chevalet.server.db.async_log import AsyncEventLog
from chevalet.server.db.event_log import Entry, Stored
from chevalet.server.settings import MAX_EVENTS
from chevalet.support.errors import ChevaletError, refusal
from chevalet.support.text import Text

IDLE_SECONDS = 600
MOST_MATCHES = 20_000
# After a long gap, watchers are told of this many of the changes that they missed.
CATCH_UP = 8
_ID = re.compile("[0-9a-f]{20}")
log = logging.getLogger(__name__)


class LiveMatches:
    def __init__(self, log: AsyncEventLog, kits: Kits) -> None:
        self._log, self._kits = log, kits
        self.listeners: list[Callable[[Match], None]] = []
        self.in_memory: OrderedDict[str, tuple[Match, float]] = OrderedDict()

    def cached(self, match_id: str) -> Match | None:
        return self.in_memory[match_id][0] if match_id in self.in_memory else None

    async def create(self, match_id: str, event: Event) -> Match:
        """Create a match, unless it exists already."""
        event["at"] = time.time()
        match = Match.created(match_id, event, self._kits)
        return match if await self._commit(match, event) else await self.fresh(match_id)

    async def fresh(self, match_id: str) -> Match:
        """Return a match with all that the database holds."""
        known = self.cached(match_id)
        replay = partial(self._replay, match_id, known)
        matches = (
            await self._log.events(match_id, known.version if known else 0, replay) if _ID.fullmatch(match_id) else []
        )
        if not matches:
            raise refusal("no_such_table")
        for match in matches:
            self._remember(match)
        return self.in_memory[match_id][0]

    async def events(self, match_id: str) -> list[Event]:
        return await self._log.events(match_id, 0, _read)

    async def catch_up(self, match_ids: Sequence[str]) -> None:
        """Take in what other servers appended. Matches that are one event behind, as most are, share one query."""
        behind = []
        for match_id, version, event in await self._log.latest(match_ids):
            match = self.cached(match_id)
            if match and match.version == version - 1:
                with suppress(ChevaletError):  # One damaged match must not hold up the others.
                    self._remember(self._after(match_id, match, event))
            elif match is None or match.version < version:
                behind.append(match_id)
        await asyncio.gather(*map(self.fresh, behind), return_exceptions=True)

    async def change(self, match_id: str, decide: Callable[[Match], Change | None]) -> Match:
        """Append what `decide` returns. It is asked again if it was looking at a match that had moved on."""
        match = self.cached(match_id) or await self.fresh(match_id)
        while True:
            try:
                if change := decide(match):
                    if match.version >= MAX_EVENTS:
                        raise refusal("log_full", limit=MAX_EVENTS)
                    change.event["at"] = time.time()
                    changed = match.after(change.event, change.action)
            except ChevaletError:
                if (latest := await self.fresh(match_id)).version == match.version:
                    raise
            else:
                if change and await self._commit(changed, change.event):
                    return changed
                if (latest := await self.fresh(match_id)).version == match.version:
                    if change:  # The row is gone, or behind the cache: the game was deleted, or a backup restored.
                        self.forget([match_id])
                        raise refusal("stale_version")
                    return match
            match = latest

    async def _commit(self, match: Match, event: Event) -> bool:
        finished_at = event["at"] if match.has_ended else None
        appended = await self._log.append(Entry(match.id, match.version, event, match.due_at, finished_at))
        if appended:
            metrics.EVENTS.labels(event["type"]).inc()
            self._remember(match)
        return appended

    def _replay(self, match_id: str, match: Match | None, stored: list[Stored]) -> list[Match]:
        """Return the latest few states that the events lead through."""
        matches = [match] if match else []
        for event in stored:
            match = self._after(match_id, match, event)
            matches = [*matches[1 - CATCH_UP :], match]
        return matches

    def _after(self, match_id: str, match: Match | None, stored: Stored) -> Match:
        """Apply a stored event, or refuse the match as damaged if it is not an event or cannot have happened."""
        version = match.version + 1 if match else 1
        try:
            event = read_event(stored, version)
            return match.after(event) if match else Match.created(match_id, event, self._kits)
        except (ChevaletError, LookupError, AssertionError) as error:
            log.warning("damaged event", extra={"version": version})
            if isinstance(error, ChevaletError) and error.code == "damaged_match":
                raise
            cause = error.text if isinstance(error, ChevaletError) else Text("refusal.impossible_event")
            raise refusal("damaged_match", version=version, cause=cause) from None

    def _remember(self, match: Match) -> None:
        known = self.cached(match.id)
        is_news = known is None or match.version > known.version
        self.in_memory[match.id] = (match if is_news or known is None else known, time.monotonic())
        self.in_memory.move_to_end(match.id)
        if len(self.in_memory) > MOST_MATCHES:
            self.in_memory.popitem(last=False)
        if is_news:
            for listener in self.listeners:
                listener(match)

    def forget(self, match_ids: Iterable[str]) -> None:
        for match_id in match_ids:
            self.in_memory.pop(match_id, None)

    def forget_idle(self, watched: Container[str], now: float) -> None:
        self.forget([it for it, (_, used) in self.in_memory.items() if now - used > IDLE_SECONDS and it not in watched])


def _read(stored: list[Stored]) -> list[Event]:
    return [read_event(event, version) for version, event in enumerate(stored, 1)]
