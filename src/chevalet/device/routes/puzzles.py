"""The daily puzzles and the series, their solutions, and the player's results."""

from chevalet.api import puzzles as shared
from chevalet.api.puzzles import NewResult, PuzzleId, SeriesResults
from chevalet.device.asking import Request, Routes
from chevalet.games import KITS, kit_for
from chevalet.kit import Kit
from chevalet.study import puzzles
from chevalet.study.puzzles import GRADES, PuzzleJson
from chevalet.support.errors import refusal

ROUTES = Routes()


async def _find(request: Request, asked: PuzzleId) -> tuple[Kit, PuzzleJson]:
    kit = kit_for(asked.game)
    if asked.kind != "missed":
        return kit, shared.made(kit, asked.kind, asked.key, asked.language)
    found = await request.shelf.get(f"chances/{asked.key}")
    if found is None or found["game"] != kit.game.name:
        raise refusal("not_found")
    return kit, found


@ROUTES.on("GET", "/api/puzzle")
async def daily(request: Request) -> object:
    asked = PuzzleId.model_validate(request.query | {"kind": "daily", "key": request.query.get("day")})
    _, found = await _find(request, asked)
    return {**found, "day": asked.key, "link": request.root + shared.address_of("daily", found, day=asked.key)}


@ROUTES.on("GET", "/api/puzzle/series")
async def series(request: Request) -> object:
    asked = PuzzleId.model_validate(request.query | {"kind": "series"})
    _, found = await _find(request, asked)
    return {**found, "highest": GRADES[-1], "link": request.root + shared.address_of("series", found, key=asked.key)}


@ROUTES.on("POST", "/api/puzzle/grades")
async def grades(request: Request) -> object:
    return shared.grades_after(request.body(SeriesResults), KITS)


@ROUTES.on("GET", "/api/puzzle/solution")
async def solution(request: Request) -> object:
    return puzzles.solution(*await _find(request, PuzzleId.model_validate(request.query)), request.language)


@ROUTES.on("GET", "/api/me/puzzles")
async def results(request: Request) -> object:
    return {"results": sorted((await request.shelf.under("puzzles/")).values(), key=lambda it: it["at"])}


@ROUTES.on("POST", "/api/me/puzzles")
async def add_result(request: Request) -> object:
    """Store a result. A puzzle's first one stands, and is the answer."""
    body = request.body(NewResult)
    key = f"puzzles/{body.kind}/{kit_for(body.game).game.name}/{body.key}"
    if first := await request.shelf.get(key):
        return first
    shared.require_begun(body, request.clock())
    result = shared.accepted(*await _find(request, body), body, request.clock())
    request.shelf.put(key, result)
    return result
