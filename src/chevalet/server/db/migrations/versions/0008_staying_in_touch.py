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
    op.create_table(
        "push_subscriptions",
        sa.Column("device_id", sa.String(32), sa.ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("endpoint", sa.Text, nullable=False, index=True),
        sa.Column("p256dh", sa.String(88), nullable=False),
        sa.Column("auth", sa.String(24), nullable=False),
        sa.Column("language", sa.String(2), nullable=False),
        sa.Column("time_zone", sa.String(64), nullable=False),
        sa.Column("host", sa.String(255), nullable=False),
        sa.Column("is_public", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("claimed_until", sa.Double, nullable=False),
        sa.Column("paused_until", sa.Double, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
    )
    subscription = sa.ForeignKey("push_subscriptions.device_id", ondelete="CASCADE")
    op.create_table(
        "push_told",
        sa.Column("device_id", sa.String(32), subscription, primary_key=True),
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double),
        sa.Column("moment", sa.String(40)),
        sa.Column("deadline", sa.Double),
        sa.Column("is_unheeded", sa.Boolean, nullable=False),
    )
    op.create_table(
        "welcome_links",
        sa.Column("link_hash", sa.String(64), primary_key=True),
        sa.Column(
            "player_id", sa.String(32), sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True
        ),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.Column("used_at", sa.Double),
        sa.Column("device_id", sa.String(32)),
        sa.Column("device_name", sa.String(60)),
    )
