"""A client that creates a match, plays it to its end, and calls each route of play and study once."""

from harness.photos import sight
from harness.servers.server import Seat, best_action

TABLE = "/api/tables/{table_id}"


def call_routes(server):
    """Return the answer of each route, by its method and its path in the schema."""
    answers = {}

    def ask(method, path, body=None):
        answers[f"{method} {path}"] = server.http.request(method, path, json=body).raise_for_status().json()
        return answers[f"{method} {path}"]

    def send(seat, method, path, body=None):
        response = seat.send(method, path.format(seat=2 if "stand-in" not in path else 0) + "?detail=1", body)
        answers[f"{method} {TABLE}{path}"] = response.raise_for_status().json()
        return response.json()

    created = ask("POST", "/api/tables", {"seats": ["human"] * 3, "name": "Host"})
    host = Seat(server, created["id"], created["token"])
    send(host, "PUT", "/setup", {"game": "rami", "bot_seconds": 0})
    send(Seat(server, host.id, None), "POST", "/join", {"name": "Guest"})
    send(host, "GET", "/invite")
    send(host, "PUT", "/seats/{seat}", {"kind": "bot:greedy"})
    host.send("PUT", "/seats/1", {"kind": "bot:greedy"}).raise_for_status()
    send(host, "PUT", "/seats/{seat}/stand-in", {"active": False})
    send(host, "POST", "/reactions", {"reaction": "bravo"})
    host.token = send(host, "POST", "/token")["token"]
    view = host.view()
    send(host, "POST", "/actions", {"version": view["version"], "action": best_action(view)})
    send(host, "POST", "/hint", {"stage": 3})
    host.play_round()
    send(host, "GET", "")
    ask("POST", "/api/review", send(host, "GET", "/record"))
    send(host, "POST", "/rematch")
    lobby = server.create(seats=["human"] * 4)
    send(lobby, "POST", "/ready", {"round": 1})
    send([lobby.join(), lobby.join()][-1], "DELETE", "/seats/{seat}")
    words = server.create(game="letters", seats=["human", "bot:easy"], bot_seconds=0)
    send(words, "POST", "/words", {"word": "maison"})
    position = {"table": "R4 J R6", "rack": "R5 K9 B9"}
    ask("POST", "/api/pieces", {"texts": ["red 4 5 6", "7 bleu"]})
    ask("POST", "/api/position", position)
    ask("POST", "/api/judge", position | {"after": ["R4 J R6 R5"]})
    ask("POST", "/api/solve", position)
    ask("POST", "/api/mend", {"table": "R1 K5 R2 B5 R3 O5"})
    ask("POST", "/api/turn", {"table": "R4 J R6", "after": "R4 J R6 R7"})
    ask("POST", "/api/photo", {"sights": [sight(["R4", "J", "R6"], [{"K6": 0.5, "K9": 0.5}])._asdict()] * 2})
    ask("POST", "/api/word", {"word": "chevalet"})
    for path in ("/api/games", "/api/puzzle", "/healthz"):
        ask("GET", path)
    return answers
