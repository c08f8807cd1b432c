"""Score sheets, for games that are played with real pieces."""

import time
from typing import Annotated

from fastapi import APIRouter, Body, Depends, Header, Path, Request, Response
from typing_extensions import TypedDict

from chevalet.api.sheets import NewSheet, RoundToScore, scored, started
from chevalet.match.seating.tokens import hashed
from chevalet.server.db.sheets import holdings, keeping, rows, succession
from chevalet.server.http import answers
from chevalet.server.http.answers import answer
from chevalet.server.http.callers import Newcomer, SignedIn
from chevalet.server.http.credentials import LONGEST_KEY, SHORTEST_KEY, player_of
from chevalet.server.http.links import link_to, qr_code
from chevalet.server.http.refusals import REFUSALS
from chevalet.server.live.services import services_of
from chevalet.server.work.allowances import caller_of
from chevalet.sheet import edits
from chevalet.sheet.rights import Asker
from chevalet.sheet.rounds import RoundScores
from chevalet.sheet.sheet import ID_PATTERN
from chevalet.sheet.views import Sheet, SheetSummary
from chevalet.support.errors import malformed

router = APIRouter(prefix="/api", tags=["sheets"], responses=REFUSALS)
SHEETS_LISTED = 50
_ABOUT_KEY = f"The sheet's secret: {SHORTEST_KEY} to {LONGEST_KEY} random characters, chosen by whoever creates it."


class SheetVersion(TypedDict):
    version: int


class MySheets(TypedDict):
    sheets: list[SheetSummary]


async def _asker(caller: Newcomer, sheet_key: Annotated[str | None, Header(description=_ABOUT_KEY)] = None) -> Asker:
    player = player_of(caller)
    is_key = sheet_key is not None and SHORTEST_KEY <= len(sheet_key) <= LONGEST_KEY
    return Asker(hashed(sheet_key) if is_key else None, player.id if player else None, time.time())


Asking = Annotated[Asker, Depends(_asker)]


@router.post("/sheets/score", response_model=RoundScores)
async def score_round(request: Request, body: RoundToScore) -> Response:
    """Score one round from what each player has left. Nothing is stored."""
    return answer(scored(body, services_of(request).kits))


@router.put("/sheets/{sheet_id}", response_model=Sheet)
async def create_sheet(
    request: Request, sheet_id: Annotated[str, Path(pattern=ID_PATTERN)], body: NewSheet, asker: Asking
) -> Response:
    """Start a sheet under an id and a key of your own making. Sent again, it changes nothing."""
    services = services_of(request)
    if asker.key_hash is None:
        raise malformed("bad_key-sheet", low=SHORTEST_KEY, high=LONGEST_KEY)
    sheet = started(sheet_id, body, services.kits, asker.now)
    if not await services.database.read(rows.exists, sheet_id):
        services.creations.spend(caller_of(request.scope))
    created = await services.database.write(keeping.create, sheet, asker, services.kits)
    if body.follows:
        await services.database.write(succession.link, body.follows, sheet_id, asker)
    return answer(created)


@router.get("/sheets/{sheet_id}", response_model=Sheet)
async def get_sheet(request: Request, sheet_id: str, asker: Asking) -> Response:
    """Get a sheet, with its totals and standings. Its id is all that a follower needs."""
    services = services_of(request)
    return answer(await services.database.read(keeping.show, sheet_id, asker, services.kits))


@router.get("/sheets/{sheet_id}/version", response_model=SheetVersion)
async def get_sheet_version(request: Request, sheet_id: str) -> Response:
    """Get a sheet's version alone, which goes up with each change."""
    return answer(SheetVersion(version=await services_of(request).database.read(rows.version_of, sheet_id)))


@router.get("/sheets/{sheet_id}/invitation", response_model=answers.Invitation)
async def get_sheet_link(request: Request, sheet_id: str) -> Response:
    """Get the link by which others follow a sheet, and its QR code."""
    await services_of(request).database.read(rows.version_of, sheet_id)
    url = link_to(request, f"/pad/{sheet_id}")
    return answer(answers.Invitation(url=url, qr=qr_code(url)))


@router.post("/sheets/{sheet_id}/edits", response_model=Sheet)
async def edit_sheet(
    request: Request, sheet_id: str, edit: Annotated[edits.Edit, Body(discriminator="type")], asker: Asking
) -> Response:
    """Change a sheet (its keeper, or an organiser of its circle). An edit whose id it has seen changes nothing."""
    services = services_of(request)
    return answer(await services.database.write(keeping.change, sheet_id, edit, asker, services.kits))


@router.delete("/sheets/{sheet_id}", response_model=answers.Done)
async def delete_sheet(request: Request, sheet_id: str, asker: Asking) -> Response:
    """Delete a sheet (its keeper). If an organiser deletes a tournament's, its table is dealt a new match."""
    services = services_of(request)
    if (tournament_id := await services.database.write(keeping.remove, sheet_id, asker)) and asker.player:
        await services.organising.deal(tournament_id, asker.player)
    return answer(answers.Done())


@router.get("/me/sheets", response_model=MySheets)
async def my_sheets(request: Request, player: SignedIn) -> Response:
    """List the latest 50 sheets that you keep, or that are for your table in a tournament."""
    sheets = await services_of(request).database.read(holdings.of_player, player.id, SHEETS_LISTED)
    return answer(MySheets(sheets=sheets))


@router.post("/tournaments/{tournament_id}/tables/{table_id}/sheet", response_model=Sheet)
async def open_sheet(request: Request, tournament_id: str, table_id: str, player: SignedIn) -> Response:
    """Score a table on a sheet, and end its match uncounted (organiser, or its players before their first move)."""
    services = services_of(request)
    sheet_id = await services.organising.move_to_sheet(tournament_id, player.id, table_id)
    asker = Asker(None, player.id, time.time())
    return answer(await services.database.read(keeping.show, sheet_id, asker, services.kits))
