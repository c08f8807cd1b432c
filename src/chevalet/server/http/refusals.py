"""Why the server says no, and with which status."""

from functools import lru_cache
from typing import Any, NotRequired

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import Scope
from typing_extensions import TypedDict
from werkzeug.http import parse_accept_header

from chevalet.support.errors import ChevaletError
from chevalet.support.text import LANGUAGES

_STATUS = {
    401: "missing_token wrong_token wrong_recovery wrong_code",
    403: "not_host not_allowed bot_has_seat hints_off not_your_turn",
    404: "no_such_table no_such_code not_found",
    405: "bad_method",
    409: "stale_version table_full not_started already_started round_over round_not_over match_over match_not_over "
    "already_seated seated_together too_few_players paused no_question damaged_match",
    413: "too_large too_deep too_many_values",
    429: "too_many_players too_many_tries too_many_on_device "
    "too_much_chat chat_full too_many_codes "
    "too_many_requests too_many_tables too_many_sockets too_much_solving log_full",
    500: "server_fault",
    503: "database_unavailable database_damaged server_stopping",
}
_CIRCLE_STATUS = {
    403: "not_organiser removed_from_circle",
    404: "no_such_circle no_such_tournament no_such_member no_such_season wrong_invite",
    409: "last_organiser circle_full too_many_circles too_many_invites too_many_seasons too_many_tournaments "
    "tournament_full tournament_over stage_not_over too_few_present",
}
_SHEET_STATUS = {
    403: "not_keeper may_not_count may_not_withdraw",
    404: "no_such_sheet sheet_deleted",
    409: "sheet_exists round_conflict sheet_finished sheet_not_finished sheet_counted sheet_empty sheet_full "
    "sheet_fixed too_few_members too_late_to_withdraw table_closed table_begun",
}
_STATUS_OF = {
    code: status
    for subject in (_STATUS, _CIRCLE_STATUS, _SHEET_STATUS)
    for status, codes in subject.items()
    for code in codes.split()
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}, 503: {"Retry-After": "1"}}


class Refusal(TypedDict):
    """A refusal of one meld has in `field` which table it is in, and in `meld` its index there."""

    reason: str
    message: str
    field: NotRequired[str]
    meld: NotRequired[int]


# What any route may answer, for the schema.
REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal} for status in (401, 403, 404, 409, 413, 422, 429, 503)
}


def status_of(error: ChevaletError) -> int:
    """Return a refusal's HTTP status. Illegal turns and malformed input are 422."""
    return _STATUS_OF.get(error.code, 422)


def language_of(connection: HTTPConnection) -> str:
    return _preferred(connection.headers.get("accept-language", "")[:300])


@lru_cache(maxsize=256)
def _preferred(header: str) -> str:
    """Werkzeug's own `best_match` would take `en` from `fr-FR, en;q=0.5`, as the only exact match."""
    wanted = [tag.lower().replace("_", "-").partition("-")[0] for tag, weight in parse_accept_header(header) if weight]
    return next((it for it in wanted if it in LANGUAGES), "en")


def refusal_json(error: ChevaletError, language: str) -> Refusal:
    return {"reason": error.code, "message": error.message(language)}


def refusal_response(error: ChevaletError, scope: Scope) -> Response:
    status, refusal = status_of(error), refusal_json(error, language_of(HTTPConnection(scope)))
    if error.place:
        refusal["field"], refusal["meld"] = error.place
    return JSONResponse(refusal, status, None if error.code == "database_damaged" else _HEADERS.get(status))
