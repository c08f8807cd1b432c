"""The live socket of a match."""

import asyncio
import contextlib
from urllib.parse import urlsplit

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from chevalet.match.permissions import seat_of
from chevalet.match.tokens import hashed
from chevalet.server.http.refusals import language_of, refusal_json, status_of
from chevalet.server.limits import caller_of
from chevalet.server.live.hub import Watcher
from chevalet.server.services import Services, services_of
from chevalet.support.errors import ChevaletError, refusal
from chevalet.support.jsondata import parse_object, typed

GREETING_SECONDS = 10
router = APIRouter()


def _is_own_origin(socket: WebSocket, services: Services) -> bool:
    """Browsers name the page that opens a socket; programs name none."""
    origin = socket.headers.get("origin")
    own = (socket.headers.get("host", "").lower(), urlsplit(services.settings.public_url or "").netloc.lower() or None)
    return origin is None or origin.lower().partition("://")[2] in own


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    services, caller = services_of(socket), caller_of(socket.scope)
    if not _is_own_origin(socket, services):
        await socket.close()
        return
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect, RuntimeError, TimeoutError), contextlib.ExitStack() as leaving:
        try:
            services.requests.spend(caller)
            services.hub.connect(caller)
            leaving.callback(services.hub.disconnect, caller)
            watcher, token = await _greet(socket, services, table_id, caller)
            leaving.callback(services.hub.remove, watcher)
            await _relay(socket, services, watcher, token)
        except ChevaletError as error:
            async with asyncio.timeout(1):
                await socket.send_json(refusal_json(error, language_of(socket)))
                await socket.close(4000 + status_of(error), error.code)


async def _greet(socket: WebSocket, services: Services, table_id: str, caller: str) -> tuple[Watcher, str]:
    try:
        message = await asyncio.wait_for(socket.receive(), GREETING_SECONDS)
    except TimeoutError:
        raise refusal("malformed_body", cause=f"no first message in {GREETING_SECONDS} s") from None
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    greeting = parse_object(message.get("text") or (message.get("bytes") or b"").decode(errors="replace"))
    token, detail = typed(greeting, "token", str, ""), typed(greeting, "detail", bool, False)
    match = await services.matches.fresh(table_id)
    if token:
        seat_of(match, token)
    watcher = Watcher(table_id, hashed(token), detail)
    services.hub.add(watcher, match)
    return watcher, token


async def _relay(socket: WebSocket, services: Services, watcher: Watcher, token: str) -> None:
    """Send until the client leaves or falls too far behind."""

    async def send() -> None:
        while True:
            await socket.send_text(await watcher.outbox.get())
            if not watcher.detail and watcher.match and watcher.match.unready and watcher.outbox.empty():
                await services.reached(watcher.match, token)

    async def listen() -> None:
        while (await socket.receive())["type"] != "websocket.disconnect":
            services.requests.spend(caller_of(socket.scope))

    jobs = [asyncio.create_task(send()), asyncio.create_task(listen()), watcher.overflowed]
    try:
        done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for job in jobs:
            job.cancel()
    await asyncio.gather(*done)
