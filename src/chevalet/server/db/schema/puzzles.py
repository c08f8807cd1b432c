"""How players did at puzzles, and the puzzles that were found in their own matches."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, String, Table, Text

from chevalet.server.db.schema.base import METADATA
from chevalet.server.db.schema.players import PLAYERS

# The first result of each puzzle. Streaks and the grade of the series are worked out from these, and are not stored.
PUZZLE_RESULTS = Table(
    "puzzle_results",
    METADATA,
    Column("player_id", String(32), ForeignKey(PLAYERS.c.id, ondelete="CASCADE"), primary_key=True),
    Column("kind", String(12), primary_key=True),
    Column("game", String(20), primary_key=True),
    Column("key", String(64), primary_key=True),
    Column("outcome", String(12), nullable=False),
    Column("on_time", Boolean, nullable=False),
    Column("at", Double, nullable=False),
)
# A turn on which a player could have gone out. `puzzle` is the position, in JSON, so it outlives the match's log.
MISSED_CHANCES = Table(
    "missed_chances",
    METADATA,
    Column("player_id", String(32), ForeignKey(PLAYERS.c.id, ondelete="CASCADE"), primary_key=True),
    Column("key", String(64), primary_key=True),
    Column("game", String(20), nullable=False),
    Column("played_at", Double, nullable=False),
    Column("puzzle", Text, nullable=False),
)
