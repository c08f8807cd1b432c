"""Players, circles and tournaments on a real server, as a program would drive them."""

import secrets

from sqlalchemy import insert

from chevalet.server.db.schema.circles import MEMBERS
from chevalet.server.db.schema.players import PLAYERS
from harness.servers.server import Seat
from tests.server import people


class Person(people.Person):
    """A new player."""

    def __init__(self, server, name="Member"):
        super().__init__(server, server.new_player(name))
        self.name = name

    def refusal(self, method, path, body=None):
        return people.refusal_of(self.send(method, path, body))

    def ask_once(self, key, path, body):
        return self.send("POST", path, body, **{"Idempotency-Key": key}).raise_for_status().json()

    def at(self, table_id):
        return Seat(self.server, table_id, self.token)


class Club:
    """A new circle, with an organiser and some other members."""

    def __init__(self, server, members):
        self.server, self.organiser = server, Person(server, "Organiser")
        created = self.organiser.ask("POST", "/api/circles", {"name": "Club"})
        self.id, self.invite, self.path = created["id"], created["invite"], f"/api/circles/{created['id']}"
        self.everybody = {self.organiser.id: self.organiser}
        self.members = [self.admit(f"Member {number}") for number in range(members)]

    def admit(self, name="Newcomer"):
        person = Person(self.server, name)
        person.ask("POST", "/api/circles/join", {"invite": self.invite})
        self.everybody[person.id] = person
        return person

    def fill(self, count):
        """Put many more members straight into the database, and return their ids."""
        ids = [secrets.token_hex(8) for _ in range(count)]
        player = insert(PLAYERS).values(name="Filler", face=0, created_at=0)
        member = insert(MEMBERS).values(circle_id=self.id, organiser=False, joined_at=0, seen_at=0)
        with people.connected(self.server.database) as connection:
            connection.execute(player, [{"id": it, "recovery_hash": it} for it in ids])
            connection.execute(member, [{"player_id": it} for it in ids])
        return ids

    def page(self):
        return self.organiser.ask("GET", self.path)

    def terms(self, **more):
        return {"players": [it.id for it in self.members], "table_size": 2, "stages": 2, "bot_seconds": 0} | more

    def tournament(self, **more):
        """Create a tournament between the members, and return its path."""
        return "/api/tournaments/" + self.organiser.ask("POST", f"{self.path}/tournaments", self.terms(**more))["id"]

    def end_tables(self, tournament):
        for table in self.organiser.ask("GET", tournament)["tables"]:
            self.organiser.ask("POST", f"{tournament}/tables/{table['id']}/end")

    def play_stage(self, tournament):
        """Start a stage, end its tables on the racks as they were dealt, and return it."""
        stage = self.organiser.ask("POST", f"{tournament}/stages")
        self.end_tables(tournament)
        return stage
