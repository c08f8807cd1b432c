"""Players, their devices, and their results."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, String, Table, Text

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
DEVICES = Table(
    "devices",
    METADATA,
    Column("id", String(32), primary_key=True),
    Column("player_id", String(32), ForeignKey(PLAYERS.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("token_hash", String(64), nullable=False, unique=True),
    Column("name", String(60), nullable=False),
    Column("created_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
)
# A code goes with the device that shows it, so signing that device out leaves it no way back in.
SIGN_IN_CODES = Table(
    "sign_in_codes",
    METADATA,
    Column("code_hash", String(64), primary_key=True),
    Column("device_id", String(32), ForeignKey(DEVICES.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("expires_at", Double, nullable=False, index=True),
)
# A link from the server's owner that signs a player in. A used one stays, for the player's other devices to see, even
# when the device that used it has gone: so `device_id` has no foreign key.
WELCOME_LINKS = Table(
    "welcome_links",
    METADATA,
    Column("link_hash", String(64), primary_key=True),
    Column("player_id", String(32), ForeignKey(PLAYERS.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("expires_at", Double, nullable=False),
    Column("used_at", Double),
    Column("device_id", String(32)),
    Column("device_name", String(60)),
)

# A match that has ended. It has no foreign key, because it outlives the log. `summary` is a `MatchSummary`, in JSON.
RESULTS = Table(
    "results",
    METADATA,
    Column("table_id", String(32), primary_key=True),
    Column("circle_id", String(32)),
    Column("finished_at", Double, nullable=False),
    Column("summary", Text, nullable=False),
    Index("ix_results_circle", "circle_id", "finished_at"),
)
# A player's part in a result. In a rated match, `rating` is what it came to, and `games` counts the rated ones so far.
PLAYER_RESULTS = Table(
    "player_results",
    METADATA,
    Column("player_id", String(32), ForeignKey(PLAYERS.c.id, ondelete="CASCADE"), primary_key=True),
    Column("table_id", String(32), ForeignKey(RESULTS.c.table_id, ondelete="CASCADE"), primary_key=True, index=True),
    Column("seat", Integer, nullable=False),
    Column("game", String(20), nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("rating", Integer),
    Column("change", Integer),
    Column("games", Integer),
    # How many of the match's rounds have been searched for missed chances, or -1 once they all have.
    Column("searched", Integer),
    Index("ix_player_results_history", "player_id", "finished_at", "table_id"),
)
RATINGS = Table(
    "ratings",
    METADATA,
    Column("player_id", String(32), ForeignKey(PLAYERS.c.id, ondelete="CASCADE"), primary_key=True),
    Column("game", String(20), primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
)
