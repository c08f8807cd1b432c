"""Lines of chat that players have reported. A report has a copy of its line, and so can outlive the match."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select, update
from typing_extensions import TypedDict

from chevalet.match.seating.seats import Seat
from chevalet.match.seating.tokens import derived_match_id
from chevalet.server.db.club import players
from chevalet.server.db.owner import deeds
from chevalet.server.db.queries import count_of, dicts
from chevalet.server.db.schema.matches import CHAT, MATCHES, REPORTS
from chevalet.server.db.schema.players import PLAYERS
from chevalet.support.errors import refusal

MOST_WAITING = 500
MOST_FROM_ONE = 20  # Of those, from one player or from one table.
_IS_WAITING = REPORTS.c.text != ""


class Named(TypedDict):
    """`player` is null for somebody who has only a seat. Both are null for a reporter who is forgotten."""

    name: str | None
    player: str | None


class Report(TypedDict):
    """The author has the name under which they wrote. `at` is when the message was reported."""

    id: str
    text: str
    author: Named
    said_at: float
    reporter: Named
    at: float


class ReportData(TypedDict):
    """The reports that a player `made`, and what they said that is `kept` in a report although its match is gone."""

    made: list[dict[str, Any]]
    kept: list[dict[str, Any]]


def add(connection: Connection, match_id: str, number: int, seats: Sequence[Seat], by: int, now: float) -> None:
    """Keep a copy of a line for the owner, unless this person has reported it before."""
    # The author's erasure locks the match too, so no copy is made behind its back.
    connection.execute(select(MATCHES.c.id).filter_by(id=match_id).with_for_update(key_share=True))
    line = connection.execute(select(CHAT).filter_by(table_id=match_id, number=number).where(CHAT.c.text != "")).first()
    if line is None:
        raise refusal("no_such_message")
    reporter, is_still_there = seats[by], line.seat in range(len(seats)) and seats[line.seat].name == line.name
    author = line.player_id or (seats[line.seat].player if is_still_there else None)  # They may have become one since.
    is_own = author == reporter.player if author else is_still_there and line.seat == by
    if is_own:
        raise refusal("own_message")
    report_id = derived_match_id(match_id, "report", number, reporter.player or [by, reporter.name])
    if count_of(connection, REPORTS, id=report_id):
        return
    _require_room(connection, match_id, reporter.player)
    known = players.lock(connection, *filter(None, (author, reporter.player)))
    row = {"id": report_id, "table_id": match_id, "text": line.text, "said_at": line.at, "at": now}
    row |= {"author_name": line.name, "author_id": author if author in known else None}
    row |= {"reporter_id": reporter.player} if reporter.player in known else {"reporter_name": reporter.name}
    connection.execute(insert(REPORTS), row)


def _require_room(connection: Connection, match_id: str, reporter: str | None) -> None:
    waiting = select(func.count()).where(_IS_WAITING)
    own = waiting.where(REPORTS.c.reporter_id == reporter if reporter else REPORTS.c.table_id == match_id)
    for counted, most in ((own, MOST_FROM_ONE), (waiting, MOST_WAITING)):
        if connection.execute(counted).scalar_one() >= most:
            raise refusal("too_many_reports")


def waiting(connection: Connection) -> list[Report]:
    query = select(REPORTS, PLAYERS.c.name).outerjoin(PLAYERS, PLAYERS.c.id == REPORTS.c.reporter_id)
    return [
        {
            "id": row.id,
            "text": row.text,
            "author": {"name": row.author_name, "player": row.author_id},
            "said_at": row.said_at,
            "reporter": {"name": row.name or row.reporter_name, "player": row.reporter_id},
            "at": row.at,
        }
        for row in connection.execute(query.where(_IS_WAITING).order_by(REPORTS.c.at.desc()))
    ]


def dismiss(connection: Connection, report_id: str, now: float) -> None:
    """Erase all of a report but what keeps it from being made again."""
    blank = dict.fromkeys(["author_name", "author_id", "reporter_name", "reporter_id"]) | {"text": ""}
    if connection.execute(update(REPORTS).filter_by(id=report_id).where(_IS_WAITING).values(blank)).rowcount:
        deeds.note(connection, "dismissed", now, None)


def forget_names(connection: Connection, match_id: str, names: Collection[str]) -> None:
    """Erase what a player said or signed at a match before their seat was theirs. The rest goes with the player."""
    here = REPORTS.c.table_id == match_id
    connection.execute(delete(REPORTS).where(here, REPORTS.c.author_id.is_(None), REPORTS.c.author_name.in_(names)))
    connection.execute(update(REPORTS).where(here, REPORTS.c.reporter_name.in_(names)).values(reporter_name=None))


def forget_seats(connection: Connection) -> None:
    """Erase what was said or signed with only a seat, at matches that are gone. Nobody could erase it later."""
    connection.execute(delete(REPORTS).filter_by(table_id=None, author_id=None))
    signed = update(REPORTS).filter_by(table_id=None).where(REPORTS.c.reporter_name.is_not(None))
    connection.execute(signed.values(reporter_name=None))


def export_of(connection: Connection, player_id: str) -> ReportData:
    """While its match is kept, a line is exported with the chat, so its author does not learn of the report."""
    made = select(*REPORTS.c["at", "text"]).filter_by(reporter_id=player_id)
    kept = select(REPORTS.c.said_at.label("at"), REPORTS.c.text).filter_by(author_id=player_id, table_id=None)
    return {"made": dicts(connection, made.order_by("at")), "kept": dicts(connection, kept.distinct().order_by("at"))}
