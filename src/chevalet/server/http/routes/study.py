"""Routes that need no match: the referee, the solver, lessons and reviews."""

from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from chevalet import records
from chevalet.club.bot_ratings import BOT_RATINGS
from chevalet.games import KITS, Kits
from chevalet.server.http import answers, bodies
from chevalet.server.http.answers import answer
from chevalet.server.http.middleware.guard import RECORD_ROUTE, TURN_ROUTE
from chevalet.server.http.refusals import REFUSALS, language_of
from chevalet.server.services import services_of
from chevalet.study import catalogue
from chevalet.study.review import coach
from chevalet.study.review.rounds import Review, review
from chevalet.study.solve import drafts, mendings, rulings, solutions
from chevalet.study.solve.queries import Query, read_query
from chevalet.support.text import Text

router = APIRouter(tags=["study"], responses=REFUSALS)


@router.get("/api/games", response_model=dict[str, catalogue.GameInfo])
async def games() -> Response:
    """List the games, with their presets, options, bots and lessons."""
    return answer({name: catalogue.game_info(kit, BOT_RATINGS[name]) for name, kit in KITS.items()})


@router.post("/api/position", response_model=answers.ReadPosition)
async def position(request: Request, body: bodies.Query) -> Response:
    """Read a table and a rack as people type them. The table's melds are not judged."""
    _, read = read_query(vars(body), services_of(request).kits, trust_table=True)
    return answer(answers.ReadPosition(table=read.table.to_json(), rack=read.rack.to_json()))


@router.post("/api/judge", response_model=drafts.DraftVerdict)
async def judge(request: Request, body: bodies.Draft) -> Response:
    """Judge a turn in the making: each row, the opening total, and the whole."""
    kit, read = read_query(vars(body), services_of(request).kits, trust_table=True)
    game = kit.game
    added = read.NOTATION.row(body.added, Text("where.after"))
    rows = drafts.arrange(game, read.rules, read.parse_after(body.after), body.touched, added)
    return answer(drafts.judge(game, read, rows, game.parse_discard(body.discard), language_of(request)))


@router.post("/api/solve", response_model=solutions.Solved)
async def solve(request: Request, body: bodies.Solve) -> Response:
    """Find the best play, with its steps and the table after each, and on request a simpler one."""
    return await _worked_out(request, body, solutions.solved_json)


@router.post("/api/mend", response_model=mendings.MendingJson)
async def mend(request: Request, body: bodies.Spoilt) -> Response:
    """Rebuild a valid table from loose pieces and invalid melds, keeping the most of the valid ones."""
    return await _worked_out(request, body, mendings.mending_json)


@router.post("/api/turn", response_model=rulings.TurnRuling)
async def check_turn(request: Request, body: bodies.SeenTurn) -> Response:
    """Say whether a turn was legal, from the table before and after it. It needs no rack."""
    return await _worked_out(request, body, rulings.on_turn, is_quick=True)


@router.post("/api/word", response_model=rulings.WordRuling)
async def check_word(request: Request, body: bodies.Word) -> Response:
    """Say whether a word is allowed, and by which list."""
    return await _worked_out(request, body, rulings.on_word, is_quick=True)


async def _worked_out(
    request: Request, body: BaseModel, job: Callable[[Query, str, Kits], object], is_quick: bool = False
) -> Response:
    services = services_of(request)
    work = partial(job, vars(body), language_of(request), services.kits)
    return answer(await services.solving.run(request, work, is_quick))


_RECORD_BODY = {"requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}}


@router.post(RECORD_ROUTE, response_model=Review, openapi_extra=_RECORD_BODY)
async def review_round(request: Request, round: int = 1) -> Response:
    """Verify a record, and get one of its rounds turn by turn, beside the best plays."""
    services, body = services_of(request), await request.body()
    return await services.solving.run(request, lambda: answer(review(records.loads(body), round, services.kits)))


@router.post(TURN_ROUTE, response_model=answers.Coached, openapi_extra=_RECORD_BODY)
async def review_turn(request: Request, round: int = 1, action: int = 1) -> Response:
    """Get the verdict on the turn that an action is part of, at tiles or rami. The other rounds may be null."""
    services, body, language = services_of(request), await request.body(), language_of(request)

    def job() -> answers.Coached:
        game, played = records.one_round(body, round)
        kit = services.kits[game]
        turn = coach.turn_at(kit, played, action)
        return {"verdict": coach.verdict(kit, turn, language) if services.warming.has_playouts(kit) else None}

    return answer(await services.solving.run(request, job))
