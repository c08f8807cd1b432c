"""The page's credential: a cookie with the tokens of this device's players, which no script can read."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from werkzeug.http import dump_cookie

from chevalet.server.live.services import services_of

NAME = "chevalet"
MOST_PLAYERS = 8
LIFETIME_SECONDS = 400 * 86400  # The most that browsers allow.
_TOKEN = re.compile(r"p\.[A-Za-z0-9_-]{1,64}")
_SEPARATOR, _NOBODY = "~", "-"


class Cookie(NamedTuple):
    """After a sign-out there is no `current`: a request that is sent twice must not fall on the next player."""

    current: str | None
    others: Sequence[str]

    @property
    def tokens(self) -> list[str]:
        return [self.current, *self.others] if self.current else list(self.others)


def is_from_page(connection: HTTPConnection) -> bool:
    """Another site can make a browser send our cookie, but cannot add a header, or forge a socket's origin."""
    if connection.scope["type"] == "http":
        return connection.headers.get("x-chevalet") == "1"
    own = (connection.headers.get("host", "").lower(), urlsplit(_public_url(connection)).netloc)
    origin = connection.headers.get("origin", "").lower().partition("://")[2]
    return bool(origin) and origin in own


def read(connection: HTTPConnection) -> Cookie:
    """Return the cookie, which is empty unless the page itself sent it."""
    value = connection.cookies.get(NAME, "") if is_from_page(connection) else ""
    first, *rest = value.split(_SEPARATOR)
    others = [token for token in rest if _TOKEN.fullmatch(token)]
    return Cookie(first if _TOKEN.fullmatch(first) else None, others[:MOST_PLAYERS])


def send(connection: HTTPConnection, cookie: Cookie) -> None:
    """Have the guard set the cookie on the answer to this request, whatever that is."""
    value = _SEPARATOR.join([cookie.current or _NOBODY, *cookie.others])
    lifetime = LIFETIME_SECONDS if cookie.tokens else 0
    connection.scope["set_cookie"] = dump_cookie(
        NAME, value, lifetime, secure=_is_https(connection), httponly=True, samesite="Lax", sync_expires=False
    )


def _is_https(connection: HTTPConnection) -> bool:
    """A proxy that is not trusted hides the scheme. The same server may also be reached over plain HTTP at home."""
    host = connection.headers.get("host", "").lower()
    is_public = urlsplit(_public_url(connection))[:2] == ("https", host)
    return connection.scope["scheme"] == "https" or is_public


def _public_url(connection: HTTPConnection) -> str:
    return (services_of(connection).settings.public_url or "").lower()
