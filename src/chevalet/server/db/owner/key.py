"""The owner's key. There is one at a time, only its hash is stored, and only the command line makes one."""

from sqlalchemy import Connection

from chevalet.match.seating.tokens import hashed, new_token
from chevalet.server.db import facts

DAYS = 7
_FACT = "owner_key"


def renew(connection: Connection, now: float) -> str:
    """Return a new key. The one before it stops working."""
    key = new_token()
    facts.put(connection, _FACT, {"hash": hashed(key), "expires_at": now + DAYS * 86400})
    return key


def is_good(connection: Connection, key: str, now: float) -> bool:
    stored = facts.get(connection, _FACT)
    return bool(stored and stored["hash"] == hashed(key) and stored["expires_at"] > now)
