"""Players, results, ratings, circles and tournaments."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("game_tables", sa.Column("turn", sa.Integer))
    op.add_column("game_tables", sa.Column("status", sa.String(12)))
    op.create_table(
        "circles",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.String(200), nullable=False),
        sa.Column("setup", sa.Text),
        sa.Column("season", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "players",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.String(200), nullable=False),
        sa.Column("face", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("recovery_hash", sa.String(64), nullable=False, unique=True),
    )
    op.create_table(
        "results",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("circle_id", sa.String(32)),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Index("ix_results_circle", "circle_id", "finished_at"),
    )
    op.create_table(
        "chat_lines",
        sa.Column("table_id", sa.String(32), sa.ForeignKey("game_tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer),
        sa.Column("player_id", sa.String(32)),
        sa.Column("name", sa.String(200), nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("key_hash", sa.String(64)),
    )
    op.create_table(
        "circle_invites",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("stopped", sa.Boolean, nullable=False),
        sa.Column(
            "circle_id", sa.String(32), sa.ForeignKey("circles.id", ondelete="CASCADE"), nullable=False, index=True
        ),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "circle_members",
        sa.Column("circle_id", sa.String(32), sa.ForeignKey("circles.id", ondelete="CASCADE"), primary_key=True),
        sa.Column(
            "player_id", sa.String(32), sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
        ),
        sa.Column("organiser", sa.Boolean, nullable=False),
        sa.Column("joined_at", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_table(
        "circle_removals",
        sa.Column("circle_id", sa.String(32), sa.ForeignKey("circles.id", ondelete="CASCADE"), primary_key=True),
        sa.Column(
            "player_id", sa.String(32), sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
        ),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("successor", sa.String(32), sa.ForeignKey("players.id", ondelete="SET NULL"), index=True),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column(
            "player_id", sa.String(32), sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True
        ),
        sa.Column("token_hash", sa.String(64), nullable=False, unique=True),
        sa.Column("name", sa.String(60), nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_table(
        "held_seats",
        sa.Column("player_id", sa.String(32), primary_key=True),
        sa.Column(
            "table_id", sa.String(32), sa.ForeignKey("game_tables.id", ondelete="CASCADE"), primary_key=True, index=True
        ),
        sa.Column("seat", sa.Integer, nullable=False),
    )
    op.create_table(
        "open_matches",
        sa.Column("table_id", sa.String(32), sa.ForeignKey("game_tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("circle_id", sa.String(32), index=True),
        sa.Column("code", sa.String(12), index=True),
        sa.Column("summary", sa.Text, nullable=False),
    )
    op.create_table(
        "player_results",
        sa.Column("player_id", sa.String(32), sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        sa.Column(
            "table_id",
            sa.String(32),
            sa.ForeignKey("results.table_id", ondelete="CASCADE"),
            primary_key=True,
            index=True,
        ),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("game", sa.String(20), nullable=False),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.Column("rating", sa.Integer),
        sa.Column("change", sa.Integer),
        sa.Column("games", sa.Integer),
        sa.Index("ix_player_results_history", "player_id", "finished_at", "table_id"),
    )
    op.create_table(
        "ratings",
        sa.Column("player_id", sa.String(32), sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("game", sa.String(20), primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
    )
    op.create_table(
        "season_scores",
        sa.Column("circle_id", sa.String(32), sa.ForeignKey("circles.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("season", sa.Integer, primary_key=True),
        sa.Column(
            "player_id", sa.String(32), sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
        ),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
    )
    op.create_table(
        "seasons",
        sa.Column("circle_id", sa.String(32), sa.ForeignKey("circles.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("name", sa.String(200)),
        sa.Column("started_at", sa.Double, nullable=False),
    )
    op.create_table(
        "seated_players",
        sa.Column("player_id", sa.String(32), primary_key=True),
        sa.Column(
            "table_id", sa.String(32), sa.ForeignKey("game_tables.id", ondelete="CASCADE"), primary_key=True, index=True
        ),
    )
    op.create_table(
        "tournaments",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("circle_id", sa.String(32), sa.ForeignKey("circles.id", ondelete="CASCADE"), nullable=False),
        sa.Column("name", sa.String(200)),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("table_size", sa.Integer, nullable=False),
        sa.Column("stages", sa.Integer, nullable=False),
        sa.Column("stage", sa.Integer, nullable=False),
        sa.Column("dealt", sa.Integer, nullable=False),
        sa.Column("status", sa.String(12), nullable=False),
        sa.Column("plan", sa.Text),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Index("ix_tournaments_circle", "circle_id", "created_at"),
    )
    op.create_table(
        "sign_in_codes",
        sa.Column("code_hash", sa.String(64), primary_key=True),
        sa.Column(
            "device_id", sa.String(32), sa.ForeignKey("devices.id", ondelete="CASCADE"), nullable=False, index=True
        ),
        sa.Column("expires_at", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "tournament_entries",
        sa.Column(
            "tournament_id", sa.String(32), sa.ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column(
            "player_id", sa.String(32), sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
        ),
        sa.Column("present", sa.Boolean, nullable=False),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
    )
    op.create_table(
        "tournament_seats",
        sa.Column(
            "tournament_id", sa.String(32), sa.ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("stage", sa.Integer, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("table_id", sa.String(32), index=True),
        sa.Column("player_id", sa.String(32), sa.ForeignKey("players.id", ondelete="SET NULL"), index=True),
        sa.Column("forfeited", sa.Boolean, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("total", sa.Integer),
    )
