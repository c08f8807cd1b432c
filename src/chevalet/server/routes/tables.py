"""Creating, joining and playing at a table."""

from typing import Annotated

import segno
from fastapi import APIRouter, Request, Response, Security
from fastapi.security import HTTPBearer

from chevalet.games import KITS
from chevalet.server import commands, drafts, views
from chevalet.server.limits import caller_of
from chevalet.server.refusals import refusal
from chevalet.server.room import Room
from chevalet.server.routes import models
from chevalet.server.routes.models import answer, language
from chevalet.server.services import services_of

router = APIRouter(prefix="/api/tables", tags=["tables"], responses=models.REFUSALS)


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme and (scheme.lower() != "bearer" or not token.strip()):
            raise refusal("missing_token")
        return token.strip() or None


Token = Annotated[str | None, Security(_Bearer(scheme_name="seat"))]


def _view(request: Request, room: Room, token: str | None) -> Response:
    seat = commands.seat_of(room, token) if token else None
    return answer(views.for_seat(views.public_view(room, b"detail=1" in request.scope["query_string"]), room, seat))


def _invite(request: Request, table_id: str) -> str:
    """A host who opened `localhost` still has to hand out an address that others can reach."""
    settings = services_of(request).settings
    is_local = request.url.hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")
    base = settings.public_url or (is_local and settings.network_url) or str(request.base_url)
    return f"{base.rstrip('/')}/t/{table_id}"


@router.post("/{table_id}/actions", response_model=models.View)
async def act(request: Request, table_id: str, body: models.Turn, token: Token) -> Response:
    """Play, draw, or deal the next round. The action is stored before this answers."""
    action = vars(body.action) | {"from": body.action.source}
    room = await services_of(request).tables.change(table_id, lambda it: commands.act(it, token, body.version, action))
    return _view(request, room, token)


@router.post("", response_model=models.Created)
async def create(request: Request, body: models.NewTable) -> Response:
    """Create a table. The caller is its host, in the first human seat."""
    services, token = services_of(request), commands.new_token()
    event = commands.create(body.setup(len(body.seats), services.settings.words), body.seats, body.name, token)
    services.creations.spend(caller_of(request.scope))
    room = await services.tables.create(commands.new_table_id(), event)
    return answer({"id": room.id, "token": token, "invite": _invite(request, room.id)})


@router.get("/{table_id}", response_model=models.View)
async def view(request: Request, table_id: str, token: Token) -> Response:
    """Get the caller's view, or without a token a spectator's."""
    return _view(request, await services_of(request).tables.fresh(table_id), token)


@router.post("/{table_id}/join", response_model=models.Token)
async def join(request: Request, table_id: str, body: models.Join) -> Response:
    """Take the first open seat. Play starts when the last one is taken."""
    token = commands.new_token()
    await services_of(request).tables.change(table_id, lambda room: commands.join(room, body.name, token))
    return answer({"token": token})


@router.get("/{table_id}/record")
async def record(request: Request, table_id: str) -> Response:
    """Get the record of the finished rounds."""
    services = services_of(request)
    room = await services.tables.fresh(table_id)
    events = await services.storage.read(services.storage.store.events, table_id)
    return answer(await services.solve(request, lambda: views.record(room, events)))


@router.get("/{table_id}/invite")
async def invite(request: Request, table_id: str) -> Response:
    """Get the table's link, and its QR code as a data URL."""
    services = services_of(request)
    url = _invite(request, (await services.tables.fresh(table_id)).id)
    code = await services.solve(request, lambda: segno.make_qr(url[:1000]).svg_data_uri(light="#fff", omitsize=True))
    return answer({"url": url, "qr": code})


@router.post("/{table_id}/hint")
async def hint(request: Request, table_id: str, body: models.Hint, token: Token) -> Response:
    """Ask whether anything can be laid (stage 1), which pieces (2), or for the moves (3). The others are told."""
    services = services_of(request)
    room = await services.tables.change(table_id, lambda it: commands.hint(it, token))
    assert room.state is not None
    kit, position = KITS[room.setup.game], room.game.position(room.state, room.state.turn)
    play = await services.solve(request, lambda: drafts.play_json(kit.hint(position), language(request)))
    shown = {1: (), 2: ("laid",), 3: play}[body.stage]
    return answer({"possible": bool(play["laid"])} | {name: play[name] for name in shown})


@router.put("/{table_id}/setup", response_model=models.View)
async def configure(request: Request, table_id: str, body: models.TableSetup, token: Token) -> Response:
    """Change the game or its rules before the deal (host)."""
    services = services_of(request)

    def decide(room: Room) -> commands.Change:
        return commands.configure(room, token, body.setup(len(room.seats), services.settings.words))

    return _view(request, await services.tables.change(table_id, decide), token)


@router.put("/{table_id}/seats/{seat}", response_model=models.View)
async def replace_seat(request: Request, table_id: str, seat: int, body: models.SeatKind, token: Token) -> Response:
    """Give a seat to a bot, or open it before the deal, removing whoever has it (host)."""
    tables = services_of(request).tables
    return _view(
        request, await tables.change(table_id, lambda it: commands.replace_seat(it, token, seat, body.kind)), token
    )


@router.put("/{table_id}/seats/{seat}/stand-in", response_model=models.View)
async def stand_in(request: Request, table_id: str, seat: int, body: models.StandIn, token: Token) -> Response:
    """Let a bot play for a person who has left, or take your own seat back."""
    services = services_of(request)

    def decide(room: Room) -> commands.Change:
        return commands.stand_in(room, token, seat, body.active, services.hub.present(table_id))

    return _view(request, await services.tables.change(table_id, decide), token)


@router.post("/{table_id}/token", response_model=models.Token)
async def move_seat(request: Request, table_id: str, token: Token) -> Response:
    """Exchange your token for a new one, which moves the seat to this device."""
    new = commands.new_token()
    await services_of(request).tables.change(table_id, lambda room: commands.move_seat(room, token, new))
    return answer({"token": new})


@router.post("/{table_id}/rematch")
async def rematch(request: Request, table_id: str, token: Token) -> Response:
    """Get the id of a new table with the same seats, tokens and rules. All who ask get the same one."""
    services = services_of(request)
    services.creations.spend(caller_of(request.scope))
    room = await services.tables.change(table_id, lambda it: commands.rematch(it, token))
    assert room.rematch is not None
    return answer({"id": (await services.tables.create(room.rematch, commands.create_rematch(room))).id})


@router.post("/{table_id}/reactions")
async def react(request: Request, table_id: str, body: models.Reaction, token: Token) -> Response:
    """Show a preset reaction to those who are watching. It is not stored."""
    services = services_of(request)
    seat = commands.seat_of(await services.tables.fresh(table_id), token)
    services.reactions.spend(f"{table_id}/{seat}")
    services.hub.react(table_id, seat, body.reaction)
    return answer({})
