"""What a circle's organiser does to matches. Each step can be done again, by any server, if it was cut short."""

import asyncio
import time
from collections.abc import Container
from functools import partial
from typing import Any

import orjson
from sqlalchemy import Row

from chevalet.club.circles import TournamentTable
from chevalet.club.shapes import Player
from chevalet.games import Kits
from chevalet.match import commands
from chevalet.match.events import Seated
from chevalet.match.match import Match
from chevalet.match.seating.seats import STAND_IN, vacated
from chevalet.match.seating.tokens import new_sheet_id
from chevalet.match.setup import make_setup
from chevalet.server.db.club import circles, stages, tournaments
from chevalet.server.db.sheets import tables
from chevalet.server.db.transactions import Transactions
from chevalet.server.live.matches import LiveMatches
from chevalet.support.errors import ChevaletError


class Organising:
    def __init__(self, database: Transactions, matches: LiveMatches, kits: Kits) -> None:
        self._database, self._matches, self._kits = database, matches, kits
        self._dealing = asyncio.Lock()

    async def deal(self, tournament_id: str, caller: str) -> None:
        """Create the matches of the latest stage, unless they all exist."""
        async with self._dealing:  # Every phone in the room asks at once, and one of them is enough.
            tournament, _ = await self._database.read(tournaments.find, tournament_id, caller)
            if tournament.dealt < tournament.stage:
                stage = await self._database.read(stages.read, tournament_id, tournament.stage)
                online = [it for it in stage["tables"] if it["status"] == "playing" and not it["sheet"]]
                await asyncio.gather(*[self._create(tournament, it) for it in online])
                await self._database.write(stages.mark_dealt, tournament_id, tournament.stage)

    async def _create(self, tournament: Row[Any], table: TournamentTable) -> None:
        players = [Player(it["player"] or "", it["name"] or "", it["face"] or 0) for it in table["seats"]]
        setup = make_setup(self._kits, len(players), **orjson.loads(tournament.setup))
        event = commands.create_for_players(setup, players, tournament.name, tournament.circle_id, tournament.id)
        for at, seat in enumerate(table["seats"]):
            if seat["player"] is None:  # They deleted their data between the seating and the deal.
                event["seats"][at] = vacated(is_dealt=True).to_json()
                event["unready"] = [it for it in event.get("unready", []) if it != at]
        await self._matches.create(table["id"], event)

    async def attend(
        self, table_id: str, caller: str, player_id: str, present: bool, connected: Container[int]
    ) -> None:
        """Have a bot play for an absent player who is not at their table, or give the seat back to one who has come."""
        at = (await self._matches.fresh(table_id)).seat_of(player_id)
        if at is None or (not present and at in connected):
            return

        def decide(match: Match) -> commands.Change | None:
            seat = match.seats[at]._replace(stand_in=None if present else STAND_IN)
            if match.has_ended or seat.player != player_id or seat == match.seats[at]:
                return None
            event: Seated = {"type": "seat", "seat": at, "as": seat.to_json()}
            if (by := match.seat_of(caller)) is not None:  # An organiser who plays here is an opponent like any other.
                event["by"] = by
            return commands.Change(event)

        await self._matches.change(table_id, decide)

    async def end(self, tournament_id: str, caller: str, table_id: str) -> None:
        """End a table now. One whose log can take no more events counts for nobody, so that the evening can go on."""
        if not await self._database.read(tournaments.require_table, tournament_id, caller, table_id):
            return
        if await self._database.write(tables.end, tournament_id, caller, table_id, time.time()):
            return
        await self.deal(tournament_id, caller)
        try:
            ended = await self._matches.change(table_id, partial(commands.end, player_id=caller))
            if ended.sheet:  # It got one just now.
                await self._database.write(tables.end, tournament_id, caller, table_id, time.time())
        except ChevaletError as error:
            if error.code not in ("damaged_match", "log_full"):
                raise
            await self._database.write(tournaments.void_table, tournament_id, caller, table_id)

    async def move_to_sheet(self, tournament_id: str, caller: str, table_id: str) -> str:
        """Return the id of a table's score sheet. The event that ends the table's match makes it, so there is one."""
        sheet_id, is_organiser = await self._database.read(tables.find, tournament_id, caller, table_id)
        if sheet_id is None:
            await self.deal(tournament_id, caller)
            decide = partial(
                commands.move_to_sheet, sheet_id=new_sheet_id(), organiser=caller if is_organiser else None
            )
            sheet_id = (await self._matches.change(table_id, decide)).sheet
        assert sheet_id is not None
        return sheet_id

    async def hand_over_seats(self, circle_id: str, lost: str, successor: Player) -> None:
        """Give a lost player's seats at the circle's tables, and what is at stake there, to their successor."""
        for table_id in await self._database.read(circles.tables_to_pass, circle_id, lost, successor.id):
            await self._matches.change(table_id, partial(commands.pass_seat, old_player_id=lost, player=successor))
            await self._matches.replace_player(table_id, lost, successor.id)
