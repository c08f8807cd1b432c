"""Where turn notices go, and what each device has been told."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, String, Table, Text

from chevalet.server.db.schema.base import METADATA
from chevalet.server.db.schema.players import DEVICES

# Players who share a browser have a device each, with the same `endpoint`. `host` is where the page was opened.
# If that `is_public`, it was the server's public address, and the subscription holds only for as long as that does.
SUBSCRIPTIONS = Table(
    "push_subscriptions",
    METADATA,
    Column("device_id", String(32), ForeignKey(DEVICES.c.id, ondelete="CASCADE"), primary_key=True),
    Column("endpoint", Text, nullable=False, index=True),
    Column("p256dh", String(88), nullable=False),
    Column("auth", String(24), nullable=False),
    Column("language", String(2), nullable=False),
    Column("time_zone", String(64), nullable=False),
    Column("host", String(255), nullable=False),
    Column("is_public", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("claimed_until", Double, nullable=False),  # One server is sending to it.
    Column("paused_until", Double, nullable=False),  # Its push service has failed, or has asked for a rest.
    Column("failures", Integer, nullable=False),  # In a row.
)
# A match was last considered for a device at `version`, and has to be again at `due_at`.
# The other columns are what the device was last told, as `live/notices/news.py` describes them.
TOLD = Table(
    "push_told",
    METADATA,
    Column("device_id", String(32), ForeignKey(SUBSCRIPTIONS.c.device_id, ondelete="CASCADE"), primary_key=True),
    Column("table_id", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("due_at", Double),
    Column("moment", String(40)),
    Column("deadline", Double),
    Column("is_unheeded", Boolean, nullable=False),
)
