"""Opening a database: its URL, its settings for durability, and its migrations."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import cache, partial
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, OperationalError, SQLAlchemyError

from chevalet.server.db.backups.safety_copy import safety_copy
from chevalet.server.db.faults import cause_of, is_damage

# How long a statement waits for a lock or a connection before the caller gets a 503.
PATIENCE_SECONDS = 3
MIGRATION_LOCK = 0x43484556
CONNECTIONS = 6
OLDEST_SQLITE = (3, 35)  # The first with RETURNING.
# The second frees the rows of a server that froze in the middle of a transaction.
_POSTGRESQL_SETTINGS = (
    f"SET {{scope}} lock_timeout = '{PATIENCE_SECONDS}s'; SET {{scope}} idle_in_transaction_session_timeout = '30s'"
)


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
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            raise CannotStart(
                f"This Python has SQLite {sqlite3.sqlite_version}, and Chevalet needs 3.35 or later. "
                "Use a Python from python.org or from uv, or give a PostgreSQL URL with --database."
            )
        engine = create_engine(url, connect_args={"timeout": PATIENCE_SECONDS}, **pool)
        event.listen(engine, "connect", _set_up_sqlite)
        return engine
    options = {"connect_timeout": PATIENCE_SECONDS, "tcp_user_timeout": 5000 * PATIENCE_SECONDS}
    try:
        engine = create_engine(url, connect_args={"client_encoding": "utf8", **options}, **pool)
    except ImportError:
        raise CannotStart("PostgreSQL needs the extra: install chevalet[postgres].") from None
    event.listen(engine, "connect", _set_up_postgresql, insert=True)
    event.listen(engine, "begin", _set_up_pooled_transaction)
    return engine


def _set_up_sqlite(connection: Any, _record: object) -> None:
    # On macOS, a sync that is not "full" leaves the data in the drive's cache.
    for setting in ("synchronous = FULL", "fullfsync = ON", "checkpoint_fullfsync = ON", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {setting}")
    # Damaged text is then refused where it is read, and does not pass for an outage.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")


def _set_up_postgresql(connection: Any, record: Any) -> None:
    # A pooler makes up the process id that it announces. Behind one, each transaction may get another session.
    record.info["is_pooled"] = (
        connection.execute("SELECT pg_backend_pid()").fetchone()[0] != connection.info.backend_pid
    )
    if record.info["is_pooled"]:
        connection.prepare_threshold = None
        connection.add_notify_handler(lambda _: None)  # Those that reach the wrong client would pile up.
    else:
        connection.execute(_POSTGRESQL_SETTINGS.format(scope="SESSION"))
    connection.commit()


def _set_up_pooled_transaction(connection: Connection) -> None:
    driver: Any = connection.connection.driver_connection
    if connection.info["is_pooled"] and not driver.autocommit:
        driver.execute(_POSTGRESQL_SETTINGS.format(scope="LOCAL"))


def open_database(setting: str | None, on_copy: Callable[[Path], None] = lambda _: None) -> Engine:
    """Return an engine on a database at the latest format, or raise `CannotStart`.

    A SQLite file that has to change is first copied, and `on_copy` is told where.
    """
    url = database_url(setting)
    engine, path = connect(url), Path(url.database or "")
    with _opening(url):
        if engine.name == "sqlite":
            path.parent.mkdir(parents=True, exist_ok=True)
        with engine.connect() as connection:
            lock_format(connection)
            if format_of(connection) != latest_format():
                has_data = engine.name == "sqlite" and inspect(connection).get_table_names()
                with safety_copy(path, latest_format()) if has_data else nullcontext() as copy:
                    migrate(connection)
                    connection.commit()
                if copy:
                    on_copy(copy)
        if engine.name == "sqlite":
            _use_wal(engine)
    return engine


def open_as_it_is(setting: str | None) -> tuple[Engine, str]:
    """Return an engine on a database that Chevalet made, and its format. Nothing is made or migrated."""
    url = database_url(setting)
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
        raise CannotStart(f"There is no database at {url.database}.")
    engine = connect(url)
    with _opening(url), engine.connect() as connection:
        if (found := format_of(connection)) is None:
            raise CannotStart(f"{url.database} is not a Chevalet database.")
    return engine, found


def open_to_change(setting: str | None) -> Engine:
    """Return an engine on a database that is at the latest format already, since only a server upgrades one."""
    engine, found = open_as_it_is(setting)
    if found != latest_format():
        raise CannotStart(
            f"This database is in an older format ({found}); it was left untouched. "
            "Start 'chevalet serve' on it, which upgrades it, and then ask for the link again."
        )
    return engine


@contextmanager
def _opening(url: URL) -> Iterator[None]:
    try:
        yield
    except (SQLAlchemyError, sqlite3.Error, OSError) as error:
        advice = "\n'chevalet restore' puts a backup in a damaged database's place." if is_damage(error) else ""
        raise CannotStart(f"Cannot open the database {url.render_as_string()}: {cause_of(error)}{advice}") from None


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    return config


@cache
def _formats() -> list[str]:
    return [it.revision for it in ScriptDirectory.from_config(_config()).walk_revisions()]


def latest_format() -> str:
    return _formats()[0]


def format_of(connection: Connection) -> str | None:
    """Return the format that a database is at, if it has one. Refuse one that this release does not know."""
    current = MigrationContext.configure(connection).get_current_revision()
    if current and current not in _formats():
        raise CannotStart(f"This database is from a newer release (format {current}); it was left untouched.")
    return current


def require_utf8(connection: Connection) -> None:
    if (encoding := connection.exec_driver_sql("SHOW server_encoding").scalar()) != "UTF8":
        raise CannotStart(
            f"This database is in {encoding}, which cannot hold every name. Make one in UTF-8 with "
            "'createdb --encoding=UTF8 --template=template0 NAME'. 'chevalet backup' copies any games into it."
        )


def lock_format(connection: Connection) -> None:
    """Hold a lock until the commit, so that of two servers that start together, one waits and finds nothing to do."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        require_utf8(connection)
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")


def migrate(connection: Connection, to: str = "head") -> None:
    """Upgrade to a format, by default the latest. It is for the caller to lock, and to commit."""
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, to)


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
