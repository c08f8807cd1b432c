"""A player's own puzzles: their results, and the chances to go out that they missed."""

import time
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from sqlalchemy import Connection

from chevalet.api.puzzles import KEY, MissedChances, NewResult, PuzzleResults, accepted, chances_missed, require_begun
from chevalet.club.puzzle_results import MissedPuzzle, PuzzleResult, listed
from chevalet.games import kit_for
from chevalet.server.db.club import missed_chances, puzzle_results
from chevalet.server.db.club.missed_chances import Unsearched
from chevalet.server.http.answers import answer, while_wanted
from chevalet.server.http.callers import SignedIn
from chevalet.server.http.refusals import REFUSALS
from chevalet.server.http.routes.puzzles import find_puzzle
from chevalet.server.live.services import Services, services_of
from chevalet.server.work import jobs
from chevalet.study.puzzles import PuzzleJson
from chevalet.support.errors import ChevaletError

router = APIRouter(prefix="/api/me", tags=["puzzles"], responses=REFUSALS)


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
    require_begun(body, now)
    result = accepted(*await find_puzzle(request, body, player), body, now)
    return answer(await services.database.write(puzzle_results.add, player.id, result))


def _chances(connection: Connection, player_id: str) -> MissedChances:
    more = missed_chances.next_unsearched(connection, player_id) is not None
    return {"chances": [listed(it) for it in missed_chances.puzzles_of(connection, player_id)], "more": more}


@router.get("/missed-chances", response_model=MissedChances)
async def my_chances(request: Request, player: SignedIn) -> Response:
    """List the missed chances that have been found in your finished matches, the latest first."""
    return answer(await services_of(request).database.read(_chances, player.id))


async def _search(services: Services, where: Unsearched) -> tuple[dict[str, PuzzleJson], bool]:
    """Return the chances of a match's next round by their keys, and whether that round was its last."""
    number = where.searched + 1
    match = await services.matches.fresh(where.match_id)
    text = await services.matches.from_log(match.id, jobs.record_of, match)
    found = await services.pools.study.run(chances_missed, match.kit, text, number, where.seat)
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
