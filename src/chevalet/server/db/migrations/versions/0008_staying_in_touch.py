"""What the server keeps about itself, turn notices, challenges, links that welcome a player back, and moderation."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("circles", sa.Column("evening_at", sa.Double))
    op.create_table(
        "server_facts",
        sa.Column("name", sa.String(40), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "barred_players",
        sa.Column("player_id", sa.String(32), sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "owner_deeds",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("at", sa.Double, nullable=False, index=True),
        sa.Column("kind", sa.String(20), nullable=False),
        sa.Column("player_id", sa.String(32), sa.ForeignKey("players.id", ondelete="CASCADE"), index=True),
        sa.Column("detail", sa.String(200)),
    )
    op.add_column("chat_lines", sa.Column("token_hash", sa.String(64)))
    op.create_table(
        "chat_reports",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("table_id", sa.String(32), sa.ForeignKey("game_tables.id", ondelete="SET NULL"), index=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("said_at", sa.Double, nullable=False),
        sa.Column("author_name", sa.String(200)),
        sa.Column("author_id", sa.String(32), sa.ForeignKey("players.id", ondelete="CASCADE"), index=True),
        sa.Column("reporter_name", sa.String(200)),
        sa.Column("reporter_id", sa.String(32), sa.ForeignKey("players.id", ondelete="SET NULL"), index=True),
        sa.Column("at", sa.Double, nullable=False),
    )
