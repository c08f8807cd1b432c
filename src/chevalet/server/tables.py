"""One change to a table, from start to end: decide, judge, append under the expected version, then tell.

Rooms in memory are only a cache of the log. Another server may be ahead of it at any time.
"""

import asyncio
import re
import time
from collections import OrderedDict
from collections.abc import Callable, Container, Iterable, Sequence

from chevalet.core.errors import ChevaletError
from chevalet.server import metrics
from chevalet.server.commands import Change
from chevalet.server.refusals import refusal
from chevalet.server.room import Event, Room
from chevalet.server.settings import MAX_EVENTS
from chevalet.server.storage import Storage
from chevalet.server.store import Entry

IDLE_SECONDS = 600
MOST_ROOMS = 20_000
# After a long gap, watchers are told of this many of the changes that they missed.
CATCH_UP = 8
_ID = re.compile("[0-9a-f]{20}")


class Tables:
    def __init__(self, storage: Storage, words: object) -> None:
        self.storage, self.words = storage, words
        self.listeners: list[Callable[[Room], None]] = []
        self.rooms: OrderedDict[str, tuple[Room, float]] = OrderedDict()

    def cached(self, table_id: str) -> Room | None:
        return self.rooms[table_id][0] if table_id in self.rooms else None

    async def create(self, table_id: str, event: Event) -> Room:
        """Create a table, unless it exists already."""
        event["at"] = time.time()
        room = Room.created(table_id, event, self.words)
        return room if await self._commit(room, event) else await self.fresh(table_id)

    async def fresh(self, table_id: str) -> Room:
        """Return a room with all that the database holds."""
        known = self.cached(table_id)
        rooms = await self.storage.read(self._load, table_id, known) if _ID.fullmatch(table_id) else []
        if not rooms:
            raise refusal("no_such_table")
        for room in rooms:
            self._remember(room)
        return self.rooms[table_id][0]

    async def catch_up(self, table_ids: Sequence[str]) -> None:
        """Take in what other servers appended. Rooms that are one event behind, as most are, share one query."""
        behind = []
        for table_id, version, event in await self.storage.read(self.storage.store.latest, table_ids):
            room = self.cached(table_id)
            if room and room.version == version - 1:
                self._remember(room.after(event, self.words))
            elif room is None or room.version < version:
                behind.append(table_id)
        await asyncio.gather(*map(self.fresh, behind), return_exceptions=True)

    async def change(self, table_id: str, decide: Callable[[Room], Change | None]) -> Room:
        """Append what `decide` returns. It is asked again if it was looking at a room that had moved on."""
        room = self.cached(table_id) or await self.fresh(table_id)
        while True:
            try:
                if change := decide(room):
                    if room.version >= MAX_EVENTS:
                        raise refusal("log_full", limit=MAX_EVENTS)
                    change.event["at"] = time.time()
                    changed = room.after(change.event, self.words, change.action)
            except ChevaletError:
                if (latest := await self.fresh(table_id)).version == room.version:
                    raise
            else:
                if change and await self._commit(changed, change.event):
                    return changed
                if (latest := await self.fresh(table_id)).version == room.version:
                    if change:  # The row is gone, or behind the cache: the game was deleted, or a backup restored.
                        self.forget([table_id])
                        raise refusal("stale_version")
                    return room
            room = latest

    async def _commit(self, room: Room, event: Event) -> bool:
        finished_at = event["at"] if room.status == "finished" else None
        appended = await self.storage.append(Entry(room.id, room.version, event, room.due_at, finished_at))
        if appended:
            metrics.EVENTS.labels(event["type"]).inc()
            self._remember(room)
        return appended

    def _load(self, table_id: str, room: Room | None) -> list[Room]:
        rooms = [room] if room else []
        for event in self.storage.store.events(table_id, room.version if room else 0):
            room = room.after(event, self.words) if room else Room.created(table_id, event, self.words)
            rooms = [*rooms[1 - CATCH_UP :], room]
        return rooms

    def _remember(self, room: Room) -> None:
        known = self.cached(room.id)
        is_news = known is None or room.version > known.version
        self.rooms[room.id] = (room if is_news or known is None else known, time.monotonic())
        self.rooms.move_to_end(room.id)
        if len(self.rooms) > MOST_ROOMS:
            self.rooms.popitem(last=False)
        for listener in self.listeners if is_news else ():
            listener(room)

    def forget(self, table_ids: Iterable[str]) -> None:
        for table_id in table_ids:
            self.rooms.pop(table_id, None)

    def forget_idle(self, watched: Container[str], now: float) -> None:
        self.forget([it for it, (_, used) in self.rooms.items() if now - used > IDLE_SECONDS and it not in watched])
