"""A tournament, from its creation to its last result. `caller` is always the id of the player who asks."""

from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Row, insert, select, update

from chevalet.club.circles import MAX_TOURNAMENTS, MOST_ENTRANTS, Pairing, SetupFields, Tournament, TournamentSummary
from chevalet.club.shapes import MatchSummary
from chevalet.club.standings import has_played, scores
from chevalet.server.db.club import access, entries, stages
from chevalet.server.db.queries import count_of
from chevalet.server.db.schema.circles import CIRCLES, ENTRIES, MEMBERS, PLACINGS, TOURNAMENTS
from chevalet.support.errors import refusal

_WITHOUT_PLAN = [column for column in TOURNAMENTS.c if column.name != "plan"]


class Terms(NamedTuple):
    """What the organiser chooses."""

    name: str | None
    players: list[str]
    table_size: int
    stages: int
    setup: SetupFields
    pairing: Pairing


def find(connection: Connection, tournament_id: str, caller: str) -> tuple[Row[Any], access.Membership]:
    """Return a tournament's row and the caller's membership of its circle. For anybody else there is no such thing."""
    query = select(*_WITHOUT_PLAN).filter_by(id=tournament_id)
    tournament = connection.execute(query).first() if access.is_id(tournament_id) else None
    if tournament and (membership := access.find(connection, tournament.circle_id, caller)):
        return tournament, membership
    raise refusal("no_such_tournament")


def find_as_organiser(connection: Connection, tournament_id: str, caller: str) -> Row[Any]:
    tournament, membership = find(connection, tournament_id, caller)
    if not membership.organiser:
        raise refusal("not_organiser")
    return tournament


def lock_as_organiser(connection: Connection, tournament_id: str, caller: str) -> Row[Any]:
    access.lock(connection, find_as_organiser(connection, tournament_id, caller).circle_id)
    return find_as_organiser(connection, tournament_id, caller)


def create(connection: Connection, tournament_id: str, circle_id: str, caller: str, terms: Terms, now: float) -> None:
    """Create a tournament, unless it exists already."""
    access.lock_as_organiser(connection, circle_id, caller)
    if connection.scalar(select(TOURNAMENTS.c.id).filter_by(id=tournament_id)):
        return
    if not set(terms.players) <= set(connection.scalars(select(MEMBERS.c.player_id).filter_by(circle_id=circle_id))):
        raise refusal("not_all_members")
    if count_of(connection, TOURNAMENTS, circle_id=circle_id) >= MAX_TOURNAMENTS:
        raise refusal("too_many_tournaments", limit=MAX_TOURNAMENTS)
    connection.execute(
        insert(TOURNAMENTS).values(
            id=tournament_id,
            circle_id=circle_id,
            name=terms.name,
            setup=orjson.dumps(terms.setup).decode(),
            table_size=terms.table_size,
            stages=terms.stages,
            pairing=terms.pairing,
            stage=0,
            dealt=0,
            status="waiting",
            created_at=now,
        )
    )
    entries.enter(connection, tournament_id, terms.players)


def _summary(connection: Connection, tournament: Row[Any], caller: str) -> TournamentSummary:
    table, sheet = _table_of(connection, tournament, caller)
    return {
        "id": tournament.id,
        "name": tournament.name,
        "game": orjson.loads(tournament.setup)["game"],
        "status": tournament.status,
        "stage": tournament.stage,
        "stages": tournament.stages,
        "created_at": tournament.created_at,
        "your_table": table,
        "your_sheet": sheet,
    }


def _table_of(connection: Connection, tournament: Row[Any], player_id: str) -> tuple[str | None, str | None]:
    """Return the match that a player has to go to, once it exists, or the sheet that has taken its place."""
    if tournament.status != "playing" or tournament.dealt < tournament.stage:
        return None, None
    own = {"tournament_id": tournament.id, "stage": tournament.stage, "player_id": player_id, "total": None}
    seat = connection.execute(select(*PLACINGS.c["table_id", "sheet_id"]).filter_by(**own)).first()
    return (None if seat.sheet_id else seat.table_id, seat.sheet_id) if seat else (None, None)


def of_circle(connection: Connection, circle_id: str, caller: str, limit: int) -> list[TournamentSummary]:
    """List a circle's latest tournaments, the newest first."""
    latest = select(*_WITHOUT_PLAN).filter_by(circle_id=circle_id).order_by(TOURNAMENTS.c.created_at.desc())
    return [_summary(connection, it, caller) for it in connection.execute(latest.limit(limit)).all()]


def read(connection: Connection, tournament_id: str, caller: str) -> Tournament:
    tournament, membership = find(connection, tournament_id, caller)
    stage = stages.read(connection, tournament_id, tournament.stage)
    return {
        **_summary(connection, tournament, caller),
        "circle": tournament.circle_id,
        "circle_name": connection.scalar(select(CIRCLES.c.name).filter_by(id=tournament.circle_id)) or "",
        "you": caller,
        "organiser": membership.organiser,
        "table_size": tournament.table_size,
        "pairing": tournament.pairing,
        "tables": stage["tables"],
        "byes": stage["byes"],
        "standings": entries.standings(connection, tournament_id),
    }


def set_present(connection: Connection, tournament_id: str, caller: str, player_id: str, present: bool) -> str | None:
    """Say whether a member is seated from the next stage on. Return the match that they are in now, if any."""
    tournament = lock_as_organiser(connection, tournament_id, caller)
    if tournament.status == "finished":
        raise refusal("tournament_over")
    entered = entries.presence(connection, tournament_id)
    if (present or player_id not in entered) and not access.find(connection, tournament.circle_id, player_id):
        raise refusal("no_such_member")
    if player_id in entered:
        own = update(ENTRIES).filter_by(tournament_id=tournament_id, player_id=player_id)
        connection.execute(own.values(present=present))
    elif present:
        if len(entered) >= MOST_ENTRANTS:
            raise refusal("tournament_full", limit=MOST_ENTRANTS)
        entries.enter(connection, tournament_id, [player_id])
    return _table_of(connection, tournament, player_id)[0]


def welcome_back(connection: Connection, circle_id: str, tournament_id: str, player_id: str) -> None:
    """Undo the absence of a player who takes their seat back. One who is no longer a member is not seated again."""
    if access.lock(connection, circle_id) and access.find(connection, circle_id, player_id):
        entry = update(ENTRIES).filter_by(tournament_id=tournament_id, player_id=player_id)
        connection.execute(entry.values(present=True))


def require_table(connection: Connection, tournament_id: str, caller: str, table_id: str) -> bool:
    """Refuse unless the caller may end this table, and say whether it is still being played."""
    find_as_organiser(connection, tournament_id, caller)
    query = select(PLACINGS.c.total).filter_by(tournament_id=tournament_id, table_id=table_id)
    if not (access.is_id(table_id) and (seat := connection.execute(query).first())):
        raise refusal("no_such_table")
    return seat.total is None


def void_table(connection: Connection, tournament_id: str, caller: str, table_id: str) -> None:
    """Close a table as one that nobody played."""
    tournament = lock_as_organiser(connection, tournament_id, caller)
    awaited = update(PLACINGS).filter_by(table_id=table_id, total=None)
    if connection.execute(awaited.values(total=0, forfeited=True)).rowcount:
        stages.close_if_over(connection, tournament_id, tournament.stage)


def finish(connection: Connection, tournament_id: str, caller: str) -> None:
    """Drop the stages that have not begun."""
    tournament = lock_as_organiser(connection, tournament_id, caller)
    if tournament.status == "playing":
        raise refusal("stage_not_over")
    finished = {"status": "finished", "stages": tournament.stage, "plan": None}
    connection.execute(update(TOURNAMENTS).filter_by(id=tournament_id).values(finished))


def count(connection: Connection, summary: MatchSummary) -> None:
    """Add a match that has just ended to its tournament, if it has one. The stage ends with its last table."""
    tournament_id = summary["tournament"]
    if not (tournament_id and summary["circle"] and access.lock(connection, summary["circle"])):
        return
    table = {"tournament_id": tournament_id, "sheet_id" if "sheet" in summary else "table_id": summary["id"]}
    seats = connection.execute(select(PLACINGS).filter_by(**table, total=None)).all()
    scored = scores(summary["seats"])
    for seat in seats:
        won, points = scored[seat.seat]
        own = update(PLACINGS).filter_by(**table, seat=seat.seat)
        connection.execute(own.values(won=won, total=points, forfeited=not has_played(summary["seats"][seat.seat])))
    if seats:
        stages.close_if_over(connection, tournament_id, seats[0].stage)


def take_back(connection: Connection, tournament_id: str, table_id: str) -> None:
    """Undo the result of a table of the latest stage, which then waits for it again. The circle has to be locked."""
    connection.execute(update(PLACINGS).filter_by(table_id=table_id).values(won=False, total=None))
    connection.execute(update(TOURNAMENTS).filter_by(id=tournament_id).values(status="playing"))
