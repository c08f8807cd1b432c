import pytest

from tests.server.people import sqlite_only

DRAW = {"type": "draw"}


@sqlite_only
def test_a_course_is_in_the_requests_language_and_the_list_of_games_keeps_its_lessons(server):
    french = {"Accept-Language": "fr"}
    *exercises, last = server.http.get("/api/course?game=letters", headers=french).json()
    assert exercises[0]["answer"]["steps"][0].startswith("Posez ORANGE")
    assert [it["name"] for it in exercises] == [
        it["name"] for it in server.http.get("/api/games").json()["letters"]["lessons"]
    ]
    body = {"game": "letters", "name": last["name"], "actions": [DRAW]}
    assert server.http.post("/api/course/round", json=body, headers=french).json()["moments"][-1]["table"] == [
        list("MAISON")
    ]


@sqlite_only
@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({"game": "chess"}, "unknown_game"),
        ({"actions": [{"type": "next_round"}]}, "bad_action"),
        ({"actions": [{"type": "draw", "from": "discard"}]}, "bad_action"),
        ({"actions": [{"type": "play", "table": "K4 B4 O4"}]}, "opening_too_low"),
        ({"game": "rami", "actions": [DRAW] * 2}, "already_drawn"),
        ({"name": "draw", "actions": [DRAW] * 2}, "round_over"),
        ({"actions": [DRAW] * 101}, "malformed_body"),
    ],
)
def test_a_guided_round_refuses_with_a_reason(server, body, reason):
    answer = server.http.post("/api/course/round", json=body)
    assert (answer.status_code, answer.json()["reason"]) == (409 if reason == "round_over" else 422, reason)
