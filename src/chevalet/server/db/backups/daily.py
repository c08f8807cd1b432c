"""The copies of a SQLite file that a server keeps by itself: one for each of the last days, and of the last weeks."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

from sqlalchemy import Connection, select
from typing_extensions import TypedDict

from chevalet.server.db import facts
from chevalet.server.db.connecting import database_url
from chevalet.server.db.schema.matches import MATCHES
from chevalet.server.db.schema.players import PLAYERS
from chevalet.server.db.schema.sheets import SHEETS
from chevalet.server.settings import Settings
from chevalet.support.errors import ChevaletError
from chevalet.support.text import Text

DAYS, WEEKS = 7, 4
ALWAYS_KEPT = 2  # However old, or a server that was off for a month would keep only what it has now.
SPARE_MEGABYTES = 100  # A copy must never take the room that the games need.
_FAILURE = "backup_failure"


class Failure(TypedDict):
    """`cause` is in each language."""

    at: float
    cause: dict[str, str]


class Shelf:
    """The copies of one database. Nothing else in their folder is touched."""

    def __init__(self, database: Path, folder: str | None) -> None:
        self.database = database.absolute()
        self.folder = Path(folder).absolute() if folder else self.database.with_name(f"{database.name}.backups")

    def _path(self, day: date | str) -> Path:
        return self.folder / f"{self.database.stem}.{day}.sqlite3"

    def copies(self) -> dict[date, Path]:
        """Return the copies by their days, the oldest first."""
        found = {}
        for path in sorted(self.folder.glob("*.????-??-??.sqlite3")):
            with suppress(ValueError):
                if path == self._path(day := date.fromisoformat(path.stem[-10:])):
                    found[day] = path
        return found

    def latest(self) -> Path | None:
        return next(reversed(self.copies().values()), None)

    def loss(self) -> Text | None:
        """Say so if the database is gone. A server that started afresh would soon push its copies off the shelf."""
        is_lost = not self.database.exists() and self.copies()
        return Text("backup.missing", name=self.database, folder=self.folder) if is_lost else None

    def add(self, today: date) -> None:
        """Make today's copy, unless it is there. It gets its name only once it has been opened and checked."""
        if today in self.copies():
            return
        self.folder.mkdir(parents=True, exist_ok=True)
        unfinished = self._path("unfinished")
        unfinished.unlink(missing_ok=True)
        wanted = (self.database.stat().st_size >> 20) + SPARE_MEGABYTES
        if shutil.disk_usage(self.folder).free >> 20 < wanted:
            raise ChevaletError("backup_failed", Text("backup.no_room", name=self.folder, megabytes=wanted))
        try:
            checked_copy(self.database, unfinished)
            unfinished.replace(self._path(today))
        finally:
            unfinished.unlink(missing_ok=True)

    def thin_out(self, today: date) -> None:
        copies = self.copies()
        first_of_week = {day.isocalendar()[:2]: day for day in reversed(copies)}.values()
        for day in list(copies)[:-ALWAYS_KEPT]:
            if (today - day).days >= (7 * WEEKS if day in first_of_week else DAYS):
                copies[day].unlink()


def shelf_of(settings: Settings) -> Shelf | None:
    """Return the shelf of a server's SQLite file, unless it is to have none."""
    url = database_url(settings.database)
    has_one = url.get_backend_name() == "sqlite" and not settings.no_backups
    return Shelf(Path(url.database or ""), settings.backups) if has_one else None


def checked_copy(source: Path, target: Path) -> None:
    """Copy a database, live or not, and check the copy. Unlike a copy of its pages, it has nothing that was deleted."""
    target.touch(source.stat().st_mode & 0o666 | 0o200)  # No more people may read it than could before.
    with closing(sqlite3.connect(source)) as reading:
        reading.execute("VACUUM INTO ?", [str(target)])
    with target.open("rb+") as written:
        os.fsync(written.fileno())
    with closing(sqlite3.connect(target)) as copy:
        [verdict] = copy.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict)


def holds_anything(connection: Connection) -> bool:
    return any(connection.scalar(select(table.c.id).limit(1)) for table in (MATCHES, PLAYERS, SHEETS))


def failure(connection: Connection) -> Failure | None:
    """Return why the latest try failed, if it did."""
    found: Failure | None = facts.get(connection, _FAILURE)
    return found


def note(connection: Connection, failure: Failure | None) -> None:
    facts.put(connection, _FAILURE, failure)
