"""Circles and their tournaments."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, String, Table, Text

from chevalet.server.db.schema.base import METADATA
from chevalet.server.db.schema.matches import MATCHES
from chevalet.server.db.schema.players import PLAYERS

# Whatever changes a circle, its seasons or its tournaments locks its row here first. `setup` is JSON.
CIRCLES = Table(
    "circles",
    METADATA,
    Column("id", String(32), primary_key=True),
    Column("name", String(200), nullable=False),
    Column("setup", Text),
    Column("season", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("evening_at", Double),  # When the evening that was last set begins. It may be past.
)
INVITES = Table(
    "circle_invites",
    METADATA,
    Column("hash", String(64), primary_key=True),
    Column("stopped", Boolean, nullable=False),  # Its row stays, so that its request cannot bring it back.
    Column("circle_id", String(32), ForeignKey(CIRCLES.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
)
MEMBERS = Table(
    "circle_members",
    METADATA,
    Column("circle_id", String(32), ForeignKey(CIRCLES.c.id, ondelete="CASCADE"), primary_key=True),
    Column("player_id", String(32), ForeignKey(PLAYERS.c.id, ondelete="CASCADE"), primary_key=True, index=True),
    Column("organiser", Boolean, nullable=False),
    Column("joined_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
)
# Those who were removed, whom no link from before `at` lets in again. `successor` was given their membership.
REMOVALS = Table(
    "circle_removals",
    METADATA,
    Column("circle_id", String(32), ForeignKey(CIRCLES.c.id, ondelete="CASCADE"), primary_key=True),
    Column("player_id", String(32), ForeignKey(PLAYERS.c.id, ondelete="CASCADE"), primary_key=True, index=True),
    Column("at", Double, nullable=False),
    Column("successor", String(32), ForeignKey(PLAYERS.c.id, ondelete="SET NULL"), index=True),
)

SEASONS = Table(
    "seasons",
    METADATA,
    Column("circle_id", String(32), ForeignKey(CIRCLES.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("name", String(200)),
    Column("started_at", Double, nullable=False),
)
# Running totals, so that showing a season reads no match.
SEASON_SCORES = Table(
    "season_scores",
    METADATA,
    Column("circle_id", String(32), ForeignKey(CIRCLES.c.id, ondelete="CASCADE"), primary_key=True),
    Column("season", Integer, primary_key=True),
    Column("game", String(20), primary_key=True),
    Column("player_id", String(32), ForeignKey(PLAYERS.c.id, ondelete="CASCADE"), primary_key=True, index=True),
    Column("played", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Column("ahead", Double, nullable=False),  # Summed over the matches: the share of the other members beaten.
)
# The seats of a rated match that were dealt to members. `season` is set when it has been counted.
SEASON_SEATS = Table(
    "season_seats",
    METADATA,
    Column("table_id", String(32), ForeignKey(MATCHES.c.id, ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("circle_id", String(32), ForeignKey(CIRCLES.c.id, ondelete="CASCADE"), nullable=False),
    Column("player_id", String(32), ForeignKey(PLAYERS.c.id, ondelete="SET NULL"), index=True),
    Column("season", Integer),
)

# `stage` is the latest that was seated, and `dealt` the latest whose matches all exist. `setup` is JSON, and so is
# `plan`, the seating of the stages to come.
TOURNAMENTS = Table(
    "tournaments",
    METADATA,
    Column("id", String(32), primary_key=True),
    Column("circle_id", String(32), ForeignKey(CIRCLES.c.id, ondelete="CASCADE"), nullable=False),
    Column("name", String(200)),
    Column("setup", Text, nullable=False),
    Column("table_size", Integer, nullable=False),
    Column("stages", Integer, nullable=False),
    Column("stage", Integer, nullable=False),
    Column("dealt", Integer, nullable=False),
    Column("status", String(12), nullable=False),
    Column("plan", Text),
    Column("created_at", Double, nullable=False),
    Column("pairing", String(12), nullable=False, server_default="draw"),
    Index("ix_tournaments_circle", "circle_id", "created_at"),
)
ENTRIES = Table(
    "tournament_entries",
    METADATA,
    Column("tournament_id", String(32), ForeignKey(TOURNAMENTS.c.id, ondelete="CASCADE"), primary_key=True),
    Column("player_id", String(32), ForeignKey(PLAYERS.c.id, ondelete="CASCADE"), primary_key=True, index=True),
    Column("present", Boolean, nullable=False),
)
# A seat at a numbered table of a stage. A bye is table 0, with no match. `total` is set when the table has ended.
# A seat is `forfeited` if its player left it or never came, or if its table was closed with no result.
PLACINGS = Table(
    "tournament_seats",
    METADATA,
    Column("tournament_id", String(32), ForeignKey(TOURNAMENTS.c.id, ondelete="CASCADE"), primary_key=True),
    Column("stage", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("table_id", String(32), index=True),
    Column("player_id", String(32), ForeignKey(PLAYERS.c.id, ondelete="SET NULL"), index=True),
    Column("forfeited", Boolean, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("total", Integer),
    Column("sheet_id", String(32)),  # Set if a score sheet has taken the match's place.
)
