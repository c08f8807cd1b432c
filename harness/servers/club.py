"""Players, circles and tournaments made through the API, for a browser to look at."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from harness.browser.player import Player
from harness.servers.server import Json, Seat, Server, best_action


class Person(NamedTuple):
    server: Server
    id: str
    name: str
    token: str

    def send(self, method: str, path: str, body: object = None) -> Json:
        headers = {"Authorization": f"Bearer {self.token}"}
        answer = self.server.http.request(method, f"/api{path}", json=body, headers=headers)
        assert answer.is_success, answer.text
        found: Json = answer.json()
        return found

    def seat_at(self, table_id: str) -> Seat:
        return Seat(self.server, table_id, self.token)

    def use(self, one: Player, path: str) -> None:
        """Open an address in a browser, as this person."""
        one.become(self.token)
        one.open(path)


def new_person(server: Server, name: str) -> Person:
    made = server.new_player(name)
    return Person(server, made["id"], name, made["token"])


def person_of(one: Player) -> Person:
    """Return the player that a browser is signed in as."""
    me = one.me()
    return Person(one.server, me["id"], me["name"], one.token or "")


class Club:
    """A circle. The first of its `people` is the organiser."""

    def __init__(self, server: Server, names: Iterable[str], name: str = "Test club") -> None:
        self.server, (first, *others) = server, names
        self.organiser = new_person(server, first)
        created = self.organiser.send("POST", "/circles", {"name": name})
        self.id, self.invite, self.people = created["id"], created["invite"], [self.organiser]
        for other in others:
            self.admit(other)

    def admit(self, name: str) -> Person:
        self.people.append(person := new_person(self.server, name))
        person.send("POST", "/circles/join", {"invite": self.invite})
        return person

    def read(self) -> Json:
        return self.organiser.send("GET", f"/circles/{self.id}")

    def open_table(self, host: Person, seats: int = 2, **more: Any) -> str:
        return str(host.send("POST", "/tables", {"seats": ["human"] * seats, "circle": self.id, **more})["id"])

    def tournament(self, players: Iterable[Person], table_size: int, stages: int, **more: Any) -> "Tournament":
        body = {"players": [it.id for it in players], "table_size": table_size, "stages": stages, **more}
        return Tournament(self.organiser, self.organiser.send("POST", f"/circles/{self.id}/tournaments", body)["id"])


class Tournament(NamedTuple):
    organiser: Person
    id: str

    def read(self) -> Json:
        return self.organiser.send("GET", f"/tournaments/{self.id}")

    def start_stage(self) -> list[Json]:
        tables: list[Json] = self.organiser.send("POST", f"/tournaments/{self.id}/stages")["tables"]
        return tables

    def end_tables(self, tables: Iterable[Json]) -> None:
        for table in tables:
            self.organiser.send("POST", f"/tournaments/{self.id}/tables/{table['id']}/end")


def play_on(table: Json, people: Iterable[Person], until_turn_of: Person | None = None) -> Json:
    """Play everybody's turns at a tournament's table, to the end of the round or to one player's turn.

    Return the last view.
    """
    by_id = {it.id: it for it in people}
    seated, turn = [by_id[it] for it in table["players"]], 0
    while True:
        seat = seated[turn].seat_at(table["id"])
        view = seat.view()
        if view["turn"] is None or (view["turn"] == turn and seated[turn] == until_turn_of):
            return view
        if view["turn"] == turn:
            view = seat.act(best_action(view), view["version"]).raise_for_status().json()
        turn = view["turn"] or 0
