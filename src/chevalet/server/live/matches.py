"""One change to a match, from start to end: decide, judge, append under the expected version, then tell.

Matches in memory are only a cache of the log. Another server may be ahead of it at any time.
"""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from chevalet.games import Kits
from chevalet.match.commands import Change, follow_move
from chevalet.match.events import Event, Forgot
from chevalet.match.log.bounds import bounded
from chevalet.match.match import Match
from chevalet.match.seating.tokens import is_match_id
from chevalet.match.views.summary import summary_of
from chevalet.server import metrics
from chevalet.server.db import chat, event_log, listings
from chevalet.server.db.async_log import AsyncEventLog
from chevalet.server.db.club import results
from chevalet.server.db.event_log import Effect, Entry
from chevalet.server.live.entries import entry_for
from chevalet.server.work import jobs
from chevalet.server.work.pools import Pool
from chevalet.server.work.shares import CLIENT, Shares
from chevalet.support.errors import ChevaletError, refusal

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
IDLE_SECONDS = 600
MOST_MATCHES = 20_000
SHORT_LOG = 100  # Events that the event loop can go through in a few milliseconds.
log = logging.getLogger(__name__)


@contextmanager
def unless_unreadable() -> Iterator[None]:
    """Pass over a match that is gone, damaged or full, for which a player's other business must not wait."""
    try:
        yield
    except ChevaletError as error:
        if error.code not in ("no_such_table", "damaged_match", "log_full"):
            raise


class LiveMatches:
    def __init__(self, log: AsyncEventLog, kits: Kits, errands: Pool | None = None) -> None:
        self._log, self._kits, self._errands = log, kits, errands
        self._whole_logs = Shares()
        self.listeners: list[Callable[[Match], None]] = []
        self.in_memory: OrderedDict[str, tuple[Match, float]] = OrderedDict()
        self.payers: dict[str, str] = {}  # For a match in memory, the first address that made it or asked for it.
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def cached(self, match_id: str) -> Match | None:
        return self.in_memory[match_id][0] if match_id in self.in_memory else None

    async def create(self, match_id: str, event: Event) -> Match:
        """Create a match, unless it exists already."""
        event["at"] = time.time()
        match = Match.created(match_id, event, self._kits)
        return match if await self._commit(match, entry_for(None, match, event)) else await self.fresh(match_id)

    async def fresh(self, match_id: str) -> Match:
        """Return a match with all that the database holds."""
        if match_id in self.in_memory:
            return await self._refreshed(match_id)
        async with self._loading.setdefault(match_id, asyncio.Lock()):  # Only the first to ask replays the whole log.
            return await self._refreshed(match_id)

    async def _refreshed(self, match_id: str) -> Match:
        known = self.cached(match_id)
        matches = await self._load(match_id, known) if is_match_id(match_id) else []
        if not matches:
            raise refusal("no_such_table")
        for match in matches:
            self._remember(match)
        return self.in_memory[match_id][0]

    async def _load(self, match_id: str, known: Match | None) -> list[Match]:
        try:
            if known:
                texts = await self._log.texts(match_id, known.version)
                if matches := await self._digested(texts, jobs.replay, match_id, self._kits, known):
                    return matches
            return await self.from_log(match_id, jobs.replay, match_id, self._kits, None) or []
        except ChevaletError as error:
            if error.code == "damaged_match":
                log.warning("damaged event", extra={"version": error.text.fields["version"]})
            raise

    async def from_log(self, match_id: str, job: Callable[[Sequence[str], *Ts], T], *arguments: *Ts) -> T:
        """Return what a job makes of a match's whole log. An address has one of them in hand at a time."""
        async with self._whole_logs.turn():
            return await self._digested(await self._log.texts(match_id), job, *arguments)

    async def _digested(self, texts: Sequence[str], job: Callable[[Sequence[str], *Ts], T], *arguments: *Ts) -> T:
        if self._errands and len(texts) > SHORT_LOG:
            return await self._errands.run(job, texts, *arguments)
        return job(texts, *arguments)

    async def catch_up(self, match_ids: Sequence[str]) -> None:
        """Take in what other servers appended. Matches that are one event behind, as most are, share one query."""
        behind = []
        for match_id, version, text in await self._log.latest(match_ids):
            match = self.cached(match_id)
            if match and match.version == version - 1:
                with suppress(ChevaletError):  # One damaged match must not hold up the others.
                    match = (jobs.replay([text], match_id, self._kits, match) or [match])[-1]
                    self._remember(match)
            if match is None or match.version < version:
                behind.append(match_id)
        await asyncio.gather(*map(self.fresh, behind), return_exceptions=True)

    async def change(self, match_id: str, decide: Callable[[Match], Change | None], *effects: Effect) -> Match:
        """Append what `decide` returns, with any `effects`. It is asked again if the match had moved on."""
        match = self.cached(match_id) or await self.fresh(match_id)
        while True:
            try:
                if change := decide(match):
                    change = bounded(match, change)
                    change.event["at"] = time.time()
                    changed = match.after(change.event, change.action)
            except ChevaletError:
                if (latest := await self.fresh(match_id)).version == match.version:
                    raise
            else:
                if change and await self._commit(changed, entry_for(match, changed, change.event, *effects)):
                    return changed
                if (latest := await self.fresh(match_id)).version == match.version:
                    if change:  # The row is gone, or behind the cache: the game was deleted, or a backup restored.
                        self.forget([match_id])
                        raise refusal("stale_version")
                    return match
            match = latest

    async def move_seat(self, match_id: str, decide: Callable[[Match], Change | None]) -> Match:
        """Make a change that gives a seat another token, here and in the rematches that have been made."""
        match = await self.change(match_id, decide)
        await self.carry_moves(match)
        return match

    async def carry_moves(self, earlier: Match) -> None:
        """Bring the seats of a match's rematch, and of its rematch in turn, up to date. It is safe to do again."""
        while earlier.rematch:
            try:
                rematch = await self.fresh(earlier.rematch)
            except ChevaletError as error:
                if error.code == "no_such_table":  # Whoever creates it calls this afterwards.
                    return
                raise
            for at in range(len(rematch.seats)):
                if follow_move(rematch, earlier, at):
                    rematch = await self.change(rematch.id, partial(follow_move, earlier=earlier, at=at))
            earlier = rematch

    async def forget_player(self, match_id: str, player_id: str) -> None:
        """Give up a player's seat, and take their name out of the stored log and the chat."""
        while erased := await self.from_log(match_id, jobs.erase, match_id, self._kits, player_id):
            before, changed, names, seat = erased
            event: Forgot = {"type": "forget", "at": time.time()}
            if seat is not None:
                event["seat"] = seat
            entry = entry_for(before, match := before.after(event), event)
            effects: list[Effect] = [
                *entry.effects,
                partial(event_log.rewrite, match_id=match_id, events=changed),
                partial(listings.forget_player, match_id=match_id, player_id=player_id),
                partial(chat.forget_player, match_id=match_id, player_id=player_id, names=names),
            ]
            if await self._commit(match, entry._replace(effects=effects)):
                return

    async def replace_player(self, match_id: str, old_id: str, new_id: str) -> bool:
        """Put one player in another's place throughout the stored log, unless each has a seat of their own in it."""
        while replaced := await self.from_log(match_id, jobs.replace_player, match_id, self._kits, old_id, new_id):
            before, changed, is_news = replaced
            seats = [*enumerate(before.seats), *enumerate(it.dealt for it in before.stakes)]
            if len({at for at, seat in seats if seat.player == new_id}) > 1:
                return False
            event: Forgot = {"type": "forget", "at": time.time()}
            entry = entry_for(before, match := before.after(event), event)
            effects: list[Effect] = [
                partial(listings.replace_player, match_id=match_id, old_id=old_id, new_id=new_id),
                *entry.effects,
                partial(event_log.rewrite, match_id=match_id, events=changed),
            ]
            if is_news and match.has_ended:
                effects.append(partial(results.recount, summary=summary_of(match)))
            if await self._commit(match, entry._replace(effects=effects)):
                break
        return True

    async def _commit(self, match: Match, entry: Entry) -> bool:
        appended = await self._log.append(entry)
        if appended:
            metrics.EVENTS.labels(entry.event["type"]).inc()
            self._remember(match)
        return appended

    def _remember(self, match: Match) -> None:
        known = self.cached(match.id)
        is_news = known is None or match.version > known.version
        self.in_memory[match.id] = (match if is_news or known is None else known, time.monotonic())
        self.in_memory.move_to_end(match.id)
        if address := CLIENT.get().address:
            self.payers.setdefault(match.id, address)
        if len(self.in_memory) > MOST_MATCHES:
            self.forget([next(iter(self.in_memory))])
        if is_news:
            for listener in self.listeners:
                listener(match)

    def forget(self, match_ids: Iterable[str]) -> None:
        for match_id in match_ids:
            self.in_memory.pop(match_id, None)
            self.payers.pop(match_id, None)

    def forget_idle(self, watched: Container[str], now: float) -> None:
        self.forget([it for it, (_, used) in self.in_memory.items() if now - used > IDLE_SECONDS and it not in watched])
