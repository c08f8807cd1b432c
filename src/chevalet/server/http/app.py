"""The application: routes, middleware, and one shape for every refusal."""

from typing import Any

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from chevalet import __version__
from chevalet.match.views.shapes import Message
from chevalet.server.http import members_only, static
from chevalet.server.http.middleware.guard import Guard
from chevalet.server.http.refusals import refusal_response
from chevalet.server.http.routes import (
    chat,
    circles,
    device,
    matches,
    monitoring,
    pages,
    puzzles,
    seats,
    sheets,
    socket,
    study,
    tournaments,
)
from chevalet.server.http.routes.accounts import devices, me, my_puzzles, notices, players
from chevalet.server.http.routes.owner import first_circle, overview, reports, welcome_back
from chevalet.server.live.services import Services
from chevalet.support.errors import ChevaletError, refusal
from chevalet.support.text import quote


class Api(FastAPI):
    """The routes alone, which is all that the schema needs."""

    def __init__(self, **options: Any) -> None:
        # FastAPI's own documentation pages load scripts from another host, so the page shows the schema itself.
        super().__init__(title="Chevalet", version=__version__, docs_url=None, redoc_url=None, **options)
        for_players = (players, me, my_puzzles, devices, notices, circles, tournaments, sheets)
        for_hosts = (overview, reports, first_circle, welcome_back, monitoring)
        for module in (matches, seats, chat, socket, study, puzzles, *for_players, *for_hosts, pages, device):
            self.include_router(module.router)

    def openapi(self) -> dict[str, Any]:
        """Add the messages of the socket, for which OpenAPI has no kind of route."""
        if self.openapi_schema:
            return self.openapi_schema
        schema = super().openapi()
        messages = TypeAdapter(Message).json_schema(ref_template="#/components/schemas/{model}")
        for name, described in messages["$defs"].items():
            schema["components"]["schemas"].setdefault(name, described)
        return schema


def create_app(services: Services) -> FastAPI:
    doors = [Depends(members_only.admit)] if services.settings.members_only else []
    app = Api(lifespan=services.running, dependencies=doors)
    app.state.services = services
    static.mount(app)
    for error in (ChevaletError, RequestValidationError, HTTPException):
        app.add_exception_handler(error, _refuse)
    app.add_exception_handler(Exception, _own_up)
    app.add_middleware(GZipMiddleware, minimum_size=2048, compresslevel=6)
    app.add_middleware(Guard, services=services)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    refused = _as_refusal(error)
    if refused.code == "not_found" and pages.is_from_address_bar(request):
        return pages.nothing_here(request)
    response = refusal_response(refused, request.scope)
    response.headers.update(getattr(error, "headers", None) or {})
    return response


async def _own_up(request: Request, _error: Exception) -> Response:
    """Answer a fault that nothing foresaw in the shape of a refusal. The server logs it afterwards."""
    return refusal_response(refusal("server_fault"), request.scope)


def _as_refusal(error: Exception) -> ChevaletError:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        cause = first["ctx"]["error"] if first["type"] == "json_invalid" else first["msg"]
        return refusal("malformed_body", cause=f"{quote('.'.join(map(str, first['loc'])))}: {cause}")
    if isinstance(error.__cause__, RecursionError):
        return refusal("too_deep")
    if isinstance(error, HTTPException):
        code = {404: "not_found", 405: "bad_method"}.get(error.status_code, "malformed_body")
        return refusal(code, cause=error.detail)
    assert isinstance(error, ChevaletError)
    return error
