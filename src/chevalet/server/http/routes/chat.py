"""The chat of a match, for those who are seated at it."""

import time
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from typing_extensions import TypedDict

from chevalet.api import bodies
from chevalet.match.permissions import seat_of
from chevalet.match.seating.names import clean_chat_text
from chevalet.match.seating.tokens import hashed
from chevalet.match.views.shapes import ChatLine
from chevalet.server.db import chat
from chevalet.server.db.owner import reports
from chevalet.server.http import answers
from chevalet.server.http.answers import answer
from chevalet.server.http.callers import Caller
from chevalet.server.http.refusals import REFUSALS
from chevalet.server.live.services import services_of
from chevalet.server.settings import MAX_CHAT_LINES
from chevalet.server.work.allowances import caller_of

router = APIRouter(prefix="/api/tables", tags=["tables"], responses=REFUSALS)


class Chat(TypedDict):
    """`authors` has, for each seat, the `author` of what it would say now. It is null if no person has the seat."""

    messages: list[ChatLine]
    authors: list[str | None]


@router.post("/{table_id}/chat", response_model=ChatLine)
async def say(request: Request, table_id: str, body: bodies.Say, caller: Caller) -> Response:
    """Say something to those who are seated."""
    services = services_of(request)
    match = await services.matches.fresh(table_id)
    at, text = seat_of(match, caller), clean_chat_text(body.text)
    seat = match.seats[at]
    key_hash = hashed(f"{seat.player or seat.token} {body.key}") if body.key else None
    speech = chat.Speech(
        at, seat.player, seat.name or "", text, time.time(), key_hash, None if seat.player else seat.token
    )
    services.chatting.spend(f"{table_id}/{at}")
    line, is_new = await services.database.write(chat.add, table_id, speech)
    if is_new:
        services.hub.chat(table_id, line)
    return answer(line)


@router.get("/{table_id}/chat", response_model=Chat)
async def read_chat(
    request: Request, table_id: str, caller: Caller, after: Annotated[int, Query(ge=0)] = 0
) -> Response:
    """Get what was said after the message with that number, oldest first."""
    services = services_of(request)
    seat_of(match := await services.matches.fresh(table_id), caller)
    messages = await services.database.read(chat.since, table_id, min(after, MAX_CHAT_LINES))
    authors = [seat.token and chat.author_of(seat.player, seat.token) for seat in match.seats]
    return answer(Chat(messages=messages, authors=authors))


@router.post("/{table_id}/chat/{number}/report", response_model=answers.Done)
async def report(
    request: Request, table_id: str, number: Annotated[int, Path(ge=1, le=MAX_CHAT_LINES)], caller: Caller
) -> Response:
    """Send a copy of another's message to the server's owner, with both your names. Sent again, it changes nothing."""
    services = services_of(request)
    match = await services.matches.fresh(table_id)
    by = seat_of(match, caller)
    services.reporting.spend(caller_of(request.scope))
    await services.database.write(reports.add, table_id, number, match.seats, by, time.time())
    return answer(answers.Done())
