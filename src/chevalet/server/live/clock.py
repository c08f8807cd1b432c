"""Bot turns and turn timers. Both are claimed from the database, so that one server, any one, carries each out."""

import asyncio
import contextlib
import time
from collections.abc import Container

from chevalet.match import commands, due
from chevalet.match.match import Match
from chevalet.server import metrics
from chevalet.server.db.async_log import AsyncEventLog
from chevalet.server.live.matches import LiveMatches
from chevalet.server.live.uptime import Uptime
from chevalet.server.work import jobs
from chevalet.server.work.pools import Pools
from chevalet.server.work.shares import CLIENT, Client
from chevalet.support.errors import ChevaletError

LEASE_SECONDS = 4.0
POLL_SECONDS = 1.0  # How soon this server notices work that another one scheduled, or left.
CLAIMED_AT_ONCE = 200


class Clock:
    def __init__(
        self, matches: LiveMatches, events: AsyncEventLog, uptime: Uptime, pools: Pools, watched: Container[str]
    ) -> None:
        self.matches, self.events, self.uptime, self.pools = matches, events, uptime, pools
        self._watched = watched
        self._working: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._wake = asyncio.Event()
        self._sleeps_until = 0.0
        matches.listeners.append(self._changed)

    def _changed(self, match: Match) -> None:
        if (due_at := due.due_at(match)) and due_at < self._sleeps_until:
            self._wake.set()
        if match.ended_at is None and any(seat.bot for seat in match.seats):
            self.pools.play.start()

    async def run(self) -> None:
        """Claim all that is due. The order of the work is then for the pools to decide."""
        try:
            while True:
                self._wake.clear()
                self._sleeps_until = time.time() + 2 * POLL_SECONDS
                pause = POLL_SECONDS
                with contextlib.suppress(ChevaletError):
                    due_at, now = await self.events.next_due(), time.time()
                    self.uptime.tick()
                    if due_at and due_at > now:
                        pause = min(pause, due_at - now)
                    elif due_at:
                        for match_id in await self.events.claim(now, LEASE_SECONDS, CLAIMED_AT_ONCE):
                            self._start(match_id)
                        pause = 0.005
                self._sleeps_until = time.time() + pause
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._wake.wait(), pause)
        finally:
            for task in list(self._working.values()):
                task.cancel()

    def _resuming(self, match: Match) -> commands.Change | None:
        return due.resume(match, self.uptime.playable_since, time.time())

    async def resumed(self, match: Match) -> Match:
        """Return a match to show or to act in, with its turn's whole time again if play was interrupted."""
        if self._resuming(match):
            await self.uptime.learn_about(match.clock.turn_began_at)
            with contextlib.suppress(ChevaletError):  # The database is away, which is a new interruption.
                return await self.matches.change(match.id, self._resuming)
        return match

    async def resume_watched(self) -> None:
        """After each interruption, resume the matches that are watched, and those that a clock set back left ahead.

        The others wait until shown, or due.
        """
        handled = None
        while True:
            if (since := self.uptime.playable_since) != handled:
                handled, now = since, time.time()
                known = [match for match, _ in self.matches.in_memory.values()]
                await asyncio.gather(
                    *[self.resumed(it) for it in known if it.id in self._watched or it.clock.acted_at > now]
                )
            await asyncio.sleep(POLL_SECONDS / 2)

    def _start(self, match_id: str) -> None:
        known = self.matches.cached(match_id)
        key = (match_id, known.version if known else 0)
        if key not in self._working:
            self._working[key] = asyncio.create_task(self._act(match_id))
            self._working[key].add_done_callback(lambda _: self._working.pop(key))

    async def _act(self, match_id: str) -> None:
        # An address's matches count as two players, so those that nobody watches hold up neither the others nor hints.
        CLIENT.set(Client(self.matches.payers.get(match_id, ""), match_id in self._watched))
        with contextlib.suppress(ChevaletError):  # The database is away. The lease will bring the match back.
            match = await self.resumed(await self.matches.fresh(match_id))
            if (due_at := due.due_at(match)) is None or due_at > time.time():
                return
            if due_at == match.lapses_at:
                await self.matches.change(match_id, lambda it: due.lapse(it, self.uptime.playable_since, time.time()))
                return
            bot = due.bot_to_act(match)
            action, seconds = await self.pools.play.run(jobs.choice, match)
            if bot:
                metrics.BOT_SECONDS.observe(seconds)
            if (pause := due.shown_at(match, action) - time.time()) > 0:
                await asyncio.sleep(pause)
            await self.matches.change(
                match_id, lambda latest: due.change(latest, match, action, self.uptime.playable_since, time.time())
            )
