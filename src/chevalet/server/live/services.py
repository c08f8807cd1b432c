"""The parts of one running server, and their start and stop."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from sqlalchemy import Engine
from starlette.requests import HTTPConnection

from chevalet.games import Kits
from chevalet.match import commands
from chevalet.match.match import Match
from chevalet.match.seating.tokens import Caller, holder_of
from chevalet.server import metrics
from chevalet.server.db import chat
from chevalet.server.db.async_log import AsyncEventLog
from chevalet.server.db.backups.daily import shelf_of
from chevalet.server.db.event_log import EventLog
from chevalet.server.live import peers, upkeep
from chevalet.server.live.backing_up import BackingUp
from chevalet.server.live.clock import Clock
from chevalet.server.live.hub import Hub
from chevalet.server.live.matches import LiveMatches
from chevalet.server.live.notices.notifier import Notifier
from chevalet.server.live.organising import Organising
from chevalet.server.live.uptime import Uptime
from chevalet.server.settings import Settings
from chevalet.server.work.allowances import BURST_SECONDS, Allowance
from chevalet.server.work.pools import Pools
from chevalet.server.work.shares import Turnstile
from chevalet.support.errors import ChevaletError

WARM_AFTER_SECONDS = 5  # The solvers are then compiled while the host invites people, unless a match was quicker.
log = logging.getLogger(__name__)


class Services:
    def __init__(self, settings: Settings, kits: Kits, engine: Engine) -> None:
        self.settings, self.kits = settings, kits
        event_log = EventLog(engine)
        self.uptime = Uptime(event_log.is_shared)
        self.events = AsyncEventLog(event_log, self.uptime.fail)
        self.database = self.events.transactions
        self.pools = Pools(kits, settings.solver_seconds_per_minute)
        self.matches = LiveMatches(self.events, kits, self.pools.errands)
        self.organising = Organising(self.database, self.matches, kits)
        self.hub = Hub(settings.sockets_per_address)
        self.clock = Clock(self.matches, self.events, self.uptime, self.pools, self.hub.watchers)
        self.notifier = Notifier(self.database, self.clock, self.hub.looking, settings.public_url)
        self.matches.listeners.append(self.hub.changed)
        shelf = shelf_of(settings)
        self.backing_up = BackingUp(shelf, self.database) if shelf else None
        self.turnstile = Turnstile()
        requests, tables = settings.requests_per_second, settings.tables_per_hour
        self.requests = Allowance("too_many_requests", requests, requests * BURST_SECONDS)
        self.creations = Allowance("too_many_tables", tables / 3600, tables)
        self.uploads = Allowance("too_many_requests", 1 << 20, 64 << 20)  # In bytes.
        self.new_players = Allowance("too_many_players", settings.players_per_hour / 3600, settings.players_per_hour)
        self.guests = Allowance("too_many_guests", 1 / 3600, 20)  # The players that one table's link makes.
        self.sign_ins = Allowance("too_many_tries", 0.2, 30)
        self.joins = Allowance("too_many_requests", 0.1, 60)  # For one address at one match.
        self.exports = Allowance("too_many_requests", 0.1, 10)
        self.statistics = Allowance("too_many_requests", 0.2, 10)
        self.subscribing = Allowance("too_many_requests", 0.5, 30)
        self.reactions = Allowance("too_many_requests", 0.5, 5)
        self.chatting = Allowance("too_much_chat", 0.5, 10)
        self.reporting = Allowance("too_many_requests", 0.1, 60)
        self.wrong_table_codes = Allowance("too_many_codes", 0.1, 20)
        self.all_wrong_table_codes = Allowance("too_many_codes", 2, 1000)
        metrics.MATCHES.set_function(lambda: len(self.matches.in_memory))

    async def to_show(self, match_id: str) -> Match:
        """Return the latest version of a match, with a timer that is true."""
        match = await self.clock.resumed(await self.matches.fresh(match_id))
        return self.matches.cached(match_id) or match

    async def opened(self, match: Match, caller: Caller) -> Match:
        """Return a match that may be shown to a caller. A rematch counts for them before they see their rack."""
        if commands.accept(match, caller):
            await self.matches.change(match.id, lambda it: commands.accept(it, caller))
            return self.matches.cached(match.id) or await self.matches.fresh(match.id)
        return match

    async def count_chat(self, match_id: str) -> None:
        """Look up how much has been said at a match, for its detailed views."""
        with suppress(ChevaletError):  # The database is away. The view is still good.
            self.hub.chat_counts.note(match_id, await self.database.read(chat.count, match_id))

    async def reached(self, match: Match, caller: Caller) -> Match:
        """Count a round as having reached a program that is sent it, since only the page says so itself."""
        if match.clock.unready and match.seat_in_hand(holder_of(caller)) in match.clock.unready:
            with suppress(ChevaletError):  # The database is away. The view is still good, and the timer waits.
                return await self.matches.change(match.id, lambda it: commands.ready(it, caller, match.round))
        return match

    @asynccontextmanager
    async def running(self, _app: object) -> AsyncIterator[None]:
        matches, events, hub = self.matches, self.events, self.hub
        jobs = [self.clock.run(), self.clock.resume_watched(), self.notifier.run()]
        jobs += [upkeep.sweep(matches, hub), peers.compare(matches, events, hub)]
        if self.settings.keep_days:
            jobs.append(upkeep.delete_old_games(matches, events, self.settings.keep_days))
        if self.backing_up:
            jobs.append(self.backing_up.run())
        if events.is_shared:
            jobs += [peers.listen(matches, events, hub, self.uptime), peers.speak(events, hub)]
            jobs.append(peers.report(events, self.uptime))
        tasks = [asyncio.create_task(job) for job in jobs]
        warming = asyncio.get_running_loop().call_later(WARM_AFTER_SECONDS, self.pools.play.start)
        log.info("started")
        try:
            with suppress(asyncio.CancelledError):  # A second Ctrl-C.
                yield
        finally:
            for task in tasks:
                task.cancel()
            warming.cancel()
            self.pools.close()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self.events.close()
            log.info("stopped")


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services
