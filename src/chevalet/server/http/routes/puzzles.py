"""Puzzles, which anybody may ask for: a day's, the endless series, and their solutions."""

import re
from datetime import UTC, date, datetime
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from chevalet.club.puzzle_results import Kind
from chevalet.club.shapes import Player
from chevalet.games import DEFAULT_GAME, kit_for
from chevalet.kit import Kit
from chevalet.server.db.club import missed_chances
from chevalet.server.http import bodies
from chevalet.server.http.answers import answer, while_wanted
from chevalet.server.http.callers import Newcomer
from chevalet.server.http.credentials import player_of
from chevalet.server.http.links import link_to
from chevalet.server.http.refusals import REFUSALS, language_of
from chevalet.server.live.services import services_of
from chevalet.server.work import jobs
from chevalet.study import puzzles
from chevalet.study.puzzles import GRADES, Outcome, PuzzleJson
from chevalet.study.solve.solutions import Solution
from chevalet.support.errors import malformed, refusal
from chevalet.support.text import Language, quote

KEY = "^[0-9a-z-]{1,64}$"
SERIES_KEY = f"^[{GRADES[0]}-{GRADES[-1]}]-[0-9a-z]{{1,32}}$"
router = APIRouter(prefix="/api/puzzle", tags=["puzzles"], responses=REFUSALS)


class PuzzleId(BaseModel):
    kind: Kind
    game: bodies.Game = DEFAULT_GAME
    key: Annotated[str, Field(pattern=KEY, description="A day, a series' key, or a missed chance's.")]
    language: Annotated[Language, Field(description="Of the words, at letters.")] = "en"


class SeriesResult(BaseModel):
    game: bodies.Game = DEFAULT_GAME
    key: Annotated[str, Field(pattern=SERIES_KEY)]
    outcome: Outcome


class SeriesResults(BaseModel):
    results: Annotated[list[SeriesResult], Field(fail_fast=True, description="The oldest first.")] = []


class DailyPuzzle(PuzzleJson):
    """`link` opens it on the page."""

    day: str
    link: str


class SeriesGrade(TypedDict):
    grade: int
    highest: int


class SeriesPuzzle(PuzzleJson):
    """`link` opens it on the page, and `highest` is the highest grade that there is."""

    highest: int
    link: str


def day_of(key: str) -> date:
    """Read the key of a daily puzzle. A day has only one, or it could be counted twice."""
    try:
        if (day := date.fromisoformat(key)).isoformat() == key:
            return day
    except ValueError:
        pass
    raise malformed("bad_day", day=quote(key))


async def find_puzzle(request: Request, asked: PuzzleId, player: Player | None = None) -> tuple[Kit, PuzzleJson]:
    """Return a puzzle and its game. Making one is charged to the caller, and a missed chance is its player's alone."""
    services = services_of(request)
    kit = kit_for(asked.game, services.kits)
    found: PuzzleJson | None = None
    make = services.pools.study.run
    if asked.kind == "daily":
        found = await while_wanted(request, make(jobs.daily_puzzle, kit, day_of(asked.key), asked.language))
    elif asked.kind == "series" and re.fullmatch(SERIES_KEY, asked.key):
        found = await while_wanted(request, make(jobs.series_puzzle, kit, asked.key, asked.language))
    elif asked.kind == "missed" and player:
        found = await services.database.read(missed_chances.puzzle_of, player.id, asked.key)
    if found is None or found["game"] != kit.game.name:
        raise refusal("not_found")
    return kit, found


def _link(request: Request, part: str, puzzle: PuzzleJson, **query: str) -> str:
    words = {"language": puzzle["rules"]["language"]} if "language" in puzzle["rules"] else {}
    return link_to(request, f"/puzzle/{part}?{urlencode({'game': puzzle['game'], **query, **words})}")


@router.get("", response_model=DailyPuzzle)
async def puzzle(
    request: Request, day: date | None = None, game: str = DEFAULT_GAME, language: Language = "en"
) -> Response:
    """Get a day's puzzle; by default today's, in UTC."""
    key = (day or datetime.now(UTC).date()).isoformat()
    asked = PuzzleId(kind="daily", game=game, key=key, language=language)
    _, found = await find_puzzle(request, asked)
    return answer(DailyPuzzle(**found, day=key, link=_link(request, "daily", found, day=key)))


@router.get("/series", response_model=SeriesPuzzle)
async def series_puzzle(
    request: Request,
    key: Annotated[str, Query(pattern=SERIES_KEY, description="A grade and any seed, as in `3-k7f2`.")],
    game: str = DEFAULT_GAME,
    language: Language = "en",
) -> Response:
    """Get a puzzle of the endless series. The same key always gives the same one."""
    _, found = await find_puzzle(request, PuzzleId(kind="series", game=game, key=key, language=language))
    return answer(SeriesPuzzle(**found, highest=GRADES[-1], link=_link(request, "series", found, key=key)))


@router.post("/grades", response_model=dict[str, SeriesGrade])
async def series_grades(request: Request, body: SeriesResults) -> Response:
    """Get the grade of the next puzzle of each game's series, after these results. Nothing is stored."""
    kits = services_of(request).kits
    skills = dict.fromkeys(kits, puzzles.FIRST_SKILL)
    for result in body.results:
        game = kit_for(result.game, kits).game.name
        skills[game] = puzzles.next_skill(skills[game], int(result.key.partition("-")[0]), result.outcome)
    return answer({game: SeriesGrade(grade=puzzles.grade_for(it), highest=GRADES[-1]) for game, it in skills.items()})


@router.get("/solution", response_model=Solution)
async def puzzle_solution(request: Request, asked: Annotated[PuzzleId, Query()], caller: Newcomer) -> Response:
    """Get the way out that a puzzle was graded by, step by step."""
    kit, found = await find_puzzle(request, asked, player_of(caller))
    work = services_of(request).pools.study.run(puzzles.solution, kit, found, language_of(request))
    return answer(await while_wanted(request, work))
