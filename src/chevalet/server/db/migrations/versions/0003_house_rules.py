"""House rules and targets. No SQL table changes, but events now hold what an earlier release would misread."""

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    """Only the format's number changes, so that an earlier release refuses the database."""
