"""Names, leaving and removal, through the routes."""

import json
import time

import pytest
from websockets.sync.client import connect

from chevalet import records
from harness.servers.server import Seat, until
from tests.helpers import chevalet
from tests.server.people import event_log, sqlite_only

FRENCH = {"Accept-Language": "fr-FR"}


@sqlite_only
def test_a_person_who_gives_no_name_is_named_for_their_seat(server):
    created = server.http.post("/api/tables", json={"seats": ["bot:easy", *["human"] * 3]}).json()
    host = Seat(server, created["id"], created["token"])
    assert host.send("POST", "/join", {"name": " "}).json()["reason"] == "bad_name"
    server.http.post(f"/api/tables/{host.id}/join", json={}, headers=FRENCH).raise_for_status()
    host.join(None)
    assert [seat["name"] for seat in host.view()["seats"]] == ["Bot 1", "Player 2", "Joueur 3", "Player 4"]


def test_leaving_a_lobby_opens_the_seat_and_is_safe_to_send_again(server):
    host = server.create(seats=["human"] * 3)
    guest = host.join()
    assert host.send("DELETE", "/seats/1").json()["reason"] == "not_allowed"
    assert Seat(server, host.id, None).send("DELETE", "/seats/1").json()["reason"] == "missing_token"
    assert guest.send("DELETE", "/seats/1").json() == {}
    assert [seat["name"] for seat in host.view()["seats"]] == ["Host", None, None]
    before = host.join("Next").view()
    assert (guest.send("DELETE", "/seats/1").json(), host.view()["version"]) == ({}, before["version"])
    assert before["you"] == 1


@pytest.mark.parametrize(
    ("lose", "english", "french"),
    [
        (lambda host, _: host.send("PUT", "/seats/1", {"kind": "bot:easy"}), "has removed you", "vous a retiré"),
        (lambda _, guest: guest.send("POST", "/token"), "another device", "un autre appareil"),
        (lambda _, guest: guest.send("DELETE", "/seats/1"), "You have left", "Vous avez quitté"),
    ],
    ids=["removed", "moved", "left"],
)
@sqlite_only
def test_a_token_that_lost_its_seat_is_told_why(server, lose, english, french):
    host = server.create(seats=["human", "human"])
    guest = host.join()
    lose(host, guest).raise_for_status()
    headers = FRENCH | {"Authorization": f"Bearer {guest.token}"}
    said = [guest.send("GET").json(), server.http.get(f"/api/tables/{host.id}", headers=headers).json()]
    for language in ({"language": "en"}, {}):
        with connect(guest.socket_url, proxy=None, additional_headers=FRENCH) as socket:
            socket.send(json.dumps({"token": guest.token} | language))
            said.append(json.loads(socket.recv(30)))
    for refusal, words in zip(said, [english, french] * 2, strict=True):
        assert (refusal["reason"], words in refusal["message"]) == ("wrong_token", True)


@sqlite_only
def test_a_match_that_everybody_left_ends_with_its_round_and_can_be_deleted(server):
    host = server.create(rounds=3)
    host.send("DELETE", "/seats/0").raise_for_status()
    until(lambda: Seat(server, host.id, None).view()["status"] == "round_over")
    with event_log(server.database) as log:
        assert host.id in log.delete_finished(time.time())


@sqlite_only
def test_a_round_is_credited_to_whoever_held_the_seat_when_it_ended(server, tmp_path):
    host = server.create(seats=["human", "human"], rounds=2)
    host.join("Leaver")
    host.send("PUT", "/seats/1/stand-in", {"active": True}).raise_for_status()
    host.play_round()
    assert "seats" not in host.send("GET", "/record").json()["rounds"][0]
    host.act({"type": "next_round"}).raise_for_status()
    host.send("PUT", "/seats/1", {"kind": "bot:greedy"}).raise_for_status()
    host.play_round()
    assert host.detailed_view()["former"] == [{"seat": 1, "name": "Leaver", "kind": "human", "rounds": 1}]
    content = host.send("GET", "/record").content
    holders = [(["Host", "Leaver"], ["human", "human"]), (["Host", "Bot 2"], ["human", "bot:greedy"])]
    assert [(it.names, it.kinds) for it in records.loads(content).rounds] == holders
    reviews = [server.http.post(f"/api/review?round={number}", content=content).json() for number in (1, 2)]
    assert [(it["names"], it["kinds"]) for it in reviews] == holders
    (tmp_path / "record").write_bytes(content)
    shown = chevalet("replay", tmp_path / "record", "--lang", "en")[1].split("Round 2")
    assert [("Leaver" in it, "Bot 2" in it) for it in shown] == [(True, False), (False, True)]


@sqlite_only
def test_a_bot_is_not_seated_over_a_guest_who_came_after_the_hosts_view(server):
    host = server.create(seats=["human"] * 3)
    seen = host.view()["version"]
    guest = host.join()
    assert host.send("PUT", "/seats/1", {"kind": "bot:easy", "version": seen}).json()["reason"] == "stale_version"
    assert guest.view()["you"] == 1
    assert host.send("PUT", "/seats/2", {"kind": "bot:easy", "version": seen + 1}).json()["status"] == "playing"
