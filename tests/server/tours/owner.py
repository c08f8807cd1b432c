"""The routes of the owner's overview, players and tables."""

from harness.servers.owning import Owner, leave_idle


def call_routes(server):
    owner, player = Owner(server), server.new_player()
    leave_idle(server, server.create(seats=["human"] * 2).id)
    [idle] = owner.ask("GET")["tables"]["idle"]
    return {
        "PUT /api/owner/players/{player_id}": owner.ask("PUT", f"/players/{player['id']}", {"name": "Renamed"}),
        "GET /api/owner/players": owner.ask("GET", "/players"),
        "GET /api/owner": owner.ask("GET"),
        "POST /api/owner/tables/{handle}/end": owner.ask("POST", f"/tables/{idle['handle']}/end"),
    }
