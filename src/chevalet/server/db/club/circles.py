"""Circles, their links and their members. `caller` is always the id of the player who asks."""

import time
from typing import Any

import orjson
from sqlalchemy import Connection, Label, case, delete, func, insert, literal, select, update

from chevalet.club.circles import (
    CIRCLES_PER_PLAYER,
    EVENING_SECONDS,
    HERE_SECONDS,
    MAX_INVITES,
    MAX_MEMBERS,
    STOPPED_INVITES_KEPT,
    CircleSummary,
    Member,
    SetupFields,
)
from chevalet.club.shapes import Player
from chevalet.server.db.club import access, entries, players, seasons
from chevalet.server.db.listings import ids_naming
from chevalet.server.db.queries import count_of, dicts
from chevalet.server.db.schema.circles import (
    CIRCLES,
    ENTRIES,
    INVITES,
    MEMBERS,
    PLACINGS,
    REMOVALS,
    SEASON_SCORES,
    SEASONS,
)
from chevalet.server.db.schema.matches import LISTINGS, SEATED
from chevalet.server.db.schema.players import PLAYERS, RESULTS
from chevalet.server.db.schema.sheets import SHEET_PLAYERS, SHEETS
from chevalet.support.errors import refusal


def is_member(connection: Connection, circle_id: str, player_id: str) -> bool:
    return access.find(connection, circle_id, player_id) is not None


def _coming_evening() -> Label[Any]:
    return case((CIRCLES.c.evening_at > time.time() - EVENING_SECONDS, CIRCLES.c.evening_at)).label("evening_at")


def next_evening(connection: Connection, circle_id: str) -> float | None:
    begins_at: float | None = connection.scalar(select(_coming_evening()).where(CIRCLES.c.id == circle_id))
    return begins_at


def of_player(connection: Connection, player_id: str) -> list[CircleSummary]:
    """List a player's circles, in the order in which they joined them."""
    others = MEMBERS.alias()
    size = select(func.count()).where(others.c.circle_id == CIRCLES.c.id).scalar_subquery()
    columns = CIRCLES.c.id, CIRCLES.c.name, MEMBERS.c.organiser, size.label("members"), _coming_evening()
    query = select(*columns).join_from(MEMBERS, CIRCLES)
    return dicts(connection, query.where(MEMBERS.c.player_id == player_id).order_by(MEMBERS.c.joined_at))


def describe(connection: Connection, circle_id: str) -> tuple[str, SetupFields | None, int]:
    """Return a circle's name, its saved rules and the number of its season."""
    circle = connection.execute(select(CIRCLES).filter_by(id=circle_id)).first()
    if circle is None:
        raise refusal("no_such_circle")
    return circle.name, orjson.loads(circle.setup or "null"), circle.season


def members(connection: Connection, circle_id: str, caller: str, now: float) -> list[Member]:
    here = (PLAYERS.c.id == caller) | (now - MEMBERS.c.seen_at < HERE_SECONDS)
    query = select(*PLAYERS.c["id", "name", "face"], MEMBERS.c.organiser, here.label("here"))
    in_circle = query.join_from(MEMBERS, PLAYERS).where(MEMBERS.c.circle_id == circle_id)
    return dicts(connection, in_circle.order_by(MEMBERS.c.joined_at, MEMBERS.c.player_id))


def create(connection: Connection, circle_id: str, caller: str, name: str, invite_hash: str, now: float) -> None:
    """Create a circle with the caller as its organiser, unless it exists already."""
    _lock_player(connection, caller)
    if access.lock(connection, circle_id):
        return
    connection.execute(insert(CIRCLES).values(id=circle_id, name=name, season=1, created_at=now))
    connection.execute(insert(SEASONS).values(circle_id=circle_id, number=1, started_at=now))
    connection.execute(insert(INVITES).values(hash=invite_hash, stopped=False, circle_id=circle_id, created_at=now))
    _admit(connection, circle_id, caller, now, organiser=True)


def join(connection: Connection, invite_hash: str, caller: str, now: float) -> str:
    """Make the caller a member of the circle that a link leads to, and return its id."""
    _lock_player(connection, caller)
    query = select(INVITES).filter_by(hash=invite_hash, stopped=False)
    if invite := connection.execute(query).first():
        access.lock(connection, invite.circle_id)
        invite = connection.execute(query).first()  # The link may have been changed while this waited.
    if invite is None:
        raise refusal("wrong_invite")
    circle_id: str = invite.circle_id
    if not is_member(connection, circle_id, caller):
        removal = delete(REMOVALS).filter_by(circle_id=circle_id, player_id=caller).returning(REMOVALS.c.at)
        if (connection.scalar(removal) or 0) >= invite.created_at:
            raise refusal("removed_from_circle")
        _admit(connection, circle_id, caller, now, organiser=False)
    return circle_id


def _lock_player(connection: Connection, player_id: str) -> None:
    """Make a player's other requests wait, so that two at once cannot both pass a limit or make the same circle."""
    if not players.lock(connection, player_id):
        raise refusal("wrong_token")


def _admit(connection: Connection, circle_id: str, player_id: str, now: float, *, organiser: bool) -> None:
    if count_of(connection, MEMBERS, player_id=player_id) >= CIRCLES_PER_PLAYER:
        raise refusal("too_many_circles", limit=CIRCLES_PER_PLAYER)
    if count_of(connection, MEMBERS, circle_id=circle_id) >= MAX_MEMBERS:
        raise refusal("circle_full", limit=MAX_MEMBERS)
    row = {"circle_id": circle_id, "player_id": player_id, "organiser": organiser, "joined_at": now, "seen_at": now}
    connection.execute(insert(MEMBERS).values(row))


def change(connection: Connection, circle_id: str, caller: str, changes: dict[str, Any]) -> None:
    """Set any of a circle's `name`, `setup` and `evening_at`."""
    access.lock_as_organiser(connection, circle_id, caller)
    if "setup" in changes:
        changes = changes | {"setup": orjson.dumps(changes["setup"]).decode()}
    if changes:
        connection.execute(update(CIRCLES).filter_by(id=circle_id).values(changes))


def add_invite(connection: Connection, circle_id: str, caller: str, invite_hash: str, now: float, keep: bool) -> None:
    """Add a link, in place of the others unless `keep` is set. One that was added before changes nothing."""
    access.lock_as_organiser(connection, circle_id, caller)
    if count_of(connection, INVITES, hash=invite_hash):
        return
    if not keep:
        _stop_invites(connection, circle_id)
    elif count_of(connection, INVITES, circle_id=circle_id, stopped=False) >= MAX_INVITES:
        raise refusal("too_many_invites", limit=MAX_INVITES)
    connection.execute(insert(INVITES).values(hash=invite_hash, stopped=False, circle_id=circle_id, created_at=now))


def _stop_invites(connection: Connection, circle_id: str) -> None:
    latest = select(INVITES.c.hash).filter_by(circle_id=circle_id).order_by(INVITES.c.created_at.desc())
    forgotten = INVITES.c.hash.not_in(latest.limit(STOPPED_INVITES_KEPT))
    connection.execute(delete(INVITES).filter_by(circle_id=circle_id).where(forgotten))
    connection.execute(update(INVITES).filter_by(circle_id=circle_id, stopped=False).values(stopped=True))


def set_organiser(connection: Connection, circle_id: str, caller: str, player_id: str, organiser: bool) -> None:
    access.lock_as_organiser(connection, circle_id, caller)
    if not is_member(connection, circle_id, player_id):
        raise refusal("no_such_member")
    connection.execute(update(MEMBERS).filter_by(circle_id=circle_id, player_id=player_id).values(organiser=organiser))
    _require_an_organiser(connection, circle_id)


def _require_an_organiser(connection: Connection, circle_id: str) -> None:
    if not count_of(connection, MEMBERS, circle_id=circle_id, organiser=True):
        raise refusal("last_organiser")


def remove(connection: Connection, circle_id: str, caller: str, player_id: str, now: float) -> None:
    """Remove a member, or let the caller leave. A circle goes with its last member."""
    access.lock(connection, circle_id)
    if player_id == caller:
        access.require_member(connection, circle_id, caller)
    else:
        access.require_organiser(connection, circle_id, caller)
        if not is_member(connection, circle_id, player_id):
            return
        connection.execute(insert(REMOVALS).values(circle_id=circle_id, player_id=player_id, at=now))
    connection.execute(delete(MEMBERS).filter_by(circle_id=circle_id, player_id=player_id))
    entries.withdraw(connection, circle_id, player_id)
    if count_of(connection, MEMBERS, circle_id=circle_id):
        _require_an_organiser(connection, circle_id)
    else:
        connection.execute(delete(CIRCLES).filter_by(id=circle_id))


def attach(connection: Connection, circle_id: str, caller: str, lost: str, successor: str, now: float) -> Player:
    """Give the role, standings, entries and places on score sheets of the member `lost` to the member `successor`."""
    access.lock_as_organiser(connection, circle_id, caller)
    if lost == successor:
        raise refusal("same_member")
    if lost == caller:
        raise refusal("own_membership")
    if not (access.is_id(lost) and is_member(connection, circle_id, successor)):
        raise refusal("no_such_member")
    heir = Player(*connection.execute(select(*PLAYERS.c["id", "name", "face"]).filter_by(id=successor)).one())
    if count_of(connection, REMOVALS, circle_id=circle_id, player_id=lost, successor=successor):
        return heir
    if not is_member(connection, circle_id, lost):
        raise refusal("no_such_member")
    hand_over(connection, circle_id, lost, successor)
    connection.execute(delete(MEMBERS).filter_by(circle_id=circle_id, player_id=lost))
    connection.execute(insert(REMOVALS).values(circle_id=circle_id, player_id=lost, at=now, successor=successor))
    return heir


def hand_over(connection: Connection, circle_id: str, lost: str, successor: str) -> None:
    """Give what one player has in a circle to another. The circle has to be locked."""
    if was := connection.execute(select(MEMBERS).filter_by(circle_id=circle_id, player_id=lost)).first():
        inherited = {"joined_at": was.joined_at, "organiser": MEMBERS.c.organiser | literal(was.organiser)}
        connection.execute(update(MEMBERS).filter_by(circle_id=circle_id, player_id=successor).values(inherited))
    seasons.hand_over(connection, circle_id, lost, successor)
    entries.hand_over(connection, circle_id, lost, successor)
    on_sheets = SHEET_PLAYERS.c.sheet_id.in_(select(SHEETS.c.id).filter_by(circle_id=circle_id))
    connection.execute(update(SHEET_PLAYERS).filter_by(player_id=lost).where(on_sheets).values(player_id=successor))


def tables_to_pass(connection: Connection, circle_id: str, lost: str, successor: str) -> list[str]:
    """List a circle's matches that name a lost player, and are unfinished or name their successor too."""
    unfinished = select(LISTINGS.c.table_id).filter_by(circle_id=circle_id)
    shared = (
        select(RESULTS.c.table_id).filter_by(circle_id=circle_id).where(RESULTS.c.table_id.in_(ids_naming(successor)))
    )
    is_wanted = SEATED.c.table_id.in_(unfinished) | SEATED.c.table_id.in_(shared)
    return list(connection.scalars(ids_naming(lost).where(is_wanted)))


def may_open_rematch(connection: Connection, circle_id: str, asker: str | None, seated: list[str]) -> bool:
    """A guest may ask for the members' rematch, but nobody who was removed puts a table on the circle's page."""
    members = [it for it in seated if is_member(connection, circle_id, it)]
    was_removed = asker is not None and count_of(connection, REMOVALS, circle_id=circle_id, player_id=asker)
    return asker in members or (len(members) > 1 and not was_removed)


def _take_out(connection: Connection, circle_id: str, player_id: str) -> None:
    """A circle that this leaves with no organiser gets its member of longest standing as one."""
    connection.execute(delete(MEMBERS).filter_by(circle_id=circle_id, player_id=player_id))
    staying = select(MEMBERS).filter_by(circle_id=circle_id)
    first = connection.execute(staying.order_by(MEMBERS.c.organiser.desc(), MEMBERS.c.joined_at).limit(1)).first()
    if first:
        own = update(MEMBERS).filter_by(circle_id=circle_id, player_id=first.player_id)
        connection.execute(own.values(organiser=True))
    else:
        connection.execute(delete(CIRCLES).filter_by(id=circle_id))


def expel(connection: Connection, player_id: str) -> None:
    """Take a barred player out of the circles that they share with others. Their standings are kept."""
    for circle_id in sorted(it["id"] for it in of_player(connection, player_id)):
        access.lock(connection, circle_id)
        if count_of(connection, MEMBERS, circle_id=circle_id) > 1:
            _take_out(connection, circle_id, player_id)
            entries.withdraw(connection, circle_id, player_id)


def forget_player(connection: Connection, player_id: str) -> None:
    """Take a player out of every circle, season and tournament, before their own row is deleted."""
    for circle_id in sorted(it["id"] for it in of_player(connection, player_id)):
        access.lock(connection, circle_id)
        _take_out(connection, circle_id, player_id)
    entries.forget_player(connection, player_id)
    for table in (REMOVALS, SEASON_SCORES):
        connection.execute(delete(table).filter_by(player_id=player_id))


def export_of(connection: Connection, player_id: str) -> dict[str, list[dict[str, Any]]]:
    """Return all that circles hold about a player."""
    tables = {"memberships": MEMBERS, "seasons": SEASON_SCORES, "tournaments": ENTRIES, "stages": PLACINGS}
    exported: dict[str, list[dict[str, Any]]] = {"circles": [dict(it) for it in of_player(connection, player_id)]}
    for subject, table in tables.items():
        columns = [it for it in table.c if it.name != "player_id"]
        exported[subject] = dicts(connection, select(*columns).filter_by(player_id=player_id))
    return exported
