"""The chances to go out that the player missed, which are searched for one round at a time."""

import json

from chevalet.api.puzzles import MissedChances, chances_missed
from chevalet.club.puzzle_results import MOST_CHANCES, SEARCHED_MATCHES, MissedPuzzle, listed
from chevalet.device import listings, logs
from chevalet.device.asking import Request, Routes
from chevalet.device.listings import Listing
from chevalet.games import KITS
from chevalet.support.errors import refusal

ROUTES = Routes()


async def _unsearched(request: Request) -> list[tuple[Listing, int]]:
    """Return the rounds that are left to search, each as its match and its number. The latest match is first."""
    searched = await request.shelf.under("searched/")
    latest = listings.finished(await listings.every(request.shelf))[::-1][:SEARCHED_MATCHES]
    return [
        (it, number + 1)
        for it in latest
        for number in range(searched.get(it["summary"]["id"], 0), len(it["summary"]["scores"]))
    ]


async def _listed(request: Request, more: bool, new: list[MissedPuzzle]) -> MissedChances:
    found = [*(await request.shelf.under("chances/")).values(), *new]
    found.sort(key=lambda it: (-it["played_at"], it["key"]))
    return {"chances": [listed(it) for it in found[:MOST_CHANCES]], "more": more}


@ROUTES.on("GET", "/api/me/missed-chances")
async def chances(request: Request) -> object:
    return await _listed(request, bool(await _unsearched(request)), [])


@ROUTES.on("POST", "/api/me/missed-chances")
async def search(request: Request) -> object:
    left, new = await _unsearched(request), list[MissedPuzzle]()
    for listing, number in left[:1]:
        summary = listing["summary"]
        text = json.dumps(await logs.record_of(request, summary["id"]))
        for it in chances_missed(KITS[summary["game"]], text, number, listing["seat"]):
            key = f"{summary['id']}-{number}-{it['action']}"
            new.append({**it, "key": key, "played_at": summary["finished_at"] or 0})
            request.shelf.put(f"chances/{key}", new[-1])
        request.shelf.put(f"searched/{summary['id']}", number)
    return await _listed(request, len(left) > 1, new)


@ROUTES.on("GET", "/api/me/missed-chances/*")
async def chance(request: Request, key: str) -> object:
    if (found := await request.shelf.get(f"chances/{key}")) is None:
        raise refusal("not_found")
    return found
