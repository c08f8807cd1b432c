"""Getting to a seat: by a short code, from another device, as a player, or by a new link."""

from fastapi import APIRouter, Request, Response

from chevalet.api import bodies
from chevalet.club.shapes import Player
from chevalet.match import commands, permissions
from chevalet.match.seating.codes import read_code
from chevalet.server.db import listings
from chevalet.server.http import answers
from chevalet.server.http.answers import answer
from chevalet.server.http.callers import Caller, SignedIn, session_of
from chevalet.server.http.credentials import Key, token_for
from chevalet.server.http.refusals import REFUSALS
from chevalet.server.live.services import services_of
from chevalet.server.work.allowances import caller_of
from chevalet.support.errors import refusal

router = APIRouter(prefix="/api", tags=["tables"], responses=REFUSALS)
EVERYBODY = ""


@router.get("/codes/{code}", response_model=answers.FoundTable)
async def find_table(request: Request, code: str) -> Response:
    """Get the id of the match that has this short code, while it has an open seat."""
    services, address = services_of(request), caller_of(request.scope)
    if (meant := read_code(code)) is None:
        raise refusal("no_such_code")
    # Charged first, so that guesses cannot all be under way at once, and given back if the code was right.
    services.wrong_table_codes.spend(address)
    services.all_wrong_table_codes.spend(EVERYBODY)
    if (match_id := await services.database.read(listings.with_code, meant)) is None:
        raise refusal("no_such_code")
    services.wrong_table_codes.adjust(address, 1)
    services.all_wrong_table_codes.adjust(EVERYBODY, 1)
    return answer(answers.FoundTable(id=match_id))


@router.post("/tables/{table_id}/token", response_model=answers.Token)
async def move_seat(request: Request, table_id: str, caller: Caller, key: Key) -> Response:
    """Exchange your token for a new one, which moves the seat to this device. A player's seat stays theirs."""
    new = token_for(key, caller, "move", table_id)
    services = services_of(request)
    await services.matches.move_seat(table_id, lambda it: commands.move_seat(it, caller, new))
    if isinstance(caller, Player):  # The token ends when this device is signed out.
        session = await session_of(request)
        await services.database.write(listings.note_link, table_id, caller.id, session.device_id)
    return answer(answers.Token(token=new))


@router.post("/tables/{table_id}/claim", response_model=answers.Claimed)
async def claim(request: Request, table_id: str, body: bodies.Claim, player: SignedIn) -> Response:
    """As a player, make the seat of a token yours. The token stops working."""
    match = await services_of(request).matches.move_seat(table_id, lambda it: commands.claim(it, player, body.token))
    return answer(answers.Claimed(seat=permissions.seat_of(match, player)))


@router.post("/tables/{table_id}/seats/{seat}/link", response_model=answers.Token)
async def relink(request: Request, table_id: str, seat: int, caller: Caller, key: Key) -> Response:
    """Get a new token for another person's seat (host). Whoever had the seat loses it, and everybody is told."""
    new = token_for(key, caller, "link", table_id, seat)
    await services_of(request).matches.move_seat(table_id, lambda it: commands.relink(it, caller, seat, new))
    return answer(answers.Token(token=new))
