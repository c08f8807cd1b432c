"""A circle on a server that is for members only, as its owner makes the first."""

from harness.servers.owning import Owner
from harness.servers.server import Json, Seat, Server


class MembersClub:
    def __init__(self, server: Server) -> None:
        owner = Owner(server)
        self.server = server
        self.organiser: Json = owner.ask("POST", "/first/player", {"name": "Organiser"})
        self._headers = {"Authorization": f"Bearer {self.organiser['token']}"}
        as_both = self._headers | {"Owner-Key": owner.key}
        made = server.http.post("/api/owner/first/circle", json={"name": "Club"}, headers=as_both).raise_for_status()
        self.id, self.invite = made.json()["id"], made.json()["invite"]

    def table(self, game: str = "tiles") -> Seat:
        """Return the organiser's seat at a new table for two."""
        made = self.server.http.post("/api/tables", json={"game": game, "seats": ["human"] * 2}, headers=self._headers)
        return Seat(self.server, made.raise_for_status().json()["id"], self.organiser["token"])
