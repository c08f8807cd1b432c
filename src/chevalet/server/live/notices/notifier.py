"""Sending the notices that are owed. Each device is claimed from the database, so one server, any one, tells it."""

import asyncio
import base64
import contextlib
import importlib
import secrets
import time
from collections import defaultdict
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import orjson
from sqlalchemy import Row

from chevalet.club.shapes import MatchSummary
from chevalet.match.match import Match
from chevalet.server.db import facts, notices
from chevalet.server.db.notices import Subscription
from chevalet.server.db.transactions import Transactions
from chevalet.server.live.clock import Clock
from chevalet.server.live.matches import unless_unreadable
from chevalet.server.live.notices import endpoints, news
from chevalet.server.live.notices.looking import Looking
from chevalet.server.live.notices.message import Reader, compose
from chevalet.server.live.notices.news import Kind, Listener, Plan, Told
from chevalet.support.errors import ChevaletError

if TYPE_CHECKING:
    from chevalet.server.live.notices.protocol import Sender

POLL_SECONDS = 2.0
LEASE_SECONDS = 60.0
DEVICES_PER_SERVICE = 8  # At once. Each service has its own, so a slow one holds up no other.
FIRST_REST_SECONDS, LONGEST_REST_SECONDS = 15.0, 3600


def _new_key() -> str:
    """Any number from 1 to nearly 2²⁵⁶ is a private key on P-256, so making one needs no library."""
    return base64.urlsafe_b64encode((1 + secrets.randbits(255)).to_bytes(32)).decode().rstrip("=")


class Notifier:
    def __init__(self, database: Transactions, clock: Clock, looking: Looking, public_url: str | None) -> None:
        self._database, self._clock, self._looking = database, clock, looking
        self.public_host = urlsplit(public_url or "").hostname
        self._sender: Sender | None = None
        self._working: dict[str, asyncio.Task[None]] = {}
        self._places = defaultdict[str | None, asyncio.Semaphore](lambda: asyncio.Semaphore(DEVICES_PER_SERVICE))

    async def _key(self) -> str:
        return str(await self._database.write(facts.put_if_new, "push_key", _new_key()))

    async def sender(self) -> "Sender":
        if self._sender is None:
            protocol = await asyncio.to_thread(importlib.import_module, "chevalet.server.live.notices.protocol")
            key = await self._key()
            self._sender = self._sender or protocol.Sender(key)
        return self._sender

    async def run(self) -> None:
        try:
            with contextlib.suppress(ChevaletError):  # The database is away. The first subscriber will make it.
                await self._key()
            await asyncio.sleep(news.GRACE_SECONDS)  # Those who are looking have yet to say so to this server.
            while True:
                with contextlib.suppress(ChevaletError):
                    await self._start_what_is_owed()
                await asyncio.sleep(POLL_SECONDS)
        finally:
            for task in list(self._working.values()):
                task.cancel()
            if self._sender:
                await self._sender.close()

    async def _start_what_is_owed(self) -> None:
        now = time.time()
        for seat in await self._database.read(notices.owed, self.public_host, now):
            is_looking = self._looking.until(seat.table_id, seat.player_id) > now
            is_wanted = seat.is_due or (seat.is_unheeded if is_looking else seat.has_moved)
            if is_wanted and seat.device_id not in self._working:
                self._working[seat.device_id] = asyncio.create_task(self._serve(seat.device_id, seat.endpoint))

    async def _serve(self, device_id: str, endpoint: str) -> None:
        try:
            async with self._places[endpoints.service_of(endpoint)]:
                with contextlib.suppress(ChevaletError):  # The database is away. The lease will run out.
                    await self._claim_and_tell(device_id)
        finally:
            del self._working[device_id]

    async def _claim_and_tell(self, device_id: str) -> None:
        now = time.time()
        until = now + LEASE_SECONDS
        if subscription := await self._database.write(notices.claim, device_id, now, until):
            for seat in await self._database.read(notices.owed_to, device_id, now):
                match, plan = await self._plan(subscription, seat)
                if time.time() > until - LEASE_SECONDS / 2:  # A request must end well within the lease.
                    break
                if match and plan.kind and not await self._send(subscription, plan.kind, match, seat.player_id):
                    break
                told = {"version": seat.version, "due_at": plan.again_at, **plan.told._asdict()}
                await self._database.write(notices.record, device_id, seat.table_id, told)
            await self._database.write(notices.release, device_id, until)

    async def _plan(self, subscription: Subscription, seat: Row[*tuple[Any, ...]]) -> tuple[Match | None, Plan]:
        told = Told(seat.moment, seat.deadline, bool(seat.is_unheeded))
        with unless_unreadable():
            match = await self._clock.resumed(await self._clock.matches.fresh(seat.table_id))
            if (at := match.seat_of(seat.player_id)) is not None:
                summary: MatchSummary = orjson.loads(seat.summary)
                zone, looks_until = ZoneInfo(subscription.time_zone), self._looking.until(match.id, seat.player_id)
                listener = Listener(at, summary.get("challenged") == at, zone, subscription.created_at, looks_until)
                return match, news.plan(match, listener, told, time.time())
        return None, Plan(told)

    async def _send(self, subscription: Subscription, kind: Kind, match: Match, player_id: str) -> bool:
        """Send a notice, and say whether it is done with. If not, the device has to be left alone."""
        database, endpoint, seat = self._database, subscription.endpoint, match.seat_of(player_id)
        assert seat is not None
        sender, zone = await self.sender(), ZoneInfo(subscription.time_zone)
        waiting = await database.read(notices.waiting_turns, endpoint)
        reader = Reader(seat, subscription.language, zone, waiting, await database.read(notices.is_shared, endpoint))
        contact = f"https://{self.public_host or subscription.host}"
        answer = await sender.send(subscription, compose(kind, match, reader, time.time()), contact)
        if answer.outcome == "gone":
            await database.write(notices.drop, endpoint)
        elif answer.outcome == "later":
            rest = max(answer.rest, min(FIRST_REST_SECONDS * 2 ** min(subscription.failures, 10), LONGEST_REST_SECONDS))
            await database.write(notices.pause, endpoint, time.time() + rest, subscription.failures + 1)
        elif subscription.failures:
            await database.write(notices.pause, endpoint, 0, 0)
        return answer.outcome in ("sent", "refused")
