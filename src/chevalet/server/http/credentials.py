"""The tokens that the server gives out for seats, and how a request that is sent again gets the same one."""

from typing import Annotated

from fastapi import Depends, Header, Request
from fastapi.security.utils import get_authorization_scheme_param

from chevalet.club.shapes import Player
from chevalet.match.seating.tokens import Caller, derived_token, holder_of, new_token
from chevalet.support.errors import malformed

SHORTEST_KEY, LONGEST_KEY = 16, 200
_ABOUT = f"{SHORTEST_KEY} to {LONGEST_KEY} random characters. With the same key again, nothing is done twice."


async def _key(idempotency_key: Annotated[str | None, Header(description=_ABOUT)] = None) -> str | None:
    # Whoever knows the key can get the seat's token, so it has to be as hard to guess.
    if idempotency_key is not None and not SHORTEST_KEY <= len(idempotency_key) <= LONGEST_KEY:
        raise malformed("bad_key", low=SHORTEST_KEY, high=LONGEST_KEY)
    return idempotency_key


Key = Annotated[str | None, Depends(_key)]


def token_for(key: str | None, caller: Caller, *request: object) -> str:
    """Return a new token. With a key, the same caller gets the same one for the same request, and nobody else does."""
    return derived_token(key, holder_of(caller), *request) if key else new_token()


def bearer_of(request: Request) -> str:
    """Return the request's bearer token, which is empty if it has none or uses another scheme."""
    scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
    return token.strip() if scheme.lower() == "bearer" else ""


def is_by_cookie(request: Request, caller: Caller) -> bool:
    """Whether the caller is a player on the page, who needs no token for a seat and is shown none."""
    return isinstance(caller, Player) and not bearer_of(request)


def player_of(caller: Caller) -> Player | None:
    return caller if isinstance(caller, Player) else None
