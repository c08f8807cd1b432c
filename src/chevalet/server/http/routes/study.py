"""Routes that need no match: the referee, the solver, lessons and reviews."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from chevalet.api import bodies, reviews
from chevalet.club.bot_ratings import BOT_RATINGS
from chevalet.games import DEFAULT_GAME, KITS, Kits, kit_for
from chevalet.photo.answers import ReadingJson, on_sights
from chevalet.server.http import answers
from chevalet.server.http.answers import answer, while_wanted
from chevalet.server.http.members_only import guest_of
from chevalet.server.http.middleware.guard import RECORD_ROUTE, SEAT_ROUTE, TRIAL_ROUTE, TURN_ROUTE
from chevalet.server.http.refusals import REFUSALS, language_of
from chevalet.server.live.services import services_of
from chevalet.server.work import jobs
from chevalet.server.work.pools import Pool
from chevalet.study import catalogue
from chevalet.study.lessons.course import CourseStep, course_json
from chevalet.study.lessons.guided import GuidedJson, guided_json
from chevalet.study.review.coach import SeatReport, Trial
from chevalet.study.review.rounds import Review
from chevalet.study.solve import drafts, mendings, rulings, solutions
from chevalet.study.solve.queries import Query, read_query, read_texts

router = APIRouter(tags=["study"], responses=REFUSALS)


@router.get("/api/games", response_model=dict[str, catalogue.GameInfo])
async def games() -> Response:
    """List the games, with their presets, options, bots and lessons."""
    return answer(catalogue.games_info(KITS, BOT_RATINGS))


@router.get("/api/course", response_model=list[CourseStep])
async def course(request: Request, game: str = DEFAULT_GAME) -> Response:
    """List the steps of a game's course, with each exercise's answer. Words are in the request's language."""
    return answer(course_json(kit_for(game, services_of(request).kits), language_of(request)))


@router.post("/api/course/round", response_model=GuidedJson)
async def guided_round(request: Request, body: bodies.GuidedActions) -> Response:
    """Play a learner's actions in a guided round, with the opponent's, and say what to do next. Nothing is stored."""
    services, actions = services_of(request), [it.model_dump(by_alias=True) for it in body.actions]
    work = services.pools.play.run(
        guided_json, kit_for(body.game, services.kits), body.name, actions, language_of(request)
    )
    return answer(await while_wanted(request, work))


@router.post("/api/position", response_model=answers.ReadPosition)
async def position(request: Request, body: bodies.Query) -> Response:
    """Read a table and a rack as people type them. The table's melds are not judged."""
    _, read = read_query(vars(body), services_of(request).kits, trust_table=True)
    return answer(answers.ReadPosition(table=read.table.to_json(), rack=read.rack.to_json()))


@router.post("/api/pieces", response_model=answers.ReadPieces)
async def pieces(request: Request, body: bodies.TypedPieces) -> Response:
    """Read some texts as people type them, each as rows of pieces. Nothing is judged."""
    return answer(answers.ReadPieces(rows=read_texts(body.game, body.texts, services_of(request).kits)))


@router.post("/api/judge", response_model=drafts.DraftVerdict)
async def judge(request: Request, body: bodies.Draft) -> Response:
    """Judge a turn in the making: each row, the opening total, and the whole."""
    return answer(drafts.on_draft(vars(body), language_of(request), services_of(request).kits))


@router.post("/api/solve", response_model=solutions.Solved)
async def solve(request: Request, body: bodies.Solve) -> Response:
    """Find the best play, with its steps and the table after each, and on request a simpler one."""
    return await _worked_out(request, body, services_of(request).pools.study, solutions.solved_json)


@router.post("/api/mend", response_model=mendings.MendingJson)
async def mend(request: Request, body: bodies.Spoilt) -> Response:
    """Rebuild a valid table from loose pieces and invalid melds, keeping the most of the valid ones."""
    return await _worked_out(request, body, services_of(request).pools.study, mendings.mending_json)


@router.post("/api/turn", response_model=rulings.TurnRuling)
async def check_turn(request: Request, body: bodies.SeenTurn) -> Response:
    """Say whether a turn was legal, from the table before and after it. It needs no rack."""
    return await _worked_out(request, body, services_of(request).pools.errands, rulings.on_turn)


@router.post("/api/word", response_model=rulings.WordRuling)
async def check_word(request: Request, body: bodies.Word) -> Response:
    """Say whether a word is allowed, and by which list."""
    return await _worked_out(request, body, services_of(request).pools.errands, rulings.on_word)


@router.post("/api/photo", response_model=ReadingJson)
async def photo(request: Request, body: bodies.Sights) -> Response:
    """Gather into melds the tiles that the model saw in the photos of a table. No photo is sent."""
    return await _worked_out(request, body, services_of(request).pools.errands, on_sights)


async def _worked_out(
    request: Request, body: BaseModel, pool: Pool, job: Callable[[Query, str, Kits], object]
) -> Response:
    work = pool.run(job, vars(body), language_of(request), services_of(request).kits)
    return answer(await while_wanted(request, work))


async def _record(request: Request) -> bytes:
    """Return the record that was sent. A guest of a members' server gets that of their table, whatever they sent."""
    if (table_id := guest_of(request)) is None:
        return await request.body()
    matches = services_of(request).matches
    return await matches.from_log(table_id, jobs.record_of, await matches.fresh(table_id))


_RECORD_BODY = {"requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}}


@router.post(RECORD_ROUTE, response_model=Review, openapi_extra=_RECORD_BODY)
async def review_round(request: Request, round: int = 1) -> Response:
    """Verify a record, and get one of its rounds turn by turn, beside the best plays."""
    services, body = services_of(request), await _record(request)
    return answer(await while_wanted(request, services.pools.study.run(jobs.review, body, round, services.kits)))


@router.post(SEAT_ROUTE, response_model=SeatReport, openapi_extra=_RECORD_BODY)
async def review_seat(request: Request, round: int = 1, seat: int = 0) -> Response:
    """Get the verdicts on all of a seat's turns at tiles or rami, and how much of its round was luck."""
    services, body, language = services_of(request), await _record(request), language_of(request)
    work = services.pools.study.run(reviews.seat_report, body, round, seat, language, services.kits)
    return answer(await while_wanted(request, work))


@router.post(TRIAL_ROUTE, response_model=Trial, openapi_extra=_RECORD_BODY)
async def review_trial(request: Request, round: int = 1, action: int = 1, tried: str = '{"type": "draw"}') -> Response:
    """Judge the action `tried`, in its JSON form, in the place of one that was played."""
    services, body = services_of(request), await _record(request)
    work = services.pools.study.run(reviews.trial, body, round, action, tried, services.kits)
    return answer(await while_wanted(request, work))


@router.post(TURN_ROUTE, response_model=answers.Coached, openapi_extra=_RECORD_BODY)
async def review_turn(request: Request, round: int = 1, action: int = 1) -> Response:
    """Get the verdict on the turn that an action is part of, at tiles or rami. The other rounds may be null."""
    services, body, language = services_of(request), await _record(request), language_of(request)
    work = services.pools.study.run(reviews.verdict, body, round, action, language, services.kits)
    return answer(answers.Coached(verdict=await while_wanted(request, work)))
