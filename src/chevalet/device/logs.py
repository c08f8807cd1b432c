"""The matches' logs of events: replaying one, and appending to it."""

from collections.abc import Callable
from typing import Any

from chevalet.device import listings
from chevalet.device.asking import Request
from chevalet.device.shelf import Shelf
from chevalet.games import KITS
from chevalet.match.commands import Change
from chevalet.match.events import Created, Event, read_event
from chevalet.match.log import replaying
from chevalet.match.log.bounds import bounded
from chevalet.match.log.record import record
from chevalet.match.match import Match
from chevalet.records import RecordJson
from chevalet.support.errors import refusal

MOST_KNOWN = 8  # Matches in memory.


def key_of(match_id: str, version: int) -> str:
    return f"events/{match_id}/{version:06}"


async def events_of(shelf: Shelf, match_id: str, after: int = 0) -> list[Any]:
    return list((await shelf.under(f"events/{match_id}/", f"{after:06}")).values())


async def load(request: Request, match_id: str) -> Match:
    """Return a match as it is stored now, whatever another tab has done."""
    if (listing := await request.shelf.get(f"matches/{match_id}")) is None:
        raise refusal("no_such_table")
    match = request.known.pop(match_id, None)
    if match is None or match.version != listing["version"]:
        match = match if match and match.version < listing["version"] else None
        missed = await events_of(request.shelf, match_id, match.version if match else 0)
        [match] = replaying.replay(match_id, KITS, match, missed, 1)
    request.known[match_id] = match
    for oldest in list(request.known)[:-MOST_KNOWN]:
        del request.known[oldest]
    return match


async def create(request: Request, match_id: str, event: Created) -> None:
    """Store a new match, unless the same request has done so before."""
    if await request.shelf.get(f"matches/{match_id}") is None:
        event["at"] = request.clock()
        await _append(request, None, Match.created(match_id, event, KITS), event)


async def change(request: Request, match_id: str, decide: Callable[[Match], Change | None]) -> Match:
    """Append what `decide` returns, if anything."""
    match = request.changed.get(match_id) or await load(request, match_id)
    if (decided := decide(match)) is None:
        return match
    event, action = bounded(match, decided)
    event["at"] = request.clock()
    return await _append(request, match, match.after(event, action), event)


async def _append(request: Request, before: Match | None, match: Match, event: Event) -> Match:
    shelf, key, listing = request.shelf, f"matches/{match.id}", listings.listing_of(match)
    if before and before.has_ended:
        listing = await shelf.get(key) | {"version": match.version}
    elif match.has_ended:
        listing = listings.rated(listing, listings.skills(await listings.every(shelf)))
    shelf.put(key_of(match.id, match.version), event)
    shelf.put(key, listing)
    request.changed[match.id] = match
    return match


async def record_of(request: Request, match_id: str) -> RecordJson:
    match, stored = await load(request, match_id), await events_of(request.shelf, match_id)
    return record(match, [read_event(it, version) for version, it in enumerate(stored[: match.version], 1)])
