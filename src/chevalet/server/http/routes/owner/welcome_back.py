"""The owner's links, which bring players back after a change of address or the loss of a device."""

import time
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection
from typing_extensions import TypedDict

from chevalet.api.players import Profile, profile
from chevalet.club.shapes import Player
from chevalet.match.seating.tokens import new_token
from chevalet.server.db.club import players
from chevalet.server.db.owner import address, welcome_links
from chevalet.server.http.answers import Done, answer
from chevalet.server.http.links import link_to, qr_code
from chevalet.server.http.owner import OWNER_ONLY
from chevalet.server.http.refusals import REFUSALS
from chevalet.server.http.routes.accounts.players import sessions_here
from chevalet.server.live.services import services_of
from chevalet.server.work.allowances import caller_of
from chevalet.support.errors import refusal

router = APIRouter(prefix="/api", responses=REFUSALS)


class NewAddress(TypedDict):
    """`players` is empty unless the public address is new."""

    url: str | None
    players: list[address.RecentPlayer]


class WelcomeLink(TypedDict):
    """`qr` is a picture of `url`, as a data URL. The link works once, within `days`."""

    url: str
    qr: str
    days: int


class Secret(BaseModel):
    link: Annotated[str, Field(max_length=1000, description="What follows `#welcome=`.")]


class Welcome(TypedDict):
    """`newcomers` are the players of the page's cookie who were made lately, at a new address, perhaps by mistake."""

    player: Profile
    is_used: bool
    newcomers: list[Profile]


@router.get("/owner/address", response_model=NewAddress, tags=["owner"], dependencies=[OWNER_ONLY])
async def new_address(request: Request) -> Response:
    """List the recent players whom a change of the public address has signed out, and say who is back."""
    services = services_of(request)
    url = services.settings.public_url
    return answer(NewAddress(url=url, players=await services.database.read(address.recent_players, url, time.time())))


@router.post("/owner/players/{player_id}/link", response_model=WelcomeLink, tags=["owner"], dependencies=[OWNER_ONLY])
async def new_link(request: Request, player_id: str) -> Response:
    """Get a link that signs a player in. The two before it stay good, until one of them is used."""
    secret = new_token()
    await services_of(request).database.write(welcome_links.add, player_id, secret, time.time())
    url = link_to(request, f"/me#welcome={secret}")  # In the fragment, which no log and no chat's preview sees.
    return answer(WelcomeLink(url=url, qr=qr_code(url), days=welcome_links.DAYS))


@router.delete("/owner/players/{player_id}/link", response_model=Done, tags=["owner"], dependencies=[OWNER_ONLY])
async def cancel_links(request: Request, player_id: str) -> Response:
    """End the links that a player has not used."""
    await services_of(request).database.write(welcome_links.cancel, player_id)
    return answer(Done())


def _welcome(connection: Connection, secret: str, here: list[Player], now: float) -> Welcome:
    link = welcome_links.find(connection, secret, now)
    if link is None:
        raise refusal("wrong_link")
    since = address.changed_at(connection)
    others = [it for it in here if it.id != link.player.id and since > now - address.NEW_SECONDS]
    newcomers = [profile(it) for it in others if (players.created_at(connection, it.id) or 0) > since]
    return Welcome(player=profile(link.player), is_used=link.is_used, newcomers=newcomers)


@router.post("/welcome", response_model=Welcome, tags=["players"])
async def look_at_link(request: Request, body: Secret) -> Response:
    """Say whom a link from the owner signs in. This does not use it up: `POST /api/sessions` does."""
    services, caller = services_of(request), caller_of(request.scope)
    services.sign_ins.spend(caller)
    here = [it.player for it in (await sessions_here(request)).values()]
    found = await services.database.read(_welcome, body.link, here, time.time())
    services.sign_ins.adjust(caller, 1)  # Only wrong tries count.
    return answer(found)
