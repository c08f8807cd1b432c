"""The database as the latest migration leaves it."""

from chevalet.server.db.schema import circles, hosting, notices, players, puzzles, sheets
from chevalet.server.db.schema.base import METADATA
from chevalet.server.db.schema.matches import EVENTS, MATCHES

__all__ = ["EVENTS", "MATCHES", "METADATA", "circles", "hosting", "notices", "players", "puzzles", "sheets"]
