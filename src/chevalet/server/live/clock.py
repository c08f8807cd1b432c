"""Bot turns and turn timers. Both are claimed from the database, so that one server, any one, carries each out."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Container

from chevalet.core.state import Action
from chevalet.games import KITS
from chevalet.match import commands, manners
from chevalet.match.match import Match
from chevalet.server import metrics
from chevalet.server.db.async_log import AsyncEventLog
from chevalet.server.fairness import PAYER, THE_SERVER, FairThreads, Turnstile, long_work
from chevalet.server.live.matches import LiveMatches
from chevalet.server.live.uptime import Uptime
from chevalet.server.live.warming import Warming
from chevalet.support.errors import ChevaletError

LEASE_SECONDS = 4.0
POLL_SECONDS = 1.0  # How soon this server notices work that another one scheduled, or left.
CLAIMED_AT_ONCE = 200
log = logging.getLogger(__name__)


class Clock:
    def __init__(
        self, matches: LiveMatches, events: AsyncEventLog, uptime: Uptime, warming: Warming, watched: Container[str]
    ) -> None:
        self.matches, self.events, self.uptime, self.warming = matches, events, uptime, warming
        self._watched, self._turnstile = watched, Turnstile()
        self._threads = FairThreads("bot", 3)
        # For the bots that may have to wait for their game's playouts to be compiled.
        self._slow_threads = {game: FairThreads("slow-bot", 1) for game in KITS}
        self._working: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._wake = asyncio.Event()
        self._sleeps_until = 0.0
        matches.listeners.append(self._changed)

    def _changed(self, match: Match) -> None:
        if (due_at := match.due_at) and due_at < self._sleeps_until:
            self._wake.set()

    async def run(self) -> None:
        """Claim all that is due. The order of the work is then for the payers' queues to decide."""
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
            for threads in (self._threads, *self._slow_threads.values()):
                threads.close()

    def _resuming(self, match: Match) -> commands.Change | None:
        return commands.resume(match, self.uptime.playable_since, time.time())

    async def resumed(self, match: Match) -> Match:
        """Return a match that is about to be shown, with its turn's whole time again if play was interrupted."""
        if self._resuming(match):
            await self.uptime.learn_about(match.turn_began_at)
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
                await asyncio.gather(*[self.resumed(it) for it in known if it.id in self._watched or it.acted_at > now])
            await asyncio.sleep(POLL_SECONDS / 2)

    def _start(self, match_id: str) -> None:
        known = self.matches.cached(match_id)
        key = (match_id, known.version if known else 0)
        if key not in self._working:
            self._working[key] = asyncio.create_task(self._act(match_id))
            self._working[key].add_done_callback(lambda _: self._working.pop(key))

    async def _act(self, match_id: str) -> None:
        PAYER.set(self.matches.payers.get(match_id, THE_SERVER))
        with contextlib.suppress(ChevaletError):  # The database is away. The lease will bring the match back.
            async with self._turnstile.turn():
                match = await self.matches.fresh(match_id)
            if match.state is None or match.due_at is None:
                return
            if match.due_at > time.time():
                await self.resumed(match)
                return
            seat = match.state.turn
            if not match.seats[seat].bot:
                await self.uptime.learn_about(match.turn_began_at)
            is_ready = self.warming.is_ready_for(match.kit, match.seats[seat].bot)
            threads = self._threads if is_ready else self._slow_threads[match.game.name]
            action = await threads.run(lambda: long_work(lambda: _choose(match)), is_urgent=match_id in self._watched)
            # This time follows from the log, so a server that takes over after the lease or a restart keeps to it.
            if (pause := match.due_at + manners.extra_seconds(match, action) - time.time()) > 0:
                await asyncio.sleep(pause)

            def unless_overtaken(now: Match) -> commands.Change | None:
                is_same = now.played_version == match.played_version and now.seats[seat].bot == match.seats[seat].bot
                if not is_same or now.due_at != match.due_at:
                    return None
                if now.seats[seat].bot:
                    return commands.acting(seat, action)
                return self._resuming(now) or commands.time_out(seat, action)

            await self.matches.change(match_id, unless_overtaken)


def _choose(match: Match) -> Action:
    assert match.state is not None
    kit, seat = match.kit, match.state.turn
    view = kit.game.view(match.state, seat)
    if bot := match.seats[seat].bot:
        try:
            with metrics.BOT_SECONDS.time():
                action = kit.solver.tidied(view.position, kit.bots[bot]().choose(view))
            kit.game.apply(match.state, seat, action)
            return action
        except Exception:  # A faulty bot must not hold up the people at its match.
            log.exception("bot failed", extra={"bot": bot, "game": kit.game.name})
    idle = kit.game.idle_action(view)
    # The penalty is for a person who let their time run out, and not for the seat of a bot that failed.
    return Action.draw() if bot and idle.source == "penalty" else idle
