"""The record of what the owner did."""

from typing import Literal

from sqlalchemy import Connection, delete, insert, select
from typing_extensions import TypedDict

from chevalet.club.players import new_id
from chevalet.server.db.queries import dicts
from chevalet.server.db.schema.hosting import DEEDS
from chevalet.server.db.schema.players import PLAYERS

KEPT = 500
Kind = Literal["renamed", "barred", "unbarred", "linked", "dismissed", "ended"]
_LATEST = (
    select(*DEEDS.c["at", "kind", "detail"], PLAYERS.c.name.label("player"))
    .outerjoin_from(DEEDS, PLAYERS)
    .order_by(DEEDS.c.at.desc(), DEEDS.c.kind)
)


class Deed(TypedDict):
    """`player` is the name that they have now. `detail` is the one that they had before, or an ended match's game."""

    at: float
    kind: Kind
    player: str | None
    detail: str | None


def note(connection: Connection, kind: Kind, at: float, player_id: str | None, detail: str | None = None) -> None:
    connection.execute(insert(DEEDS).values(id=new_id(), at=at, kind=kind, player_id=player_id, detail=detail))
    connection.execute(delete(DEEDS).where(DEEDS.c.id.in_(select(DEEDS.c.id).order_by(DEEDS.c.at.desc()).offset(KEPT))))


def latest(connection: Connection) -> list[Deed]:
    return dicts(connection, _LATEST)


def about(connection: Connection, player_id: str) -> list[Deed]:
    return dicts(connection, _LATEST.where(DEEDS.c.player_id == player_id))
