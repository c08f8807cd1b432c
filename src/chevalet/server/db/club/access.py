"""Who may see or change a circle. To anybody but a member, it does not exist."""

import re
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, select, update

from chevalet.server.db.schema.circles import CIRCLES, MEMBERS
from chevalet.support.errors import refusal

_ID = re.compile(r"[\w.-]{1,32}", re.ASCII)


class Membership(NamedTuple):
    circle: str
    player: str
    organiser: bool
    seen_at: float


def is_id(text: str) -> bool:
    """Say whether text could be an id. PostgreSQL fails on some that could not, such as one with a NUL."""
    return _ID.fullmatch(text) is not None


def lock(connection: Connection, circle_id: str) -> Row[Any] | None:
    """Return a circle's row, and make other servers' changes to the circle wait for this transaction."""
    if not is_id(circle_id):
        return None
    return connection.execute(select(CIRCLES).where(CIRCLES.c.id == circle_id).with_for_update(key_share=True)).first()


def find(connection: Connection, circle_id: str, player_id: str) -> Membership | None:
    if not (is_id(circle_id) and is_id(player_id)):
        return None
    query = select(MEMBERS.c.organiser, MEMBERS.c.seen_at).filter_by(circle_id=circle_id, player_id=player_id)
    row = connection.execute(query).first()
    return Membership(circle_id, player_id, row.organiser, row.seen_at) if row else None


def require_member(connection: Connection, circle_id: str, player_id: str) -> Membership:
    if membership := find(connection, circle_id, player_id):
        return membership
    raise refusal("no_such_circle")


def require_organiser(connection: Connection, circle_id: str, player_id: str) -> None:
    if not require_member(connection, circle_id, player_id).organiser:
        raise refusal("not_organiser")


def lock_as_organiser(connection: Connection, circle_id: str, player_id: str) -> Row[Any]:
    circle = lock(connection, circle_id)
    require_organiser(connection, circle_id, player_id)
    assert circle is not None
    return circle


def note_presence(connection: Connection, membership: Membership, now: float) -> None:
    own = update(MEMBERS).filter_by(circle_id=membership.circle, player_id=membership.player)
    connection.execute(own.values(seen_at=now))
