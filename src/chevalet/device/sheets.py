"""A score sheet as a device stores it, and as its keeper is shown it."""

from typing_extensions import TypedDict

from chevalet.device.listings import PLAYER_ID
from chevalet.games import KITS
from chevalet.sheet import views
from chevalet.sheet.rights import Asker, Setting
from chevalet.sheet.sheet import Content, Line, ScoreSheet


class StoredSheet(TypedDict):
    """`edits` has the ids of those that were applied, in order."""

    content: Content
    names: list[str | None]
    created_at: float
    updated_at: float
    edits: list[str]


def stored(sheet: ScoreSheet, edits: list[str], now: float) -> StoredSheet:
    names = [it.name for it in sheet.lines]
    return StoredSheet(content=sheet.content, names=names, created_at=sheet.created_at, updated_at=now, edits=edits)


def sheet_of(sheet_id: str, kept: StoredSheet) -> ScoreSheet:
    lines, version = tuple(map(Line, kept["names"])), len(kept["edits"]) + 1
    sheet = ScoreSheet(sheet_id, kept["content"], lines, kept["created_at"], kept["updated_at"], version)
    return sheet._replace(keeper_id=PLAYER_ID)


def shown(sheet_id: str, kept: StoredSheet) -> views.Sheet:
    return views.view(sheet_of(sheet_id, kept), KITS, Asker(None, PLAYER_ID, kept["updated_at"]), Setting(), None)
