"""Making a player, signing one in on a device, and making one player of two."""

import time
from typing import Annotated, Self

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, model_validator
from typing_extensions import TypedDict

from chevalet.api import bodies
from chevalet.api.players import Profile, profile
from chevalet.club import phrases
from chevalet.club.players import UNNAMED, device_name, drawn, token_from
from chevalet.club.shapes import FACES, Player
from chevalet.match.seating.names import clean_name
from chevalet.server.db.club import devices, merging, players
from chevalet.server.db.club.devices import Session
from chevalet.server.db.owner import welcome_links
from chevalet.server.http import cookie
from chevalet.server.http.answers import answer
from chevalet.server.http.callers import SignedIn, signed_out
from chevalet.server.http.credentials import Key
from chevalet.server.http.refusals import REFUSALS, language_of
from chevalet.server.live.matches import unless_unreadable
from chevalet.server.live.services import services_of
from chevalet.server.work.allowances import caller_of
from chevalet.support.errors import ChevaletError, refusal
from chevalet.support.text import Text

router = APIRouter(prefix="/api", tags=["players"], responses=REFUSALS)


class NewPlayer(BaseModel):
    name: bodies.PlayerName = None


class SignIn(BaseModel):
    recovery: Annotated[str, Field(max_length=1000)] | None = None
    code: Annotated[str, Field(max_length=1000)] | None = None
    link: Annotated[str, Field(max_length=1000)] | None = None

    @model_validator(mode="after")
    def has_one_secret(self) -> Self:
        if [self.recovery, self.code, self.link].count(None) != 2:
            raise ValueError("give one of recovery, code and link")
        return self


class Switch(BaseModel):
    id: str


class Twin(BaseModel):
    id: Annotated[str, Field(pattern="^[0-9a-f]{1,32}$")]
    token: str | None = Field(None, description="That player's token. The page has it in its cookie.")


class NewSession(TypedDict):
    """To the page, `token` is empty: its copy is in a cookie."""

    id: str
    token: str


class CreatedPlayer(NewSession):
    recovery: str


class PlayersHere(TypedDict):
    players: list[Profile]


async def sessions_here(request: Request) -> dict[str, Session]:
    """Return the tokens of the page's cookie that still work, each with its session."""
    tokens = cookie.read(request).tokens
    return await services_of(request).database.read(devices.sessions_of, tokens) if tokens else {}


def _require_room(here: dict[str, Session], token: str) -> None:
    """Dropping a token from the cookie could lose a player for good, so somebody has to choose to sign out."""
    if token not in here and len(here) >= cookie.MOST_PLAYERS:
        raise refusal("too_many_on_device", limit=cookie.MOST_PLAYERS)


def _hand_over(request: Request, token: str, here: dict[str, Session]) -> str:
    """Give a token to the page in its cookie, or return it for a program."""
    if not cookie.is_from_page(request):
        return token
    cookie.send(request, cookie.Cookie(token, [other for other in here if other != token]))
    return ""


def _newcomer(request: Request, token: str) -> players.Newcomer:
    return players.Newcomer(token, device_name(request.headers.get("user-agent", "")), time.time())


@router.post("/players", response_model=CreatedPlayer)
async def create_player(request: Request, key: Key, body: NewPlayer | None = None) -> Response:
    """Make a player, signed in on this device."""
    services, language = services_of(request), language_of(request)
    name = clean_name(body.name) if body and body.name is not None else UNNAMED[language]
    player = Player(drawn(key, "id", name, language)[:10].hex(), name, drawn(key, "face")[0] % FACES)
    phrase = phrases.phrase_from(drawn(key, "phrase", player.id), language)
    token, here = token_from(drawn(key, "first token", player.id)), await sessions_here(request)
    _require_room(here, token)
    services.new_players.spend(caller_of(request.scope))
    await services.database.write(players.create, player, phrase, _newcomer(request, token))
    return answer(CreatedPlayer(id=player.id, token=_hand_over(request, token, here), recovery=phrase))


@router.post("/sessions", response_model=NewSession)
async def sign_in(request: Request, body: SignIn, key: Key) -> Response:
    """Sign in on this device, with the recovery phrase, a code that a signed-in device shows, or the owner's link."""
    services, address = services_of(request), caller_of(request.scope)
    services.sign_ins.spend(address)
    if body.link is not None:
        secret = body.link
        link = await services.database.read(welcome_links.find, secret, time.time())
        player_id = link.player.id if link and not link.is_used else None
    elif body.code is None:
        secret = phrases.plain_phrase(body.recovery or "")
        player_id = await services.database.read(players.with_phrase, secret)
    else:
        secret = phrases.plain_code(body.code)
        player_id = await services.database.read(players.with_code, secret, time.time())
    token, here = token_from(drawn(key, "token", secret)), await sessions_here(request)
    if key and (earlier := await services.database.read(devices.session_of, token)):
        player_id = earlier.player.id  # The same request has been here before, and used its secret up.
    if player_id is None:
        raise _wrong_secret(body)
    token = next((known for known, session in here.items() if session.player.id == player_id), token)
    _require_room(here, token)
    device, code = _newcomer(request, token), None if body.code is None else secret
    if body.link is None:
        is_in = await services.database.write(players.sign_in, player_id, device, code)
    else:
        is_in = await services.database.write(welcome_links.sign_in, player_id, device, secret)
    if not is_in:
        raise _wrong_secret(body)
    services.sign_ins.adjust(address, 1)  # Only wrong tries count.
    return answer(NewSession(id=player_id, token=_hand_over(request, token, here)))


def _wrong_secret(body: SignIn) -> ChevaletError:
    if body.recovery is None:
        return refusal("wrong_code") if body.link is None else refusal("wrong_link")
    if number := phrases.first_unknown_word(body.recovery):
        return ChevaletError("wrong_recovery", Text("refusal.misspelt_recovery", number=number))
    return refusal("wrong_recovery")


@router.get("/sessions", response_model=PlayersHere)
async def players_here(request: Request) -> Response:
    """List the players of the page's cookie. After a sign-out none of them is current, until one is switched to."""
    return answer(PlayersHere(players=[profile(it.player) for it in (await sessions_here(request)).values()]))


@router.post("/me/switch", response_model=Profile)
async def switch_player(request: Request, body: Switch) -> Response:
    """Make another player of the page's cookie the current one."""
    here = await sessions_here(request)
    for token, session in here.items():
        if session.player.id == body.id:
            _hand_over(request, token, here)
            return answer(profile(session.player))
    raise signed_out()


@router.post("/me/merge", response_model=Profile)
async def merge_players(request: Request, body: Twin, player: SignedIn) -> Response:
    """Make one player of two of yours. The older keeps their id, name, face and phrase, and gets the rest."""
    services, here = services_of(request), await sessions_here(request)
    proofs = await services.database.read(devices.sessions_of, [body.token]) if body.token else here
    proof = next((token for token, session in proofs.items() if session.player.id == body.id), None)
    if body.id == player.id or not await services.database.read(players.with_ids, [body.id]):
        return answer(profile(player))  # It has been done already.
    if proof is None:
        raise signed_out()
    both, cleared = await services.database.read(merging.older_first, player.id, body.id), set[str]()
    if len(both) < 2:
        raise signed_out()
    kept, gone = both
    # The player goes last, so that a request that fails half way can be sent again.
    while match_ids := await services.database.write(merging.merge, gone.id, kept.id, cleared):
        for match_id in match_ids:
            with unless_unreadable():
                if not await services.matches.replace_player(match_id, gone.id, kept.id):
                    await services.matches.forget_player(match_id, gone.id)
            cleared.add(match_id)
    if proof in here:  # This device would be signed in twice.
        await services.database.write(devices.remove, kept.id, here[proof].device_id)
        before = cookie.read(request)
        cookie.send(request, before._replace(others=[it for it in before.others if it != proof]))
    return answer(profile(kept))
