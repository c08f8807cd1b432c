"""Telling one failure of the database from another, so that nobody is told to wait for what will not pass."""

import sqlite3

from chevalet.support.errors import ChevaletError, refusal
from chevalet.support.text import Text

# SQLite's primary result codes, and PostgreSQL's SQLSTATEs.
_DAMAGED = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, "XX001", "XX002"}
_CANNOT_WRITE = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, "53100", "25006"}


def cause_of(error: Exception) -> str:
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def _code_of(error: Exception) -> int | str:
    original = getattr(error, "orig", None)
    return getattr(original, "sqlstate", None) or getattr(original, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    return _code_of(error) in _DAMAGED


def refusal_for(error: Exception) -> ChevaletError:
    if is_damage(error):
        return refusal("database_damaged")
    if _code_of(error) in _CANNOT_WRITE:
        return ChevaletError("database_unavailable", Text("refusal.database_full"))
    return refusal("database_unavailable")
