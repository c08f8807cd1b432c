"""Score sheets. An `end` event may now name the sheet that takes its match's place."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _link(name: str, target: str) -> sa.Column[str]:
    return sa.Column(name, sa.String(32), sa.ForeignKey(target, ondelete="SET NULL"), index=True)


def _sheet() -> sa.Column[str]:
    return sa.Column("sheet_id", sa.String(32), sa.ForeignKey("sheets.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.add_column("tournament_seats", sa.Column("sheet_id", sa.String(32)))
    op.create_table(
        "sheets",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("content", sa.Text),
        sa.Column("key_hash", sa.String(64)),
        _link("keeper_id", "players.id"),
        _link("circle_id", "circles.id"),
        _link("tournament_id", "tournaments.id"),
        sa.Column("table_id", sa.String(32)),
        sa.Column("counted_at", sa.Double),
        sa.Column("counted_season", sa.Integer),
        _link("counted_by", "players.id"),
        sa.Column("overruled", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "sheet_players",
        _sheet(),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("name", sa.String(200)),
        sa.Column("face", sa.Integer),
        _link("player_id", "players.id"),
        sa.Column("in_season", sa.Boolean, nullable=False),
    )
    op.create_table("sheet_edits", _sheet(), sa.Column("id", sa.String(32), primary_key=True))
