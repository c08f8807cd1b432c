"""A server's owner, who has a key as `chevalet owner` makes one."""

from typing import Any

import httpx
from sqlalchemy import update

from chevalet.server.db.connecting import open_to_change
from chevalet.server.db.event_log import EventLog, rewrite
from chevalet.server.db.schema import MATCHES
from chevalet.server.start.owning import owner_link
from harness.servers.server import Server


class Owner:
    def __init__(self, server: Server) -> None:
        engine = open_to_change(server.database)
        self.server, self.path = server, owner_link(engine, "")
        self.key = self.path.partition("#key=")[2]
        engine.dispose()

    def send(self, method: str, path: str = "", body: object = None) -> httpx.Response:
        """`path` is what follows /api/owner."""
        return self.server.http.request(method, f"/api/owner{path}", json=body, headers={"Owner-Key": self.key})

    def ask(self, method: str, path: str = "", body: object = None) -> Any:
        return self.send(method, path, body).raise_for_status().json()


def leave_idle(server: Server, match_id: str, hours: float = 25) -> None:
    """Make the stored log of a match say that all of it happened some hours earlier."""
    engine, seconds = open_to_change(server.database), hours * 3600
    events: list[Any] = EventLog(engine).events(match_id)
    with engine.begin() as connection:
        rewrite(
            connection, match_id, {version: {**it, "at": it["at"] - seconds} for version, it in enumerate(events, 1)}
        )
        connection.execute(update(MATCHES).filter_by(id=match_id).values(due_at=MATCHES.c.due_at - seconds))
    engine.dispose()
