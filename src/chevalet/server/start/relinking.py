"""A new link for a seat, issued by the owner of the database. It is appended as another server would append it."""

import asyncio

from sqlalchemy import Engine

from chevalet.games import KITS
from chevalet.match import commands
from chevalet.match.match import Match
from chevalet.match.seating.tokens import new_token
from chevalet.server.db.async_log import AsyncEventLog
from chevalet.server.db.connecting import open_as_it_is, open_to_change
from chevalet.server.db.event_log import EventLog
from chevalet.server.live.matches import LiveMatches


def relink(database: str | None, match_id: str, seat: int | None) -> tuple[Match, str | None]:
    """Return a match and the new token of its seat. With no seat, only read the match."""
    engine = open_as_it_is(database)[0] if seat is None else open_to_change(database)
    return asyncio.run(_relink(engine, match_id, seat))


async def _relink(engine: Engine, match_id: str, seat: int | None) -> tuple[Match, str | None]:
    events, token = AsyncEventLog(EventLog(engine)), new_token()
    matches = LiveMatches(events, KITS)
    try:
        if seat is None:
            return await matches.fresh(match_id), None
        return await matches.move_seat(match_id, lambda it: commands.relink_as_owner(it, seat, token)), token
    finally:
        await events.close()
