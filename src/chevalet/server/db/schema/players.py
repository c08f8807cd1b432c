"""Players, their devices, and their results."""

from sqlalchemy import Column, Double, Integer, String, Table

from chevalet.server.db.schema.base import METADATA

PLAYERS = Table(
    "players",
    METADATA,
    Column("id", String(32), primary_key=True),
    Column("name", String(200), nullable=False),
    Column("face", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("recovery_hash", String(64), nullable=False, unique=True),
)
