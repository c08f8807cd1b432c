"""Players, results, ratings, circles and tournaments."""

import sqlalchemy as sa
from alembic import op

from chevalet.server.db.schema import METADATA

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("game_tables", sa.Column("turn", sa.Integer))
    op.add_column("game_tables", sa.Column("status", sa.String(12)))
    METADATA.create_all(op.get_bind())
