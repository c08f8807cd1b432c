"""The players of a tournament, and their running totals. Whoever changes them holds the circle's lock."""

from sqlalchemy import ColumnElement, Connection, Table, delete, insert, select, update

from chevalet.club.circles import Entrant
from chevalet.club.standings import ranked
from chevalet.server.db.queries import dicts
from chevalet.server.db.schema.circles import ENTRIES, PLACINGS, TOURNAMENTS
from chevalet.server.db.schema.players import PLAYERS


def enter(connection: Connection, tournament_id: str, players: list[str]) -> None:
    blank = {"tournament_id": tournament_id, "present": True, "played": 0, "wins": 0, "points": 0}
    connection.execute(insert(ENTRIES), [blank | {"player_id": it} for it in players])


def add(connection: Connection, tournament_id: str, player_id: str, played: int, wins: int, points: int) -> None:
    columns = ENTRIES.c
    totals = {"played": columns.played + played, "wins": columns.wins + wins, "points": columns.points + points}
    connection.execute(update(ENTRIES).filter_by(tournament_id=tournament_id, player_id=player_id).values(totals))


def presence(connection: Connection, tournament_id: str) -> dict[str, bool]:
    rows = connection.execute(select(ENTRIES.c.player_id, ENTRIES.c.present).filter_by(tournament_id=tournament_id))
    return {row.player_id: row.present for row in rows}


def standings(connection: Connection, tournament_id: str) -> list[Entrant]:
    totals = ENTRIES.c["played", "wins", "points", "present"]
    lines = select(PLAYERS.c.id.label("player"), PLAYERS.c.name, PLAYERS.c.face, *totals).join_from(ENTRIES, PLAYERS)
    return ranked(dicts(connection, lines.where(ENTRIES.c.tournament_id == tournament_id)))


def _in_circle(table: Table, circle_id: str) -> ColumnElement[bool]:
    return table.c.tournament_id.in_(select(TOURNAMENTS.c.id).filter_by(circle_id=circle_id))


def withdraw(connection: Connection, circle_id: str, player_id: str) -> None:
    """Seat a player at no further stage of a circle's tournaments."""
    unfinished = select(TOURNAMENTS.c.id).filter_by(circle_id=circle_id).where(TOURNAMENTS.c.status != "finished")
    own = update(ENTRIES).filter_by(player_id=player_id).where(ENTRIES.c.tournament_id.in_(unfinished))
    connection.execute(own.values(present=False))


def hand_over(connection: Connection, circle_id: str, lost: str, successor: str) -> None:
    """Give one member's entries and seats to another. Where both were entered, their totals are added up."""
    taken = delete(ENTRIES).filter_by(player_id=lost).where(_in_circle(ENTRIES, circle_id)).returning(ENTRIES)
    for row in connection.execute(taken).all():
        own = {"tournament_id": row.tournament_id, "player_id": successor}
        present = connection.scalar(select(ENTRIES.c.present).filter_by(**own))
        if present is None:
            enter(connection, row.tournament_id, [successor])
        connection.execute(update(ENTRIES).filter_by(**own).values(present=bool(present or row.present)))
        add(connection, row.tournament_id, successor, row.played, row.wins, row.points)
        connection.execute(update(TOURNAMENTS).filter_by(id=row.tournament_id).values(plan=None))
    seats = update(PLACINGS).filter_by(player_id=lost).where(_in_circle(PLACINGS, circle_id))
    connection.execute(seats.values(player_id=successor))


def forget_player(connection: Connection, player_id: str) -> None:
    entered = select(ENTRIES.c.tournament_id).filter_by(player_id=player_id)
    connection.execute(update(TOURNAMENTS).where(TOURNAMENTS.c.id.in_(entered)).values(plan=None))
    connection.execute(update(PLACINGS).filter_by(player_id=player_id).values(player_id=None))
    connection.execute(delete(ENTRIES).filter_by(player_id=player_id))
