"""The server that browsers are tested on. It differs from any other in three ways.

A browser may keep the page's files without asking again, a test may choose the next deals, and the limits are wide.
"""

from pathlib import Path
from typing import Any

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from chevalet.core.deal import new_seed
from chevalet.match import commands
from chevalet.server.start import run
from harness.servers.server import Server

LIMITS = ("--solver-seconds-per-minute", "600", "--players-per-hour", "100000")


def server_for_pages(database: str) -> Server:
    return Server(database, *LIMITS, prelude=f"from {__name__} import adapt; adapt({database!r})")


def deal_next_from(server: Server, *seeds: str) -> None:
    """Choose the seeds of the next rounds that this server deals, one for each. A seed has no space."""
    _seeds_of(server.database).write_text(" ".join(seeds), encoding="utf-8")


def _seeds_of(database: str) -> Path:
    return Path(f"{database}.seeds")


def _with_lasting_files(app: ASGIApp) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_lasting(message: Message) -> None:
            if message["type"] == "http.response.start" and "etag" in (headers := MutableHeaders(scope=message)):
                is_file = headers.get("cache-control") == "no-cache" and "html" not in headers.get("content-type", "")
                if is_file:
                    headers["cache-control"] = "max-age=3600"
            await send(message)

        await app(scope, receive, send_lasting)

    return serve


def adapt(database: str) -> None:
    """Run in the server's process, before it starts."""
    create_app, waiting = vars(run)["create_app"], _seeds_of(database)
    waiting.touch()

    def next_seed() -> str:
        seed, _, others = waiting.read_text(encoding="utf-8").partition(" ")
        if seed:
            waiting.write_text(others, encoding="utf-8")
        return seed or new_seed()

    def create(*given: Any) -> ASGIApp:
        return _with_lasting_files(create_app(*given))

    vars(commands)["new_seed"], vars(run)["create_app"] = next_seed, create
