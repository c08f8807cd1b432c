"""The sheet that follows another when its players play again, by which their followers come along."""

from sqlalchemy import Connection

from chevalet.server.db.sheets import rows
from chevalet.sheet.rights import Asker, is_keeper

# How many games a device may be behind, and still have the one that it starts come after them.
MOST_MISSED = 20


def link(connection: Connection, earlier_id: str, new_id: str, asker: Asker) -> None:
    """Make a new sheet follow an earlier one of its keeper's.

    If another device has played again first, it follows that device's sheet instead, so that all end up on one. It
    follows nothing if that would take people away from a game under way.
    """
    last = None
    sheet_id: str | None = earlier_id
    for _ in range(MOST_MISSED):
        if sheet_id is None or not rows.is_there(connection, sheet_id):
            break
        last = rows.lock_row(connection, sheet_id)
        if last.id == new_id or not is_keeper(last, asker):
            return
        sheet_id = last.next_id
    else:
        return
    # Only a sheet that nothing has touched, and so that nothing follows, is linked to: there can be no loop.
    if last and (last.content["finished"] or not last.content["rounds"]) and rows.version_of(connection, new_id) == 1:
        rows.save(connection, last, last._replace(next_id=new_id), last.updated_at)
