"""What a device stores: JSON documents under keys. docs/contributors/device.md lists them."""

import json
from typing import Any, Protocol

from chevalet.support.errors import refusal


class Browser(Protocol):
    """What the worker lends to Python. Only text crosses, so that neither side holds the other's objects."""

    async def read(self, prefix: str, after: str) -> str:
        """Return the pairs of a key and its text, in order, whose keys start with `prefix` and come `after` another.

        Return "" if there is no storage.
        """

    async def write(self, changes: str) -> str:
        """Apply triples of a key, its old text and its new one, all or none.

        Return "done", "overtaken" if an old text is not the one stored, "full", or "" if there is no storage.
        """

    async def fetch(self, path: str) -> bool:
        """Put in place a file of the package that comes only when it is wanted, and say whether that was done."""


class Overtaken(Exception):
    """Another tab has changed what a request read, so the request has to start again."""


class Shelf:
    """One request's reads and writes. Nothing is stored before `commit`, and reads do not see what waits for it."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._read: dict[str, str] = {}
        self._written: dict[str, str | None] = {}

    async def under(self, prefix: str, after: str = "") -> dict[str, Any]:
        """Return the documents whose keys start with `prefix`, by the rest of their keys."""
        if not (text := await self._browser.read(prefix, prefix + after if after else "")):
            raise refusal("no_storage")
        pairs = json.loads(text)
        self._read |= pairs
        return {key.removeprefix(prefix): json.loads(it) for key, it in pairs}

    async def get(self, key: str) -> Any:
        return (await self.under(key)).get("")

    def put(self, key: str, document: object) -> None:
        """Replace what was read under a key, or add one that was not. None deletes it."""
        self._written[key] = None if document is None else json.dumps(document, separators=(",", ":"))

    async def commit(self) -> bool:
        """Store what was put, and say whether that changed anything."""
        changes = [[key, self._read.get(key), it] for key, it in self._written.items() if it != self._read.get(key)]
        if not changes:
            return False
        outcome = await self._browser.write(json.dumps(changes))
        if outcome == "overtaken":
            raise Overtaken
        if outcome != "done":
            raise refusal("device_full") if outcome == "full" else refusal("no_storage")
        return True
