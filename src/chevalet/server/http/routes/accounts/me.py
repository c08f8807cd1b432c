"""What a player sees of themselves: their matches, their ratings, their statistics and their data."""

import time
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Request, Response
from sqlalchemy import Connection

from chevalet.api import bodies
from chevalet.api.players import (
    LARGEST_PAGE,
    LATEST_FINISHED,
    MOST_POINTS,
    History,
    LinkUse,
    Me,
    Profile,
    RatingChart,
    RatingPoint,
    profile,
)
from chevalet.club.my_tables import MyTable, Rating, finished, rating_of
from chevalet.club.ratings import Skill
from chevalet.club.statistics import Statistics
from chevalet.match.seating.names import clean_name
from chevalet.server.db import notices
from chevalet.server.db.club import accounts, circles, devices, missed_chances, players, puzzle_results, results
from chevalet.server.db.club.devices import Session
from chevalet.server.db.owner import deeds, reports, welcome_links
from chevalet.server.db.sheets import holdings
from chevalet.server.http import answers, cookie
from chevalet.server.http.answers import answer
from chevalet.server.http.callers import OnDevice, SignedIn
from chevalet.server.http.links import is_at_temporary_address
from chevalet.server.http.refusals import REFUSALS
from chevalet.server.http.routes.accounts.devices import drop_dead_tokens
from chevalet.server.live.matches import unless_unreadable
from chevalet.server.live.services import services_of
from chevalet.support.errors import refusal

router = APIRouter(prefix="/api/me", tags=["players"], responses=REFUSALS)


class Export(Profile):
    created_at: float | None
    devices: list[devices.Device]
    notices: list[notices.ExportedSubscription]
    link_uses: list[LinkUse]
    ratings: dict[str, Rating]
    statistics: Statistics
    tables: list[MyTable]
    chat: list[accounts.Said]
    reports: reports.ReportData
    moderation: list[deeds.Deed]
    puzzles: accounts.PuzzleData
    circles: dict[str, list[dict[str, Any]]]
    sheets: list[holdings.ExportedSheet]


def _me(connection: Connection, session: Session, other_tokens: list[str], is_temporary: bool) -> Me:
    player = session.player
    others = [it.player for it in devices.sessions_of(connection, other_tokens).values()]
    return {
        **profile(player),
        "tables": accounts.tables(connection, player.id, LATEST_FINISHED),
        "lost_seats": accounts.lost_seats(connection, player.id),
        "ratings": accounts.ratings(connection, player.id),
        "circles": circles.of_player(connection, player.id),
        "others": [profile(other) for other in others if other.id != player.id],
        "link_uses": welcome_links.news_for(connection, session, time.time()),
        "temporary_address": is_temporary,
        "barred": session.barred_at is not None,
    }


@router.get("", response_model=Me)
async def me(request: Request, session: OnDevice) -> Response:
    """Get your name, your matches, your ratings and your circles."""
    others = list(cookie.read(request).others)
    return answer(await services_of(request).database.read(_me, session, others, is_at_temporary_address(request)))


@router.put("", response_model=Profile)
async def change_profile(request: Request, body: bodies.ProfileChange, player: SignedIn) -> Response:
    """Change your name or your face. The seats that you have already keep theirs."""
    name = None if body.name is None else clean_name(body.name)
    await services_of(request).database.write(players.change, player.id, name, body.face)
    return answer(Profile(id=player.id, name=name or player.name, face=player.face if body.face is None else body.face))


@router.get("/history", response_model=History)
async def history(
    request: Request,
    player: SignedIn,
    before: Annotated[str, Query(pattern="^[0-9a-f]{0,32}$", description="The id of a finished match of yours.")] = "",
    limit: Annotated[int, Query(ge=1, le=LARGEST_PAGE)] = 20,
) -> Response:
    """Get a page of your finished matches, the newest first."""
    found = await services_of(request).database.read(accounts.history, player.id, limit + 1, before)
    return answer(History(matches=found[:limit], next=found[limit - 1]["id"] if len(found) > limit else None))


@router.get("/history/{table_id}", response_model=MyTable)
async def result(
    request: Request, table_id: Annotated[str, Path(pattern="^[0-9a-f]{1,32}$")], player: SignedIn
) -> Response:
    """Get one of your finished matches, with what it did to your rating."""
    return answer(finished(*await services_of(request).database.read(results.one_of_player, player.id, table_id)))


def _chart(connection: Connection, player_id: str, game: str) -> RatingChart:
    rows = results.rating_history(connection, player_id, game, MOST_POINTS)
    points = [RatingPoint(table=table, at=at, rating=rating, games=games) for table, at, rating, games in rows]
    return {**rating_of(results.skills_of(connection, player_id).get(game, Skill())), "points": points}


@router.get("/ratings/{game}", response_model=RatingChart)
async def rating_chart(request: Request, game: str, player: SignedIn) -> Response:
    """Get your rating at a game, and what it was after each of your latest 500 rated matches, the oldest first."""
    services = services_of(request)
    if game not in services.kits:
        raise refusal("not_found")
    return answer(await services.database.read(_chart, player.id, game))


@router.get("/statistics", response_model=Statistics)
async def statistics(request: Request, player: SignedIn) -> Response:
    """Get your wins, streaks, best rounds and record against each opponent, over your latest 5,000 matches."""
    services = services_of(request)
    services.statistics.spend(player.id)
    return answer(await services.database.read(accounts.statistics_of, player.id))


def _export(connection: Connection, session: Session) -> Export:
    player = session.player
    return {
        **profile(player),
        "created_at": players.created_at(connection, player.id),
        "devices": devices.of_player(connection, session),
        "notices": notices.export_of(connection, player.id),
        "link_uses": welcome_links.uses(connection, player.id),
        "ratings": accounts.ratings(connection, player.id),
        "statistics": accounts.statistics_of(connection, player.id),
        "tables": accounts.tables(connection, player.id, None),
        "chat": accounts.chat_lines(connection, player.id),
        "reports": reports.export_of(connection, player.id),
        "moderation": deeds.about(connection, player.id),
        "puzzles": {
            "results": puzzle_results.of_player(connection, player.id),
            "missed_chances": missed_chances.puzzles_of(connection, player.id),
        },
        "circles": circles.export_of(connection, player.id),
        "sheets": holdings.export_of(connection, player.id),
    }


@router.get("/export", response_model=Export)
async def export(request: Request, session: OnDevice) -> Response:
    """Download your data. The moves of a match are in its own record."""
    services = services_of(request)
    services.exports.spend(session.player.id)
    response = answer(await services.database.read(_export, session))
    response.headers["Content-Disposition"] = 'attachment; filename="chevalet-player.json"'
    return response


@router.delete("", response_model=answers.Done)
async def delete_player(request: Request, player: SignedIn) -> Response:
    """Delete your data for good. You leave your matches and circles, and your name goes from what others keep."""
    services, cleared = services_of(request), set[str]()
    # The player goes last, so that a request that fails half way can be sent again.
    while match_ids := await services.database.write(accounts.delete_player, player.id, cleared):
        for match_id in match_ids:
            with unless_unreadable():
                await services.matches.forget_player(match_id, player.id)
            cleared.add(match_id)
    await drop_dead_tokens(request)
    return answer(answers.Done())
