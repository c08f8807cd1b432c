"""Every route about the owner's links, called once."""

from harness.servers.owning import Owner
from harness.servers.welcoming import secret_for


def call_routes(server):
    owner, player_id = Owner(server), server.new_player()["id"]
    return {
        "GET /api/owner/address": owner.ask("GET", "/address"),
        "POST /api/welcome": server.http.post("/api/welcome", json={"link": secret_for(owner, player_id)}).json(),
        "POST /api/owner/players/{player_id}/link": owner.ask("POST", f"/players/{player_id}/link"),
        "DELETE /api/owner/players/{player_id}/link": owner.ask("DELETE", f"/players/{player_id}/link"),
    }
