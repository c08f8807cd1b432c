"""The matches that have not ended, as players, circles and short codes find them without replaying a log."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Row, Select, delete, insert, select, update

from chevalet.club.shapes import MatchSummary
from chevalet.match.seating.history import LostSeat
from chevalet.server.db.schema.matches import HELD_SEATS, LISTINGS, MATCHES, SEATED


class Listed(MatchSummary):
    """`turn` is the seat that has to act, if play is going on and is not paused."""

    turn: int | None


class Listing(NamedTuple):
    """How a match is found: by the `seats` that players hold or have `lost`, by its circle and by its code."""

    summary: MatchSummary
    seats: Mapping[str, int]
    lost: Sequence[LostSeat]
    circle: str | None
    code: str | None


_LISTED = select(LISTINGS.c.summary, MATCHES.c.turn, MATCHES.c.status).join_from(LISTINGS, MATCHES)
_SEATS = _LISTED.add_columns(*HELD_SEATS.c["seat", "loss"]).join(HELD_SEATS, HELD_SEATS.c.table_id == MATCHES.c.id)


def keep(connection: Connection, listing: Listing) -> None:
    """Bring a match's listing up to date, or take it away if the match has ended. The match's row has to be locked."""
    summary, match_id = listing.summary, listing.summary["id"]
    connection.execute(delete(LISTINGS).where(LISTINGS.c.table_id == match_id))
    connection.execute(delete(HELD_SEATS).where(HELD_SEATS.c.table_id == match_id))
    if listing.seats:
        known = set(connection.scalars(select(SEATED.c.player_id).where(SEATED.c.table_id == match_id)))
        if new := listing.seats.keys() - known:
            connection.execute(insert(SEATED), [{"player_id": it, "table_id": match_id} for it in new])
    if summary["finished_at"] is not None or not (listing.seats or listing.lost or listing.circle or listing.code):
        return
    row = {"table_id": match_id, "circle_id": listing.circle, "code": listing.code}
    connection.execute(insert(LISTINGS), row | {"summary": orjson.dumps(summary).decode()})
    held: list[dict[str, object]] = [{"player_id": it, "seat": at, "loss": None} for it, at in listing.seats.items()]
    held += [{"player_id": it.holder, "seat": it.seat, "loss": it.loss} for it in listing.lost]
    if held:
        connection.execute(insert(HELD_SEATS).values(table_id=match_id), held)


def of_player(connection: Connection, player_id: str) -> list[tuple[Listed, int]]:
    """Return the matches in which a player holds a seat, each with that seat."""
    return [(_listed(row), row.seat) for row in connection.execute(_SEATS.filter_by(player_id=player_id, loss=None))]


def lost_by(connection: Connection, player_id: str) -> list[tuple[Listed, str]]:
    """Return the matches in which a player had their seat taken, each with how."""
    query = _SEATS.filter_by(player_id=player_id).where(HELD_SEATS.c.loss.is_not(None))
    return [(_listed(row), row.loss) for row in connection.execute(query)]


def of_circle(connection: Connection, circle_id: str) -> list[Listed]:
    """Return a circle's matches at which somebody is seated, the newest first. A challenge is one only once dealt."""
    rows = connection.execute(_LISTED.where(LISTINGS.c.circle_id == circle_id))
    tables = [it for it in map(_listed, rows) if not _is_challenge(it)]
    return sorted(tables, key=lambda it: -it["created_at"])


def challenges_of(connection: Connection, player_id: str, circle_id: str) -> list[tuple[Listed, int]]:
    """Return the challenges that a player has made or received in a circle, each with their seat."""
    query = _SEATS.filter_by(player_id=player_id, loss=None).where(LISTINGS.c.circle_id == circle_id)
    seated = [(_listed(row), row.seat) for row in connection.execute(query.where(MATCHES.c.status == "waiting"))]
    return [(it, seat) for it, seat in seated if _is_challenge(it)]


def _is_challenge(summary: MatchSummary) -> bool:
    return "challenged" in summary or "declined_by" in summary


def _listed(row: Row[*tuple[Any, ...]]) -> Listed:
    summary: MatchSummary = orjson.loads(row.summary)
    return {**summary, "status": row.status, "turn": row.turn}


def with_code(connection: Connection, code: str) -> str | None:
    """Return the id of the match that has a code. Should two have drawn the same one, it leads to neither."""
    found = connection.scalars(select(LISTINGS.c.table_id).where(LISTINGS.c.code == code).limit(2)).all()
    return found[0] if len(found) == 1 else None


def ids_naming(player_id: str) -> Select[*tuple[Any, ...]]:
    return select(SEATED.c.table_id).where(SEATED.c.player_id == player_id)


def naming(connection: Connection, player_id: str) -> list[str]:
    """Return the ids of all the matches whose logs name a player, those that they left or that have ended included."""
    return list(connection.scalars(ids_naming(player_id)))


def naming_both(connection: Connection, one: str, other: str) -> list[Listed]:
    rows = connection.execute(_LISTED.where(MATCHES.c.id.in_(ids_naming(one)), MATCHES.c.id.in_(ids_naming(other))))
    return list(map(_listed, rows))


def note_link(connection: Connection, match_id: str, player_id: str, device_id: str) -> None:
    connection.execute(
        update(SEATED).filter_by(player_id=player_id, table_id=match_id).values(linking_device=device_id)
    )


def linked_from(connection: Connection, player_id: str, device_id: str) -> list[str]:
    """Return the ids of the matches for which a device has made a link to its player's seat."""
    return list(connection.scalars(ids_naming(player_id).filter_by(linking_device=device_id)))


def held_or_linked(connection: Connection, player_id: str) -> list[str]:
    """Return the ids of the matches in which a player holds a seat, or has made a link to one."""
    held = select(HELD_SEATS.c.table_id).filter_by(player_id=player_id, loss=None)
    return list(connection.scalars(held.union(ids_naming(player_id).where(SEATED.c.linking_device.is_not(None)))))


def replace_player(connection: Connection, match_id: str, old_id: str, new_id: str) -> None:
    if not connection.execute(ids_naming(new_id).filter_by(table_id=match_id)).first():
        connection.execute(update(SEATED).filter_by(player_id=old_id, table_id=match_id).values(player_id=new_id))
    forget_player(connection, match_id, old_id)


def forget_player(connection: Connection, match_id: str, player_id: str) -> None:
    connection.execute(delete(SEATED).where(SEATED.c.player_id == player_id, SEATED.c.table_id == match_id))
