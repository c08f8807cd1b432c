"""Every route about circles and tournaments, called once."""

import time

from tests.server.clubs import Club

CIRCLE, TOURNAMENT = "/api/circles/{circle_id}", "/api/tournaments/{tournament_id}"


def call_routes(server):
    club, answers = Club(server, 5), {}
    ids = {"circle_id": club.id, "player_id": club.members[0].id, "number": 1}

    def ask(method, path, body=None):
        answers[f"{method} {path}"] = club.organiser.ask(method, path.format(**ids), body)
        return answers[f"{method} {path}"]

    ask("POST", "/api/circles", {"name": "Another"})
    ask("POST", "/api/circles/join", {"invite": ask("POST", f"{CIRCLE}/invite")["invite"]})
    ask("PUT", CIRCLE, {"setup": {"game": "rami"}})
    ask("PUT", CIRCLE + "/members/{player_id}", {"organiser": True})
    ask("PUT", CIRCLE, {"evening_at": time.time() + 3600})
    ids["table_id"] = ask("POST", f"{CIRCLE}/challenges", {"player": club.members[2].id})["id"]
    ask("DELETE", "/api/tables/{table_id}/challenge")
    ids["table_id"] = club.members[2].ask("POST", f"{club.path}/challenges", {"player": club.organiser.id})["id"]
    ask("POST", "/api/tables/{table_id}/challenge/accept")
    ask("POST", f"{CIRCLE}/challenges", {"player": club.members[3].id, "slow": True})
    ids["tournament_id"] = ask("POST", f"{CIRCLE}/tournaments", club.terms())["id"]
    ask("PUT", TOURNAMENT + "/players/{player_id}", {"present": True})
    ids["table_id"] = ask("POST", f"{TOURNAMENT}/stages")["tables"][0]["id"]
    ask("POST", TOURNAMENT + "/tables/{table_id}/end")
    ask("GET", TOURNAMENT)
    ask("GET", CIRCLE)
    club.end_tables(TOURNAMENT.format(**ids))
    ask("POST", f"{TOURNAMENT}/end")
    spreadsheet = f"{TOURNAMENT}/standings.csv"
    answers[f"GET {spreadsheet}"] = club.organiser.send("GET", spreadsheet.format(**ids)).raise_for_status().text
    ask("POST", f"{CIRCLE}/seasons", {"name": "Winter"})
    ask("GET", CIRCLE + "/seasons/{number}")
    ask("POST", CIRCLE + "/members/{player_id}/attach", {"player": club.members[1].id})
    ask("DELETE", CIRCLE + "/members/{player_id}")
    return answers
