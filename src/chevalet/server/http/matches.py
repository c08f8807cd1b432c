"""Creating, joining and playing a match. The paths call it a table, as the first release did."""

import time
from typing import Any

import segno
from fastapi import APIRouter, Request, Response

from chevalet.match import commands, permissions
from chevalet.match.match import Match
from chevalet.match.record import record
from chevalet.match.setup import make_setup
from chevalet.match.shapes import DetailedView, View
from chevalet.match.tokens import new_match_id, new_token
from chevalet.match.views import Views
from chevalet.records import RecordJson
from chevalet.server.http import answers, bodies
from chevalet.server.http.answers import answer
from chevalet.server.http.credentials import Token
from chevalet.server.http.refusals import REFUSALS, language_of
from chevalet.server.limits import caller_of
from chevalet.server.services import services_of
from chevalet.study.solutions import FirstHint, FullHint, SecondHint, hint_json

router = APIRouter(prefix="/api/tables", tags=["tables"], responses=REFUSALS)
# What a route that answers with a view is declared with. FastAPI would be slower to read `detail` than `_view` is.
A_VIEW: dict[str, Any] = {
    "response_model": DetailedView | View,
    "openapi_extra": {
        "parameters": [{"name": "detail", "in": "query", "required": False, "schema": {"enum": ["0", "1"]}}]
    },
}


def _wants_detail(request: Request) -> bool:
    return request.query_params.get("detail") == "1"


def _view(request: Request, match: Match, token: str | None) -> Response:
    seat = permissions.seat_of(match, token) if token else None
    if _wants_detail(request):
        return answer(Views(match, time.time(), services_of(request).hub.present(match.id)).detailed(seat))
    return answer(Views(match, time.time()).plain(seat))


def _invite(request: Request, match_id: str) -> str:
    """A host who opened `localhost` still has to hand out an address that others can reach."""
    settings = services_of(request).settings
    is_local = request.url.hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")
    base = settings.public_url or (is_local and settings.network_url) or str(request.base_url)
    return f"{base.rstrip('/')}/t/{match_id}"


@router.post("/{table_id}/actions", **A_VIEW)
async def act(request: Request, table_id: str, body: bodies.Turn, token: Token) -> Response:
    """Play, draw, or deal the next round. The action is stored before this answers."""
    action = vars(body.action) | {"from": body.action.source}
    match = await services_of(request).matches.change(
        table_id, lambda it: commands.act(it, token, body.version, action)
    )
    return _view(request, match, token)


@router.post("", response_model=answers.Created)
async def create(request: Request, body: bodies.NewTable) -> Response:
    """Create a match. The caller is its host, in the first human seat."""
    services, token = services_of(request), new_token()
    setup = make_setup(services.kits, len(body.seats), **body.model_dump(exclude={"seats", "name"}))
    event = commands.create(setup, body.seats, body.name, token, language_of(request))
    services.creations.spend(caller_of(request.scope))
    match = await services.matches.create(new_match_id(), event)
    return answer(answers.Created(id=match.id, token=token, invite=_invite(request, match.id)))


@router.get("/{table_id}", **A_VIEW)
async def view(request: Request, table_id: str, token: Token) -> Response:
    """Get the caller's view, or without a token a spectator's."""
    services = services_of(request)
    match = await services.to_show(table_id)
    if token and not _wants_detail(request):
        match = await services.reached(match, token)
    return _view(request, match, token)


@router.post("/{table_id}/join", response_model=answers.Token)
async def join(request: Request, table_id: str, body: bodies.Join) -> Response:
    """Take the first open seat. Play starts when the last one is taken."""
    token, language = new_token(), language_of(request)
    await services_of(request).matches.change(table_id, lambda it: commands.join(it, body.name, token, language))
    return answer(answers.Token(token=token))


@router.post("/{table_id}/ready", **A_VIEW)
async def ready(request: Request, table_id: str, body: bodies.Ready, token: Token) -> Response:
    """Say that you have been shown a round. Until then, your timer does not run in it."""
    match = await services_of(request).matches.change(table_id, lambda it: commands.ready(it, token, body.round))
    return _view(request, match, token)


@router.get("/{table_id}/record", response_model=RecordJson, name="record")
async def get_record(request: Request, table_id: str) -> Response:
    """Get the record of the finished rounds."""
    services = services_of(request)
    match = await services.matches.fresh(table_id)
    events = await services.matches.events(table_id)
    return answer(await services.solve(request, lambda: record(match, events)))


@router.get("/{table_id}/invite", response_model=answers.Invitation)
async def invite(request: Request, table_id: str) -> Response:
    """Get the match's link, and its QR code as a data URL."""
    services = services_of(request)
    url = _invite(request, (await services.matches.fresh(table_id)).id)
    code = await services.solve(request, lambda: segno.make_qr(url[:1000]).svg_data_uri(light="#fff", omitsize=True))
    return answer(answers.Invitation(url=url, qr=code))


@router.post("/{table_id}/hint", response_model=FullHint | SecondHint | FirstHint)
async def hint(request: Request, table_id: str, body: bodies.Hint, token: Token) -> Response:
    """Ask whether anything can be laid (stage 1), which pieces (2), or for the moves (3). The others are told."""
    services, language = services_of(request), language_of(request)
    match = await services.matches.change(table_id, lambda it: commands.hint(it, token))
    position = match.game.position(permissions.require_started(match), permissions.seat_of(match, token))
    return answer(await services.solve(request, lambda: hint_json(match.kit.hint(position), body.stage, language)))


@router.put("/{table_id}/setup", **A_VIEW)
async def configure(request: Request, table_id: str, body: bodies.TableSetup, token: Token) -> Response:
    """Change the game or its rules before the deal (host)."""
    services = services_of(request)

    def decide(match: Match) -> commands.Change:
        return commands.configure(match, token, make_setup(services.kits, len(match.seats), **vars(body)))

    return _view(request, await services.matches.change(table_id, decide), token)


@router.put("/{table_id}/seats/{seat}", **A_VIEW)
async def replace_seat(request: Request, table_id: str, seat: int, body: bodies.SeatKind, token: Token) -> Response:
    """Give a seat to a bot, or open it before the deal, removing whoever has it (host)."""
    matches = services_of(request).matches
    match = await matches.change(table_id, lambda it: commands.replace_seat(it, token, seat, body.kind, body.version))
    return _view(request, match, token)


@router.delete("/{table_id}/seats/{seat}", response_model=answers.Done)
async def leave(request: Request, table_id: str, seat: int, token: Token) -> Response:
    """Give up your own seat. It opens again before the deal, and goes to a bot after it."""
    await services_of(request).matches.change(table_id, lambda it: commands.leave(it, token, seat))
    return answer(answers.Done())


@router.put("/{table_id}/seats/{seat}/stand-in", **A_VIEW)
async def stand_in(request: Request, table_id: str, seat: int, body: bodies.StandIn, token: Token) -> Response:
    """Let a bot play for a person who has left, or take your own seat back."""
    services = services_of(request)

    def decide(match: Match) -> commands.Change:
        return commands.stand_in(match, token, seat, body.active, services.hub.present(table_id))

    return _view(request, await services.matches.change(table_id, decide), token)


@router.post("/{table_id}/token", response_model=answers.Token)
async def move_seat(request: Request, table_id: str, token: Token) -> Response:
    """Exchange your token for a new one, which moves the seat to this device."""
    new = new_token()
    await services_of(request).matches.change(table_id, lambda match: commands.move_seat(match, token, new))
    return answer(answers.Token(token=new))


@router.post("/{table_id}/rematch", response_model=answers.Rematch)
async def rematch(request: Request, table_id: str, token: Token) -> Response:
    """Get the id of a new match with the same seats, tokens and rules. All who ask get the same one."""
    services = services_of(request)
    services.creations.spend(caller_of(request.scope))
    match = await services.matches.change(table_id, lambda it: commands.rematch(it, token))
    assert match.rematch is not None
    await services.matches.create(match.rematch, commands.create_rematch(match, token))
    return answer(answers.Rematch(id=match.rematch))


@router.post("/{table_id}/reactions", response_model=answers.Done)
async def react(request: Request, table_id: str, body: bodies.Reaction, token: Token) -> Response:
    """Show a preset reaction to those who are watching. It is not stored."""
    services = services_of(request)
    seat = permissions.seat_of(await services.matches.fresh(table_id), token)
    services.reactions.spend(f"{table_id}/{seat}")
    services.hub.react(table_id, seat, body.reaction)
    return answer(answers.Done())
