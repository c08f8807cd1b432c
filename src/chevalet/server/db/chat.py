"""What those seated at a match say. It is kept beside the log, so that talk never makes a turn stale."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, case, func, insert, null, select, update

from chevalet.match.seating.tokens import derived_match_id
from chevalet.match.views.shapes import ChatLine
from chevalet.server.db.owner import reports
from chevalet.server.db.schema.matches import CHAT, MATCHES
from chevalet.server.settings import MAX_CHAT_LINES
from chevalet.support.errors import refusal


class Speech(NamedTuple):
    """A line that has no number yet. One with the `key_hash` of an earlier line is that line, sent again."""

    seat: int
    player_id: str | None
    name: str
    text: str
    at: float
    key_hash: str | None
    token_hash: str | None = None


_LINES = select(CHAT.c.number, *CHAT.c[Speech._fields]).order_by(CHAT.c.number)


def author_of(player_id: str | None, token_hash: str | None) -> str:
    """Return what a page knows a person by, to mute them. It is the same at each of their tables, and opens nothing."""
    return derived_match_id(player_id or token_hash or "", "author")


def _lines(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[ChatLine]:
    return [_line(number, Speech(*said)) for number, *said in connection.execute(query)]


def _line(number: int, said: Speech) -> ChatLine:
    author = author_of(said.player_id, said.token_hash or said.name)  # Before format 0008, no token was noted.
    return {"number": number, "seat": said.seat, "name": said.name, "author": author, "text": said.text, "at": said.at}


def add(connection: Connection, match_id: str, speech: Speech) -> tuple[ChatLine, bool]:
    """Store a line. Return it, and whether it is new."""
    locked = select(MATCHES.c.id).where(MATCHES.c.id == match_id).with_for_update(key_share=True)
    if connection.scalar(locked) is None:
        raise refusal("no_such_table")
    same = _LINES.where(CHAT.c.table_id == match_id, CHAT.c.key_hash == speech.key_hash)
    if speech.key_hash and (earlier := _lines(connection, same)):
        return earlier[0], False
    number = count(connection, match_id) + 1
    if number > MAX_CHAT_LINES:
        raise refusal("chat_full", limit=MAX_CHAT_LINES)
    connection.execute(insert(CHAT), {"table_id": match_id, "number": number, **speech._asdict()})
    return _line(number, speech), True


def count(connection: Connection, match_id: str) -> int:
    """Return the number of the latest line."""
    return connection.scalar(select(func.max(CHAT.c.number)).where(CHAT.c.table_id == match_id)) or 0


def since(connection: Connection, match_id: str, after: int) -> list[ChatLine]:
    return _lines(connection, _LINES.where(CHAT.c.table_id == match_id, CHAT.c.number > after, CHAT.c.text != ""))


def renumber(connection: Connection, match_id: str, seats: Mapping[int, int]) -> None:
    """Follow the seats as the open ones are dropped."""
    new_seat = case(dict(seats), value=CHAT.c.seat, else_=null())
    connection.execute(update(CHAT).where(CHAT.c.table_id == match_id).values(seat=new_seat))


def forget_player(connection: Connection, match_id: str, player_id: str, names: Collection[str]) -> None:
    """Blank what a player said, also under one of `names` before their seat was theirs."""
    theirs = (CHAT.c.player_id == player_id) | (CHAT.c.player_id.is_(None) & CHAT.c.name.in_(names))
    blank = {"player_id": None, "name": "", "text": "", "key_hash": None, "token_hash": None}
    connection.execute(update(CHAT).where(CHAT.c.table_id == match_id, theirs).values(blank))
    reports.forget_names(connection, match_id, names)
