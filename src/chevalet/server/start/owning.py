"""The link to the owner's page. Whoever can write to the database is the owner."""

import time

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from chevalet.server.db.connecting import CannotStart
from chevalet.server.db.faults import cause_of
from chevalet.server.db.owner import key


def owner_link(engine: Engine, base: str) -> str:
    """Return a new link, and end the one before. The key is in the fragment, which no proxy or log sees."""
    try:
        with engine.begin() as connection:
            return f"{base.rstrip('/')}/owner#key={key.renew(connection, time.time())}"
    except SQLAlchemyError as error:
        raise CannotStart(f"Cannot write to the database: {cause_of(error)}") from None
