"""What the server keeps about itself."""

from sqlalchemy import Column, String, Table, Text

from chevalet.server.db.schema.base import METADATA

# `value` is JSON. The module that reads a fact describes it.
FACTS = Table(
    "server_facts",
    METADATA,
    Column("name", String(40), primary_key=True),
    Column("value", Text, nullable=False),
)
