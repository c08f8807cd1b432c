"""The kinds of query that the SQL of players, circles and sheets has in common."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, Executable, Table, func, select
from sqlalchemy.dialects import postgresql, sqlite


def dicts(connection: Connection, query: Executable) -> list[Any]:
    """Return rows by the names of their columns, as plain strings, since orjson takes no other keys."""
    return [{str(name): value for name, value in row.items()} for row in connection.execute(query).mappings()]


def count_of(connection: Connection, table: Table, **where: object) -> int:
    return connection.execute(select(func.count()).select_from(table).filter_by(**where)).scalar_one()


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """Return an insert that can be told what to do about a row that is there already."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def insert_if_new(connection: Connection, table: Table, row: Mapping[str, object]) -> bool:
    """Insert a row unless its id is taken, and say whether it was inserted."""
    return connection.scalar(upsert(connection, table).on_conflict_do_nothing().returning(table.c.id), row) is not None
