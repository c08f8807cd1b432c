"""What a host can check before an evening: versions, database, backups and addresses. Nothing is changed."""

import os
import platform
import shutil
import sqlite3
from collections.abc import Iterator
from datetime import date
from importlib.metadata import version
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from sqlalchemy import URL, Connection
from sqlalchemy.exc import SQLAlchemyError

from chevalet import __version__
from chevalet.server.db.backups import daily
from chevalet.server.db.connecting import CannotStart, connect, database_url, format_of, latest_format, require_utf8
from chevalet.server.db.faults import cause_of, is_damage
from chevalet.server.settings import Settings
from chevalet.server.start import tunnel
from chevalet.server.start.addresses import EVERY_ADDRESS, listen, network_addresses, url_of
from chevalet.support import jit_cache, jit_compiler
from chevalet.support.text import Text

LEAST_FREE_MEGABYTES = 100


class Finding(NamedTuple):
    level: Literal["ok", "note", "problem"]
    text: Text


def examine(settings: Settings, language: str) -> Iterator[Finding]:
    versions = {"chevalet": __version__, "python": platform.python_version(), "sqlite": sqlite3.sqlite_version}
    yield Finding("ok", Text("doctor.versions", **versions))
    yield from _compiler()
    try:
        yield from _database(database_url(settings.database), settings, language)
    except (CannotStart, SQLAlchemyError, OSError) as error:
        yield Finding(
            "problem", Text("doctor.damaged" if is_damage(error) else "doctor.no_database", cause=cause_of(error))
        )
    yield from _addresses(settings, language)


def _compiler() -> Iterator[Finding]:
    if cause := jit_compiler.obstacle():
        yield Finding("problem", Text("doctor.no_numba", cause=cause))
        return
    yield Finding("ok", Text("doctor.numba", version=version("numba")))
    root = jit_cache.root()
    if not _can_write_in(root):
        yield Finding("note", Text("doctor.no_cache", name=root))
        return
    yield Finding("ok", Text("doctor.cache", name=root))
    for folder in filter(jit_cache.is_damaged, sorted(root.glob("*"))):
        yield Finding("note", Text("doctor.damaged_cache", name=folder))


def _database(url: URL, settings: Settings, language: str) -> Iterator[Finding]:
    is_sqlite, engine = url.get_backend_name() == "sqlite", connect(url)
    shelf = daily.shelf_of(settings)
    if is_sqlite:
        path = Path(url.database or "").absolute()
        yield _room_for(path)
        if not path.exists():
            loss = shelf.loss() if shelf else None
            yield Finding("problem", loss) if loss else Finding("ok", Text("doctor.new_database", name=path))
            return
    try:
        with engine.connect() as connection:
            name, found = url.database if is_sqlite else url.render_as_string(), format_of(connection)
            yield from _pages(connection) if is_sqlite else _postgresql(connection)
            yield Finding("ok", Text("doctor.database" if found else "doctor.new_database", name=name, format=found))
            yield _backups(connection, shelf, language)
    finally:
        engine.dispose()


def _backups(connection: Connection, shelf: daily.Shelf | None, language: str) -> Finding:
    if shelf is None:
        return Finding("note", Text("doctor.no_backups"))
    if format_of(connection) == latest_format() and (failure := daily.failure(connection)):
        day = date.fromtimestamp(failure["at"])
        return Finding("problem", Text("doctor.backup_failed", day=day, cause=failure["cause"][language]))
    if not _can_write_in(shelf.folder):
        return Finding("problem", Text("doctor.read_only", name=shelf.folder))
    latest = shelf.latest()
    return Finding("ok", Text("doctor.backup" if latest else "doctor.first_backup", name=latest or shelf.folder))


def _nearest(folder: Path) -> Path:
    return next(it for it in (folder, *folder.parents) if os.access(it, os.F_OK))


def _can_write_in(folder: Path) -> bool:
    """Say whether a folder can be written to, or else made."""
    return _nearest(folder).is_dir() and os.access(_nearest(folder), os.W_OK)


def _room_for(path: Path) -> Finding:
    if not _can_write_in(path.parent) or (path.exists() and not os.access(path, os.W_OK)):
        return Finding("problem", Text("doctor.read_only", name=path))
    free = shutil.disk_usage(_nearest(path.parent)).free >> 20
    return Finding("ok" if free >= LEAST_FREE_MEGABYTES else "problem", Text("doctor.room", megabytes=free))


def _pages(connection: Connection) -> Iterator[Finding]:
    if (verdict := connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()) != "ok":
        yield Finding("problem", Text("doctor.damaged", cause=str(verdict).splitlines()[-1]))


def _postgresql(connection: Connection) -> Iterator[Finding]:
    require_utf8(connection)
    if connection.exec_driver_sql("SHOW transaction_read_only").scalar() == "on":
        yield Finding("problem", Text("doctor.read_only", name=connection.engine.url.database))
    if connection.info["is_pooled"]:
        yield Finding("note", Text("doctor.pooled"))


def _addresses(settings: Settings, language: str) -> Iterator[Finding]:
    try:
        listen(settings.host, settings.port, language).close()
    except CannotStart as error:
        yield Finding("problem", Text("doctor.no_port", cause=error))
    else:
        yield Finding("ok", Text("doctor.port", port=settings.port))
    urls = ", ".join([url_of(address, settings.port) for address in network_addresses()])
    if not urls:
        yield Finding("note", Text("doctor.no_network"))
    else:
        is_open = settings.host in EVERY_ADDRESS
        yield Finding("ok" if is_open else "note", Text("doctor.network" if is_open else "doctor.closed", urls=urls))
    if obstacle := tunnel.obstacle(settings):
        yield Finding("problem", obstacle)
    elif settings.public_url:
        yield _public_url(settings.public_url, settings.share or bool(settings.trusted_proxy))
    if shutil.which(tunnel.PROGRAM):
        yield Finding("ok", Text("doctor.cloudflared"))
    else:
        yield Finding("problem" if settings.share else "note", Text("host.no_cloudflared", how=tunnel.how_to_get_it()))


def _public_url(url: str, trusts_proxy: bool) -> Finding:
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/"):
        return Finding("problem", Text("doctor.bad_public_url", url=url))
    if parts.scheme == "https" and not trusts_proxy:
        return Finding("note", Text("doctor.no_proxy"))
    return Finding("ok", Text("doctor.public_url", url=url))
