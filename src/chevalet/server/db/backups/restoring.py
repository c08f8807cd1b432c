"""Putting a backup in the place of a SQLite file. The file that was there is set aside, and never deleted."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from chevalet.server.db.backups.daily import checked_copy
from chevalet.server.db.connecting import CannotStart, open_as_it_is
from chevalet.support.text import Text


def restore(backup: Path, database: Path, language: str) -> Path | None:
    """Return where the database that was there has gone, if there was one."""
    open_as_it_is(str(backup))[0].dispose()
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=f"{database.name}.unfinished-", dir=database.parent) as folder:
            checked_copy(backup, restored := Path(folder) / database.name)
            if database.exists() and _is_in_use(database):
                raise CannotStart(Text("backup.in_use", name=database).render(language))
            aside = _set_aside(database)
            restored.rename(database)
    except (sqlite3.Error, OSError) as error:
        raise CannotStart(Text("backup.not_restored", name=backup, cause=error).render(language)) from None
    return aside


def _is_in_use(database: Path) -> bool:
    """A server keeps its connections open, and none can have the file to itself meanwhile."""
    try:
        with closing(sqlite3.connect(database, timeout=0)) as connection:
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:  # Any other is damage, which is what a backup is for.
        return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
    return False


def _set_aside(database: Path) -> Path | None:
    """A log that was left behind would be played into the restored file."""
    files = [it for ending in ("", "-wal", "-shm", "-journal") if (it := Path(f"{database}{ending}")).exists()]
    if not files:
        return None
    folder = mkdtemp(prefix=f"{database.name}.before-restore.{time.strftime('%Y%m%d-%H%M%S')}-", dir=database.parent)
    for path in files:
        path.rename(Path(folder) / path.name)
    return Path(folder) / database.name
