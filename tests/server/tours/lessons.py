"""The routes of a course."""


def call_routes(server):
    drawn = server.http.post("/api/course/round", json={"game": "rami", "actions": [{"type": "draw", "from": "stock"}]})
    return {
        "GET /api/course": server.http.get("/api/course?game=rami").raise_for_status().json(),
        "POST /api/course/round": drawn.raise_for_status().json(),
    }
