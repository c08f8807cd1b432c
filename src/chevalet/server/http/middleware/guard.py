"""What every request passes first: limits on rate and size, and its turn; then the security headers."""

import asyncio
import logging
import time

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from chevalet import records
from chevalet.server import metrics
from chevalet.server.http.middleware.policy import policy
from chevalet.server.http.refusals import refusal_response
from chevalet.server.live.services import Services
from chevalet.server.settings import MAX_BODY, MAX_VALUES
from chevalet.server.work.allowances import Allowance, caller_of
from chevalet.server.work.shares import CLIENT, Client
from chevalet.support.errors import ChevaletError, refusal

BODY_SECONDS = 30
FREE_BYTES = 4 << 10  # A larger body counts against its sender's uploads.
MAX_RECORD_VALUES = 400_000
RECORD_ROUTE = "/api/review"
TURN_ROUTE = "/api/review/turn"
SEAT_ROUTE = "/api/review/seat"
TRIAL_ROUTE = "/api/review/trial"
RECORD_ROUTES = (RECORD_ROUTE, TURN_ROUTE, SEAT_ROUTE, TRIAL_ROUTE)
HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"no-referrer")]
log = logging.getLogger(__name__)


class Guard:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self.app, self.services = app, services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope.get("headers", ()))
        CLIENT.set(Client(caller_of(scope), (headers.get(b"authorization"), headers.get(b"cookie"))))
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        started, status = time.perf_counter(), 0
        caching = b"no-store" if scope["path"].startswith("/api/") else b"no-cache"
        allowed = policy(headers.get(b"host", b""), self.services.settings.public_url)
        added = [*HEADERS, (b"content-security-policy", allowed), (b"cache-control", caching)]
        if scope["path"].startswith(("/js/", "/css/", "/locales/", "/device/app-")):
            # Policies bind documents. On each of these small files they would add an eighth to a first load, and the
            # device's worker could not run WebAssembly.
            added = [it for it in added if not it[0].endswith(b"-policy")]

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message.get("headers", ()), *added]
                if cookie := scope.get("set_cookie"):
                    message["headers"].append((b"set-cookie", cookie.encode()))
            await send(message)

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        async def respond() -> None:
            await answering(scope, receive_again, send_with_headers)
            route, seconds = getattr(scope.get("route"), "path", "other"), time.perf_counter() - started
            metrics.REQUEST_SECONDS.labels(route, status).observe(seconds)
            log.debug("request", extra={"route": route, "status": status, "ms": round(seconds * 1000, 1)})

        answering, length = self.app, int(headers.get(b"content-length", 0))
        try:
            try:
                self.services.requests.spend(caller_of(scope))
                unread = [await _read_body(scope, receive, length, self.services.uploads)]
            except ChevaletError as error:
                answering, unread = refusal_response(error, scope), []
            # A refusal waits its turn too, or a caller who is over the limit could ask faster than ever.
            await self.services.turnstile.run(respond)
        except asyncio.CancelledError:  # The server is stopping, and will wait no longer.
            if not status:
                await refusal_response(refusal("server_stopping"), scope)(scope, receive, send_with_headers)


async def _read_body(scope: Scope, receive: Receive, stated_length: int, uploads: Allowance) -> Message:
    is_record = scope["path"] in RECORD_ROUTES
    limit, most_values = (records.MAX_BYTES, MAX_RECORD_VALUES) if is_record else (MAX_BODY, MAX_VALUES)
    if stated_length > limit:
        raise refusal("too_large", limit=limit)
    body, values = bytearray(), 0
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while True:
                message = await receive()
                body += message.get("body", b"")
                if len(body) > limit:
                    raise refusal("too_large", limit=limit)
                if len(body) > FREE_BYTES:
                    uploads.spend(caller_of(scope), len(message.get("body", b"")))
                values += sum(map(message.get("body", b"").count, b",[{"))  # The cost of JSON goes with these.
                if values > most_values:
                    raise refusal("too_many_values", limit=most_values)
                if not message.get("more_body"):
                    break
    except TimeoutError:
        raise refusal("malformed_body", cause=f"incomplete after {BODY_SECONDS} s") from None
    return {"type": "http.request", "body": bytes(body)}
