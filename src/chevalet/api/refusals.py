"""Why a host says no, and with which status."""

from typing import NotRequired

from typing_extensions import TypedDict

from chevalet.support.errors import ChevaletError

_STATUS = {
    401: "missing_token wrong_token wrong_recovery wrong_link wrong_code not_owner",
    403: "not_host not_allowed bot_has_seat hints_off not_your_turn barred members_only own_message",
    404: "no_such_table no_such_code no_such_player no_such_message not_found",
    405: "bad_method",
    409: "stale_version table_full not_started already_started round_over round_not_over match_over match_not_over "
    "already_seated seated_together too_few_players paused no_question damaged_match table_in_use",
    413: "too_large too_deep too_many_values",
    429: "too_many_players too_many_tries too_many_on_device "
    "too_much_chat chat_full too_many_reports too_many_guests too_many_codes "
    "too_many_requests too_many_tables too_many_sockets too_much_solving log_full",
    500: "server_fault device_fault",
    503: "database_unavailable database_damaged server_stopping no_storage words_not_here",
    507: "device_full",
}
_CIRCLE_STATUS = {
    403: "not_organiser removed_from_circle",
    404: "no_such_circle no_such_tournament no_such_member no_such_season wrong_invite",
    409: "last_organiser circle_full too_many_circles too_many_invites too_many_seasons too_many_tournaments "
    "tournament_full tournament_over stage_not_over too_few_present challenge_over",
    429: "too_many_challenges",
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


class Refusal(TypedDict):
    """A refusal of one meld has in `field` which table it is in, and in `meld` its index there."""

    reason: str
    message: str
    field: NotRequired[str]
    meld: NotRequired[int]


def status_of(error: ChevaletError) -> int:
    """Return a refusal's HTTP status. Illegal turns and malformed input are 422."""
    return _STATUS_OF.get(error.code, 422)


def refusal_json(error: ChevaletError, language: str) -> Refusal:
    refusal: Refusal = {"reason": error.code, "message": error.message(language)}
    if error.place:
        refusal["field"], refusal["meld"] = error.place
    return refusal
