"""Players, circles and tournaments on a real server, as a program would drive them."""

from harness.server import Seat


class Person:
    """A new player."""

    def __init__(self, server, name="Member"):
        created = server.http.post("/api/players", json={"name": name}).raise_for_status().json()
        self.server, self.name = server, name
        self.id, self.token, self.recovery = created["id"], created["token"], created["recovery"]

    def send(self, method, path, body=None, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        return self.server.http.request(
            method, path, json=body, headers={"Authorization": f"Bearer {self.token}"} | headers
        )

    def ask(self, method, path, body=None, **headers):
        response = self.send(method, path, body, **headers)
        assert response.status_code == 200, response.text
        return response.json()

    def refusal(self, method, path, body=None):
        response = self.send(method, path, body)
        return response.status_code, response.json().get("reason")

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
