"""What the server keeps about itself, and what its owner has done."""

from sqlalchemy import Column, Double, ForeignKey, String, Table, Text

from chevalet.server.db.schema.base import METADATA
from chevalet.server.db.schema.players import PLAYERS

# `value` is JSON. The module that reads a fact describes it.
FACTS = Table(
    "server_facts",
    METADATA,
    Column("name", String(40), primary_key=True),
    Column("value", Text, nullable=False),
)
BARS = Table(
    "barred_players",
    METADATA,
    Column("player_id", String(32), ForeignKey(PLAYERS.c.id, ondelete="CASCADE"), primary_key=True),
    Column("at", Double, nullable=False),
)
# What the owner did. One that was done to a player goes with that player. `db/owner/deeds.py` describes `detail`.
DEEDS = Table(
    "owner_deeds",
    METADATA,
    Column("id", String(32), primary_key=True),
    Column("at", Double, nullable=False, index=True),
    Column("kind", String(20), nullable=False),
    Column("player_id", String(32), ForeignKey(PLAYERS.c.id, ondelete="CASCADE"), index=True),
    Column("detail", String(200)),
)
