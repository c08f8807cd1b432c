"""The routes without a match that came after the first release."""

from chevalet.games import KITS
from harness.servers.recorded import record_of
from harness.servers.server import until


def call_routes(server):
    record = record_of("tiles", 2, "tour", KITS["tiles"].bots["easy"]().choose)
    path = f"/api/review/turn?action={len(record['rounds'][0]['turns']) - 2}"

    def answer():
        answered = server.http.post(path, json=record).raise_for_status().json()
        return answered["verdict"] and answered

    return {"POST /api/review/turn": until(answer)}
