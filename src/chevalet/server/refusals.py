"""Why the server says no, and with which status."""

from chevalet.core.errors import ChevaletError
from chevalet.core.text import Text

_STATUS = {
    401: "missing_token wrong_token",
    403: "not_host not_allowed bot_has_seat hints_off not_your_turn",
    404: "no_such_table not_found",
    405: "bad_method",
    409: "stale_version table_full not_started already_started round_over round_not_over match_over match_not_over",
    413: "too_large too_deep",
    429: "too_many_requests too_many_tables too_many_sockets too_much_solving log_full",
    503: "database_unavailable",
}
_STATUS_OF = {code: status for status, codes in _STATUS.items() for code in codes.split()}


def refusal(code: str, /, **fields: object) -> ChevaletError:
    return ChevaletError(code, Text(f"refusal.{code}", **fields))


def status_of(error: ChevaletError) -> int:
    """Return a refusal's HTTP status. Illegal turns and malformed input are 422."""
    return _STATUS_OF.get(error.code, 422)


def language_of(accept_language: str | None) -> str:
    return "fr" if (accept_language or "").lower().startswith("fr") else "en"


def refusal_json(error: ChevaletError, language: str) -> dict[str, str]:
    return {"reason": error.code, "message": error.message(language)}
