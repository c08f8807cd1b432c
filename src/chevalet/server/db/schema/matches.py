"""Matches and their logs."""

from sqlalchemy import Column, Double, ForeignKey, Integer, String, Table, Text

from chevalet.server.db.schema.base import METADATA
from chevalet.server.db.schema.players import PLAYERS

# The log of a match's events is the truth. Its row here only guards the version and tells the clock when to look.
# SQL keeps the names of the first release, which called a match a table.
MATCHES = Table(
    "game_tables",
    METADATA,
    Column("id", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("due_at", Double, index=True),
    Column("finished_at", Double, index=True),
    # The seat that has to act, and the view's `status`. Rows from format 0001 get them with their next event.
    Column("turn", Integer),
    Column("status", String(12)),
)
EVENTS = Table(
    "game_events",
    METADATA,
    Column("table_id", String(32), ForeignKey(MATCHES.c.id, ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("body", Text, nullable=False),
)

# A match that has not ended, if it has a player, a circle or a code. `summary` is a `MatchSummary`, in JSON.
LISTINGS = Table(
    "open_matches",
    METADATA,
    Column("table_id", String(32), ForeignKey(MATCHES.c.id, ondelete="CASCADE"), primary_key=True),
    Column("circle_id", String(32), index=True),
    Column("code", String(12), index=True),
    Column("summary", Text, nullable=False),
)
# The seats that players hold in those matches, or with a `loss` had taken from them.
HELD_SEATS = Table(
    "held_seats",
    METADATA,
    Column("player_id", String(32), primary_key=True),
    Column("table_id", String(32), ForeignKey(MATCHES.c.id, ondelete="CASCADE"), primary_key=True, index=True),
    Column("seat", Integer, nullable=False),
    Column("loss", String(12)),
)
# Every match whose log names a player, ended or not, so that deleting the player can reach them all.
# `linking_device` is the device of theirs that last asked for a link to the seat.
SEATED = Table(
    "seated_players",
    METADATA,
    Column("player_id", String(32), primary_key=True),
    Column("table_id", String(32), ForeignKey(MATCHES.c.id, ondelete="CASCADE"), primary_key=True, index=True),
    Column("linking_device", String(32)),
)
# What those seated have said. A line whose author deleted their data keeps its number, and has no text.
# `token_hash` is that of the seat, if it was no player's.
CHAT = Table(
    "chat_lines",
    METADATA,
    Column("table_id", String(32), ForeignKey(MATCHES.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer),
    Column("player_id", String(32)),
    Column("name", String(200), nullable=False),
    Column("text", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("key_hash", String(64)),
    Column("token_hash", String(64)),
)
# A copy of a line, for the server's owner. A reporter has a `reporter_name` only if they were no player. A report that
# was dismissed has no text and names nobody: its id keeps it from being made again.
REPORTS = Table(
    "chat_reports",
    METADATA,
    Column("id", String(32), primary_key=True),
    Column("table_id", String(32), ForeignKey(MATCHES.c.id, ondelete="SET NULL"), index=True),
    Column("text", Text, nullable=False),
    Column("said_at", Double, nullable=False),
    Column("author_name", String(200)),
    Column("author_id", String(32), ForeignKey(PLAYERS.c.id, ondelete="CASCADE"), index=True),
    Column("reporter_name", String(200)),
    Column("reporter_id", String(32), ForeignKey(PLAYERS.c.id, ondelete="SET NULL"), index=True),
    Column("at", Double, nullable=False),
)
