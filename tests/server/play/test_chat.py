"""The chat of a match, and the erasure of a player from it and from the log."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from chevalet import ChevaletError
from chevalet.server.db import chat
from chevalet.server.db.schema.matches import CHAT, EVENTS
from chevalet.server.settings import MAX_CHAT_LINES
from harness.servers.server import Seat, Server
from tests.server.people import as_player, bearer, connected, refusal_of
from tests.server.sockets import watch


def say(seat, text, key=None):
    return seat.send("POST", "/chat", {"text": text, "key": key})


def said(seat, after=0):
    messages = seat.send("GET", f"/chat?after={after}").raise_for_status().json()["messages"]
    return [(it["number"], it["seat"], it["name"], it["text"]) for it in messages]


def is_chat(message):
    return message.get("type") == "chat"


def test_only_those_seated_hear_and_a_key_says_it_once(server):
    host = server.create(seats=["human"] * 2)
    guest, stranger = host.join(), Seat(server, host.id, None)
    with watch(guest, detail=True) as seated, watch(stranger, detail=True) as spectator:
        seated(), spectator()
        first, again = (say(host, " <b>Hello</b>\n", "key").json() for _ in range(2))
        say(guest, "Bonjour", "key").raise_for_status()
        heard = list(filter(is_chat, seated.drain()))
        assert (first, heard[0], len(heard)) == (again, first | {"type": "chat"}, 2)
        assert not any(map(is_chat, spectator.drain()))
    assert said(guest) == [(1, 0, "Host", "<b>Hello</b>"), (2, 1, "Guest", "Bonjour")]
    assert (said(host, 1), said(host, 10**30)) == (said(guest)[1:], [])
    assert [it.detailed_view()["chat_count"] for it in (host, stranger)] == [2, 0]
    assert host.view()["version"] == 2
    for outsider in (stranger, as_player(host, server.new_player())):
        assert [outsider.send("GET", "/chat").status_code, say(outsider, "Hello").status_code] == [401, 401]


def test_the_limits_on_length_rate_and_count(server):
    host = server.create(seats=["human"] * 2)
    assert {refusal_of(say(host, it)) for it in ("", " ", "x" * 301, "a\0b", "\u202eabc")} == {(422, "bad_message")}
    answers = [say(host, "é" * 300) for _ in range(20)]
    assert [it.status_code for it in answers[:10]] == [200] * 10
    assert (429, "too_much_chat") in [refusal_of(it) for it in answers if it.is_error]
    speech = chat.Speech(0, None, "Host", "Hello", 0, None)
    with connected(server.database) as connection:
        connection.execute(CHAT.insert(), {"table_id": host.id, "number": MAX_CHAT_LINES - 1, **speech._asdict()})
        assert chat.add(connection, host.id, speech)[0]["number"] == MAX_CHAT_LINES
        with pytest.raises(ChevaletError, match="limit of 1000 messages"):
            chat.add(connection, host.id, speech)


def test_what_was_said_follows_its_seat_when_open_ones_are_dropped(server):
    host = server.create(seats=["human"] * 4)
    leaver, guest = host.join("Leaver"), host.join()
    say(leaver, "Bye"), say(guest, "Hello")
    leaver.send("DELETE", "/seats/1").raise_for_status()
    host.send("POST", "/start").raise_for_status()
    assert (guest.view()["you"], said(host)) == (1, [(1, None, "Leaver", "Bye"), (2, 1, "Guest", "Hello")])


def test_a_deleted_player_is_gone_from_the_log_the_chat_and_the_views(server):
    player = server.new_player("Vanishing")
    playing, left = (server.create(seats=["human"] * 2, bot_seconds=60) for _ in range(2))
    for host in (playing, left):
        as_player(host, player).send("POST", "/join", {}).raise_for_status()
        say(as_player(host, player), "Private"), say(host, "Stays")
    as_player(left, player).send("DELETE", "/seats/1").raise_for_status()
    server.http.delete("/api/me", headers=bearer(player)).raise_for_status()
    for host, successor in ((playing, "bot:medium"), (left, "bot:level3")):
        view = host.detailed_view()
        assert (view["seats"][1]["kind"], said(host)) == (successor, [(2, 0, "Host", "Stays")])
        assert "Vanishing" not in str(view)
    with connected(server.database) as connection:
        stored = str([connection.execute(select(table)).all() for table in (EVENTS, CHAT)])
    assert [it in stored for it in ("Vanishing", "Private", player["id"], "Stays")] == [False, False, False, True]


def test_chat_and_erasure_reach_another_server(postgres):
    database = postgres.new_database()
    with Server(database) as here, Server(database) as there:
        player, host = here.new_player("Vanishing"), here.create(seats=["human"] * 2, bot_seconds=60)
        guest, host = as_player(host, player), Seat(there, host.id, host.token)
        guest.send("POST", "/join", {}).raise_for_status()
        with watch(host, detail=True) as socket:
            socket()
            say(guest, "Hello")
            assert socket(is_chat)["text"] == "Hello"
            with ThreadPoolExecutor(2) as threads:
                numbers = threads.map(lambda it: say(it, "Again").json()["number"], [host, guest] * 4)
            assert sorted(numbers) == list(range(2, 10))
            here.http.delete("/api/me", headers=bearer(player)).raise_for_status()
            assert [(it["kind"], it["name"]) for it in socket(lambda it: it.get("notices"))["notices"]] == [
                ("left", "?")
            ]
