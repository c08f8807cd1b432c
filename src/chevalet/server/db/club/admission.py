"""What a server that is for members only asks before it lets somebody in."""

from collections.abc import Collection

from sqlalchemy import Connection, exists, select

from chevalet.server.db.queries import count_of
from chevalet.server.db.schema.circles import INVITES, MEMBERS
from chevalet.server.db.schema.matches import MATCHES, SEATED


def has_member(connection: Connection, player_ids: Collection[str]) -> bool:
    """Say whether one of these players belongs to a circle."""
    return bool(connection.scalar(select(exists().where(MEMBERS.c.player_id.in_(player_ids)))))


def is_table(connection: Connection, match_id: str) -> bool:
    return count_of(connection, MATCHES, id=match_id) > 0


def is_members_table(connection: Connection, match_id: str) -> bool:
    """Say whether somebody who is a member now has had a seat at a match."""
    sat = exists().where(SEATED.c.table_id == match_id, SEATED.c.player_id == MEMBERS.c.player_id)
    return bool(connection.scalar(select(sat)))


def is_invite(connection: Connection, invite_hash: str) -> bool:
    return count_of(connection, INVITES, hash=invite_hash, stopped=False) > 0
