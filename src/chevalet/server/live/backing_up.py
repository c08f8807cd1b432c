"""Making the day's backup, while the server runs."""

import asyncio
import logging
import sqlite3
import time
from contextlib import suppress
from datetime import date

from typing_extensions import TypedDict

from chevalet.server.db.backups import daily
from chevalet.server.db.transactions import Transactions
from chevalet.support.errors import ChevaletError
from chevalet.support.text import LANGUAGES

FIRST_SECONDS = 30  # The start has the disk to itself.
LOOK_SECONDS = 1800
log = logging.getLogger(__name__)


class FailedBackup(TypedDict):
    at: float
    cause: str


class BackupState(TypedDict):
    """`at` is when the latest backup was made. `failure` is there if the latest try failed."""

    at: float | None
    folder: str
    failure: FailedBackup | None


class BackingUp:
    """A failure is kept here for the owner's page, and if the database can still take it, there for `doctor`."""

    def __init__(self, shelf: daily.Shelf, database: Transactions) -> None:
        self.shelf, self._database = shelf, database
        self._failure: daily.Failure | None = None

    def state(self, language: str) -> BackupState:
        latest, failed = self.shelf.latest(), self._failure
        return {
            "at": latest.stat().st_mtime if latest else None,
            "folder": str(self.shelf.folder),
            "failure": {"at": failed["at"], "cause": failed["cause"][language]} if failed else None,
        }

    async def run(self) -> None:
        with suppress(ChevaletError):
            self._failure = await self._database.read(daily.failure)
        await asyncio.sleep(FIRST_SECONDS)
        while True:
            await self._back_up(date.today())
            with suppress(ChevaletError):
                if self._failure != await self._database.read(daily.failure):
                    await self._database.write(daily.note, self._failure)
            await asyncio.sleep(LOOK_SECONDS)

    async def _back_up(self, today: date) -> None:
        try:
            await asyncio.to_thread(self.shelf.thin_out, today)  # First, since it may be room that the copy lacks.
            if await self._database.read(daily.holds_anything):
                await asyncio.to_thread(self.shelf.add, today)
                await asyncio.to_thread(self.shelf.thin_out, today)
            self._failure = None
        except (ChevaletError, sqlite3.Error, OSError) as error:
            cause: dict[str, str] = {
                it: error.message(it) if isinstance(error, ChevaletError) else str(error) for it in LANGUAGES
            }
            self._failure = {"at": time.time(), "cause": cause}
            log.warning("backup failed", extra={"cause": cause["en"]})
