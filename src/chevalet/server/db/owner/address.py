"""The server's public address, and the players whom a change of it has signed out."""

from sqlalchemy import Connection, func, select

from chevalet.api.players import Profile
from chevalet.server.db import facts
from chevalet.server.db.queries import dicts
from chevalet.server.db.schema.players import DEVICES, PLAYERS

RECENT_SECONDS = 60 * 86400
NEW_SECONDS = 14 * 86400  # For how long an address is new.
MOST_LISTED = 200
_FACT = "address"


class RecentPlayer(Profile):
    """`is_back` says that they have been seen since the address changed."""

    seen_at: float
    is_back: bool


def note(connection: Connection, url: str | None, is_temporary: bool, now: float) -> None:
    """Remember the address of this start. One with no public address changes nothing for those who use the last."""
    known, url = facts.get(connection, _FACT), _plain(url)
    if known is None:  # A lasting address is taken to be the one that an earlier release had.
        facts.put(connection, _FACT, {"url": url, "changed_at": now if is_temporary else 0})
    elif url and url != known["url"]:
        facts.put(connection, _FACT, {"url": url, "changed_at": now})


def changed_at(connection: Connection) -> float:
    """Return when the address last changed, or 0 if it never has."""
    return float((facts.get(connection, _FACT) or {}).get("changed_at", 0))


def recent_players(connection: Connection, url: str | None, now: float) -> list[RecentPlayer]:
    """If this address is new, list the recent players from before it, those who are not back first."""
    known = facts.get(connection, _FACT)
    if not known or known["url"] != _plain(url) or known["changed_at"] < now - NEW_SECONDS:
        return []
    since, seen_at = known["changed_at"], func.max(DEVICES.c.seen_at)
    is_back = (seen_at >= since).label("is_back")
    query = (
        select(*PLAYERS.c["id", "name", "face"], seen_at.label("seen_at"), is_back)
        .join_from(PLAYERS, DEVICES)
        .where(PLAYERS.c.created_at < since, DEVICES.c.seen_at > since - RECENT_SECONDS)
        .group_by(PLAYERS.c.id)
    )
    return dicts(connection, query.order_by(is_back, seen_at.desc()).limit(MOST_LISTED))


def _plain(url: str | None) -> str | None:
    return url.lower().rstrip("/") if url else None
