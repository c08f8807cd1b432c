"""All that the device holds: saving it as a file, adding such a file to it, and deleting it."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from chevalet.api import bodies
from chevalet.club.puzzle_results import PuzzleResult
from chevalet.device import listings, logs
from chevalet.device.asking import Request, Routes
from chevalet.device.sheets import StoredSheet, shown
from chevalet.device.shelf import Shelf
from chevalet.games import KITS
from chevalet.match.log import replaying
from chevalet.match.seating.names import clean_name
from chevalet.match.seating.tokens import MATCH_ID
from chevalet.sheet.sheet import ID_PATTERN
from chevalet.support.errors import malformed

T = TypeVar("T")
ROUTES = Routes()
FORMAT, VERSION = "chevalet-device", 1


class Saved(BaseModel):
    """What follows from the logs is left out, and worked out again. `page` is the page's own storage."""

    player: bodies.ProfileChange
    matches: dict[Annotated[str, Field(pattern=MATCH_ID)], list[Any]]
    sheets: dict[Annotated[str, Field(pattern=ID_PATTERN)], StoredSheet]
    puzzles: list[PuzzleResult]
    page: dict[str, Any] = {}


class Loaded(TypedDict):
    """How many of each thing were `added`, and how many matches and sheets were left out as `damaged`."""

    added: dict[str, int]
    damaged: int
    page: dict[str, Any]


async def _logs(shelf: Shelf) -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = {}
    for key, event in (await shelf.under("events/")).items():
        found.setdefault(key.partition("/")[0], []).append(event)
    return found


@ROUTES.on("GET", "/api/me/everything")
async def save(request: Request) -> object:
    shelf = request.shelf
    return {
        "format": FORMAT,
        "version": VERSION,
        "player": await shelf.get("player") or {},
        "matches": await _logs(shelf),
        "sheets": await shelf.under("sheets/"),
        "puzzles": list((await shelf.under("puzzles/")).values()),
    }


def _read(data: bytes) -> Saved:
    try:
        fields = json.loads(data)
        if fields["format"] == FORMAT and fields["version"] == VERSION:
            return Saved.model_validate(fields)
        is_newer = fields["format"] == FORMAT and fields["version"] > VERSION
    except (ValueError, LookupError, TypeError, RecursionError):
        is_newer = False
    raise malformed("bad_save-newer") if is_newer else malformed("bad_save")


def _place(name: str, new: T, own: dict[str, T], steps: Callable[[T], Sequence[object]]) -> str | None:
    """Return the id under which to keep a match or a sheet from a file, or None if the device has all of it.

    One that has gone further takes the place of the device's. If each has gone its own way, both are kept.
    """
    while name in own:
        here, there = steps(own[name]), steps(new)
        if here[: len(there)] == there:
            return None
        if there[: len(here)] == here:
            break
        name = sha256(name.encode()).hexdigest()[: len(name)]
    return name


async def _add_matches(shelf: Shelf, saved: Saved, counts: Counter[str]) -> None:
    own, every = await _logs(shelf), await shelf.under("matches/")
    for match_id, events in saved.matches.items():
        if (place := _place(match_id, events, own, lambda it: it)) is None:
            continue
        try:
            [match] = replaying.replay(place, KITS, None, events, 1)
            every[place] = listings.listing_of(match)
        except (ValueError, LookupError):
            counts["damaged"] += 1
            continue
        for version, event in enumerate(events, 1):
            shelf.put(logs.key_of(place, version), event)
        own[place] = events
        counts["matches"] += 1
    if counts["matches"]:
        skills: dict[str, Any] = {}
        every |= {it["summary"]["id"]: listings.rated(it, skills) for it in listings.finished(every.values())}
        for match_id, listing in every.items():
            shelf.put(f"matches/{match_id}", listing)


async def _add_sheets(shelf: Shelf, saved: Saved, counts: Counter[str]) -> None:
    own = await shelf.under("sheets/")
    for sheet_id, kept in saved.sheets.items():
        if (place := _place(sheet_id, kept, own, lambda it: it["edits"])) is None:
            continue
        try:
            shown(place, kept)
        except (ValueError, LookupError):
            counts["damaged"] += 1
            continue
        shelf.put(f"sheets/{place}", kept)
        own[place] = kept
        counts["sheets"] += 1


@ROUTES.on("POST", "/api/me/everything")
async def load(request: Request) -> Loaded:
    """Add a file to what is here. Nothing that is here is lost, and loading it again adds nothing."""
    shelf, saved, counts = request.shelf, _read(request.data), Counter[str]()
    profile = saved.player.model_dump(exclude_none=True)
    named = {"name": clean_name(profile["name"])} if "name" in profile else {}
    shelf.put("player", profile | named | (await shelf.get("player") or {}))
    await _add_matches(shelf, saved, counts)
    await _add_sheets(shelf, saved, counts)
    solved = await shelf.under("puzzles/")
    for result in saved.puzzles:
        if result["game"] in KITS and (key := "{kind}/{game}/{key}".format_map(result)) not in solved:
            shelf.put(f"puzzles/{key}", result)
            counts["puzzles"] += 1
    added = {name: counts[name] for name in ("matches", "sheets", "puzzles")}
    return {"added": added, "damaged": counts["damaged"], "page": saved.page}


@ROUTES.on("DELETE", "/api/me/everything")
async def delete(request: Request) -> object:
    for key in await request.shelf.under(""):
        request.shelf.put(key, None)
    return {}
