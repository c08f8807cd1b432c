"""Routes that need no table: the referee, the solver, lessons, the daily puzzle and reviews."""

from datetime import UTC, date, datetime
from functools import lru_cache

from fastapi import APIRouter, Request, Response

from chevalet import queries, records
from chevalet.core.kit import Kit, Lesson
from chevalet.games import KITS
from chevalet.review import review
from chevalet.server import drafts
from chevalet.server.guard import RECORD_ROUTE
from chevalet.server.routes import models
from chevalet.server.routes.models import answer, language
from chevalet.server.services import services_of

router = APIRouter(tags=["study"], responses=models.REFUSALS)


def _lesson_json(kit: Kit, lesson: Lesson) -> queries.Json:
    notation = kit.game.position_type.NOTATION
    pieces = {"table": notation.table(lesson.table).to_json(), "rack": notation.rack(lesson.rack).to_json()}
    return lesson._asdict() | pieces | {"game": kit.game.name, "rules": kit.game.rules(rules=lesson.rules).to_json()}


def _game_json(kit: Kit) -> queries.Json:
    game, rules = kit.game, kit.game.position_type.RULES
    return {
        "seats": list(game.seats),
        "usual_seats": game.usual_seats,
        "bots": list(kit.bots),
        "goals": kit.goals,
        "presets": {name: rules.build(name).to_json() for name in rules.PRESETS},
        "options": {
            name: {"min": it[0], "max": it[-1]} if isinstance(it, range) else {"choices": it}
            for name, it in rules.options().items()
        },
        "pieces": [str(piece) for piece in rules().box],
        "lessons": [_lesson_json(kit, lesson) for lesson in kit.lessons],
    }


@router.get("/api/games")
async def games() -> Response:
    """List the games, with their presets, options, bots and lessons."""
    return answer({name: _game_json(kit) for name, kit in KITS.items()})


@router.post("/api/position")
async def position(request: Request, body: models.Query) -> Response:
    """Read a table and a rack as people type them. The table's melds are not judged."""
    _, read = queries.read_query(vars(body), services_of(request).settings.words, trust_table=True)
    return answer({"table": read.table.to_json(), "rack": read.rack.to_json()})


@router.post("/api/judge")
async def judge(request: Request, body: models.Draft) -> Response:
    """Judge a turn in the making: each row, the opening total, and the whole."""
    kit, read = queries.read_query(vars(body), services_of(request).settings.words, trust_table=True)
    game = kit.game
    added = read.NOTATION.row(body.added, drafts.DRAFT)
    rows = drafts.arrange(game, read.parse_after(body.after), body.touched, added)
    return answer(drafts.judge(game, read, rows, game.parse_discard(body.discard), language(request)))


@router.post("/api/solve")
async def solve(request: Request, body: models.Query) -> Response:
    """Find the best play, with its steps and the table after each."""
    services = services_of(request)

    def job() -> queries.Json:
        return drafts.play_json(queries.solve(vars(body), services.settings.words), language(request))

    return answer(await services.solve(request, job))


@lru_cache(maxsize=8)
def _puzzle(day: str) -> queries.Json:
    return next(_lesson_json(kit, it) | {"day": day} for kit in KITS.values() if (it := kit.puzzle(day)))


@router.get("/api/puzzle")
async def puzzle(request: Request, day: date | None = None) -> Response:
    """Get a day's puzzle; by default today's, in UTC. Its `name` is its grade."""
    chosen = (day or datetime.now(UTC).date()).isoformat()
    return answer(await services_of(request).solve(request, lambda: _puzzle(chosen)))


_RECORD_BODY = {"requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}}


@router.post(RECORD_ROUTE, openapi_extra=_RECORD_BODY)
async def review_round(request: Request, round: int = 1) -> Response:
    """Verify a record, and get one of its rounds turn by turn, beside the best plays."""
    services, body = services_of(request), await request.body()
    return answer(await services.solve(request, lambda: review(records.loads(body), round, services.settings.words)))
