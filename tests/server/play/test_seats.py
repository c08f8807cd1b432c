"""No seat is lost: players, keys, claims, new links and short codes."""

import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from harness.servers import forked
from harness.servers.server import Seat, Server, until
from harness.servers.staging import stage
from tests.server.people import as_player, bearer, browser, refusal_of
from tests.server.sockets import watch


def new_key():
    return secrets.token_hex(16)


def with_token(seat, answer):
    return Seat(seat.server, seat.id, answer.raise_for_status().json()["token"])


def tables_of(server, player):
    return server.http.get("/api/me", headers=bearer(player)).raise_for_status().json()["tables"]


def finished(server):
    """Return the seat of a match against a bot that has been played to its end."""
    seat = stage(server, "tiles", ["human", "bot:greedy"], "seed", lambda _: False)
    assert seat.view()["status"] == "finished"
    return seat


def rematch_of(seat):
    return Seat(seat.server, seat.send("POST", "/rematch").raise_for_status().json()["id"], seat.token)


def relink(server, *arguments):
    return forked.run("relink", "--database", server.database, *arguments)


def test_a_player_holds_a_seat_by_their_own_token_and_joins_only_once(server):
    player, host = server.new_player("Second"), server.create(seats=["human"] * 3)
    seat = as_player(host, player)
    assert (seat.view()["you"], refusal_of(seat.send("POST", "/token"))) == (None, (401, "wrong_token"))
    with watch(seat) as socket:
        assert socket()["you"] is None
        first, again = (seat.send("POST", "/join", {}) for _ in range(2))
        assert socket()["you"] == 1
    view = seat.view()
    assert (first.json(), view["version"], view["seats"][1]["name"]) == (again.json(), 2, "Second")
    assert with_token(seat, first).view()["you"] == 1
    assert server.http.get("/api/me", headers=bearer(first.json())).status_code == 401
    assert [(it["id"], it["seat"], it["status"]) for it in tables_of(server, player)] == [(host.id, 1, "waiting")]
    seat.send("DELETE", "/seats/1").raise_for_status()
    assert tables_of(server, player) == []
    assert with_token(seat, seat.send("POST", "/join", {})).view()["you"] == 1
    assert with_token(seat, first).send("GET").status_code == 401


def test_the_page_is_shown_no_token(server):
    page = {"X-Chevalet": "1"}
    cookie = server.http.post("/api/players", json={}, headers=page).headers["set-cookie"].partition(";")[0]
    server.http.cookies.clear()
    page |= {"Cookie": cookie, "Idempotency-Key": new_key()}
    made, again = (server.http.post("/api/tables", json={"seats": ["human"] * 2}, headers=page) for _ in range(2))
    path = f"/api/tables/{made.json()['id']}"
    assert (made.json(), made.json()["token"]) == (again.json(), "")
    assert server.http.post(f"{path}/join", json={}, headers=page).json() == {"token": ""}
    assert [server.http.get(path, headers=it).json()["you"] for it in (page, {"Cookie": cookie})] == [0, None]
    assert server.http.get(path).json()["version"] == 1


def test_my_tables_follow_the_turn_and_a_pause(server):
    players = [server.new_player(), server.new_player()]
    made = server.http.post("/api/tables", json={"seats": ["human"] * 2}, headers=bearer(players[0])).json()
    seats = [Seat(server, made["id"], it["token"]) for it in players]
    seats[1].send("POST", "/join", {}).raise_for_status()

    def turns():
        return [tables_of(server, it)[0]["your_turn"] for it in players]

    turn = seats[0].view()["turn"]
    assert turns() == [turn == 0, turn == 1]
    seats[turn].act({"type": "draw"}).raise_for_status()
    assert turns() == [turn == 1, turn == 0]
    seats[0].send("PUT", "/pause", {"paused": True}).raise_for_status()
    assert (turns(), refusal_of(seats[1 - turn].act({"type": "draw"}))) == ([False, False], (409, "paused"))
    assert [seats[0].detailed_view()["rated"], server.create().detailed_view()["rated"]] == [True, False]


def test_the_same_key_gives_the_same_answer_and_does_nothing_twice(server):
    def many_times(send):
        with ThreadPoolExecutor(3) as threads:
            answers = list(threads.map(lambda _: send().raise_for_status().json(), range(3)))
        assert answers == [send().json()] * 3
        return answers[0]

    key, body = new_key(), {"seats": ["human"] * 2}
    made = many_times(lambda: server.http.post("/api/tables", json=body, headers={"Idempotency-Key": key}))
    host, stranger = Seat(server, made["id"], made["token"]), Seat(server, made["id"], None)
    guest = Seat(server, host.id, many_times(lambda: stranger.send("POST", "/join", {}, key))["token"])
    moved = Seat(server, host.id, many_times(lambda: guest.send("POST", "/token", key=key))["token"])
    assert (moved.view()["you"], guest.send("GET").status_code) == (1, 401)
    linked = Seat(server, host.id, many_times(lambda: host.send("POST", "/seats/1/link", key=key))["token"])
    assert (linked.view()["you"], host.view()["version"]) == (1, 4)
    # Requests that come very late undo nothing.
    assert guest.send("POST", "/token", key=key).json() == {"token": moved.token}
    assert stranger.send("POST", "/join", {}, key).json() == {"token": guest.token}
    assert linked.view()["version"] == 4


def test_a_key_hands_out_nothing_to_another_caller_or_for_another_body(server):
    key, body = {"Idempotency-Key": new_key()}, {"seats": ["human"] * 2}
    made = [
        server.http.post("/api/tables", json=body | more, headers=key | headers).json()
        for more, headers in [({}, {}), ({"name": "Other"}, {}), ({}, bearer(server.new_player()))]
    ]
    assert len({it["id"] for it in made}) == len({it["token"] for it in made}) == 3
    stranger, key = Seat(server, made[0]["id"], None), new_key()
    guest = with_token(stranger, stranger.send("POST", "/join", {"name": "Guest"}, key))
    assert refusal_of(stranger.send("POST", "/join", {"name": "Other"}, key)) == (409, "table_full")
    guest.send("POST", "/token", key=key).raise_for_status()
    assert refusal_of(Seat(server, guest.id, "other").send("POST", "/token", key=key)) == (401, "wrong_token")
    assert refusal_of(stranger.send("POST", "/token", key=key)) == (401, "missing_token")
    assert refusal_of(stranger.send("POST", "/join", {}, "short")) == (422, "bad_key")


def test_a_new_link_takes_the_seat_from_its_player_in_sight_of_everybody(server):
    player, host = server.new_player(), server.create(seats=["human", "human", "bot:easy"], bot_seconds=60)
    guest = as_player(host, player)
    guest.send("POST", "/join", {}).raise_for_status()
    assert host.detailed_view()["may"]["relink"] == [1]
    assert refusal_of(guest.send("POST", "/seats/0/link")) == (403, "not_host")
    assert {refusal_of(host.send("POST", f"/seats/{it}/link")) for it in (-1, 0, 2, 3)} == {(403, "not_allowed")}
    with watch(guest, detail=True) as socket:
        rack = socket()["rack"]
        link = host.send("POST", "/seats/1/link")
        told = socket(lambda it: it.get("notices"))
    assert (told["you"], told["rack"], told["seats"][1]["relinks"]) == (None, [], 1)
    assert [(it["kind"], it["seat"], it["by"]) for it in told["notices"]] == [("relinked", 1, 0)]
    assert (with_token(host, link).view()["rack"], tables_of(server, player)) == (rack, [])
    assert server.http.get("/api/me", headers=bearer(link.json())).status_code == 401


def test_a_link_opened_by_a_player_with_another_seat_stays_good(server):
    player, host = server.new_player(), server.create(seats=["human"] * 2)
    guest, own = host.join(), as_player(host, player)
    assert [own.send("POST", "/claim", {"token": host.token}).json() for _ in range(2)] == [{"seat": 0}] * 2
    assert refusal_of(own.send("POST", "/claim", {"token": guest.token})) == (409, "already_seated")
    assert (guest.view()["you"], own.view()["you"], host.send("GET").status_code) == (1, 0, 401)


def test_a_move_holds_in_the_rematch_and_in_its_rematch(server):
    first, player = finished(server), server.new_player()
    second = rematch_of(first)
    second.send("PUT", "/seats/0/stand-in", {"active": True}).raise_for_status()
    until(lambda: second.view()["status"] == "finished")
    third = rematch_of(second)
    moved = first.send("POST", "/token")
    assert [with_token(it, moved).view()["you"] for it in (first, second, third)] == [0, 0, 0]
    assert [it.send("GET").status_code for it in (first, second, third)] == [401] * 3
    for seat in (first, second, third):
        as_player(seat, player).send("POST", "/claim", moved.json()).raise_for_status()
    assert [it["id"] for it in tables_of(server, player)] == [third.id, second.id, first.id]


def test_a_short_code_leads_to_a_match_while_it_has_an_open_seat(server):
    host = server.create(seats=["human"] * 3, table_name=" Sunday  table ")
    view, guest = host.detailed_view(), host.join()
    path = f"/api/codes/{' '.join(view['code'].lower())}"
    assert (server.http.get(path).json(), view["name"]) == ({"id": host.id}, "Sunday table")
    assert host.send("PUT", "/setup?detail=1", {"game": "rami"}).json()["name"] == "Sunday table"
    assert len(host.send("POST", "/start").json()["seats"]) == 2
    assert (refusal_of(server.http.get(path)), guest.detailed_view()["code"]) == ((404, "no_such_code"), None)
    assert refusal_of(server.http.get("/api/codes/%00")) == (404, "no_such_code")


def test_only_a_member_opens_a_table_in_a_circle(server):
    member, other = server.new_player(), server.new_player()
    circle = server.http.post("/api/circles", json={"name": "Club"}, headers=bearer(member)).json()["id"]
    body = {"seats": ["human"] * 2, "circle": circle}
    for headers in ({}, bearer(other)):
        assert refusal_of(server.http.post("/api/tables", json=body, headers=headers)) == (404, "no_such_circle")
    assert refusal_of(server.create(seats=body["seats"]).send("PUT", "/setup", body)) == (404, "no_such_circle")
    made = server.http.post("/api/tables", json=body, headers=bearer(member)).json()

    def open_tables():
        return [
            it["id"] for it in server.http.get(f"/api/circles/{circle}", headers=bearer(member)).json()["open_tables"]
        ]

    assert open_tables() == [made["id"]]
    Seat(server, made["id"], made["token"]).send("DELETE", "/seats/0").raise_for_status()
    assert open_tables() == []


def test_a_socket_ends_when_its_device_is_signed_out(server):
    host, player = server.create(seats=["human"] * 2), server.new_player()
    with watch(as_player(host, player)) as socket:
        socket()
        server.http.delete("/api/me/devices/current", headers=bearer(player)).raise_for_status()
        assert socket(lambda it: "reason" in it)["reason"] == "wrong_token"
        with pytest.raises(ConnectionClosed):
            socket()


def test_the_owner_relinks_a_host_who_is_locked_out(server):
    host = server.create(seats=["human", "bot:easy", "human"])
    link = f"https://games.example/t/{host.id}"
    assert relink(server, link)[1] == "1  Host (host)\n2  (bot:easy)\n3  (open)\n"
    assert relink(server, host.id, "2") == (2, "", "No person has that seat\n")
    printed, _, token = relink(server, link, "1")[1].strip().partition("#seat=")
    assert (printed, host.send("POST", "/start").status_code) == (link, 401)
    view = Seat(server, host.id, token).detailed_view()
    assert (view["you"], view["notices"][-1]["kind"], view["notices"][-1]["by"]) == (0, "relinked", None)


def test_only_wrong_codes_count_against_an_address(tmp_path):
    with Server(str(tmp_path / "db")) as server:
        code = server.create(seats=["human"] * 2).detailed_view()["code"]
        assert {server.http.get(f"/api/codes/{code}").status_code for _ in range(25)} == {200}
        guesses = [server.http.get(f"/api/codes/{it:06}").status_code for it in range(30)]
    assert (guesses[:20], guesses.count(429) > 0) == ([404] * 20, True)


def test_joining_again_keeps_the_creators_token_unless_that_came_from_a_key(server):
    own = bearer(server.new_player())
    for key, status in (({}, 200), ({"Idempotency-Key": new_key()}, 401)):
        made = server.http.post("/api/tables", json={"seats": ["human"] * 2}, headers=own | key).json()
        seat = Seat(server, made["id"], made["token"])
        again = with_token(seat, server.http.post(f"/api/tables/{seat.id}/join", json={}, headers=own))
        assert (seat.send("GET").status_code, again.view()["you"]) == (status, 0)


def test_a_proxys_password_hinders_neither_sitting_down_nor_the_page(server):
    basic, body = {"Authorization": "Basic YTpi"}, {"seats": ["human"] * 2}
    path = "/api/tables/" + server.http.post("/api/tables", json=body, headers=basic).raise_for_status().json()["id"]
    assert server.http.post(f"{path}/join", json={}, headers=basic).raise_for_status().json()["token"]
    assert refusal_of(server.http.get(path, headers=basic)) == (401, "missing_token")
    with browser(server, **basic) as page:
        assert page.get(path).raise_for_status().json()["you"] is None
        page.post("/api/players").raise_for_status()
        made = page.post("/api/tables", json=body).raise_for_status().json()
        assert (made["token"], page.get(f"/api/tables/{made['id']}").json()["you"]) == ("", 0)
        assert [it["id"] for it in page.get("/api/me").json()["tables"]] == [made["id"]]
