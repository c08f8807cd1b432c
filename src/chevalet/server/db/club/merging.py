"""Making one player of two who are the same person."""

from sqlalchemy import Connection, Table, delete, exists, select, union, update

from chevalet.club.circles import CIRCLES_PER_PLAYER
from chevalet.club.shapes import Player
from chevalet.server.db import listings
from chevalet.server.db.club import access, circles, players, results
from chevalet.server.db.owner import people
from chevalet.server.db.schema.circles import ENTRIES, MEMBERS, REMOVALS, SEASON_SCORES, SEASON_SEATS, TOURNAMENTS
from chevalet.server.db.schema.hosting import DEEDS
from chevalet.server.db.schema.matches import CHAT, REPORTS
from chevalet.server.db.schema.players import DEVICES, PLAYERS, WELCOME_LINKS
from chevalet.server.db.schema.puzzles import MISSED_CHANCES, PUZZLE_RESULTS
from chevalet.server.db.schema.sheets import SHEET_PLAYERS, SHEETS
from chevalet.support.errors import refusal


def older_first(connection: Connection, one: str, other: str) -> list[Player]:
    """Return those of two players who exist, or refuse if they cannot be made one yet."""
    found = players.with_ids(connection, [one, other])
    if len(found) < 2:
        return found
    if people.barred_among(connection, [one, other]):
        raise refusal("barred")
    held = [(it["id"], at) for player in found for it, at in listings.of_player(connection, player.id)]
    for listed in listings.naming_both(connection, one, other):
        dealt = {at for at, seat in enumerate(listed["seats"]) if seat["player"] in (one, other)}
        if len(dealt | {at for match_id, at in held if match_id == listed["id"]}) > 1:
            raise refusal("seated_together")
    if len({it["id"] for player in found for it in circles.of_player(connection, player.id)}) > CIRCLES_PER_PLAYER:
        raise refusal("too_many_circles", limit=CIRCLES_PER_PLAYER)
    return found


def merge(connection: Connection, gone: str, kept: str, cleared: set[str]) -> list[str]:
    """Give all that `gone` has to `kept`, if their matches have been `cleared`. If not, return the others' ids."""
    if len(players.lock(connection, gone, kept)) < 2:
        return []
    if left := [it for it in listings.naming(connection, gone) if it not in cleared]:
        return left
    for circle_id in _circles_of(connection, gone):
        access.lock(connection, circle_id)
        circles.hand_over(connection, circle_id, gone, kept)
    results.hand_over(connection, gone, kept)
    for table in (MEMBERS, REMOVALS, PUZZLE_RESULTS, MISSED_CHANCES):
        _move_new_rows(connection, table, gone, kept)
    is_member = REMOVALS.c.circle_id.in_(select(MEMBERS.c.circle_id).filter_by(player_id=kept))
    connection.execute(delete(REMOVALS).filter_by(player_id=kept).where(is_member))
    owners = (DEVICES.c.player_id, SHEET_PLAYERS.c.player_id, SHEETS.c.keeper_id, SHEETS.c.counted_by)
    for column in (*owners, REPORTS.c.author_id, REPORTS.c.reporter_id, WELCOME_LINKS.c.player_id, DEEDS.c.player_id):
        connection.execute(update(column.table).where(column == gone).values({column.name: kept}))
    said = update(CHAT).filter_by(player_id=gone).where(CHAT.c.table_id.in_(listings.ids_naming(kept)))
    connection.execute(said.values(player_id=kept))
    connection.execute(delete(PLAYERS).filter_by(id=gone))
    return []


def _circles_of(connection: Connection, player_id: str) -> list[str]:
    """List the circles that hold anything of a player, who may have left them."""
    entered = select(TOURNAMENTS.c.circle_id).join(ENTRIES).where(ENTRIES.c.player_id == player_id)
    others = [select(it.c.circle_id).filter_by(player_id=player_id) for it in (MEMBERS, SEASON_SCORES, SEASON_SEATS)]
    return sorted(connection.scalars(union(entered, *others)))


def _move_new_rows(connection: Connection, table: Table, gone: str, kept: str) -> None:
    """Where both have a row about the same thing, that of `kept` stands."""
    twin = table.alias()
    same = [twin.c[it.name] == it for it in table.primary_key if it.name != "player_id"]
    is_new = ~exists().where(twin.c.player_id == kept, *same)
    connection.execute(update(table).filter_by(player_id=gone).where(is_new).values(player_id=kept))
