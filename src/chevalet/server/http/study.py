"""Routes that need no match: the referee, the solver, lessons and reviews."""

from fastapi import APIRouter, Request, Response

from chevalet import records
from chevalet.club.bot_ratings import BOT_RATINGS
from chevalet.games import KITS
from chevalet.server.http import answers, bodies
from chevalet.server.http.answers import answer
from chevalet.server.http.guard import RECORD_ROUTE, TURN_ROUTE
from chevalet.server.http.refusals import REFUSALS, language_of
from chevalet.server.services import services_of
from chevalet.study import catalogue, coach, drafts, solutions
from chevalet.study.queries import read_query
from chevalet.study.review import Review, review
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


@router.post("/api/solve", response_model=solutions.Solution)
async def solve(request: Request, body: bodies.Query) -> Response:
    """Find the best play, with its steps and the table after each."""
    services = services_of(request)

    def job() -> solutions.Solution:
        return solutions.solution_json(solutions.solve(vars(body), services.kits), language_of(request))

    return answer(await services.solve(request, job))


_RECORD_BODY = {"requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}}


@router.post(RECORD_ROUTE, response_model=Review, openapi_extra=_RECORD_BODY)
async def review_round(request: Request, round: int = 1) -> Response:
    """Verify a record, and get one of its rounds turn by turn, beside the best plays."""
    services, body = services_of(request), await request.body()
    return answer(await services.solve(request, lambda: review(records.loads(body), round, services.kits)))


@router.post(TURN_ROUTE, response_model=answers.Coached, openapi_extra=_RECORD_BODY)
async def review_turn(request: Request, round: int = 1, action: int = 1) -> Response:
    """Get the verdict on the turn that an action is part of, at tiles or rami. The other rounds may be null."""
    services, body, language = services_of(request), await request.body(), language_of(request)

    def job() -> answers.Coached:
        game, played = records.one_round(body, round)
        kit = services.kits[game]
        turn = coach.turn_at(kit, played, action)
        return {"verdict": coach.verdict(kit, turn, language) if services.warming.has_playouts(kit) else None}

    return answer(await services.solve(request, job))
