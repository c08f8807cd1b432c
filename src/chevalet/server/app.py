"""The application: routes, middleware, and one shape for every refusal."""

import mimetypes
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from chevalet.core.errors import ChevaletError
from chevalet.core.text import quote
from chevalet.server.guard import Guard, refusal_response
from chevalet.server.refusals import refusal
from chevalet.server.routes import pages, socket, study, tables
from chevalet.server.services import Services


def create_app(services: Services) -> FastAPI:
    # FastAPI's own documentation pages load scripts from another host, so the page shows the schema itself.
    app = FastAPI(
        title="Chevalet", version=version("chevalet"), lifespan=services.running, docs_url=None, redoc_url=None
    )
    app.state.services = services
    for module in (tables, socket, study, pages):
        app.include_router(module.router)
    # Windows takes these types from its registry, where they are often wrong.
    for suffix, kind in {".js": "text/javascript", ".webmanifest": "application/manifest+json"}.items():
        mimetypes.add_type(kind, suffix)
    app.mount("/static", StaticFiles(directory=pages.WEB))
    for error in (ChevaletError, RequestValidationError, HTTPException):
        app.add_exception_handler(error, _refuse)
    app.add_middleware(GZipMiddleware, minimum_size=2048, compresslevel=6)
    app.add_middleware(Guard, requests=services.requests)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    response = refusal_response(_as_refusal(error), request.scope)
    response.headers.update(getattr(error, "headers", None) or {})
    return response


def _as_refusal(error: Exception) -> ChevaletError:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return refusal("malformed_body", cause=f"{quote('.'.join(map(str, first['loc'])))}: {first['msg']}")
    if isinstance(error, HTTPException):
        code = {404: "not_found", 405: "bad_method"}.get(error.status_code, "malformed_body")
        return refusal(code, cause=error.detail)
    assert isinstance(error, ChevaletError)
    return error
