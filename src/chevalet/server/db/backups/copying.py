"""A consistent copy of a live database, into an empty one of either kind."""

from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, MetaData, func, insert, select
from sqlalchemy.exc import SQLAlchemyError

from chevalet.server.db.connecting import (
    CannotStart,
    connect,
    database_url,
    format_of,
    lock_format,
    migrate,
    open_as_it_is,
)
from chevalet.server.db.faults import cause_of
from chevalet.server.db.schema import MATCHES, METADATA

ROWS_AT_ONCE = 2000


def copy_database(source: str | None, destination: str) -> int:
    """Copy all that a database holds, as it stood at one instant. Return how many matches there were."""
    (engine, found), target = open_as_it_is(source), database_url(destination)
    if target.get_backend_name() == "sqlite" and Path(target.database or "").exists():
        raise CannotStart(f"{target.database} exists already; a backup goes to a new file.")
    try:
        with engine.connect() as reading:
            _freeze(reading)
            return (_copy_to_file if target.get_backend_name() == "sqlite" else _copy)(reading, found, target)
    except (SQLAlchemyError, OSError) as error:
        raise CannotStart(f"The copy failed, and left nothing behind: {cause_of(error)}") from None
    finally:
        engine.dispose()


def _freeze(reading: Connection) -> None:
    """Make all that follows read one snapshot, without holding up the writers."""
    if reading.dialect.name == "sqlite":
        reading.exec_driver_sql("BEGIN")
    else:
        reading.execution_options(isolation_level="REPEATABLE READ")


def _copy_to_file(reading: Connection, found: str, target: URL) -> int:
    """The file gets its name only once it is whole."""
    path = Path(target.database or "")
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=f"{path.name}.unfinished-", dir=path.parent) as folder:
        unfinished = Path(folder) / path.name
        matches = _copy(reading, found, target.set(database=str(unfinished)))
        unfinished.rename(path)
    return matches


def _copy(reading: Connection, found: str, url: URL) -> int:
    """In one transaction, make the SQL tables in the source's format, fill them, and migrate them."""
    target = connect(url)
    try:
        with target.begin() as writing:
            lock_format(writing)
            if format_of(writing):  # A server has been started on it.
                migrate(writing)
                if any(writing.execute(select(table).limit(1)).first() for table in METADATA.sorted_tables):
                    raise CannotStart("The destination holds games or players already; it was left untouched.")
                METADATA.drop_all(writing)
                writing.exec_driver_sql("DELETE FROM alembic_version")
            migrate(writing, found)
            (tables := MetaData()).reflect(writing, only=lambda name, _: name in METADATA.tables)
            for table in tables.sorted_tables:
                for rows in reading.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE)).partitions():
                    writing.execute(insert(table), [row._asdict() for row in rows])
            migrate(writing)
            return writing.scalar(select(func.count()).select_from(MATCHES)) or 0
    finally:
        target.dispose()
