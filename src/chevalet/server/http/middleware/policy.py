"""The content security policy."""

import re
from functools import lru_cache
from urllib.parse import urlsplit

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src {}; "
    "font-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# All that a policy can name, wildcards apart. The Host header is the client's to choose, so nothing else goes in.
_HOST = re.compile(r"[a-z0-9-]{1,63}(\.[a-z0-9-]{1,63}){0,16}\.?(:[0-9]{1,5})?")


@lru_cache(maxsize=64)
def policy(host: bytes, public_url: str | None) -> bytes:
    """Name the socket's origins, since Safari 15 does not count them as 'self'.

    The request's host is named with both schemes: behind a proxy, the server may not know which the browser uses.
    """
    own, public = host.decode("latin-1").lower(), urlsplit((public_url or "").lower())
    sockets = [("ws", own), ("wss", own), ("wss" if public.scheme == "https" else "ws", public.netloc)]
    origins = dict.fromkeys(f"{scheme}://{name}" for scheme, name in sockets if _HOST.fullmatch(name))
    return _POLICY.format(" ".join(["'self'", *origins])).encode()
