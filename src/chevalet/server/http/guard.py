"""What every request passes first: limits on rate, size and nesting; and on the way out, the security headers."""

import asyncio
import logging
import re
import time

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from chevalet import records
from chevalet.server import metrics
from chevalet.server.http.policy import policy
from chevalet.server.http.refusals import refusal_response
from chevalet.server.limits import Allowance, caller_of
from chevalet.server.settings import MAX_BODY, MAX_NESTING
from chevalet.support.errors import ChevaletError, refusal

BODY_SECONDS = 30
RECORD_ROUTE = "/api/review"
TURN_ROUTE = "/api/review/turn"
HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"no-referrer")]
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]++|\\.?)*+"?|[\[\]{}]', re.DOTALL)
log = logging.getLogger(__name__)


def require_shallow(body: bytes) -> None:
    if body.count(b"[") + body.count(b"{") <= MAX_NESTING:
        return
    depth = 0
    for token in _STRING_OR_BRACKET.findall(body):
        depth += (token in b"[{") - (token in b"]}")
        if depth > MAX_NESTING:
            raise refusal("too_deep", limit=MAX_NESTING)


class Guard:
    def __init__(self, app: ASGIApp, requests: Allowance, public_url: str | None) -> None:
        self.app, self.requests, self.public_url = app, requests, public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        started, status = time.perf_counter(), 0
        caching = b"no-store" if scope["path"].startswith("/api/") else b"no-cache"
        headers = dict(scope["headers"])
        allowed = policy(headers.get(b"host", b""), self.public_url)
        added = [*HEADERS, (b"content-security-policy", allowed), (b"cache-control", caching)]

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message.get("headers", ()), *added]
                if cookie := scope.get("set_cookie"):
                    message["headers"].append((b"set-cookie", cookie.encode()))
            await send(message)

        try:
            self.requests.spend(caller_of(scope))
            unread = [await _read_body(scope, receive, int(headers.get(b"content-length", 0)))]
        except ChevaletError as error:
            await refusal_response(error, scope)(scope, receive, send_with_headers)
        else:

            async def receive_again() -> Message:
                return unread.pop() if unread else await receive()

            await self.app(scope, receive_again, send_with_headers)
        route, seconds = getattr(scope.get("route"), "path", "other"), time.perf_counter() - started
        metrics.REQUEST_SECONDS.labels(route, status).observe(seconds)
        log.debug("request", extra={"route": route, "status": status, "ms": round(seconds * 1000, 1)})


async def _read_body(scope: Scope, receive: Receive, stated_length: int) -> Message:
    is_record = scope["path"] in (RECORD_ROUTE, TURN_ROUTE)
    limit = records.MAX_BYTES if is_record else MAX_BODY
    if stated_length > limit:
        raise refusal("too_large", limit=limit)
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while True:
                message = await receive()
                body += message.get("body", b"")
                if len(body) > limit:
                    raise refusal("too_large", limit=limit)
                if not message.get("more_body"):
                    break
    except TimeoutError:
        raise refusal("malformed_body", cause=f"incomplete after {BODY_SECONDS} s") from None
    if not is_record:  # A record's parser has a bound of its own, and runs off the event loop.
        require_shallow(bytes(body))
    return {"type": "http.request", "body": bytes(body)}
