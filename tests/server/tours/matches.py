"""The routes of a match's lobby, seats and chat."""

from harness.servers.server import Seat
from tests.server.tours.play import TABLE


def call_routes(server):
    answers = {}

    def send(seat, method, path, body=None):
        response = seat.send(method, path.format(seat=1) + "?detail=1", body)
        answers[f"{method} {TABLE}{path}"] = response.raise_for_status().json()
        return response.json()

    host = server.create(seats=["human"] * 3, table_name="Table")
    found = server.http.get(f"/api/codes/{host.detailed_view()['code']}")
    answers["GET /api/codes/{code}"] = found.raise_for_status().json()
    host.join()
    link = send(host, "POST", "/seats/{seat}/link")
    send(Seat(server, host.id, server.new_player("Guest")["token"]), "POST", "/claim", link)
    send(host, "POST", "/start")
    send(host, "PUT", "/pause", {"paused": True})
    send(host, "POST", "/chat", {"text": "Hello"})
    send(host, "GET", "/chat")
    return answers
