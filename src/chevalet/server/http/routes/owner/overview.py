"""The owner's page: the server's state, its players and its open tables."""

import time
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, StrictBool
from sqlalchemy import Connection
from typing_extensions import TypedDict

from chevalet import __version__
from chevalet.api import bodies
from chevalet.match import commands
from chevalet.match.match import Match
from chevalet.match.seating.names import clean_name
from chevalet.server.db import listings
from chevalet.server.db.owner import deeds, people, tables
from chevalet.server.db.queries import count_of
from chevalet.server.db.schema.circles import CIRCLES
from chevalet.server.http import answers
from chevalet.server.http.answers import answer
from chevalet.server.http.owner import OWNER_ONLY
from chevalet.server.http.refusals import REFUSALS, language_of
from chevalet.server.live.backing_up import BackupState
from chevalet.server.live.matches import unless_unreadable
from chevalet.server.live.services import services_of
from chevalet.support.errors import refusal

router = APIRouter(prefix="/api/owner", tags=["owner"], responses=REFUSALS, dependencies=[OWNER_ONLY])


class PlayerChange(BaseModel):
    """What is left out stays as it is."""

    name: bodies.PlayerName = None
    barred: StrictBool | None = None


class Overview(TypedDict):
    """`circles` counts them. `backup` is null if none is made. `deeds` is what the owner did, the latest first."""

    version: str
    database: str
    bytes: int
    circles: int
    backup: BackupState | None
    tables: tables.UnfinishedTables
    deeds: list[deeds.Deed]


class KnownPlayers(TypedDict):
    players: list[people.KnownPlayer]


def _size(connection: Connection) -> int:
    of_file = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    query = of_file if connection.dialect.name == "sqlite" else "SELECT pg_database_size(current_database())"
    return int(connection.exec_driver_sql(query).scalar_one())


@router.get("", response_model=Overview)
async def overview(request: Request) -> Response:
    """Get the server's state, its open tables, and what you have done. It shows no rack, and no table's id."""
    services, language = services_of(request), language_of(request)

    def read(connection: Connection) -> Overview:
        return {
            "version": __version__,
            "database": connection.dialect.name,
            "bytes": _size(connection),
            "circles": count_of(connection, CIRCLES),
            "backup": services.backing_up.state(language) if services.backing_up else None,
            "tables": tables.listed(connection, time.time()),
            "deeds": deeds.latest(connection),
        }

    return answer(await services.database.read(read))


@router.get("/players", response_model=KnownPlayers)
async def find_players(
    request: Request, name: Annotated[str, Query(description="Part of a name, or a player's id.")] = ""
) -> Response:
    """List the 200 players who were seen last, or those of them with this in their name."""
    sought = clean_name(name) if name.strip() else ""
    return answer(KnownPlayers(players=await services_of(request).database.read(people.find, sought)))


@router.put("/players/{player_id}", response_model=answers.Done)
async def change_player(request: Request, player_id: str, body: PlayerChange) -> Response:
    """Rename a player, bar them, or lift their bar. A barred player leaves their tables and their circles."""
    services, name = services_of(request), None if body.name is None else clean_name(body.name)
    await services.database.write(people.change, player_id, name, body.barred, time.time())
    for player in await services.database.read(people.barred_among, [player_id]):
        for match_id in await services.database.read(listings.held_or_linked, player_id):
            with unless_unreadable():
                await services.matches.change(match_id, partial(commands.expel, player=player))
    return answer(answers.Done())


@router.post("/tables/{handle}/end", response_model=answers.Done)
async def end_table(request: Request, handle: str) -> Response:
    """End an idle table at which nobody is seated now, on the racks as they stand. One with no deal is deleted."""
    services = services_of(request)
    if found := await services.database.read(tables.idle_one, handle, time.time()):
        match_id, version = found

        def decide(match: Match) -> commands.Change | None:
            if not match.has_ended and (match.version != version or services.hub.present(match_id)):
                raise refusal("table_in_use")
            return commands.end(match) if match.state else None

        match = await services.matches.fresh(match_id)
        noting = partial(deeds.note, kind="ended", at=time.time(), player_id=None, detail=match.setup["game"])
        if (await services.matches.change(match_id, decide, noting)).state is None:
            await services.database.write(tables.discard, match_id, version, noting)
            services.matches.forget([match_id])
    return answer(answers.Done())
