"""Fan-out: the sockets that watch each table, who is present, and reactions."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterable
from typing import Any

import orjson

from chevalet.server import metrics
from chevalet.server.refusals import refusal
from chevalet.server.room import Room
from chevalet.server.settings import SOCKETS_PER_TABLE
from chevalet.server.views import Json, for_seat, public_view

BACKLOG = 256  # Messages that a socket may fall behind before it is dropped.
PRESENCE_SECONDS = 60  # How long another server's word that a seat is present holds.


class Watcher:
    """One socket's place at a table. Sending to it never waits."""

    def __init__(self, table_id: str, token_hash: str | None, detail: bool) -> None:
        self.table_id, self.token_hash, self.detail = table_id, token_hash, detail
        self.seat: int | None = None
        self.version = 0
        self.outbox: asyncio.Queue[str] = asyncio.Queue(BACKLOG)
        self.overflowed: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def send(self, message: Json) -> None:
        if not self.outbox.full():
            self.outbox.put_nowait(orjson.dumps(message).decode())
        elif not self.overflowed.done():
            metrics.SLOW_CLIENTS.inc()
            self.overflowed.set_result(None)


class Hub:
    def __init__(self, sockets_per_address: int) -> None:
        self.watchers: dict[str, set[Watcher]] = {}
        self.signals: asyncio.Queue[Json] | None = None  # Set when there may be other servers to tell.
        self._sockets_per_address = sockets_per_address
        self._addresses: Counter[str] = Counter()
        self._elsewhere: dict[str, dict[str, tuple[list[int], float]]] = {}

    def connect(self, address: str) -> None:
        """Count a socket against its address, before it has said who it is."""
        if self._addresses[address] >= self._sockets_per_address:
            raise refusal("too_many_sockets")
        self._addresses[address] += 1
        metrics.SOCKETS.inc()

    def disconnect(self, address: str) -> None:
        self._addresses[address] -= 1
        if not self._addresses[address]:
            del self._addresses[address]
        metrics.SOCKETS.dec()

    def add(self, watcher: Watcher, room: Room) -> None:
        # Each seat has a share of its own, so that spectators cannot shut a player out.
        seat = room.seat_of(watcher.token_hash)
        share = SOCKETS_PER_TABLE if seat is None else SOCKETS_PER_TABLE // 8
        if sum(other.seat == seat for other in self.watchers.get(room.id, ())) >= share:
            raise refusal("too_many_sockets")
        self.watchers.setdefault(room.id, set()).add(watcher)
        self._show(room, [watcher])
        self.announce(room.id, ask=True)

    def remove(self, watcher: Watcher) -> None:
        self.watchers[watcher.table_id].discard(watcher)
        self.announce(watcher.table_id)
        if not self.watchers[watcher.table_id]:
            del self.watchers[watcher.table_id]
            self._elsewhere.pop(watcher.table_id, None)

    def changed(self, room: Room) -> None:
        seats = self._here(room.id)
        self._show(room, self.watchers.get(room.id, ()))
        if self._here(room.id) != seats:
            self.announce(room.id)

    def _show(self, room: Room, watchers: Iterable[Watcher]) -> None:
        views: dict[bool, Json] = {}
        for watcher in watchers:
            if watcher.version < room.version:
                if watcher.detail not in views:
                    views[watcher.detail] = public_view(room, watcher.detail)
                # The token is looked up each time: a seat that was moved or taken away shows nothing more.
                watcher.version, watcher.seat = room.version, room.seat_of(watcher.token_hash)
                watcher.send(for_seat(views[watcher.detail], room, watcher.seat))

    def _here(self, table_id: str) -> set[int]:
        return {watcher.seat for watcher in self.watchers.get(table_id, ()) if watcher.seat is not None}

    def present(self, table_id: str) -> set[int]:
        now, reports = time.monotonic(), self._elsewhere.get(table_id, {}).values()
        return self._here(table_id).union(*(seats for seats, until in reports if until > now))

    def announce(self, table_id: str, ask: bool = False) -> None:
        """Say who is present, here and to the other servers. With `ask`, they answer in kind."""
        self._tell_presence(table_id)
        self._signal({"table": table_id, "present": sorted(self._here(table_id)), "ask": ask})

    def react(self, table_id: str, seat: int, reaction: str) -> None:
        message = {"type": "reaction", "seat": seat, "reaction": reaction}
        self._tell(table_id, message)
        self._signal({"table": table_id, "message": message})

    def hear(self, signal: dict[str, Any]) -> None:
        """Take in another server's signal."""
        table_id = signal["table"]
        if "message" in signal:
            self._tell(table_id, signal["message"])
        elif table_id in self.watchers:
            until = time.monotonic() + PRESENCE_SECONDS
            self._elsewhere.setdefault(table_id, {})[signal["origin"]] = (signal["present"], until)
            self.announce(table_id) if signal["ask"] else self._tell_presence(table_id)

    def _tell_presence(self, table_id: str) -> None:
        self._tell(table_id, {"type": "presence", "seats": sorted(self.present(table_id))})

    def _tell(self, table_id: str, message: Json) -> None:
        for watcher in self.watchers.get(table_id, ()):
            if watcher.detail:
                watcher.send(message)

    def _signal(self, signal: Json) -> None:
        if self.signals is not None and not self.signals.full():
            self.signals.put_nowait(signal)
