"""Puzzle results and missed chances. Events may now seat `bot:level1` to `bot:level5`, unknown to earlier releases."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("player_results", sa.Column("searched", sa.Integer))
    op.create_table(
        "puzzle_results",
        sa.Column("player_id", sa.String(32), sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("kind", sa.String(12), primary_key=True),
        sa.Column("game", sa.String(20), primary_key=True),
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("outcome", sa.String(12), nullable=False),
        sa.Column("on_time", sa.Boolean, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "missed_chances",
        sa.Column("player_id", sa.String(32), sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("game", sa.String(20), nullable=False),
        sa.Column("played_at", sa.Double, nullable=False),
        sa.Column("puzzle", sa.Text, nullable=False),
    )
