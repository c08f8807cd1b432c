"""A tournament evening: its players, its stages and its standings."""

import time
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, StrictBool, StrictInt
from sqlalchemy import Connection
from typing_extensions import TypedDict

from chevalet.api import bodies
from chevalet.api.bodies import Title
from chevalet.club import seating, swiss
from chevalet.club.circles import FEWEST_ENTRANTS, MAX_STAGES, MOST_ENTRANTS, Pairing, Stage, Tournament
from chevalet.club.spreadsheet import standings_csv
from chevalet.match.seating.names import clean_name
from chevalet.match.seating.tokens import derived_match_id, new_match_id, new_token
from chevalet.server.db.club import stages, tournaments
from chevalet.server.http import answers
from chevalet.server.http.answers import answer, while_wanted
from chevalet.server.http.callers import SignedIn
from chevalet.server.http.credentials import Key, token_for
from chevalet.server.http.refusals import REFUSALS, language_of
from chevalet.server.http.routes.circles import note_presence, setup_fields
from chevalet.server.live.services import services_of
from chevalet.server.work.allowances import caller_of
from chevalet.support.errors import refusal

router = APIRouter(prefix="/api", tags=["tournaments"], responses=REFUSALS)
StageNumber = Annotated[StrictInt, Field(ge=1, le=MAX_STAGES)]


class NewTournament(bodies.TableSetup):
    name: Title | None = None
    players: Annotated[list[str], Field(min_length=FEWEST_ENTRANTS, max_length=MOST_ENTRANTS)]
    table_size: Annotated[StrictInt, Field(examples=[4])]
    stages: StageNumber
    pairing: Pairing = Field("draw", description="With `results`, each stage but the first is seated by the standings.")


class NewStage(BaseModel):
    stage: StageNumber | None = Field(None, description="The stage that is meant. If it has begun, it is only shown.")


class Attendance(BaseModel):
    present: StrictBool


class TournamentId(TypedDict):
    id: str


@router.post("/circles/{circle_id}/tournaments", response_model=TournamentId)
async def create_tournament(
    request: Request, circle_id: str, body: NewTournament, player: SignedIn, key: Key
) -> Response:
    """Create a tournament between members (organiser). The organiser need not be one of the players."""
    services = services_of(request)
    if len(set(body.players)) < len(body.players):
        raise refusal("entered_twice")
    name = None if body.name is None else clean_name(body.name)
    setup = setup_fields(services.kits, body, body.table_size)
    terms = tournaments.Terms(name, body.players, body.table_size, body.stages, setup, body.pairing)
    tournament_id = derived_match_id(token_for(key, player, "tournament", circle_id, terms))
    services.creations.spend(caller_of(request.scope))
    await services.database.write(tournaments.create, tournament_id, circle_id, player.id, terms, time.time())
    return answer(TournamentId(id=tournament_id))


@router.get("/tournaments/{tournament_id}", response_model=Tournament)
async def get_tournament(request: Request, tournament_id: str, player: SignedIn) -> Response:
    """Get the standings, the tables of the latest stage, and your own table (members)."""
    services = services_of(request)
    tournament, membership = await services.database.read(tournaments.find, tournament_id, player.id)
    if tournament.dealt < tournament.stage:
        await services.organising.deal(tournament_id, player.id)
    await note_presence(services, membership)
    return answer(await services.database.read(tournaments.read, tournament_id, player.id))


# With a response class for CSV, the schema would say that the route's refusals are CSV too.
@router.get(
    "/tournaments/{tournament_id}/standings.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {"schema": {"type": "string"}}}}},
)
async def get_spreadsheet(
    request: Request, tournament_id: str, player: SignedIn, language: Literal["en", "fr"] | None = None
) -> Response:
    """Get the standings for a spreadsheet of your language: with commas in English, semicolons in French (members)."""
    tournament = await services_of(request).database.read(tournaments.read, tournament_id, player.id)
    headers = {"Content-Disposition": 'attachment; filename="standings.csv"', "Vary": "Accept-Language"}
    text = standings_csv(tournament["standings"], language or language_of(request))
    return Response(text, headers=headers, media_type="text/csv")


@router.post("/tournaments/{tournament_id}/stages", response_model=Stage)
async def start_stage(
    request: Request, tournament_id: str, player: SignedIn, key: Key, body: NewStage | None = None
) -> Response:
    """Seat those who are present, and deal at every table (organiser)."""
    services, wanted = services_of(request), body.stage if body else None
    # The id of the stage's first table comes from the key, which is how the same request finds its stage again.
    first_table = derived_match_id(token_for(key, player, "stage", tournament_id, wanted))

    def next_draw(connection: Connection) -> stages.Draw | None:
        nonlocal wanted
        tournament = tournaments.find_as_organiser(connection, tournament_id, player.id)
        wanted = stages.of_table(connection, first_table) or wanted
        return stages.next_draw(connection, tournament, wanted)

    def seat(connection: Connection, draw: stages.Draw, plan: list[seating.Seating]) -> None:
        tournaments.lock_as_organiser(connection, tournament_id, player.id)
        if next_draw(connection) == draw:
            ids = iter([first_table])
            stages.seat(connection, tournament_id, draw.stage, plan, lambda: next(ids, None) or new_match_id())

    # The search is too slow to hold a lock for. If somebody arrives or leaves meanwhile, it is done again.
    while draw := await services.database.read(next_draw):
        wanted = draw.stage
        errands, terms = services.pools.errands, (draw.players, draw.table_size)
        if draw.by_results:
            plan = [await while_wanted(request, errands.run(swiss.seating, *terms, draw.past))]
        else:
            by_lot = (*terms, draw.stages_left, draw.past, new_token())
            plan = draw.plan or await while_wanted(request, errands.run(seating.plan, *by_lot))
        await services.database.write(seat, draw, plan)
    assert wanted is not None
    await services.organising.deal(tournament_id, player.id)
    return answer(await services.database.read(stages.read, tournament_id, wanted))


@router.put("/tournaments/{tournament_id}/players/{player_id}", response_model=answers.Done)
async def set_attendance(
    request: Request, tournament_id: str, player_id: str, body: Attendance, player: SignedIn
) -> Response:
    """Enter a member who has arrived, or mark one absent (organiser)."""
    services = services_of(request)
    table = await services.database.write(tournaments.set_present, tournament_id, player.id, player_id, body.present)
    if table:
        await services.organising.attend(table, player.id, player_id, body.present, services.hub.present(table))
    return answer(answers.Done())


@router.post("/tournaments/{tournament_id}/tables/{table_id}/end", response_model=answers.Done)
async def end_table(request: Request, tournament_id: str, table_id: str, player: SignedIn) -> Response:
    """End a table now, on the rounds that were played and the racks as they stand (organiser)."""
    await services_of(request).organising.end(tournament_id, player.id, table_id)
    return answer(answers.Done())


@router.post("/tournaments/{tournament_id}/end", response_model=answers.Done)
async def end_tournament(request: Request, tournament_id: str, player: SignedIn) -> Response:
    """Finish a tournament without the stages that have not begun (organiser)."""
    await services_of(request).database.write(tournaments.finish, tournament_id, player.id)
    return answer(answers.Done())
