"""Bot turns and turn timers. Both are claimed from the database, so that one server, any one, carries each out."""

import asyncio
import contextlib
import logging
import time
from concurrent.futures import ThreadPoolExecutor

from chevalet.core.errors import ChevaletError
from chevalet.core.state import Action
from chevalet.games import KITS
from chevalet.server import commands, metrics
from chevalet.server.room import Room
from chevalet.server.tables import Tables

LEASE_SECONDS = 4.0
POLL_SECONDS = 1.0  # How soon this server notices work that another one scheduled, or left.
MOST_AT_ONCE = 32
log = logging.getLogger(__name__)


class Clock:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self._threads = ThreadPoolExecutor(2, "bot")
        self._working: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._wake = asyncio.Event()
        self._sleeps_until = 0.0
        tables.listeners.append(self._changed)

    def _changed(self, room: Room) -> None:
        if (due_at := room.due_at) and due_at < self._sleeps_until:
            self._wake.set()

    async def run(self) -> None:
        storage = self.tables.storage
        try:
            while True:
                self._wake.clear()
                self._sleeps_until = time.time() + 2 * POLL_SECONDS
                pause = POLL_SECONDS
                with contextlib.suppress(ChevaletError):
                    due_at, now = await storage.read(storage.store.next_due), time.time()
                    if due_at and due_at > now:
                        pause = min(pause, due_at - now)
                    elif due_at and (free := MOST_AT_ONCE - len(self._working)):
                        for table_id in await storage.write(storage.store.claim, now, LEASE_SECONDS, free):
                            self._start(table_id)
                        pause = 0.005
                self._sleeps_until = time.time() + pause
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._wake.wait(), pause)
        finally:
            for task in list(self._working.values()):
                task.cancel()
            self._threads.shutdown(wait=False, cancel_futures=True)

    def _start(self, table_id: str) -> None:
        known = self.tables.cached(table_id)
        key = (table_id, known.version if known else 0)

        def finished(_: object) -> None:
            if len(self._working) == MOST_AT_ONCE:
                self._wake.set()
            del self._working[key]

        if key not in self._working:
            self._working[key] = asyncio.create_task(self._act(table_id))
            self._working[key].add_done_callback(finished)

    async def _act(self, table_id: str) -> None:
        with contextlib.suppress(ChevaletError):  # The database is away. The lease will bring the table back.
            room = await self.tables.fresh(table_id)
            if room.state is None or (room.due_at or float("inf")) > time.time():
                return
            seat = room.state.turn
            action = await asyncio.get_running_loop().run_in_executor(self._threads, _choose, room)

            def unless_overtaken(now: Room) -> commands.Change | None:
                is_same = now.played_version == room.played_version and now.seats[seat].bot == room.seats[seat].bot
                return commands.acting(seat, action) if is_same else None

            await self.tables.change(table_id, unless_overtaken)


def _choose(room: Room) -> Action:
    assert room.state is not None
    kit, seat = KITS[room.setup.game], room.state.turn
    view = kit.game.view(room.state, seat)
    if bot := room.seats[seat].bot:
        try:
            with metrics.BOT_SECONDS.time():
                action = kit.legible(view.position, kit.bots[bot]().choose(view))
            kit.game.apply(room.state, seat, action)
            return action
        except Exception:  # A faulty bot must not hold up the people at its table.
            log.exception("bot failed", extra={"bot": bot, "game": room.setup.game})
    return kit.game.idle_action(view)
