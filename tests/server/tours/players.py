"""Every route about players, called once."""

from tests.server.people import Person, play_out


def call_routes(server):
    made = server.http.post("/api/players", json={"name": "Player A"}).json()
    person, answers = Person(server, made), {"POST /api/players": made}
    answers["POST /api/sessions"] = server.http.post("/api/sessions", json={"recovery": made["recovery"]}).json()
    table = play_out(person, Person.new(server, "Player B"))
    person.create()
    person.ask("POST", "/api/circles", {"name": "Circle"})
    for path in ("", "/history", "/statistics", "/devices", "/export"):
        answers[f"GET /api/me{path}"] = person.ask("GET", f"/api/me{path}")
    answers["GET /api/me/ratings/{game}"] = person.ask("GET", "/api/me/ratings/tiles")
    answers["GET /api/me/history/{table_id}"] = person.ask("GET", f"/api/me/history/{table.id}")
    answers["POST /api/me/merge"] = person.ask("POST", "/api/me/merge", server.new_player())
    answers["PUT /api/me"] = person.ask("PUT", "/api/me", {"face": 3})
    for path in ("recovery", "codes"):
        answers[f"POST /api/me/{path}"] = person.ask("POST", f"/api/me/{path}")
    page = {"X-Chevalet": "1", "Cookie": f"chevalet={person.token}"}
    answers["GET /api/sessions"] = server.http.get("/api/sessions", headers=page).json()
    answers["POST /api/me/switch"] = server.http.post("/api/me/switch", json={"id": person.id}, headers=page).json()
    server.http.cookies.clear()
    other = next(it for it in answers["GET /api/me/devices"]["devices"] if not it["current"])
    answers["DELETE /api/me/devices/{device_id}"] = person.ask("DELETE", f"/api/me/devices/{other['id']}")
    answers["DELETE /api/me"] = person.ask("DELETE", "/api/me")
    return answers
