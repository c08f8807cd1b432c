"""The review of a record."""

import json

from pydantic import BaseModel

from chevalet import records
from chevalet.api import reviews
from chevalet.device.asking import Request, Routes
from chevalet.games import KITS
from chevalet.study.review import rounds
from chevalet.support.errors import refusal

ROUTES = Routes()


class Place(BaseModel):
    round: int = 1
    seat: int = 0
    action: int = 1
    tried: str = '{"type": "draw"}'


def _asked(request: Request) -> tuple[str, Place]:
    """Return the text of the record, and the place in it. The library's own reader of files is too large to send."""
    if len(request.data) > records.MAX_BYTES:
        raise refusal("too_large", limit=records.MAX_BYTES)
    return request.data.decode(json.detect_encoding(request.data), "replace"), Place.model_validate(request.query)


@ROUTES.on("POST", "/api/review")
async def review_round(request: Request) -> object:
    text, place = _asked(request)
    return rounds.review(records.loads(text), place.round)


@ROUTES.on("POST", "/api/review/seat")
async def review_seat(request: Request) -> object:
    text, place = _asked(request)
    return reviews.seat_report(text, place.round, place.seat, request.language, KITS)


@ROUTES.on("POST", "/api/review/trial")
async def review_trial(request: Request) -> object:
    text, place = _asked(request)
    return reviews.trial(text, place.round, place.action, place.tried, KITS)
