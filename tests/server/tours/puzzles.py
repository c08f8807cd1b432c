"""Every route about puzzles that came after the first release, called once."""

from harness.servers.puzzling import match_with_missed_chances, solved
from tests.server.people import Person


def call_routes(server):
    person = Person.new(server)
    match_with_missed_chances(server, person.token)
    answers = {
        "GET /api/puzzle/series": person.ask("GET", "/api/puzzle/series?key=2-a&game=rami"),
        "GET /api/puzzle/solution": person.ask("GET", "/api/puzzle/solution?kind=series&key=2-a&game=rami"),
        "POST /api/puzzle/grades": person.ask("POST", "/api/puzzle/grades", {}),
        "POST /api/me/puzzles": person.ask("POST", "/api/me/puzzles", solved(server, "series", "2-a")),
    }
    for route in ("GET /api/me/puzzles", "POST /api/me/missed-chances", "GET /api/me/missed-chances"):
        answers[route] = person.ask(*route.split())
    key = answers["GET /api/me/missed-chances"]["chances"][0]["key"]
    return answers | {"GET /api/me/missed-chances/{key}": person.ask("GET", f"/api/me/missed-chances/{key}")}
