"""The few things that a server remembers about itself, each under a name."""

from typing import Any

import orjson
from sqlalchemy import Connection, select

from chevalet.server.db.queries import upsert
from chevalet.server.db.schema.hosting import FACTS


def get(connection: Connection, name: str) -> Any:
    """Return a fact, or None if there is none of that name."""
    return orjson.loads(connection.scalar(select(FACTS.c.value).filter_by(name=name)) or "null")


def put(connection: Connection, name: str, value: object) -> None:
    row = {"name": name, "value": orjson.dumps(value).decode()}
    connection.execute(upsert(connection, FACTS).values(row).on_conflict_do_update(index_elements=["name"], set_=row))


def put_if_new(connection: Connection, name: str, value: object) -> Any:
    """Store a fact unless there is one, and return the one that stands. Two servers that race get the same."""
    row = {"name": name, "value": orjson.dumps(value).decode()}
    connection.execute(upsert(connection, FACTS).values(row).on_conflict_do_nothing())
    return get(connection, name)
