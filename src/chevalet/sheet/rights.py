"""Who may do what to a sheet. Edits and views ask the same checks, so a button is shown only if it will work."""

from collections.abc import Callable
from typing import NamedTuple

from typing_extensions import TypedDict

from chevalet.match.permissions import passes
from chevalet.sheet.sheet import MOST_EDITS, ScoreSheet
from chevalet.support.errors import ChevaletError, refusal
from chevalet.support.text import Text

# For this long, whoever counted a sheet can take that back without an organiser.
SECOND_THOUGHTS_SECONDS = 3600


class Asker(NamedTuple):
    """Who asks, and when: the hash of the key that they sent, and their id if they are signed in."""

    key_hash: str | None
    player: str | None
    now: float


class Setting(NamedTuple):
    """How things stand in a sheet's circle and tournament."""

    is_member: bool = False  # Of the asker.
    is_organiser: bool = False
    members: int = 0  # How many of the sheet's players are still members.
    is_awaited: bool = False  # Its table of a tournament has no result yet.
    is_current: bool = False  # It counts in the season, and any stage, that is still the latest.


class SheetRights(TypedDict):
    """What the caller may do now.

    To `correct` is to reopen the sheet and change its rounds, and to `arrange` is to change its players' names and its
    length. To `tie` is to say who is who in its circle, and to `move` is to do so in another. `again` is to start the
    sheet that follows it.
    """

    write: bool
    correct: bool
    arrange: bool
    tie: bool
    move: bool
    again: bool
    delete: bool
    count: bool
    withdraw: bool


class SheetObstacles(TypedDict):
    """The reason with which each would be refused now, if it would."""

    write: str | None
    count: str | None
    withdraw: str | None


Check = Callable[[ScoreSheet, Asker, Setting], None]


def is_keeper(sheet: ScoreSheet, asker: Asker) -> bool:
    has_key = asker.key_hash is not None and asker.key_hash == sheet.key_hash
    return has_key or (asker.player is not None and asker.player == sheet.keeper_id)


def _plays(sheet: ScoreSheet, asker: Asker, setting: Setting) -> bool:
    return setting.is_member and asker.player in sheet.members


def require_own_terms(sheet: ScoreSheet) -> None:
    if sheet.table_id:
        raise refusal("sheet_fixed")


def require_uncounted(sheet: ScoreSheet) -> None:
    if sheet.is_counted:
        raise refusal("sheet_counted")


def require_writer(sheet: ScoreSheet, asker: Asker, setting: Setting) -> None:
    if not (is_keeper(sheet, asker) or setting.is_organiser or (sheet.table_id and _plays(sheet, asker, setting))):
        raise refusal("not_keeper")


def require_may_write(sheet: ScoreSheet, asker: Asker, setting: Setting) -> None:
    require_writer(sheet, asker, setting)
    if sheet.version > MOST_EDITS:
        raise ChevaletError("sheet_full", Text("refusal.sheet_worn", limit=MOST_EDITS))


def _require_may_correct(sheet: ScoreSheet, asker: Asker, setting: Setting) -> None:
    require_may_write(sheet, asker, setting)
    require_uncounted(sheet)


def _require_may_arrange(sheet: ScoreSheet, asker: Asker, setting: Setting) -> None:
    require_own_terms(sheet)
    _require_may_correct(sheet, asker, setting)


def require_may_tie(sheet: ScoreSheet, asker: Asker, setting: Setting) -> None:
    _require_may_arrange(sheet, asker, setting)
    if not setting.is_member:
        raise refusal("no_such_circle")


def require_may_move(sheet: ScoreSheet, asker: Asker, setting: Setting) -> None:
    _require_may_arrange(sheet, asker, setting)
    if not is_keeper(sheet, asker):
        raise refusal("not_keeper")


def _require_may_play_again(sheet: ScoreSheet, asker: Asker, _setting: Setting) -> None:
    """Whoever starts the next sheet keeps it, so an organiser who did would take the pad from its keeper."""
    require_own_terms(sheet)
    if not is_keeper(sheet, asker):
        raise refusal("not_keeper")


def require_may_delete(sheet: ScoreSheet, asker: Asker, setting: Setting) -> None:
    """An organiser can only take back a result whose sheet is there, so that one stays for as long as they can."""
    if sheet.table_id and not setting.is_organiser:
        raise refusal("not_organiser")
    if not sheet.table_id and not is_keeper(sheet, asker):
        raise refusal("not_keeper")
    if setting.is_current:
        raise refusal("sheet_counted")


def require_may_count(sheet: ScoreSheet, asker: Asker, setting: Setting) -> None:
    """What the sheet lacks comes first, so that nobody is sent to an organiser who could not count it either."""
    _require_may_correct(sheet, asker, setting)
    if not sheet.content["finished"]:
        raise refusal("sheet_not_finished")
    if not sheet.content["rounds"]:
        raise refusal("sheet_empty")
    if sheet.table_id and not setting.is_awaited:
        raise refusal("table_closed")
    if not sheet.table_id and setting.members < 2:
        raise refusal("too_few_members")
    if not setting.is_organiser and sheet.overruled:
        raise refusal("not_organiser")
    if not setting.is_organiser and not _plays(sheet, asker, setting):
        raise refusal("may_not_count")


def require_may_withdraw(sheet: ScoreSheet, asker: Asker, setting: Setting) -> None:
    """Filling a sheet up with edits must not put its result out of an organiser's reach."""
    require_writer(sheet, asker, setting)
    if sheet.counted_at is None or not setting.is_current:
        raise refusal("too_late_to_withdraw")
    is_own = setting.is_member and sheet.counted_by == asker.player
    if not (setting.is_organiser or (is_own and asker.now - sheet.counted_at < SECOND_THOUGHTS_SECONDS)):
        raise refusal("may_not_withdraw")


def _reason(check: Check, sheet: ScoreSheet, asker: Asker, setting: Setting) -> str | None:
    try:
        check(sheet, asker, setting)
    except ChevaletError as error:
        return error.code
    return None


def rights(sheet: ScoreSheet, asker: Asker, setting: Setting) -> SheetRights:
    return {
        "write": passes(require_may_write, sheet, asker, setting),
        "correct": passes(_require_may_correct, sheet, asker, setting),
        "arrange": passes(_require_may_arrange, sheet, asker, setting),
        "tie": passes(require_may_tie, sheet, asker, setting),
        "move": passes(require_may_move, sheet, asker, setting),
        "again": passes(_require_may_play_again, sheet, asker, setting),
        "delete": passes(require_may_delete, sheet, asker, setting),
        "count": passes(require_may_count, sheet, asker, setting),
        "withdraw": passes(require_may_withdraw, sheet, asker, setting),
    }


def obstacles(sheet: ScoreSheet, asker: Asker, setting: Setting) -> SheetObstacles:
    return {
        "write": _reason(require_may_write, sheet, asker, setting),
        "count": _reason(require_may_count, sheet, asker, setting),
        "withdraw": _reason(require_may_withdraw, sheet, asker, setting),
    }
