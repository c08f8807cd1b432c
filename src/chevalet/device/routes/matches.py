"""Creating and playing a match."""

from collections.abc import Callable

from chevalet.api import bodies
from chevalet.club.shapes import Player
from chevalet.device import clock, listings, logs
from chevalet.device.asking import Request, Routes
from chevalet.games import KITS
from chevalet.match import commands, manners, permissions
from chevalet.match.match import Match
from chevalet.match.seating.tokens import derived_match_id, new_match_id, new_token
from chevalet.match.setup import Hosting
from chevalet.match.views.shapes import DetailedView
from chevalet.match.views.views import Views
from chevalet.study.solve.solutions import hint_json
from chevalet.support.errors import malformed

ROUTES = Routes()
CALLER = Player(listings.PLAYER_ID, "", 0)


def _view(request: Request, match: Match) -> DetailedView:
    views = Views(match, request.clock(), range(len(match.seats)))
    return views.detailed(permissions.viewpoint_of(match, CALLER), CALLER.id)


async def _changed(request: Request, match_id: str, decide: Callable[[Match], commands.Change | None]) -> DetailedView:
    return _view(request, await logs.change(request, match_id, decide))


@ROUTES.on("POST", "/api/tables")
async def create(request: Request) -> object:
    body, player = request.body(bodies.NewTable), await listings.player(request)
    setup, hosting = body.for_seats(len(body.seats), KITS), Hosting(body.hosting_after(Hosting()).name)
    event = commands.create(
        setup, body.seats, body.name, new_token(), request.language, player, hosting, body.neighbours
    )
    if "seed" not in event:
        raise malformed("bad_seats-open")
    match_id = derived_match_id(request.key, body.model_dump()) if request.key else new_match_id()
    await logs.create(request, match_id, event)
    return {"id": match_id}


@ROUTES.on("GET", "/api/tables/*")
async def view(request: Request, match_id: str) -> object:
    return _view(request, await logs.load(request, match_id))


@ROUTES.on("POST", "/api/tables/*/live")
async def live(request: Request, match_id: str) -> object:
    """Take the socket's place: play what is due, and give the messages that a socket would."""
    watching = request.body(clock.Watching)
    match, seconds = await clock.advance(request, match_id, watching)
    messages: list[object] = []
    if match.version != watching.version:
        shown = _view(request, match)
        messages += [shown, {"type": "presence", "seats": list(range(len(match.seats))), "may": shown["may"]}]
        if watching.version and (said := manners.reaction(match)):
            messages.append({"type": "reaction", "seat": said.seat, "reaction": said.name})
    return {"messages": messages, "version": match.version, "seconds": seconds}


@ROUTES.on("POST", "/api/tables/*/actions")
async def act(request: Request, match_id: str) -> object:
    body = request.body(bodies.Turn)
    action = body.action.model_dump(by_alias=True)
    return await _changed(request, match_id, lambda it: commands.act(it, CALLER, body.version, action))


@ROUTES.on("POST", "/api/tables/*/ready")
async def ready(request: Request, match_id: str) -> object:
    return await _changed(request, match_id, lambda it: commands.ready(it, CALLER, request.body(bodies.Ready).round))


@ROUTES.on("POST", "/api/tables/*/hint")
async def hint(request: Request, match_id: str) -> object:
    match = await logs.change(request, match_id, lambda it: commands.hint(it, CALLER))
    position = match.game.position(permissions.require_started(match), permissions.seat_in_hand(match, CALLER))
    return hint_json(match.kit.solver.hint(position), request.body(bodies.Hint).stage, request.language)


@ROUTES.on("POST", "/api/tables/*/words")
async def vote(request: Request, match_id: str) -> object:
    body = request.body(bodies.Vote)
    return await _changed(request, match_id, lambda it: commands.vote(it, CALLER, body.word, body.agrees))


@ROUTES.on("PUT", "/api/tables/*/pause")
async def pause(request: Request, match_id: str) -> object:
    paused = request.body(bodies.Pause).paused
    return await _changed(request, match_id, lambda it: commands.pause(it, CALLER, paused, ()))


@ROUTES.on("PUT", "/api/tables/*/seats/*")
async def replace_seat(request: Request, match_id: str, seat: str) -> object:
    kind = request.body(bodies.SeatKind).kind
    return await _changed(request, match_id, lambda it: commands.replace_seat(it, CALLER, int(seat), kind))


@ROUTES.on("PUT", "/api/tables/*/seats/*/stand-in")
async def stand_in(request: Request, match_id: str, seat: str) -> object:
    active = request.body(bodies.StandIn).active
    return await _changed(request, match_id, lambda it: commands.stand_in(it, CALLER, int(seat), active, ()))


@ROUTES.on("DELETE", "/api/tables/*/seats/*")
async def leave(request: Request, match_id: str, seat: str) -> object:
    """Give up the match, which is a loss. It ends there, since nobody would watch its bots finish it."""
    await logs.change(request, match_id, lambda it: commands.leave(it, CALLER, int(seat)))
    await logs.change(request, match_id, commands.end)
    return {}


@ROUTES.on("POST", "/api/tables/*/rematch")
async def rematch(request: Request, match_id: str) -> object:
    match = await logs.change(request, match_id, lambda it: commands.rematch(it, CALLER))
    assert match.rematch is not None
    event = commands.create_rematch(match, CALLER, players=[await listings.player(request)])
    await logs.create(request, match.rematch, event)
    return {"id": match.rematch}


@ROUTES.on("GET", "/api/tables/*/record")
async def record(request: Request, match_id: str) -> object:
    return await logs.record_of(request, match_id)
