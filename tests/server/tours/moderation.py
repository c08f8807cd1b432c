"""The routes of reported messages, and of the owner's first circle."""

from harness.servers.owning import Owner


def call_routes(server):
    owner, host = Owner(server), server.create(seats=["human"] * 2)
    host.join().send("POST", "/chat", {"text": "Rude"})
    player = owner.ask("POST", "/first/player", {"name": "Owner"})
    headers = {"Owner-Key": owner.key, "Authorization": f"Bearer {player['token']}"}
    circle = server.http.post("/api/owner/first/circle", json={"name": "Club"}, headers=headers)
    return {
        "POST /api/owner/first/player": player,
        "POST /api/owner/first/circle": circle.raise_for_status().json(),
        "POST /api/tables/{table_id}/chat/{number}/report": host.send("POST", "/chat/1/report").json(),
        "GET /api/owner/reports": (found := owner.ask("GET", "/reports")),
        "DELETE /api/owner/reports/{report_id}": owner.ask("DELETE", f"/reports/{found['reports'][0]['id']}"),
    }
