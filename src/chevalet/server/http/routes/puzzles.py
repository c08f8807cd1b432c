"""Puzzles, which anybody may ask for: a day's, the endless series, and their solutions."""

from datetime import UTC, date, datetime
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from chevalet.api.puzzles import (
    SERIES_KEY,
    DailyPuzzle,
    PuzzleId,
    SeriesGrade,
    SeriesPuzzle,
    SeriesResults,
    address_of,
    grades_after,
    made,
)
from chevalet.club.shapes import Player
from chevalet.games import DEFAULT_GAME, kit_for
from chevalet.kit import Kit
from chevalet.server.db.club import missed_chances
from chevalet.server.http.answers import answer, while_wanted
from chevalet.server.http.callers import Newcomer
from chevalet.server.http.credentials import player_of
from chevalet.server.http.links import link_to
from chevalet.server.http.refusals import REFUSALS, language_of
from chevalet.server.live.services import services_of
from chevalet.study import puzzles
from chevalet.study.puzzles import GRADES, PuzzleJson
from chevalet.study.solve.solutions import Solution
from chevalet.support.errors import refusal
from chevalet.support.text import Language

router = APIRouter(prefix="/api/puzzle", tags=["puzzles"], responses=REFUSALS)


async def find_puzzle(request: Request, asked: PuzzleId, player: Player | None = None) -> tuple[Kit, PuzzleJson]:
    """Return a puzzle and its game. Making one is charged to the caller, and a missed chance is its player's alone."""
    services = services_of(request)
    kit = kit_for(asked.game, services.kits)
    found: PuzzleJson | None = None
    if asked.kind != "missed":
        found = await while_wanted(request, services.pools.study.run(made, kit, asked.kind, asked.key, asked.language))
    elif player:
        found = await services.database.read(missed_chances.puzzle_of, player.id, asked.key)
    if found is None or found["game"] != kit.game.name:
        raise refusal("not_found")
    return kit, found


@router.get("", response_model=DailyPuzzle)
async def puzzle(
    request: Request, day: date | None = None, game: str = DEFAULT_GAME, language: Language = "en"
) -> Response:
    """Get a day's puzzle; by default today's, in UTC."""
    key = (day or datetime.now(UTC).date()).isoformat()
    asked = PuzzleId(kind="daily", game=game, key=key, language=language)
    _, found = await find_puzzle(request, asked)
    return answer(DailyPuzzle(**found, day=key, link=link_to(request, address_of("daily", found, day=key))))


@router.get("/series", response_model=SeriesPuzzle)
async def series_puzzle(
    request: Request,
    key: Annotated[str, Query(pattern=SERIES_KEY, description="A grade and any seed, as in `3-k7f2`.")],
    game: str = DEFAULT_GAME,
    language: Language = "en",
) -> Response:
    """Get a puzzle of the endless series. The same key always gives the same one."""
    _, found = await find_puzzle(request, PuzzleId(kind="series", game=game, key=key, language=language))
    link = link_to(request, address_of("series", found, key=key))
    return answer(SeriesPuzzle(**found, highest=GRADES[-1], link=link))


@router.post("/grades", response_model=dict[str, SeriesGrade])
async def series_grades(request: Request, body: SeriesResults) -> Response:
    """Get the grade of the next puzzle of each game's series, after these results. Nothing is stored."""
    return answer(grades_after(body, services_of(request).kits))


@router.get("/solution", response_model=Solution)
async def puzzle_solution(request: Request, asked: Annotated[PuzzleId, Query()], caller: Newcomer) -> Response:
    """Get the way out that a puzzle was graded by, step by step."""
    kit, found = await find_puzzle(request, asked, player_of(caller))
    work = services_of(request).pools.study.run(puzzles.solution, kit, found, language_of(request))
    return answer(await while_wanted(request, work))
