"""The players as the owner sees them, and what the owner can do to one."""

from itertools import islice

from sqlalchemy import Connection, delete, func, insert, select
from typing_extensions import TypedDict

from chevalet.club.shapes import Player
from chevalet.club.standings import alphabetical
from chevalet.server.db.club import access, circles, players
from chevalet.server.db.owner import deeds
from chevalet.server.db.queries import dicts
from chevalet.server.db.schema.circles import CIRCLES, MEMBERS
from chevalet.server.db.schema.hosting import BARS
from chevalet.server.db.schema.players import DEVICES, PLAYER_RESULTS, PLAYERS
from chevalet.support.errors import refusal

MOST_LISTED = 200


class KnownPlayer(TypedDict):
    """`seen_at` is right to within an hour. `games` counts their finished matches, and `circles` has names."""

    id: str
    name: str
    face: int
    seen_at: float
    games: int
    circles: list[str]
    barred: bool


def find(connection: Connection, sought: str) -> list[KnownPlayer]:
    """List the players who were seen last, among those who have `sought` in their name or as their id."""
    on_devices = select(func.max(DEVICES.c.seen_at)).where(DEVICES.c.player_id == PLAYERS.c.id).scalar_subquery()
    seen_at = func.coalesce(on_devices, PLAYERS.c.created_at).label("seen_at")
    query = select(*PLAYERS.c["id", "name", "face"], seen_at, BARS.c.at.is_not(None).label("barred")).outerjoin(BARS)
    letters = alphabetical(sought)  # SQL would tell "élodie" from "Élodie".
    everybody = dicts(connection, query.order_by(seen_at.desc()))
    matching = (it for it in everybody if letters in alphabetical(it["name"]) or it["id"] == sought)
    found = {it["id"]: it | {"games": 0, "circles": []} for it in islice(matching, MOST_LISTED)}
    played = select(PLAYER_RESULTS.c.player_id, func.count()).group_by(PLAYER_RESULTS.c.player_id)
    for player_id, games in connection.execute(played.where(PLAYER_RESULTS.c.player_id.in_(found))):
        found[player_id]["games"] = games
    belonging = select(MEMBERS.c.player_id, CIRCLES.c.name).join(CIRCLES).order_by(MEMBERS.c.joined_at)
    for player_id, name in connection.execute(belonging.where(MEMBERS.c.player_id.in_(found))):
        found[player_id]["circles"].append(name)
    return list(found.values())


def barred_among(connection: Connection, player_ids: list[str]) -> list[Player]:
    barred = connection.scalars(select(BARS.c.player_id).where(BARS.c.player_id.in_(player_ids)))
    return players.with_ids(connection, list(barred))


def lock(connection: Connection, player_id: str) -> Player:
    if not (access.is_id(player_id) and players.lock(connection, player_id)):
        raise refusal("no_such_player")
    return players.with_ids(connection, [player_id])[0]


def change(connection: Connection, player_id: str, name: str | None, barred: bool | None, now: float) -> None:
    """Rename a player, bar them or lift their bar. What is so already is neither done nor noted again."""
    player = lock(connection, player_id)
    if name not in (None, player.name):
        players.change(connection, player_id, name, None)
        deeds.note(connection, "renamed", now, player_id, player.name)
    if barred not in (None, bool(barred_among(connection, [player_id]))):
        bar, lift = insert(BARS).values(player_id=player_id, at=now), delete(BARS).filter_by(player_id=player_id)
        connection.execute(bar if barred else lift)
        deeds.note(connection, "barred" if barred else "unbarred", now, player_id)
    if barred:
        circles.expel(connection, player_id)
