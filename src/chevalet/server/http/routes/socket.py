"""The live socket of a match."""

import asyncio
import contextlib
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.types import Message

from chevalet.api.refusals import refusal_json, status_of
from chevalet.club.shapes import Player
from chevalet.match.permissions import viewpoint_of
from chevalet.match.seating.tokens import Caller, holder_of, is_match_id
from chevalet.match.views.drafts import moment_of, read_draft
from chevalet.server.http.callers import caller_of_socket, require_still_signed_in
from chevalet.server.http.refusals import language_of
from chevalet.server.live.services import Services, services_of
from chevalet.server.live.watcher import Watcher
from chevalet.server.work.allowances import caller_of
from chevalet.support.errors import ChevaletError, refusal
from chevalet.support.jsondata import parse_object, typed
from chevalet.support.text import LANGUAGES

GREETING_SECONDS = 10
RECHECK_SECONDS = 5  # How long a socket may outlive its device's signing out.
router = APIRouter()


def _is_own_origin(socket: WebSocket, services: Services) -> bool:
    """Browsers name the page that opens a socket; programs name none."""
    origin = socket.headers.get("origin")
    own = (socket.headers.get("host", "").lower(), urlsplit(services.settings.public_url or "").netloc.lower() or None)
    return origin is None or origin.lower().partition("://")[2] in own


class Greeting(NamedTuple):
    """A socket's first message. A browser cannot choose a socket's headers, so the language may be given here."""

    token: str
    detail: bool
    language: str


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    services, address, language = services_of(socket), caller_of(socket.scope), language_of(socket)
    if not _is_own_origin(socket, services):
        await socket.close()
        return
    await services.turnstile.run(socket.accept)
    with contextlib.suppress(WebSocketDisconnect, RuntimeError, TimeoutError), contextlib.ExitStack() as leaving:
        try:
            services.requests.spend(address)
            services.hub.connect(address)
            leaving.callback(services.hub.disconnect, address)
            token, detail, language = await _greeting(socket)

            async def sit_down() -> tuple[Watcher, Caller]:
                caller = await caller_of_socket(socket, token)
                if caller and detail and is_match_id(table_id):
                    await services.count_chat(table_id)
                # No wait may follow this, or the socket would miss a change.
                match = await services.opened(await services.to_show(table_id), caller)
                viewpoint_of(match, caller)
                services.hub.add(watcher := Watcher(match, holder_of(caller), detail))
                leaving.callback(services.hub.remove, watcher)
                return watcher, caller

            watcher, caller = await services.turnstile.run(sit_down)
            await _relay(socket, services, watcher, caller, token)
        except ChevaletError as error:
            async with asyncio.timeout(1):
                await socket.send_json(refusal_json(error, language))
                await socket.close(4000 + status_of(error), error.code)


def _parse(message: Message) -> dict[str, Any]:
    return parse_object(message.get("text") or (message.get("bytes") or b"").decode(errors="replace"))


async def _greeting(socket: WebSocket) -> Greeting:
    try:
        message = await asyncio.wait_for(socket.receive(), GREETING_SECONDS)
    except TimeoutError:
        raise refusal("malformed_body", cause=f"no first message in {GREETING_SECONDS} s") from None
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    sent = _parse(message)
    language = sent["language"] if sent.get("language") in LANGUAGES else language_of(socket)
    return Greeting(typed(sent, "token", str, ""), typed(sent, "detail", bool, False), language)


async def _relay(socket: WebSocket, services: Services, watcher: Watcher, caller: Caller, token: str) -> None:
    """Send and listen until the client leaves or falls too far behind."""

    async def send() -> None:
        while True:
            await socket.send_text(await watcher.outbox.get())
            if not watcher.detail and watcher.outbox.empty():
                await services.reached(watcher.match, caller)

    async def listen() -> None:
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            services.requests.spend(caller_of(socket.scope))
            with contextlib.suppress(ChevaletError):  # What cannot be read, or checked just now, is ignored.
                await services.turnstile.run(partial(_hear, services, watcher, message))

    async def recheck() -> None:
        while True:
            await asyncio.sleep(RECHECK_SECONDS)
            try:
                await require_still_signed_in(socket, token)
            except ChevaletError as error:
                if status_of(error) != 503:
                    raise

    jobs = [asyncio.create_task(send()), asyncio.create_task(listen()), watcher.overflowed]
    if isinstance(caller, Player):
        jobs.append(asyncio.create_task(recheck()))
    try:
        done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for job in jobs:
            job.cancel()
    await asyncio.gather(*done)


async def _hear(services: Services, watcher: Watcher, message: Message) -> None:
    sent = _parse(message) if watcher.detail else {}
    if sent.get("type") == "ping":
        watcher.send({"type": "pong", "version": watcher.match.version})
    elif sent.get("type") == "looking" and watcher.seat is not None:
        if player_id := watcher.match.seats[watcher.seat].player:
            services.hub.look(watcher.match.id, player_id)
    elif sent.get("type") == "draft" and watcher.seat is not None:
        if (typed(sent, "round", int), typed(sent, "move", int)) > moment_of(watcher.match):
            await services.matches.fresh(watcher.match.id)  # The player may have heard from another server first.
        if watcher.seat is not None and (draft := read_draft(watcher.match, watcher.seat, sent)):
            services.hub.drafts.offer(watcher, draft)
