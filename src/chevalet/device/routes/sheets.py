"""Score sheets. The device is the keeper of all that it has."""

from typing import Annotated

from pydantic import Field, TypeAdapter

from chevalet.api.sheets import NewSheet, RoundToScore, scored, started
from chevalet.device.asking import Request, Routes
from chevalet.device.listings import PLAYER_ID
from chevalet.device.sheets import StoredSheet, sheet_of, shown, stored
from chevalet.games import KITS
from chevalet.sheet import edits, rights, views
from chevalet.support.errors import refusal

ROUTES = Routes()
_EDIT: TypeAdapter[edits.Writing] = TypeAdapter(Annotated[edits.Writing, Field(discriminator="type")])


async def _kept(request: Request, sheet_id: str) -> StoredSheet:
    kept: StoredSheet | None = await request.shelf.get(f"sheets/{sheet_id}")
    if kept is None:
        raise refusal("no_such_sheet")
    return kept


@ROUTES.on("POST", "/api/sheets/score")
async def score_round(request: Request) -> object:
    return scored(request.body(RoundToScore), KITS)


@ROUTES.on("PUT", "/api/sheets/*")
async def create(request: Request, sheet_id: str) -> object:
    now, key = request.clock(), f"sheets/{sheet_id}"
    kept = await request.shelf.get(key) or stored(started(sheet_id, request.body(NewSheet), KITS, now), [], now)
    request.shelf.put(key, kept)
    return shown(sheet_id, kept)


@ROUTES.on("GET", "/api/sheets/*")
async def get(request: Request, sheet_id: str) -> object:
    return shown(sheet_id, await _kept(request, sheet_id))


@ROUTES.on("GET", "/api/sheets/*/version")
async def version(request: Request, sheet_id: str) -> object:
    return {"version": sheet_of(sheet_id, await _kept(request, sheet_id)).version}


@ROUTES.on("POST", "/api/sheets/*/edits")
async def edit(request: Request, sheet_id: str) -> object:
    kept, asked, now = await _kept(request, sheet_id), _EDIT.validate_json(request.data), request.clock()
    if asked.id not in kept["edits"]:
        sheet = sheet_of(sheet_id, kept)
        rights.require_may_write(sheet, rights.Asker(None, PLAYER_ID, now), rights.Setting())
        kept = stored(edits.apply(sheet, asked, KITS), [*kept["edits"], asked.id], now)
        request.shelf.put(f"sheets/{sheet_id}", kept)
    return shown(sheet_id, kept)


@ROUTES.on("DELETE", "/api/sheets/*")
async def delete(request: Request, sheet_id: str) -> object:
    if await request.shelf.get(f"sheets/{sheet_id}"):
        request.shelf.put(f"sheets/{sheet_id}", None)
    return {}


@ROUTES.on("GET", "/api/me/sheets")
async def mine(request: Request) -> object:
    return {"sheets": [views.listed(sheet_of(*it)) for it in (await request.shelf.under("sheets/")).items()]}
