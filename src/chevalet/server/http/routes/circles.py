"""Circles: their page, their link, their members, their challenges and their seasons."""

import time
from contextlib import suppress

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, StrictBool
from sqlalchemy import Connection
from typing_extensions import TypedDict

from chevalet.api import bodies
from chevalet.api.bodies import Title
from chevalet.club import my_tables
from chevalet.club.circles import (
    EVENING_SECONDS,
    FURTHEST_EVENING_DAYS,
    NOTE_SECONDS,
    Member,
    Season,
    SeasonLine,
    SeasonStandings,
    SetupFields,
    TournamentSummary,
)
from chevalet.club.shapes import MatchSummary
from chevalet.games import Kits
from chevalet.match.challenge import DAY
from chevalet.match.seating.names import clean_name
from chevalet.match.seating.seats import HUMAN
from chevalet.match.seating.tokens import derived_match_id, hashed
from chevalet.match.setup import make_setup
from chevalet.server.db import listings
from chevalet.server.db.club import access, circles, results, seasons, tournaments
from chevalet.server.http import answers
from chevalet.server.http.answers import answer
from chevalet.server.http.callers import SignedIn
from chevalet.server.http.credentials import Key, token_for
from chevalet.server.http.links import link_to, qr_code
from chevalet.server.http.refusals import REFUSALS
from chevalet.server.live import challenges
from chevalet.server.live.services import Services, services_of
from chevalet.server.work.allowances import caller_of
from chevalet.support.errors import ChevaletError, refusal

router = APIRouter(prefix="/api/circles", tags=["circles"], responses=REFUSALS)
TABLES_SHOWN = 200
RESULTS_SHOWN = 20
TOURNAMENTS_SHOWN = 10


class NewCircle(BaseModel):
    name: Title


class CircleChange(BaseModel):
    """What is left out stays as it is. A `setup` of null forgets the saved rules, and an `evening_at` the date."""

    name: Title | None = None
    setup: bodies.TableSetup | None = None
    evening_at: float | None = Field(
        None, strict=True, allow_inf_nan=False, description="When the next evening begins, in seconds since 1970."
    )


class NewChallenge(BaseModel):
    player: str
    slow: StrictBool = Field(False, description="Whether a turn may take a day.")


class Invited(BaseModel):
    invite: str


class NewInvite(BaseModel):
    keep: StrictBool = Field(False, description="Whether the links that were given out before go on working.")


class Role(BaseModel):
    organiser: StrictBool


class Successor(BaseModel):
    player: str


class NewSeason(BaseModel):
    name: Title | None = None


class CircleId(TypedDict):
    id: str


class CircleInvite(answers.Invitation):
    """`invite` is the secret, and `url` the link that holds it."""

    invite: str


class CreatedCircle(CircleId, CircleInvite):
    pass


class OpenTable(listings.Listed):
    """`host_here` says whether its host has it open, on any server."""

    host_here: bool


class Circle(TypedDict):
    """`you` is the caller's id, and `organiser` whether they are one. `standings` are those of `season`.

    `challenges` are the caller's own, made or received. `evening_at` is when the next evening begins.
    """

    id: str
    name: str
    you: str
    organiser: bool
    setup: SetupFields | None
    members: list[Member]
    season: Season
    standings: list[SeasonLine]
    evening_at: float | None
    challenges: list[my_tables.MyTable]
    open_tables: list[OpenTable]
    results: list[MatchSummary]
    tournaments: list[TournamentSummary]


def setup_fields(kits: Kits, setup: bodies.TableSetup, seats: int) -> SetupFields:
    """Return a setup as it is saved, or refuse it if a table of that many could not be made with it."""
    fields = setup.model_dump(include=set(bodies.TableSetup.model_fields))
    made = make_setup(kits, seats, **fields)
    return fields | {"game": made["game"], "rounds": made["rounds"]}


async def note_presence(services: Services, membership: access.Membership) -> None:
    if (now := time.time()) - membership.seen_at >= NOTE_SECONDS:
        with suppress(ChevaletError):  # The database is busy. The next look will do it.
            await services.database.write(access.note_presence, membership, now)


def _invitation(request: Request, invite: str) -> CircleInvite:
    url = link_to(request, f"/c#join={invite}")
    return {"invite": invite, "url": url, "qr": qr_code(url)}


def _open_table(listed: listings.Listed) -> OpenTable:
    first_person = next((at for at, seat in enumerate(listed["seats"]) if seat["kind"] == HUMAN), 0)
    return {**listed, "host": listed.get("host", first_person), "host_here": False}


def read_circle(connection: Connection, circle_id: str, caller: str) -> tuple[Circle, access.Membership]:
    """Every query here is bounded by the circle's own size, whatever else the database holds."""
    membership = access.require_member(connection, circle_id, caller)
    name, setup, number = circles.describe(connection, circle_id)
    season = seasons.read(connection, circle_id, number)
    own = listings.challenges_of(connection, caller, circle_id)
    circle: Circle = {
        "id": circle_id,
        "name": name,
        "you": caller,
        "organiser": membership.organiser,
        "setup": setup,
        "members": circles.members(connection, circle_id, caller, time.time()),
        "season": {"number": number, "name": season["name"], "started_at": season["started_at"]},
        "standings": season["standings"],
        "evening_at": circles.next_evening(connection, circle_id),
        "challenges": my_tables.in_order(my_tables.unfinished(it, seat, None) for it, seat in own),
        "open_tables": [_open_table(it) for it in listings.of_circle(connection, circle_id)[:TABLES_SHOWN]],
        "results": results.of_circle(connection, circle_id, RESULTS_SHOWN),
        "tournaments": tournaments.of_circle(connection, circle_id, caller, TOURNAMENTS_SHOWN),
    }
    return circle, membership


@router.post("", response_model=CreatedCircle)
async def create_circle(request: Request, body: NewCircle, player: SignedIn, key: Key) -> Response:
    """Create a circle. The caller is its organiser."""
    services, name = services_of(request), clean_name(body.name)
    invite = token_for(key, player, "circle", name)
    circle_id = derived_match_id(invite)
    services.creations.spend(caller_of(request.scope))
    invitation = _invitation(request, invite)
    await services.database.write(circles.create, circle_id, player.id, name, hashed(invite) or "", time.time())
    return answer(CreatedCircle(id=circle_id, **invitation))


@router.post("/join", response_model=CircleId)
async def join_circle(request: Request, body: Invited, player: SignedIn) -> Response:
    """Become a member of the circle that an invitation is for."""
    invite_hash = hashed(body.invite.strip()) or ""
    circle_id = await services_of(request).database.write(circles.join, invite_hash, player.id, time.time())
    return answer(CircleId(id=circle_id))


@router.get("/{circle_id}", response_model=Circle)
async def get_circle(request: Request, circle_id: str, player: SignedIn) -> Response:
    """Get all that a circle's page shows (members). The caller counts as here for the next minute or so."""
    services = services_of(request)
    circle, membership = await services.database.read(read_circle, circle_id, player.id)
    await note_presence(services, membership)
    for table in circle["open_tables"]:
        table["host_here"] = table["host"] in services.hub.present(table["id"])
    return answer(circle)


@router.put("/{circle_id}", response_model=answers.Done)
async def change_circle(request: Request, circle_id: str, body: CircleChange, player: SignedIn) -> Response:
    """Rename a circle, save the rules that its tables start from, or set its next evening (organiser)."""
    services = services_of(request)
    changes: dict[str, object] = {} if body.name is None else {"name": clean_name(body.name)}
    if "setup" in body.model_fields_set:
        changes["setup"] = body.setup and setup_fields(services.kits, body.setup, seats=2)
    if "evening_at" in body.model_fields_set:
        ahead = 0 if body.evening_at is None else body.evening_at - time.time()
        if not -EVENING_SECONDS < ahead < FURTHEST_EVENING_DAYS * DAY:
            raise refusal("bad_evening")
        changes["evening_at"] = body.evening_at
    await services.database.write(circles.change, circle_id, player.id, changes)
    return answer(answers.Done())


@router.post("/{circle_id}/challenges", response_model=answers.FoundTable)
async def challenge(request: Request, circle_id: str, body: NewChallenge, player: SignedIn, key: Key) -> Response:
    """Challenge a member, by the circle's rules. If either of you is challenging the other already, get that match."""
    services = services_of(request)
    services.creations.spend(caller_of(request.scope))
    match_id = await challenges.challenge(services, circle_id, player, body.player, body.slow, key)
    return answer(answers.FoundTable(id=match_id))


@router.post("/{circle_id}/invite", response_model=CircleInvite)
async def new_invite(
    request: Request, circle_id: str, player: SignedIn, key: Key, body: NewInvite | None = None
) -> Response:
    """Get a new link (organiser). The earlier ones stop working, unless you `keep` them."""
    keep = body is not None and body.keep
    invite = token_for(key, player, "invite", circle_id, keep)
    invitation = _invitation(request, invite)
    database = services_of(request).database
    await database.write(circles.add_invite, circle_id, player.id, hashed(invite) or "", time.time(), keep)
    return answer(invitation)


@router.put("/{circle_id}/members/{player_id}", response_model=answers.Done)
async def set_role(request: Request, circle_id: str, player_id: str, body: Role, player: SignedIn) -> Response:
    """Make a member an organiser, or an ordinary member again (organiser)."""
    await services_of(request).database.write(circles.set_organiser, circle_id, player.id, player_id, body.organiser)
    return answer(answers.Done())


@router.delete("/{circle_id}/members/{player_id}", response_model=answers.Done)
async def remove_member(request: Request, circle_id: str, player_id: str, player: SignedIn) -> Response:
    """Remove a member (organiser), or leave the circle yourself."""
    await services_of(request).database.write(circles.remove, circle_id, player.id, player_id, time.time())
    return answer(answers.Done())


@router.post("/{circle_id}/members/{player_id}/attach", response_model=answers.Done)
async def attach_member(
    request: Request, circle_id: str, player_id: str, body: Successor, player: SignedIn
) -> Response:
    """Give the membership of somebody who lost their player to the new one that they joined as (organiser)."""
    services = services_of(request)
    heir = await services.database.write(circles.attach, circle_id, player.id, player_id, body.player, time.time())
    await services.organising.hand_over_seats(circle_id, player_id, heir)
    return answer(answers.Done())


@router.post("/{circle_id}/seasons", response_model=Season)
async def start_season(request: Request, circle_id: str, player: SignedIn, body: NewSeason | None = None) -> Response:
    """Start a new season, with empty standings (organiser)."""
    name = None if body is None or body.name is None else clean_name(body.name)
    return answer(await services_of(request).database.write(seasons.start, circle_id, player.id, name, time.time()))


@router.get("/{circle_id}/seasons/{number}", response_model=SeasonStandings)
async def get_season(request: Request, circle_id: str, number: int, player: SignedIn) -> Response:
    """Get the standings of this season or an earlier one (members)."""

    def read(connection: Connection) -> SeasonStandings:
        access.require_member(connection, circle_id, player.id)
        return seasons.read(connection, circle_id, number)

    return answer(await services_of(request).database.read(read))
