"""The stages of a tournament: who sits where.

A stage is stored first and its matches are created afterwards, under ids that are stored with it. So if a server
stops in between, any other can finish the job.
"""

from collections.abc import Callable
from itertools import groupby
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Row, case, insert, select, update

from chevalet.club.circles import Stage, TournamentSeat
from chevalet.club.seating import Seating
from chevalet.server.db.club import entries
from chevalet.server.db.schema.circles import PLACINGS, TOURNAMENTS
from chevalet.server.db.schema.players import PLAYERS
from chevalet.support.errors import refusal

_IN_ORDER = (PLACINGS.c.stage, PLACINGS.c.number, PLACINGS.c.seat)


class Draw(NamedTuple):
    """What the seating of the next stage rests on. `plan` is empty unless one was made for these very players.

    If it is `by_results`, they come in the order of the standings.
    """

    stage: int
    stages_left: int
    table_size: int
    players: list[str]
    past: list[list[str]]
    plan: list[Seating]
    by_results: bool


def read(connection: Connection, tournament_id: str, stage: int) -> Stage:
    rows = connection.execute(
        select(*PLACINGS.c["number", "table_id", "sheet_id", "player_id", "total", "won"], *PLAYERS.c["name", "face"])
        .outerjoin_from(PLACINGS, PLAYERS)
        .where(PLACINGS.c.tournament_id == tournament_id, PLACINGS.c.stage == stage)
        .order_by(*_IN_ORDER)
    )
    found: Stage = {"stage": stage, "tables": [], "byes": []}
    for (number, table_id, sheet_id), table in groupby(rows, lambda it: (it.number, it.table_id, it.sheet_id)):
        seats = [
            TournamentSeat(player=it.player_id, name=it.name, face=it.face, total=it.total, won=it.won) for it in table
        ]
        players = [it["player"] for it in seats if it["player"]]
        if number == entries.BYE:
            found["byes"] = players
        else:
            found["tables"].append(
                {
                    "id": table_id,
                    "number": number,
                    "status": "playing" if seats[0]["total"] is None else "finished",
                    "players": players,
                    "seats": seats,
                    "sheet": sheet_id,
                }
            )
    return found


def of_table(connection: Connection, table_id: str) -> int | None:
    """Return the stage that a match was seated for, if it was."""
    stage: int | None = connection.scalar(select(PLACINGS.c.stage).filter_by(table_id=table_id).limit(1))
    return stage


def progress_of(connection: Connection, table_id: str) -> tuple[bool, bool]:
    """Say whether a table has yet to give its result, and whether a stage has been seated since its own."""
    query = select(PLACINGS.c.total.is_(None), PLACINGS.c.stage != TOURNAMENTS.c.stage).join_from(PLACINGS, TOURNAMENTS)
    row = connection.execute(query.where(PLACINGS.c.table_id == table_id).limit(1)).first()
    return (row[0], row[1]) if row else (False, False)


def next_draw(connection: Connection, tournament: Row[Any], wanted: int | None) -> Draw | None:
    """Return what is needed to seat the next stage, or None if the stage that is `wanted` has been seated."""
    if wanted is not None and wanted <= tournament.stage:
        return None
    if tournament.status == "finished":
        raise refusal("tournament_over")
    if tournament.status == "playing" or wanted not in (None, tournament.stage + 1):
        raise refusal("stage_not_over")
    players = [it["player"] for it in entries.standings(connection, tournament.id) if it["present"]]
    if len(players) < 2:
        raise refusal("too_few_present")
    seats = connection.execute(select(PLACINGS).filter_by(tournament_id=tournament.id).order_by(*_IN_ORDER))
    past = [[it.player_id or "?" for it in table] for _, table in groupby(seats, lambda it: (it.stage, it.number))]
    plan = orjson.loads(connection.scalar(select(TOURNAMENTS.c.plan).filter_by(id=tournament.id)) or "[]")
    by_results = tournament.pairing == "results" and tournament.stage > 0
    if plan and sorted(player for table in plan[0] for player in table) != sorted(players):
        plan = []
    left = 1 if tournament.pairing == "results" else tournament.stages - tournament.stage
    return Draw(tournament.stage + 1, left, tournament.table_size, players, past, plan, by_results)


def seat(
    connection: Connection, tournament_id: str, stage: int, plan: list[Seating], new_id: Callable[[], str]
) -> None:
    """Store the first seating of a plan as a stage, and keep the rest."""
    rows: list[dict[str, object]] = []
    number = 0
    for players in plan[0]:
        if len(players) == 1:
            table: dict[str, object] = {"number": entries.BYE, "table_id": None, "won": True, "total": 0}
        else:
            number += 1
            table = {"number": number, "table_id": new_id(), "won": False, "total": None}
        shared = {"tournament_id": tournament_id, "stage": stage, "forfeited": False, **table}
        rows += [{**shared, "seat": at, "player_id": player} for at, player in enumerate(players)]
    connection.execute(insert(PLACINGS), rows)
    seated = {"stage": stage, "status": "playing", "plan": orjson.dumps(plan[1:]).decode()}
    connection.execute(update(TOURNAMENTS).filter_by(id=tournament_id).values(seated))


def mark_dealt(connection: Connection, tournament_id: str, stage: int) -> None:
    connection.execute(update(TOURNAMENTS).filter_by(id=tournament_id, stage=stage).values(dealt=stage))


def close_if_over(connection: Connection, tournament_id: str, stage: int) -> None:
    playing = select(PLACINGS.c.seat).filter_by(tournament_id=tournament_id, stage=stage, total=None)
    if connection.execute(playing.limit(1)).first() is None:
        status = case((TOURNAMENTS.c.stages == stage, "finished"), else_="stage_over")
        connection.execute(update(TOURNAMENTS).filter_by(id=tournament_id).values(status=status, dealt=stage))
