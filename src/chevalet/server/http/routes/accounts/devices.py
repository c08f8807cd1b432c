"""A player's devices, and the secrets that let in one more."""

import time
from functools import partial

from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from chevalet.club import phrases
from chevalet.club.players import CODE_SECONDS, drawn
from chevalet.match import commands
from chevalet.server.db import listings
from chevalet.server.db.club import devices, players
from chevalet.server.http import answers, cookie
from chevalet.server.http.answers import answer
from chevalet.server.http.callers import OnDevice, SignedIn, signed_out
from chevalet.server.http.links import link_to, qr_code
from chevalet.server.http.refusals import REFUSALS, language_of
from chevalet.server.http.routes.accounts.players import sessions_here
from chevalet.server.live.matches import unless_unreadable
from chevalet.server.live.services import services_of

router = APIRouter(prefix="/api/me", tags=["players"], responses=REFUSALS)


class Recovery(TypedDict):
    recovery: str


class SignInCode(TypedDict):
    """`qr` is a picture of `url`, as a data URL. The code works once, within `seconds`."""

    code: str
    url: str
    qr: str
    seconds: int


class Devices(TypedDict):
    devices: list[devices.Device]


async def drop_dead_tokens(request: Request) -> None:
    """Take out of the page's cookie what has just been signed out. Nobody takes the place of its current player."""
    if cookie.is_from_page(request):
        current, here = cookie.read(request).current, await sessions_here(request)
        cookie.send(request, cookie.Cookie(current if current in here else None, [it for it in here if it != current]))


@router.post("/recovery", response_model=Recovery)
async def new_recovery(request: Request, player: SignedIn) -> Response:
    """Get a new recovery phrase, in the request's language. The one before it stops working."""
    # Never from an idempotency key: a late request would bring back a phrase that has been replaced.
    phrase = phrases.phrase_from(drawn(None), language_of(request))
    await services_of(request).database.write(players.set_phrase, player.id, phrase)
    return answer(Recovery(recovery=phrase))


@router.post("/codes", response_model=SignInCode)
async def new_sign_in_code(request: Request, session: OnDevice) -> Response:
    """Get a short code, and a QR code, with which another device signs in."""
    services, code = services_of(request), phrases.new_code()
    url = link_to(request, f"/me#code={code}")
    picture = qr_code(url)
    if not await services.database.write(players.add_code, session, code, time.time()):
        raise signed_out()
    return answer(SignInCode(code=code, url=url, qr=picture, seconds=CODE_SECONDS))


@router.get("/devices", response_model=Devices)
async def list_devices(request: Request, session: OnDevice) -> Response:
    """List the devices on which you are signed in."""
    return answer(Devices(devices=await services_of(request).database.read(devices.of_player, session)))


@router.delete("/devices/{device_id}", response_model=answers.Done)
async def sign_out(request: Request, device_id: str, session: OnDevice) -> Response:
    """Sign out one of your devices, or with `current` this one. The links that it made to your seats stop working."""
    wanted = session.device_id if device_id == "current" else device_id
    if wanted.isalnum():  # PostgreSQL would fail on a NUL.
        services, player_id = services_of(request), session.player.id
        for match_id in await services.database.read(listings.linked_from, player_id, wanted):
            with unless_unreadable():
                await services.matches.move_seat(match_id, partial(commands.end_links, player=session.player))
        await services.database.write(devices.remove, player_id, wanted)
    if wanted == session.device_id:
        await drop_dead_tokens(request)
    return answer(answers.Done())
