"""The answers that no other layer describes, and how any answer is sent."""

import asyncio
from collections.abc import Awaitable
from typing import Literal, TypeVar

import orjson
from fastapi import Request, Response
from typing_extensions import TypedDict

from chevalet.study.review.coach import TurnVerdict
from chevalet.study.shapes import Melds, Row
from chevalet.support.errors import refusal

T = TypeVar("T")


class Token(TypedDict):
    token: str


class Created(Token):
    id: str
    invite: str


class Invitation(TypedDict):
    """The match's link, and its QR code as a data URL."""

    url: str
    qr: str


class Rematch(TypedDict):
    id: str


class FoundTable(TypedDict):
    id: str


class Claimed(TypedDict):
    seat: int


class ReadPieces(TypedDict):
    rows: list[Melds]


class ReadPosition(TypedDict):
    table: Melds
    rack: Row


class Coached(TypedDict):
    verdict: TurnVerdict


class Health(TypedDict):
    status: Literal["ok"]


class Done(TypedDict):
    pass


def answer(value: object) -> Response:
    """Send a value as it is. Its type was checked by mypy, and checking it again on each request would slow a turn."""
    return Response(value if isinstance(value, bytes) else orjson.dumps(value), media_type="application/json")


async def while_wanted(request: Request, work: Awaitable[T]) -> T:
    """Wait for work that may have to queue, and drop it if the caller leaves."""

    async def left() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, leaving = asyncio.ensure_future(work), asyncio.create_task(left())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise refusal("too_many_requests")  # Only the metrics hear of it.
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()
