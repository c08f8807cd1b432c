"""The routes without a match that came after the first release."""

from chevalet.games import KITS
from harness.servers.recorded import record_of


def call_routes(server):
    record = record_of("tiles", 2, "tour", KITS["tiles"].bots["easy"]().choose)
    place = {"action": len(record["rounds"][0]["turns"]) - 2, "tried": '{"type": "draw"}'}
    paths = [f"/api/review/{it}" for it in ("turn", "seat", "trial")]
    found = {f"POST {it}": server.http.post(it, json=record, params=place).raise_for_status().json() for it in paths}
    return found | {"GET /api/device": server.http.get("/api/device").raise_for_status().json()}
