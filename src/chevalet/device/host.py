"""Answering the page's requests, one at a time. A request is stored whole or not at all."""

import json
import time
import traceback
from collections.abc import Callable
from contextlib import nullcontext
from importlib import import_module
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from pydantic import ValidationError

from chevalet.api.refusals import refusal_json, status_of
from chevalet.device.asking import Request, Routes
from chevalet.device.shelf import Browser, Overtaken, Shelf
from chevalet.match.match import Match
from chevalet.support.errors import ChevaletError, refusal
from chevalet.support.ration import rationed
from chevalet.support.text import quote

# A search gets a twentieth of a server's limit, and much less once its request has taken a laptop some ten seconds.
DIVISOR, REQUEST_WORK = 20, 4_000_000
# The start of a path, and the module that has its routes. Each is imported when it is first asked.
SUBJECTS = {
    "/api/tables": "matches",
    "/api/puzzle": "puzzles",
    "/api/me/puzzles": "puzzles",
    "/api/me/missed-chances": "chances",
    "/api/sheets": "sheets",
    "/api/me/sheets": "sheets",
    "/api/me/everything": "everything",
    "/api/me": "me",
    "/api/review": "reviews",
    "": "study",
}


class Device:
    def __init__(self, browser: Browser, root: str = "", clock: Callable[[], float] = time.time) -> None:
        self._browser, self._root, self._clock = browser, root, clock
        self._known: dict[str, Match] = {}

    async def answer(self, method: str, address: str, data: bytes, language: str, key: str | None = None) -> str:
        """Return as JSON the `status` and the `body` of the answer, and whether anything was `stored`."""
        try:
            status, (body, stored) = 200, await self._carried_out(method, address, data, language, key)
        except Exception as fault:
            error = _as_refusal(fault)
            status, body, stored = status_of(error), refusal_json(error, language), False
        return json.dumps({"status": status, "body": body, "stored": stored})

    async def _carried_out(
        self, method: str, address: str, data: bytes, language: str, key: str | None
    ) -> tuple[Any, bool]:
        _, _, path, fields, _ = urlsplit(address)
        subject = next(name for start, name in SUBJECTS.items() if f"{path}/".startswith(f"{start}/"))
        routes: Routes = import_module(f"chevalet.device.routes.{subject}").ROUTES
        if (found := routes.find(method, path)) is None:
            raise refusal("not_found")
        route, parts = found
        while True:
            query, shelf = dict(parse_qsl(fields)), Shelf(self._browser)
            request = Request(query, data, language, key, self._root, self._clock, shelf, self._known)
            try:
                # With lower limits, a day's puzzle might not be the one that everybody else has.
                with nullcontext() if subject == "puzzles" else rationed(DIVISOR, REQUEST_WORK):
                    body = await route(request, *parts)
                stored = await shelf.commit()
            except Overtaken:
                continue
            except FileNotFoundError as missing:
                if not await self._browser.fetch(str(missing.filename)):
                    raise refusal("words_not_here") from None
                continue
            self._known.update(request.changed)
            return body, stored


def _as_refusal(fault: Exception) -> ChevaletError:
    if isinstance(fault, ChevaletError):
        return fault
    if isinstance(fault, ValidationError):
        first = fault.errors()[0]
        return refusal("malformed_body", cause=f"{quote('.'.join(map(str, first['loc'])))}: {first['msg']}")
    traceback.print_exception(fault)
    return refusal("device_fault")
