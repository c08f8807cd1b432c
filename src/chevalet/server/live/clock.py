"""Bot turns and turn timers. Both are claimed from the database, so that one server, any one, carries each out."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor

from chevalet.core.state import Action
from chevalet.games import KITS
from chevalet.match import commands, manners
from chevalet.match.match import Match
from chevalet.server import metrics
from chevalet.server.db.async_log import AsyncEventLog
from chevalet.server.live.matches import LiveMatches
from chevalet.server.live.uptime import Uptime
from chevalet.server.live.warming import Warming
from chevalet.support.errors import ChevaletError

LEASE_SECONDS = 4.0
POLL_SECONDS = 1.0  # How soon this server notices work that another one scheduled, or left.
MOST_AT_ONCE = 32
log = logging.getLogger(__name__)


class Clock:
    def __init__(self, matches: LiveMatches, events: AsyncEventLog, uptime: Uptime, warming: Warming) -> None:
        self.matches, self.events, self.uptime, self.warming = matches, events, uptime, warming
        self._threads = ThreadPoolExecutor(2, "bot")
        # For the bots that may have to wait for their game's playouts to be compiled.
        self._slow_threads = {game: ThreadPoolExecutor(1, "slow-bot") for game in KITS}
        self._working: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._resting = 0  # Of `_working`, those that only wait.
        self._wake = asyncio.Event()
        self._sleeps_until = 0.0
        matches.listeners.append(self._changed)

    @property
    def _room(self) -> int:
        """How many more matches may be claimed."""
        return max(0, MOST_AT_ONCE - len(self._working) + self._resting)

    def _changed(self, match: Match) -> None:
        if (due_at := match.due_at) and due_at < self._sleeps_until:
            self._wake.set()

    async def run(self) -> None:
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
                    elif due_at and (free := self._room):
                        for match_id in await self.events.claim(now, LEASE_SECONDS, free):
                            self._start(match_id)
                        pause = 0.005
                self._sleeps_until = time.time() + pause
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._wake.wait(), pause)
        finally:
            for task in list(self._working.values()):
                task.cancel()
            for threads in (self._threads, *self._slow_threads.values()):
                threads.shutdown(wait=False, cancel_futures=True)

    async def resumed(self, match: Match) -> Match:
        """Return a match that is about to be shown, with its turn's whole time again if play was interrupted."""
        if commands.resume(match, self.uptime.playable_since):
            await self.uptime.learn_about(match.turn_began_at)
            with contextlib.suppress(ChevaletError):  # The database is away, which is a new interruption.
                return await self.matches.change(match.id, lambda it: commands.resume(it, self.uptime.playable_since))
        return match

    async def resume_watched(self, watched: Iterable[str]) -> None:
        """After each interruption, resume the matches that are watched. The others wait until shown, or due."""
        handled = None
        while True:
            if (since := self.uptime.playable_since) != handled:
                handled = since
                await asyncio.gather(*[self.resumed(match) for it in watched if (match := self.matches.cached(it))])
            await asyncio.sleep(POLL_SECONDS / 2)

    def _start(self, match_id: str) -> None:
        known = self.matches.cached(match_id)
        key = (match_id, known.version if known else 0)

        def finished(_: object) -> None:
            if not self._room:
                self._wake.set()
            del self._working[key]

        if key not in self._working:
            self._working[key] = asyncio.create_task(self._act(match_id))
            self._working[key].add_done_callback(finished)

    async def _act(self, match_id: str) -> None:
        with contextlib.suppress(ChevaletError):  # The database is away. The lease will bring the match back.
            match = await self.matches.fresh(match_id)
            if match.state is None or match.due_at is None or match.due_at > time.time():
                return
            seat = match.state.turn
            if not match.seats[seat].bot:
                await self.uptime.learn_about(match.turn_began_at)
            action = await self._chosen(match, match.seats[seat].bot)
            # This time follows from the log, so a server that takes over after the lease or a restart keeps to it.
            if (pause := match.due_at + manners.extra_seconds(match, action) - time.time()) > 0:
                with self._leaving_room():
                    await asyncio.sleep(pause)

            def unless_overtaken(now: Match) -> commands.Change | None:
                is_same = now.played_version == match.played_version and now.seats[seat].bot == match.seats[seat].bot
                if not is_same or now.due_at != match.due_at:
                    return None
                if now.seats[seat].bot:
                    return commands.acting(seat, action)
                return commands.resume(now, self.uptime.playable_since) or commands.time_out(seat, action)

            await self.matches.change(match_id, unless_overtaken)

    async def _chosen(self, match: Match, bot: str | None) -> Action:
        loop = asyncio.get_running_loop()
        if self.warming.is_ready_for(match.kit, bot):
            return await loop.run_in_executor(self._threads, _choose, match)
        with self._leaving_room():
            return await loop.run_in_executor(self._slow_threads[match.game.name], _choose, match)

    @contextlib.contextmanager
    def _leaving_room(self) -> Iterator[None]:
        """Let another match be claimed while this one only waits."""
        if not self._room:
            self._wake.set()
        self._resting += 1
        try:
            yield
        finally:
            self._resting -= 1


def _choose(match: Match) -> Action:
    assert match.state is not None
    kit, seat = match.kit, match.state.turn
    view = kit.game.view(match.state, seat)
    if bot := match.seats[seat].bot:
        try:
            with metrics.BOT_SECONDS.time():
                action = kit.tidied(view.position, kit.bots[bot]().choose(view))
            kit.game.apply(match.state, seat, action)
            return action
        except Exception:  # A faulty bot must not hold up the people at its match.
            log.exception("bot failed", extra={"bot": bot, "game": kit.game.name})
    idle = kit.game.idle_action(view)
    # The penalty is for a person who let their time run out, and not for the seat of a bot that failed.
    return Action.draw() if bot and idle.source == "penalty" else idle
