"""What the keeper of a sheet asks for, each in one transaction. Any of it can be asked again."""

from sqlalchemy import Connection, insert, select

from chevalet.games import Kits
from chevalet.server.db.club import access, players
from chevalet.server.db.queries import count_of
from chevalet.server.db.schema.players import PLAYERS
from chevalet.server.db.schema.sheets import SHEET_EDITS
from chevalet.server.db.sheets import counting, rows, tables
from chevalet.sheet import edits, rights, views
from chevalet.sheet.edits import CountEdit, Edit, MembersEdit
from chevalet.sheet.rights import Asker, Setting
from chevalet.sheet.sheet import Line, ScoreSheet
from chevalet.sheet.views import Sheet
from chevalet.support.errors import ChevaletError, malformed, refusal
from chevalet.support.text import Text


def shown(connection: Connection, sheet: ScoreSheet, asker: Asker, kits: Kits) -> Sheet:
    by = connection.scalar(select(PLAYERS.c.name).filter_by(id=sheet.counted_by)) if sheet.is_counted else None
    if sheet.next_id and not rows.is_there(connection, sheet.next_id):
        sheet = sheet._replace(next_id=None)
    return views.view(sheet, kits, asker, counting.setting_of(connection, sheet, asker.player), by)


def show(connection: Connection, sheet_id: str, asker: Asker, kits: Kits) -> Sheet:
    return shown(connection, rows.read(connection, sheet_id), asker, kits)


def create(connection: Connection, sheet: ScoreSheet, asker: Asker, kits: Kits) -> Sheet:
    """Store a new sheet. It may arrive long after it was begun, so whoever is no longer a member becomes a guest."""
    keeper = asker.player if asker.player and players.lock(connection, asker.player) else None
    circle = sheet.circle_id if keeper and access.find(connection, sheet.circle_id or "", keeper) else None
    members = counting.members_among(connection, circle, sheet.members) if circle else {}
    lines = tuple(members.get(it.player_id or "", Line(it.name)) for it in sheet.lines)
    rows.add(connection, sheet._replace(lines=lines, circle_id=circle, keeper_id=keeper, key_hash=asker.key_hash))
    stored = rows.read(connection, sheet.id)
    if not rights.is_keeper(stored, asker):
        raise refusal("sheet_exists")
    return shown(connection, stored, asker, kits)


def change(connection: Connection, sheet_id: str, edit: Edit, asker: Asker, kits: Kits) -> Sheet:
    """Apply an edit, unless it has been applied before."""
    sheet = rows.lock(connection, sheet_id)
    setting = counting.setting_of(connection, sheet, asker.player)
    rights.require_writer(sheet, asker, setting)
    if count_of(connection, SHEET_EDITS, sheet_id=sheet_id, id=edit.id):
        return shown(connection, sheet, asker, kits)
    if not (edit.type == "withdraw" and sheet.is_counted):
        rights.require_may_write(sheet, asker, setting)
    if isinstance(edit, CountEdit):
        changed = _counted(connection, sheet, edit, asker, setting)
    elif isinstance(edit, MembersEdit):
        changed = _with_members(connection, sheet, edit, asker, setting)
    else:
        changed = edits.apply(sheet, edit, kits)
    connection.execute(insert(SHEET_EDITS).values(sheet_id=sheet_id, id=edit.id))
    return shown(connection, rows.save(connection, sheet, changed, asker.now), asker, kits)


def _counted(connection: Connection, sheet: ScoreSheet, edit: CountEdit, asker: Asker, setting: Setting) -> ScoreSheet:
    if edit.type == "count" and not sheet.is_counted:
        rights.require_may_count(sheet, asker, setting)
        return counting.count(connection, sheet, asker.player, asker.now)
    if edit.type == "withdraw" and sheet.is_counted:
        rights.require_may_withdraw(sheet, asker, setting)
        return counting.withdraw(connection, sheet, asker.player)
    return sheet


def _with_members(
    connection: Connection, sheet: ScoreSheet, edit: MembersEdit, asker: Asker, setting: Setting
) -> ScoreSheet:
    is_same_circle = edit.circle is not None and edit.circle == sheet.circle_id
    (rights.require_may_tie if is_same_circle else rights.require_may_move)(sheet, asker, setting)
    if edit.circle is None:
        return sheet._replace(circle_id=None, lines=tuple(it.tied_to(None) for it in sheet.lines))
    access.require_member(connection, edit.circle, asker.player or "")
    if len(edit.players) != len(sheet.lines):
        raise malformed("bad_tally-players", count=len(sheet.lines))
    wanted = [it for it in edit.players if it is not None]
    if len(set(wanted)) < len(wanted):
        raise refusal("entered_twice")
    # Somebody who has left the circle since may stay on its sheet.
    members = {it.player_id: it for it in sheet.lines if it.player_id and is_same_circle}
    members |= counting.members_among(connection, edit.circle, wanted)
    if not members.keys() >= set(wanted):
        raise ChevaletError("not_all_members", Text("refusal.no_such_member"))
    lines = tuple(it.tied_to(members.get(player or "")) for player, it in zip(edit.players, sheet.lines, strict=True))
    keeper = sheet.keeper_id or (asker.player if rights.is_keeper(sheet, asker) else None)
    return sheet._replace(circle_id=edit.circle, lines=lines, keeper_id=keeper)


def remove(connection: Connection, sheet_id: str, asker: Asker) -> str | None:
    """Delete a sheet. Return its tournament, if that now has a table to deal."""
    try:
        sheet = rows.lock(connection, sheet_id)
    except ChevaletError:  # It is gone already.
        return None
    setting = counting.setting_of(connection, sheet, asker.player)
    rights.require_may_delete(sheet, asker, setting)
    rows.erase(connection, sheet_id)
    if not setting.is_awaited:
        return None
    tables.give_back(connection, sheet)
    return sheet.tournament_id
