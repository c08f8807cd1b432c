"""Making a player, and signing in."""

import secrets
import time

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from typing_extensions import TypedDict

from chevalet.club import phrases
from chevalet.club.players import UNNAMED, device_name, new_id, new_token
from chevalet.club.shapes import FACES, Player
from chevalet.match.names import clean_name
from chevalet.server.db.club import players
from chevalet.server.http import cookie
from chevalet.server.http.answers import answer
from chevalet.server.http.refusals import REFUSALS, language_of
from chevalet.server.services import services_of

router = APIRouter(prefix="/api", tags=["players"], responses=REFUSALS)


class NewPlayer(BaseModel):
    name: str | None = None


class CreatedPlayer(TypedDict):
    id: str
    token: str
    recovery: str


@router.post("/players", response_model=CreatedPlayer)
async def create_player(request: Request, body: NewPlayer) -> Response:
    """Make a player, signed in on this device."""
    language, token = language_of(request), new_token()
    name = UNNAMED[language] if body.name is None else clean_name(body.name)
    player, phrase = Player(new_id(), name, secrets.randbelow(FACES)), phrases.new_phrase(language)
    device = device_name(request.headers.get("user-agent", ""))
    await services_of(request).database.write(
        players.create, player, phrase, players.Newcomer(token, device, time.time())
    )
    if cookie.is_from_page(request):
        cookie.send(request, cookie.Cookie(token, cookie.read(request).tokens[: cookie.MOST_PLAYERS - 1]))
        token = ""
    return answer(CreatedPlayer(id=player.id, token=token, recovery=phrase))
