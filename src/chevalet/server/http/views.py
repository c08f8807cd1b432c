"""Answering with the caller's view of a match."""

import time
from typing import Any

from fastapi import Request, Response

from chevalet.match.match import Match
from chevalet.match.permissions import viewpoint_of
from chevalet.match.seating.tokens import Caller, holder_of
from chevalet.match.views.shapes import DetailedView, View
from chevalet.match.views.views import Views
from chevalet.server.http.answers import answer
from chevalet.server.live.services import services_of

# What a route that answers with a view is declared with. FastAPI would be slower to read `detail` than we are.
A_VIEW: dict[str, Any] = {
    "response_model": DetailedView | View,
    "openapi_extra": {
        "parameters": [{"name": "detail", "in": "query", "required": False, "schema": {"enum": ["0", "1"]}}]
    },
}


def wants_detail(request: Request) -> bool:
    return request.query_params.get("detail") == "1"


async def answer_view(request: Request, match: Match, caller: Caller) -> Response:
    services = services_of(request)
    match = await services.opened(match, caller)
    seat = viewpoint_of(match, caller)
    if not wants_detail(request):
        return answer(Views(match, time.time()).plain(seat))
    hub = services.hub
    if seat is not None and (request.method == "GET" or match.id not in hub.chat_counts):
        await services.count_chat(match.id)
    views = Views(match, time.time(), hub.present(match.id), hub.chat_counts.of(match.id))
    return answer(views.detailed(seat, holder_of(caller)))
