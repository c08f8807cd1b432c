"""Circles and tournaments saved a preset by its name. `rami51` was the classic rules with an opening of 51."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    connection = op.get_bind()
    for name in ("circles", "tournaments"):
        table = sa.table(name, sa.column("id"), sa.column("setup"))
        for row in connection.execute(sa.select(table).where(table.c.setup.icontains("rami51"))).all():
            setup = json.loads(row.setup)
            if (setup.get("preset") or "").strip().lower() == "rami51":
                setup |= {"preset": None, "rules": {"opening": 51, **(setup.get("rules") or {})}}
                connection.execute(sa.update(table).where(table.c.id == row.id).values(setup=json.dumps(setup)))
