"""The players of a tournament, and their standings. Whoever changes them holds the circle's lock."""

from sqlalchemy import ColumnElement, Connection, Table, delete, insert, select, update

from chevalet.club.circles import Entrant
from chevalet.club.standings import Placing, of_tournament
from chevalet.server.db.queries import dicts
from chevalet.server.db.schema.circles import ENTRIES, PLACINGS, TOURNAMENTS
from chevalet.server.db.schema.players import PLAYERS

BYE = 0  # The number of the table at which nobody plays.


def enter(connection: Connection, tournament_id: str, players: list[str]) -> None:
    rows = [{"tournament_id": tournament_id, "player_id": it, "present": True} for it in players]
    connection.execute(insert(ENTRIES), rows)


def presence(connection: Connection, tournament_id: str) -> dict[str, bool]:
    rows = connection.execute(select(ENTRIES.c.player_id, ENTRIES.c.present).filter_by(tournament_id=tournament_id))
    return {row.player_id: row.present for row in rows}


def standings(connection: Connection, tournament_id: str) -> list[Entrant]:
    query = select(PLAYERS.c.id.label("player"), *PLAYERS.c["name", "face"], ENTRIES.c.present)
    lines = dicts(connection, query.join_from(ENTRIES, PLAYERS).where(ENTRIES.c.tournament_id == tournament_id))
    seats = select(*PLACINGS.c["player_id", "stage", "won", "total"], PLACINGS.c.number == BYE, PLACINGS.c.forfeited)
    placings = map(Placing._make, connection.execute(seats.filter_by(tournament_id=tournament_id)))
    return of_tournament({it["player"]: it | {"played": 0, "wins": 0, "points": 0} for it in lines}, placings)


def _in_circle(table: Table, circle_id: str) -> ColumnElement[bool]:
    return table.c.tournament_id.in_(select(TOURNAMENTS.c.id).filter_by(circle_id=circle_id))


def withdraw(connection: Connection, circle_id: str, player_id: str) -> None:
    """Seat a player at no further stage of a circle's tournaments."""
    unfinished = select(TOURNAMENTS.c.id).filter_by(circle_id=circle_id).where(TOURNAMENTS.c.status != "finished")
    own = update(ENTRIES).filter_by(player_id=player_id).where(ENTRIES.c.tournament_id.in_(unfinished))
    connection.execute(own.values(present=False))


def hand_over(connection: Connection, circle_id: str, lost: str, successor: str) -> None:
    """Give one member's entries and seats to another."""
    taken = delete(ENTRIES).filter_by(player_id=lost).where(_in_circle(ENTRIES, circle_id)).returning(ENTRIES)
    for row in connection.execute(taken).all():
        own = {"tournament_id": row.tournament_id, "player_id": successor}
        present = connection.scalar(select(ENTRIES.c.present).filter_by(**own))
        if present is None:
            enter(connection, row.tournament_id, [successor])
        connection.execute(update(ENTRIES).filter_by(**own).values(present=bool(present or row.present)))
        connection.execute(update(TOURNAMENTS).filter_by(id=row.tournament_id).values(plan=None))
    seats = update(PLACINGS).filter_by(player_id=lost).where(_in_circle(PLACINGS, circle_id))
    connection.execute(seats.values(player_id=successor))


def forget_player(connection: Connection, player_id: str) -> None:
    entered = select(ENTRIES.c.tournament_id).filter_by(player_id=player_id)
    connection.execute(update(TOURNAMENTS).where(TOURNAMENTS.c.id.in_(entered)).values(plan=None))
    connection.execute(update(PLACINGS).filter_by(player_id=player_id).values(player_id=None))
    connection.execute(delete(ENTRIES).filter_by(player_id=player_id))
