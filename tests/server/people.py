"""Players for tests: as a program is one, with a token, and as a browser is, with a cookie."""

import time
from contextlib import contextmanager

import pytest
from sqlalchemy import select

from chevalet.server.db.connecting import open_database
from chevalet.server.db.event_log import EventLog
from chevalet.server.db.schema import METADATA
from harness.servers.server import Seat, best_action, client

# For a test of the `server` fixture whose statements other tests run on PostgreSQL too.
sqlite_only = pytest.mark.parametrize("server", ["sqlite"], indirect=True)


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


def bearer(player):
    return {"Authorization": f"Bearer {player['token']}"}


def as_player(seat, player):
    return Seat(seat.server, seat.id, player["token"])


def refusal_of(response):
    return response.status_code, response.json().get("reason")


def ended(match_id, players, at, **more):
    """Return the summary of a match that these players finished in this order."""
    seats = [
        {"name": "Name", "kind": "human", "player": it.id, "face": 0, "place": place, "total": -place, "left": False}
        for place, it in enumerate(players, 1)
    ]
    match = {"id": match_id, "game": "tiles", "name": None, "circle": None, "tournament": None, "status": "finished"}
    return (
        match
        | {"rounds": 1, "created_at": 0, "finished_at": at, "complete": True, "hinted": False, "seats": seats}
        | more
    )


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
    return client(base_url=server.url, headers={"X-Chevalet": "1"} | headers)


@contextmanager
def event_log(database):
    engine = open_database(database)
    try:
        yield EventLog(engine)
    finally:
        engine.dispose()


@contextmanager
def connected(database):
    with event_log(database) as log, log.engine.begin() as connection:
        yield connection


def events_of(seat, after=0):
    """Return the events of a match, without asking its server anything."""
    with event_log(seat.server.database) as log:
        return log.events(seat.id, after)


def contents(database):
    """Return every row of every SQL table."""
    with connected(database) as connection:
        return {name: sorted(connection.execute(select(it)), key=repr) for name, it in METADATA.tables.items()}


def at_rest(held):
    """Return what a database holds, unless a bot is still to play. What is due in days is a match's lapse."""
    return None if any(it.due_at and it.due_at < time.time() + 3600 for it in held["game_tables"]) else held
