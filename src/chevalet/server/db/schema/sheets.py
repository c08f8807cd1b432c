"""Score sheets."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, String, Table, Text

from chevalet.server.db.schema.base import METADATA
from chevalet.server.db.schema.circles import CIRCLES, TOURNAMENTS
from chevalet.server.db.schema.players import PLAYERS

# `content` is a sheet's `Content`, in JSON. It may also have `written`, the guest's name that a member's covers in each
# seat, and `next`, the id of the sheet that follows. A deleted sheet keeps its row without it, so that a device which
# sends its creation again cannot bring it back. `table_id` is the tournament's match that the sheet takes the place of.
SHEETS = Table(
    "sheets",
    METADATA,
    Column("id", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("content", Text),
    Column("key_hash", String(64)),
    Column("keeper_id", String(32), ForeignKey(PLAYERS.c.id, ondelete="SET NULL"), index=True),
    Column("circle_id", String(32), ForeignKey(CIRCLES.c.id, ondelete="SET NULL"), index=True),
    Column("tournament_id", String(32), ForeignKey(TOURNAMENTS.c.id, ondelete="SET NULL"), index=True),
    Column("table_id", String(32)),
    Column("counted_at", Double),
    Column("counted_season", Integer),
    Column("counted_by", String(32), ForeignKey(PLAYERS.c.id, ondelete="SET NULL"), index=True),
    Column("overruled", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False, index=True),
)
# `in_season` says that the sheet's count went into this player's totals, from which a withdrawal has to take it.
SHEET_PLAYERS = Table(
    "sheet_players",
    METADATA,
    Column("sheet_id", String(32), ForeignKey(SHEETS.c.id, ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("name", String(200)),
    Column("face", Integer),
    Column("player_id", String(32), ForeignKey(PLAYERS.c.id, ondelete="SET NULL"), index=True),
    Column("in_season", Boolean, nullable=False),
)
# The ids of the edits that have been applied.
SHEET_EDITS = Table(
    "sheet_edits",
    METADATA,
    Column("sheet_id", String(32), ForeignKey(SHEETS.c.id, ondelete="CASCADE"), primary_key=True),
    Column("id", String(32), primary_key=True),
)
