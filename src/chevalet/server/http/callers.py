"""Who is calling: the holder of a seat's token, a player, or nobody."""

import time
from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Request, Security, WebSocket
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from chevalet.club.players import is_player_token
from chevalet.club.shapes import Player
from chevalet.server.db.club import devices
from chevalet.server.db.club.devices import Session
from chevalet.server.http import cookie
from chevalet.server.http.credentials import bearer_of
from chevalet.server.live.services import services_of
from chevalet.support.errors import ChevaletError, refusal
from chevalet.support.text import Text

# A device's use is noted, and its cookie renewed, no more often than this. Renewing on each answer would let a slow
# one undo a change of player.
RENEW_SECONDS = 3600


def signed_out() -> ChevaletError:
    return ChevaletError("wrong_token", Text("refusal.signed_out"))


def _require_readable(request: Request) -> None:
    """Refuse an `Authorization` that is not ours, unless the page sent it: a browser adds one for a proxy."""
    if request.headers.get("authorization") and not bearer_of(request) and not cookie.is_from_page(request):
        raise refusal("missing_token")


def _only_reads_or_deletes_own_data(connection: HTTPConnection) -> bool:
    return connection.scope.get("method") in ("GET", "DELETE") and f"{connection.scope['path']}/".startswith("/api/me/")


async def _identify(connection: HTTPConnection, bearer: str | None) -> str | Session | None:
    if bearer and not is_player_token(bearer):
        return bearer
    token = bearer or cookie.read(connection).current
    session = await services_of(connection).database.read(devices.session_of, token) if token else None
    if bearer and not session:
        raise signed_out()
    if session and session.barred_at and not _only_reads_or_deletes_own_data(connection):
        raise refusal("barred")
    return session


async def _identify_and_renew(request: Request) -> str | Session | None:
    bearer, now = bearer_of(request), time.time()
    found = await _identify(request, bearer)
    if isinstance(found, Session) and now - found.seen_at > RENEW_SECONDS:
        with suppress(ChevaletError):  # The database is busy. The next request will do it.
            await services_of(request).database.write(devices.note_use, found.device_id, now)
        if not bearer:
            cookie.send(request, cookie.read(request))
    return found


async def player_behind(request: Request) -> Player | None:
    found = await _identify(request, bearer_of(request))
    return found.player if isinstance(found, Session) else None


class _Newcomer(HTTPBearer):
    async def __call__(self, request: Request) -> str | Player | None:  # type: ignore[override]
        found = await _identify_and_renew(request)
        return found.player if isinstance(found, Session) else found


class _AnyCaller(_Newcomer):
    async def __call__(self, request: Request) -> str | Player | None:  # type: ignore[override]
        _require_readable(request)
        return await super().__call__(request)


async def session_of(request: Request) -> Session:
    found = await _identify_and_renew(request)
    if not isinstance(found, Session):
        raise ChevaletError("wrong_token" if found else "missing_token", Text("refusal.not_signed_in"))
    return found


class _PlayerOnly(HTTPBearer):
    async def __call__(self, request: Request) -> Session:  # type: ignore[override]
        return await session_of(request)


Caller = Annotated[str | Player | None, Security(_AnyCaller(scheme_name="seat"))]
# For creating and joining, which need no credential, and so ignore one that is meant for a proxy.
Newcomer = Annotated[str | Player | None, Security(_Newcomer(scheme_name="seat"))]
OnDevice = Annotated[Session, Security(_PlayerOnly(scheme_name="player"))]


async def _player(session: OnDevice) -> Player:
    return session.player


SignedIn = Annotated[Player, Depends(_player)]


async def caller_of_socket(socket: WebSocket, token: str | None) -> str | Player | None:
    """Return who opened a socket, given the token of its first message if it had one."""
    found = await _identify(socket, token or None)
    return found.player if isinstance(found, Session) else found


async def require_still_signed_in(socket: WebSocket, token: str | None) -> None:
    """Refuse with `wrong_token` if the device of the player who opened this socket has been signed out since."""
    if await _identify(socket, token or None) is None:
        raise signed_out()
