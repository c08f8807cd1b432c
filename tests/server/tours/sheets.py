"""Every route about score sheets, called once."""

from tests.server.clubs import Club
from tests.server.pads import Pad, round_of

SHEET = "/api/sheets/{sheet_id}"


def call_routes(server):
    club = Club(server, 4)
    pad, tournament = Pad.of(club, *club.members[:2]), club.tournament()
    table = club.organiser.ask("POST", f"{tournament}/stages")["tables"][0]["id"]
    hands = [{"left": []}, {"left": "R5 J"}]
    return {
        "POST /api/sheets/score": club.organiser.ask("POST", "/api/sheets/score", {"hands": hands}),
        f"PUT {SHEET}": pad.create().json(),
        f"POST {SHEET}/edits": pad.edit(round_of(hands=hands)),
        f"GET {SHEET}": pad.play_and_count(0, 7) and pad.view(),
        f"GET {SHEET}/version": pad.send("GET", "/version").json(),
        f"GET {SHEET}/invitation": pad.send("GET", "/invitation").json(),
        "GET /api/me/sheets": pad.person.ask("GET", "/api/me/sheets"),
        f"DELETE {SHEET}": Pad.new(server).send("DELETE").json(),
        "POST /api/tournaments/{tournament_id}/tables/{table_id}/sheet": club.organiser.ask(
            "POST", f"{tournament}/tables/{table}/sheet"
        ),
    }
