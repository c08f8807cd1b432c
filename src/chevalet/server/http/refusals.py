"""A refusal as an HTTP answer, in the caller's language."""

from functools import lru_cache
from typing import Any

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import Scope
from werkzeug.http import parse_accept_header

from chevalet.api.refusals import Refusal, refusal_json, status_of
from chevalet.support.errors import ChevaletError
from chevalet.support.text import LANGUAGES

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}, 503: {"Retry-After": "1"}}


# What any route may answer, for the schema.
REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal} for status in (401, 403, 404, 409, 413, 422, 429, 503)
}


def language_of(connection: HTTPConnection) -> str:
    return _preferred(connection.headers.get("accept-language", "")[:300])


@lru_cache(maxsize=256)
def _preferred(header: str) -> str:
    """Werkzeug's own `best_match` would take `en` from `fr-FR, en;q=0.5`, as the only exact match."""
    wanted = [tag.lower().replace("_", "-").partition("-")[0] for tag, weight in parse_accept_header(header) if weight]
    return next((it for it in wanted if it in LANGUAGES), "en")


def refusal_response(error: ChevaletError, scope: Scope) -> Response:
    status, refusal = status_of(error), refusal_json(error, language_of(HTTPConnection(scope)))
    return JSONResponse(refusal, status, None if error.code == "database_damaged" else _HEADERS.get(status))
