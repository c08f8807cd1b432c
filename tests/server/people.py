"""Players for tests: as a program is one, with a token, and as a browser is, with a cookie."""

from contextlib import contextmanager

import httpx
from sqlalchemy import select

from chevalet.server.db.connecting import open_database
from chevalet.server.db.schema import METADATA
from harness.servers.server import Seat, best_action


class Person:
    def __init__(self, server, made):
        self.server, self.id, self.token, self.recovery = server, made["id"], made["token"], made.get("recovery")

    @classmethod
    def new(cls, server, name="Player A"):
        return cls(server, server.http.post("/api/players", json={"name": name}).raise_for_status().json())

    def on(self, server):
        return Person(server, vars(self))

    def send(self, method, path, body=None, **headers):
        return self.server.http.request(
            method, path, json=body, headers={"Authorization": f"Bearer {self.token}"} | headers
        )

    def ask(self, method, path, body=None):
        return self.send(method, path, body).raise_for_status().json()

    def me(self):
        return self.ask("GET", "/api/me")

    def create(self, seats=("human", "human"), **setup):
        made = self.ask("POST", "/api/tables", {"seats": list(seats), "bot_seconds": 0} | setup)
        return Seat(self.server, made["id"], self.token)

    def join(self, table):
        self.ask("POST", f"/api/tables/{table.id}/join", {})
        return Seat(self.server, table.id, self.token)


def finish(winner, *others):
    """Play a round of tiles in which the others only draw, and return its last view."""
    seats = {seat.view()["you"]: seat for seat in (winner, *others)}
    while (view := winner.view())["status"] == "playing":
        if view["turn"] in seats:
            action = best_action(view) if view["turn"] == view["you"] else {"type": "draw"}
            seats[view["turn"]].act(action, view["version"]).raise_for_status()
    return view


def play_out(winner, loser, **setup):
    table = winner.create(**setup)
    finish(table, loser.join(table))
    return table


def browser(server, **headers):
    """A client that keeps cookies, and sends the page's header."""
    return httpx.Client(base_url=server.url, headers={"X-Chevalet": "1"} | headers, trust_env=False, timeout=120)


@contextmanager
def connected(database):
    engine = open_database(database)
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def contents(database):
    """Return every row of every SQL table."""
    with connected(database) as connection:
        return {name: sorted(connection.execute(select(it)), key=repr) for name, it in METADATA.tables.items()}
