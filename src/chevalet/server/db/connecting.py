"""Opening a database: its URL, its settings for durability, and its migrations."""

import time
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, OperationalError, SQLAlchemyError

# How long a statement waits for a lock or a connection before the caller gets a 503.
PATIENCE_SECONDS = 3
MIGRATION_LOCK = 0x43484556
CONNECTIONS = 6


class CannotStart(Exception):
    """A problem that the host has to mend. The message says what it is."""


def database_url(setting: str | None) -> URL:
    """Return the URL that a setting names. A plain path is a SQLite file."""
    setting = setting or str(user_data_path("chevalet") / "chevalet.sqlite3")
    try:
        url = make_url(setting) if "://" in setting else URL.create("sqlite", database=setting)
    except (ArgumentError, ValueError):
        raise CannotStart("The database URL cannot be read. It looks like sqlite:///FILE or postgresql://…") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise CannotStart(f"The database has to be SQLite or PostgreSQL, not {url.get_backend_name()}.")
    if url.database in (None, "", ":memory:"):
        raise CannotStart("A database in memory would lose every game. Name a file: sqlite:///FILE")
    return url.set(drivername="sqlite")


def connect(url: URL) -> Engine:
    pool: dict[str, Any] = {"pool_size": CONNECTIONS, "pool_timeout": PATIENCE_SECONDS, "hide_parameters": True}
    if url.get_backend_name() == "sqlite":
        engine = create_engine(url, connect_args={"timeout": PATIENCE_SECONDS}, **pool)
        settings = ["PRAGMA synchronous = FULL", "PRAGMA foreign_keys = ON"]
    else:
        waits = {"connect_timeout": PATIENCE_SECONDS, "tcp_user_timeout": 5000 * PATIENCE_SECONDS}
        try:
            engine = create_engine(url, connect_args=waits, **pool)
        except ImportError:
            raise CannotStart("PostgreSQL needs the extra: install chevalet[postgres].") from None
        # The second frees the rows of a server that froze in the middle of a transaction.
        settings = [f"SET lock_timeout = '{PATIENCE_SECONDS}s'", "SET idle_in_transaction_session_timeout = '30s'"]

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        for setting in settings:
            connection.execute(setting)
        connection.commit()

    return engine


def open_database(setting: str | None) -> Engine:
    """Return an engine on a database at the latest format, or raise `CannotStart`."""
    url = database_url(setting)
    engine = connect(url)
    try:
        if engine.name == "sqlite":
            Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
        with engine.connect() as connection:
            _migrate(connection)
        if engine.name == "sqlite":
            _use_wal(engine)
    except (SQLAlchemyError, OSError) as error:
        raise CannotStart(f"Cannot open the database {url.render_as_string()}: {cause_of(error)}") from None
    return engine


def open_existing_database(setting: str | None) -> Engine:
    """Do the same, but refuse a mistyped name rather than make a new database of it."""
    url = database_url(setting)
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
        raise CannotStart(f"There is no database at {url.database}.")
    return open_database(setting)


def cause_of(error: Exception) -> str:
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    return config


def format_of(connection: Connection) -> str | None:
    """Return the format that a database is at, if it has one. Refuse one that this release does not know."""
    current = MigrationContext.configure(connection).get_current_revision()
    if current and current not in {it.revision for it in ScriptDirectory.from_config(_config()).walk_revisions()}:
        raise CannotStart(f"This database is from a newer release (format {current}); it was left untouched.")
    return current


def _migrate(connection: Connection) -> None:
    """Upgrade under a lock, so that of two servers that start together, one waits and finds nothing to do."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
    format_of(connection)
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
    connection.commit()


def _use_wal(engine: Engine) -> None:
    # SQLite does not wait for the lock that this change takes.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except OperationalError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)
