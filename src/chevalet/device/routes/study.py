"""The referee, the solver and the lessons."""

from collections.abc import Callable

from pydantic import BaseModel

from chevalet.api import bodies
from chevalet.device.asking import Request, Route, Routes
from chevalet.games import DEFAULT_GAME, KITS, Kits, kit_for
from chevalet.photo.answers import on_sights
from chevalet.study.lessons.course import course_json
from chevalet.study.lessons.guided import guided_json
from chevalet.study.solve import drafts, mendings, rulings, solutions
from chevalet.study.solve.queries import Query, read_query, read_texts

ROUTES = Routes()


def _worked_out(shape: type[BaseModel], job: Callable[[Query, str, Kits], object]) -> Route:
    async def route(request: Request) -> object:
        return job(vars(request.body(shape)), request.language, KITS)

    return route


ROUTES["POST", "/api/solve"] = _worked_out(bodies.Solve, solutions.solved_json)
ROUTES["POST", "/api/mend"] = _worked_out(bodies.Spoilt, mendings.mending_json)
ROUTES["POST", "/api/turn"] = _worked_out(bodies.SeenTurn, rulings.on_turn)
ROUTES["POST", "/api/word"] = _worked_out(bodies.Word, rulings.on_word)
ROUTES["POST", "/api/judge"] = _worked_out(bodies.Draft, drafts.on_draft)
ROUTES["POST", "/api/photo"] = _worked_out(bodies.Sights, on_sights)


@ROUTES.on("POST", "/api/position")
async def position(request: Request) -> object:
    _, read = read_query(vars(request.body(bodies.Query)), trust_table=True)
    return {"table": read.table.to_json(), "rack": read.rack.to_json()}


@ROUTES.on("POST", "/api/pieces")
async def pieces(request: Request) -> object:
    body = request.body(bodies.TypedPieces)
    return {"rows": read_texts(body.game, body.texts)}


@ROUTES.on("GET", "/api/course")
async def course(request: Request) -> object:
    return course_json(kit_for(request.query.get("game", DEFAULT_GAME)), request.language)


@ROUTES.on("POST", "/api/course/round")
async def guided_round(request: Request) -> object:
    body = request.body(bodies.GuidedActions)
    actions = [it.model_dump(by_alias=True) for it in body.actions]
    return guided_json(kit_for(body.game), body.name, actions, request.language)
