"""A player's own puzzles: their results, and the chances to go out that they missed."""

import time
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from pydantic import Field, StrictBool
from sqlalchemy import Connection
from typing_extensions import TypedDict

from chevalet.club.puzzle_results import ListedChance, PuzzleResult, has_begun, may_be_on_time
from chevalet.games import kit_for
from chevalet.server.db.club import missed_chances, puzzle_results
from chevalet.server.db.club.missed_chances import MissedPuzzle, Unsearched
from chevalet.server.http import bodies
from chevalet.server.http.answers import answer, while_wanted
from chevalet.server.http.callers import SignedIn
from chevalet.server.http.refusals import REFUSALS
from chevalet.server.http.routes.puzzles import KEY, PuzzleId, day_of, find_puzzle
from chevalet.server.live.services import Services, services_of
from chevalet.server.work import jobs
from chevalet.study import puzzles
from chevalet.study.puzzles import Outcome, PuzzleJson
from chevalet.support.errors import ChevaletError, refusal

router = APIRouter(prefix="/api/me", tags=["puzzles"], responses=REFUSALS)


class NewResult(PuzzleId):
    """Unless the player gave up, `after` and `discard` are the turn that goes out."""

    outcome: Outcome
    after: bodies.Melds = ""
    discard: str | None = None
    on_time: Annotated[StrictBool, Field(description="It was the puzzle's day, on the player's own clock.")] = True
    at: Annotated[float | None, Field(ge=0, allow_inf_nan=False, description="When it was played, if not now.")] = None


class PuzzleResults(TypedDict):
    results: list[PuzzleResult]


class MissedChances(TypedDict):
    """`more` says that some rounds have not been searched yet."""

    chances: list[ListedChance]
    more: bool


@router.get("/puzzles", response_model=PuzzleResults)
async def my_results(request: Request, player: SignedIn) -> Response:
    """Get your results, the oldest first."""
    return answer(PuzzleResults(results=await services_of(request).database.read(puzzle_results.of_player, player.id)))


@router.post("/puzzles", response_model=PuzzleResult)
async def add_result(request: Request, body: NewResult, player: SignedIn) -> Response:
    """Store a result, once the referee has accepted its turn. A puzzle's first result stands, and is the answer."""
    services, now = services_of(request), time.time()
    game = kit_for(body.game, services.kits).game.name
    if first := await services.database.read(puzzle_results.find, player.id, body.kind, game, body.key):
        return answer(first)
    day = day_of(body.key) if body.kind == "daily" else None
    if day and not has_begun(day, now):
        raise refusal("future_puzzle")
    kit, puzzle = await find_puzzle(request, body, player)
    if body.outcome != "given_up" and not puzzles.is_solved(kit, puzzle, body.after, body.discard):
        raise refusal("not_solved")
    at = now if body.at is None else min(body.at, now)
    on_time = body.on_time and day is not None and may_be_on_time(day, at)
    result = PuzzleResult(kind=body.kind, game=game, key=body.key, outcome=body.outcome, on_time=on_time, at=at)
    return answer(await services.database.write(puzzle_results.add, player.id, result))


def _chances(connection: Connection, player_id: str) -> MissedChances:
    more = missed_chances.next_unsearched(connection, player_id) is not None
    found = missed_chances.puzzles_of(connection, player_id)
    chances = [ListedChance(key=it["key"], game=it["game"], played_at=it["played_at"], lay=it["lay"]) for it in found]
    return {"chances": chances, "more": more}


@router.get("/missed-chances", response_model=MissedChances)
async def my_chances(request: Request, player: SignedIn) -> Response:
    """List the missed chances that have been found in your finished matches, the latest first."""
    return answer(await services_of(request).database.read(_chances, player.id))


async def _search(services: Services, where: Unsearched) -> tuple[dict[str, PuzzleJson], bool]:
    """Return the chances of a match's next round by their keys, and whether that round was its last."""
    number = where.searched + 1
    match = await services.matches.fresh(where.match_id)
    text = await services.matches.from_log(match.id, jobs.record_of, match)
    found = await services.pools.study.run(jobs.missed_chances, match.kit, text, number, where.seat)
    return {f"{match.id}-{number}-{it['action']}": it for it in found}, number >= len(match.results)


@router.post("/missed-chances", response_model=MissedChances)
async def search_chances(request: Request, player: SignedIn) -> Response:
    """Search one more round of your finished matches, the latest match first, and list all that has been found."""
    database = services_of(request).database
    if where := await database.read(missed_chances.next_unsearched, player.id):
        try:
            found, is_last = await while_wanted(request, _search(services_of(request), where))
        except ChevaletError as error:
            if error.code not in ("no_such_table", "damaged_match"):
                raise
            found, is_last = {}, True
        await database.write(missed_chances.add, player.id, where, found, is_last)
    return answer(await database.read(_chances, player.id))


@router.get("/missed-chances/{key}", response_model=MissedPuzzle)
async def my_chance(request: Request, key: Annotated[str, Path(pattern=KEY)], player: SignedIn) -> Response:
    """Get one of your missed chances, as a puzzle."""
    return answer(await services_of(request).database.read(missed_chances.puzzle_of, player.id, key))
