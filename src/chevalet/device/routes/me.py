"""The player's name, matches, ratings and statistics."""

from chevalet.api import bodies
from chevalet.api.players import LATEST_FINISHED, MOST_POINTS, History, Me, RatingChart, RatingPoint, profile
from chevalet.club import my_tables, statistics
from chevalet.club.my_tables import MyTable, rating_of
from chevalet.club.ratings import Skill
from chevalet.device import listings
from chevalet.device.asking import Request, Routes
from chevalet.device.listings import Listing
from chevalet.match.seating.names import clean_name
from chevalet.support.errors import refusal

ROUTES = Routes()


def _result(listing: Listing) -> MyTable:
    rating = Skill(*listing["skill"]).rating if "skill" in listing else None
    return my_tables.finished(listing["summary"], listing["seat"], rating, listing.get("change"), True)


async def _latest(request: Request) -> list[Listing]:
    return listings.finished(await listings.every(request.shelf))[::-1]


@ROUTES.on("GET", "/api/me")
async def me(request: Request) -> Me:
    every = await listings.every(request.shelf)
    going = [it for it in every if it["summary"]["finished_at"] is None]
    tables = my_tables.in_order(my_tables.unfinished(it["summary"], it["seat"], it["turn"]) for it in going)
    return {
        **profile(await listings.player(request)),
        "tables": tables + [_result(it) for it in listings.finished(every)[::-1][:LATEST_FINISHED]],
        "ratings": {game: rating_of(skill) for game, skill in listings.skills(every).items()},
        "lost_seats": [],
        "circles": [],
        "others": [],
        "link_uses": [],
        "temporary_address": False,
        "barred": False,
    }


@ROUTES.on("PUT", "/api/me")
async def change_profile(request: Request) -> object:
    body = request.body(bodies.ProfileChange)
    chosen = body.model_dump(exclude_none=True) | ({} if body.name is None else {"name": clean_name(body.name)})
    request.shelf.put("player", (await request.shelf.get("player") or {}) | chosen)
    return profile(await listings.player(request)) | chosen


@ROUTES.on("GET", "/api/me/history")
async def history(request: Request) -> History:
    latest, limit = await _latest(request), int(request.query.get("limit", 20))
    start = next((at for at, it in enumerate(latest, 1) if it["summary"]["id"] == request.query.get("before")), 0)
    page = [_result(it) for it in latest[start : start + limit]]
    return {"matches": page, "next": page[-1]["id"] if start + limit < len(latest) else None}


@ROUTES.on("GET", "/api/me/history/*")
async def result(request: Request, match_id: str) -> MyTable:
    listing = await request.shelf.get(f"matches/{match_id}")
    if listing is None or listing["summary"]["finished_at"] is None:
        raise refusal("not_found")
    return _result(listing)


@ROUTES.on("GET", "/api/me/ratings/*")
async def rating_chart(request: Request, game: str) -> RatingChart:
    rated = [it for it in await _latest(request) if "skill" in it and it["summary"]["game"] == game]
    points = []
    for it in sorted(rated, key=lambda it: it["skill"][2])[-MOST_POINTS:]:
        skill, table, at = Skill(*it["skill"]), it["summary"]["id"], it["summary"]["finished_at"] or 0
        points.append(RatingPoint(table=table, at=at, rating=skill.rating, games=skill.games))
    return {**rating_of(listings.skills(rated).get(game, Skill())), "points": points}


@ROUTES.on("GET", "/api/me/statistics")
async def my_statistics(request: Request) -> object:
    return statistics.of_latest([statistics.Seated(it["summary"], it["seat"]) for it in await _latest(request)])
