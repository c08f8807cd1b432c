"""The database as the latest migration leaves it."""

from sqlalchemy import Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

METADATA = MetaData()

# The log of a match's events is the truth. Its row here only guards the version and tells the clock when to look.
# SQL keeps the names of the first release, which called a match a table.
MATCHES = Table(
    "game_tables",
    METADATA,
    Column("id", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("due_at", Double, index=True),
    Column("finished_at", Double, index=True),
)
EVENTS = Table(
    "game_events",
    METADATA,
    Column("table_id", String(32), ForeignKey(MATCHES.c.id, ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("body", Text, nullable=False),
)
