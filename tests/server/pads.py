"""Score sheets on a real server, as a device keeps them."""

import secrets

from tests.server.people import refusal_of


def new_id():
    return secrets.token_hex(8)


def round_of(*totals, **more):
    """Return the edit that adds a round with these totals left."""
    hands = [{"total": it} for it in totals]
    return {"id": new_id(), "type": "round", "round": new_id(), "hands": hands} | more


def correction(earlier, *totals):
    return round_of(*totals, round=earlier["round"], base=earlier["id"])


class Pad:
    """A device with a sheet's id, and perhaps its key or a player who is signed in."""

    def __init__(self, server, sheet_id, key=None, person=None):
        self.server, self.id, self.key, self.person = server, sheet_id, key, person

    @classmethod
    def unsent(cls, server, person=None):
        return cls(server, secrets.token_hex(16), secrets.token_urlsafe(24), person)

    @classmethod
    def new(cls, server, person=None, **setup):
        pad = cls.unsent(server, person)
        pad.create(**setup).raise_for_status()
        return pad

    @classmethod
    def of(cls, club, keeper, *others, **setup):
        """Start a circle's sheet for its keeper and some others. A name alone is a guest."""
        players = [{"name": it} if isinstance(it, str) else {"name": "?", "player": it.id} for it in (keeper, *others)]
        return cls.new(club.server, keeper, **{"circle": club.id, "players": players} | setup)

    def held_by(self, person):
        """Return the same sheet on a device that does not have its key."""
        return Pad(self.server, self.id, person=person)

    def send(self, method, path="", body=None, **headers):
        headers |= {"Sheet-Key": self.key} if self.key else {}
        headers |= {"Authorization": f"Bearer {self.person.token}"} if self.person else {}
        return self.server.http.request(method, f"/api/sheets/{self.id}{path}", json=body, headers=headers)

    def create(self, **setup):
        """Unless a game is named, the winner gains what the others lose."""
        usual = {"players": [{"name": "Anne"}, {"name": "Luc"}], "preset": None if "game" in setup else "official"}
        return self.send("PUT", body=usual | setup)

    def view(self):
        return self.send("GET").raise_for_status().json()

    def attempt(self, edit, **fields):
        """Send an edit, or a new one of a type."""
        return self.send("POST", "/edits", {"id": new_id(), "type": edit} | fields if isinstance(edit, str) else edit)

    def edit(self, edit, **fields):
        response = self.attempt(edit, **fields)
        assert response.status_code == 200, response.text
        return response.json()

    def refusal(self, edit, **fields):
        return refusal_of(self.attempt(edit, **fields))

    def play_and_count(self, *totals):
        self.edit(round_of(*totals))
        self.edit("finish")
        return self.edit("count")
