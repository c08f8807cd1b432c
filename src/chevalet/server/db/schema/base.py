"""What every SQL table belongs to."""

from sqlalchemy import MetaData

METADATA = MetaData()
