"""The changes that can be made to a sheet. Each has an id from its device, by which it is applied only once."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt

from chevalet.core.state import put
from chevalet.games import Kits
from chevalet.match.seating.names import clean_name
from chevalet.match.setup import MAX_TARGET
from chevalet.sheet import rounds
from chevalet.sheet.rights import require_own_terms, require_uncounted
from chevalet.sheet.rounds import EnteredHand, SheetRound
from chevalet.sheet.sheet import MOST_ROUNDS, ScoreSheet
from chevalet.support.errors import ChevaletError, malformed, refusal
from chevalet.support.text import Text

MOST_PLAYERS = 12  # More than any game takes, so that the game is what refuses a few too many.
Id = Annotated[str, Field(pattern="^[A-Za-z0-9_-]{8,32}$")]
Hands = Annotated[list[EnteredHand], Field(max_length=MOST_PLAYERS)]
Rounds = Annotated[StrictInt, Field(ge=1, le=MOST_ROUNDS)]
Target = Annotated[StrictInt, Field(ge=1, le=MAX_TARGET)]
TurnSeconds = Annotated[float, Field(ge=0, le=7 * 86400, allow_inf_nan=False)]


class _Edit(BaseModel):
    id: Id


class RoundEdit(_Edit):
    """Add a round, or with `base` correct the one that still has that revision.

    A new round goes last, or `before` another. If that place has been filled since the device saw it, that is a
    conflict. The device says what it saw with `after`, and with `number` in case that round is gone.
    """

    type: Literal["round"]
    round: Id
    base: Id | None = None
    number: Annotated[StrictInt, Field(ge=1)] | None = Field(None, description="A new round's number on the device.")
    after: Id | None = Field(None, description="The id of the round that a new one follows on the device.")
    before: Id | None = Field(None, description="The id of the round that a forgotten one is to come before.")
    hands: Hands
    doubled: StrictBool = False


class RoundDeletion(_Edit):
    type: Literal["delete_round"]
    round: Id
    base: Id


class NameEdit(_Edit):
    """Rename the player of `seat`, or without it the sheet. A member keeps their own name until they are untied."""

    type: Literal["rename"]
    name: str | None
    seat: StrictInt | None = None


class GoalEdit(_Edit):
    type: Literal["goal"]
    rounds: Rounds | None = None
    target: Target | None = None


class TimerEdit(_Edit):
    type: Literal["timer"]
    turn_seconds: TurnSeconds | None


class StatusEdit(_Edit):
    type: Literal["finish", "reopen"]


class MembersEdit(_Edit):
    """Say which member of a circle each player is. A null is a guest, under the name last written for that seat."""

    type: Literal["members"]
    circle: str | None
    players: Annotated[list[str | None], Field(max_length=MOST_PLAYERS)] = []


class CountEdit(_Edit):
    type: Literal["count", "withdraw"]


# The edits that concern nothing but the sheet itself.
Writing = RoundEdit | RoundDeletion | NameEdit | GoalEdit | TimerEdit | StatusEdit
Edit = Writing | MembersEdit | CountEdit


def apply(sheet: ScoreSheet, edit: Writing, kits: Kits) -> ScoreSheet:
    """Return the sheet after an edit that it has not seen before, or refuse."""
    match edit:
        case RoundEdit():
            return _with_round(sheet, edit, kits)
        case RoundDeletion():
            return _without_round(sheet, edit)
        case NameEdit():
            return _renamed(sheet, edit)
        case GoalEdit():
            require_own_terms(sheet)
            _require_open(sheet)
            return with_goal(sheet, edit.rounds, edit.target)
        case TimerEdit():
            return sheet.with_content({**sheet.content, "turn_seconds": edit.turn_seconds or None})
        case StatusEdit():
            if edit.type == "reopen":
                require_uncounted(sheet)
            return sheet.with_content({**sheet.content, "finished": edit.type == "finish"})


def with_goal(sheet: ScoreSheet, rounds_planned: int | None, target: int | None) -> ScoreSheet:
    if rounds_planned and target:
        raise malformed("bad_rule-goal")
    return sheet.with_content({**sheet.content, "rounds_planned": rounds_planned, "target": target})


def _require_open(sheet: ScoreSheet) -> None:
    if sheet.content["finished"]:
        raise refusal("sheet_finished")


def _place_of(sheet: ScoreSheet, round_id: str, base: str | None) -> int | None:
    """Return where a round is, if it is there. Refuse if it is not as the device last saw it."""
    at = next((at for at, it in enumerate(sheet.content["rounds"]) if it["id"] == round_id), None)
    if at is not None and sheet.content["rounds"][at]["revision"] != base:
        raise refusal("round_conflict", number=at + 1)
    return at


def _new_place(sheet: ScoreSheet, edit: RoundEdit) -> int:
    """Return where a new round goes. Refuse if another device has put one there, which may be the same."""
    ids = [it["id"] for it in sheet.content["rounds"]]
    at = ids.index(edit.before) if edit.before in ids else len(ids)
    seen = ids.index(edit.after) + 1 if edit.after in ids else (edit.number or at + 1) - 1
    if edit.before and edit.before not in ids:
        return min(seen, at)
    if seen < at:
        raise ChevaletError("round_conflict", Text("refusal.round_filled", number=seen + 1))
    return at


def _with_round(sheet: ScoreSheet, edit: RoundEdit, kits: Kits) -> ScoreSheet:
    _require_open(sheet)
    written, at = list(sheet.content["rounds"]), _place_of(sheet, edit.round, edit.base)
    if at is not None:
        written[at] = _scored(sheet, edit, kits)
    elif edit.base:
        raise ChevaletError("round_conflict", Text("refusal.round_gone"))
    elif len(written) >= MOST_ROUNDS:
        raise refusal("sheet_full", limit=MOST_ROUNDS)
    else:
        written.insert(_new_place(sheet, edit), _scored(sheet, edit, kits))
    return sheet.with_content({**sheet.content, "rounds": written})


def _scored(sheet: ScoreSheet, edit: RoundEdit, kits: Kits) -> SheetRound:
    (game, rules), names = sheet.rules_in(kits), rounds.called([it.name for it in sheet.lines])
    tallies = rounds.read_hands(game, rules, edit.hands, names)
    return {
        **rounds.score(game, rules, tallies, edit.doubled, names),
        "id": edit.round,
        "revision": edit.id,
        "hands": [rounds.hand_json(it, rules) for it in tallies],
        "doubled": edit.doubled,
    }


def _without_round(sheet: ScoreSheet, edit: RoundDeletion) -> ScoreSheet:
    if _place_of(sheet, edit.round, edit.base) is None:
        return sheet
    _require_open(sheet)
    return sheet.with_content(
        {**sheet.content, "rounds": [it for it in sheet.content["rounds"] if it["id"] != edit.round]}
    )


def _renamed(sheet: ScoreSheet, edit: NameEdit) -> ScoreSheet:
    require_uncounted(sheet)
    if edit.seat is None:
        return sheet.with_content({**sheet.content, "name": None if edit.name is None else clean_name(edit.name)})
    require_own_terms(sheet)
    if not 0 <= edit.seat < len(sheet.lines):
        raise malformed("bad_tally-players", count=len(sheet.lines))
    line = sheet.lines[edit.seat].renamed(clean_name(edit.name or ""))
    return sheet._replace(lines=put(sheet.lines, edit.seat, line))
