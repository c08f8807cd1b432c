"""Making a player, the page's cookie, and signing devices in and out."""

import json
import secrets
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from chevalet.club.phrase_words import WORDS
from chevalet.club.phrases import plain_code, plain_phrase
from chevalet.club.players import MOST_CODES, MOST_DEVICES
from chevalet.server.db.schema.players import DEVICES, SIGN_IN_CODES
from chevalet.server.http.cookie import MOST_PLAYERS
from harness.servers.server import Server
from tests.server.people import Person, browser, connected, contents

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 15_4 like Mac OS X) AppleWebKit/605.1.15 Version/15.4 Safari/604.1"


def refused(response):
    return response.status_code, response.json()["reason"]


def sign_in(server, headers=None, **body):
    return server.http.post("/api/sessions", json=body, headers=headers)


def new_code(person):
    return person.ask("POST", "/api/me/codes")["code"]


def test_a_player_needs_no_name_and_can_change_name_and_face(server):
    person = Person(server, server.http.post("/api/players", headers={"Accept-Language": "fr"}).json())
    assert set(person.recovery.split()) <= set(WORDS["fr"])
    assert person.me()["name"] == "Joueur"
    assert person.ask("PUT", "/api/me", {"face": 0}) == {"id": person.id, "name": "Joueur", "face": 0}
    person.ask("PUT", "/api/me", {"name": "  Joueuse   É "})
    for body in ({"name": ""}, {"name": "x" * 41}, {"name": "a\0"}, {"face": 24}, {"name": "B", "face": "1"}):
        assert person.send("PUT", "/api/me", body).status_code == 422
    nothing_yet = {"tables": [], "lost_seats": [], "ratings": {}, "circles": [], "others": []}
    nothing_yet |= {"link_uses": [], "temporary_address": False, "barred": False}
    assert person.me() == {"id": person.id, "name": "Joueuse É", "face": 0} | nothing_yet


def test_only_a_players_token_is_a_player(server):
    assert refused(server.http.get("/api/me")) == (401, "missing_token")
    for token in ("p.unknown", server.create().token):
        assert refused(Person(server, {"id": "", "token": token}).send("GET", "/api/me")) == (401, "wrong_token")


def test_the_cookie_is_hidden_from_scripts_and_of_no_use_to_another_site(server):
    with browser(server) as page:
        made = page.post("/api/players", json={})
        attributes = made.headers["set-cookie"].split("; ")[1:]
        assert sorted(attributes) == ["HttpOnly", "Max-Age=34560000", "Path=/", "SameSite=Lax"]
        assert made.json()["token"] == ""
        assert page.get("/api/me").json()["id"] == made.json()["id"]
        other = Person.new(server)
        assert page.get("/api/me", headers={"Authorization": f"Bearer {other.token}"}).json()["id"] == other.id
        asked = {"Origin": "http://elsewhere.example", "Access-Control-Request-Headers": "x-chevalet"}
        assert "access-control-allow-origin" not in page.options("/api/me", headers=asked).headers
        del page.headers["X-Chevalet"]
        assert refused(page.delete("/api/me")) == (401, "missing_token")
        assert "set-cookie" not in page.post("/api/sessions", json={"recovery": other.recovery}).headers
    assert server.http.get("/api/me", headers={"X-Chevalet": "1", "Cookie": 'chevalet=~"p.;~~'}).status_code == 401


def test_the_cookie_is_renewed_by_use_and_not_on_each_answer(server):
    with browser(server) as page:
        made = page.post("/api/players", json={})
        assert "set-cookie" not in page.get("/api/me").headers
        with connected(server.database) as connection:
            connection.execute(update(DEVICES).filter_by(player_id=made.json()["id"]).values(seen_at=1))
        assert page.get("/api/me").headers["set-cookie"] == made.headers["set-cookie"]
        (device,) = page.get("/api/me/devices").json()["devices"]
        assert device["seen_at"] > device["created_at"]


def test_a_phrase_is_taken_however_it_is_typed(server):
    made = server.http.post("/api/players", headers={"Accept-Language": "fr"}).json()
    words = made["recovery"].split()
    numbered = "\n".join(f"{number}. {word}," for number, word in enumerate(words, 1))
    for typed in (made["recovery"].upper(), plain_phrase(made["recovery"]), numbered):
        assert Person(server, sign_in(server, recovery=typed).json()).me()["id"] == made["id"]
    misspelt = sign_in(server, recovery=" ".join([*words[:3], "zzz", *words[4:]]))
    assert misspelt.json() == {"reason": "wrong_recovery", "message": "Check the spelling of word number 4"}
    for typed in ("", "123", "\0", " ".join(words[1:])):
        assert refused(sign_in(server, recovery=typed)) == (401, "wrong_recovery")
    for body in ({}, {"recovery": "a", "code": "b"}, {"recovery": 1}):
        assert refused(sign_in(server, **body)) == (422, "malformed_body")


def test_a_new_phrase_replaces_the_old_one(server):
    person = Person.new(server)
    phrase = person.ask("POST", "/api/me/recovery")["recovery"]
    assert refused(sign_in(server, recovery=person.recovery)) == (401, "wrong_recovery")
    assert sign_in(server, recovery=phrase).json()["id"] == person.id


def test_an_old_key_does_not_bring_back_a_replaced_phrase(server):
    person, key = Person.new(server), {"Idempotency-Key": secrets.token_hex(16)}
    old, _, last = (person.send("POST", "/api/me/recovery", **it).json()["recovery"] for it in (key, {}, key))
    assert [sign_in(server, recovery=it).status_code for it in (old, last)] == [401, 200]


def test_a_code_works_once_even_for_several_at_a_time(server):
    person = Person.new(server)
    shown = person.ask("POST", "/api/me/codes")
    assert shown["url"] == f"{server.url}/me#code={shown['code']}"
    typed = shown["code"].lower().replace("-", " ").replace("0", "O").replace("1", "l")
    with ThreadPoolExecutor(4) as threads:
        tries = list(threads.map(lambda _: sign_in(server, code=typed), range(4)))
    assert sorted(it.status_code for it in tries) == [200, 401, 401, 401]
    assert [it.json()["id"] for it in tries if it.is_success] == [person.id]


def test_a_code_dies_with_time_with_newer_codes_and_with_its_device(server):
    person = Person.new(server)
    oldest, next_oldest, *_, newest = [new_code(person) for _ in range(MOST_CODES + 1)]
    assert refused(sign_in(server, code=oldest)) == (401, "wrong_code")
    second = Person(server, sign_in(server, code=next_oldest).json())
    person.ask("DELETE", "/api/me/devices/current")
    assert refused(sign_in(server, code=newest)) == (401, "wrong_code")
    code = new_code(second)
    with connected(server.database) as connection:
        connection.execute(update(SIGN_IN_CODES).values(expires_at=time.time() - 1))
    assert refused(sign_in(server, code=code)) == (401, "wrong_code")


def test_with_a_key_a_lost_answer_can_be_asked_for_again(server):
    key = {"Idempotency-Key": secrets.token_hex(16)}
    first, again, other = [server.http.post("/api/players", json={"name": it}, headers=key).json() for it in "AAB"]
    assert first == again
    assert not set(first.values()) & set(other.values())
    person = Person(server, first)
    code = new_code(person)
    assert sign_in(server, key, code=code).raise_for_status().json() == sign_in(server, key, code=code).json()
    assert sign_in(server, {"Idempotency-Key": secrets.token_hex(16)}, code=code).status_code == 401
    assert sign_in(server, key, code="another").status_code == 401
    assert len(person.ask("GET", "/api/me/devices")["devices"]) == 2
    assert server.http.post("/api/players", headers={"Idempotency-Key": "short"}).status_code == 422


def test_no_secret_is_stored_or_logged(server):
    person = Person.new(server, "Unlogged")
    code = new_code(person)
    kept = repr(contents(server.database)) + server.output
    for secret in (person.token, person.recovery, plain_phrase(person.recovery), code, plain_code(code)):
        assert secret not in kept
    assert person.id in kept
    assert person.id not in server.output
    assert "Unlogged" not in server.output


def test_a_player_signs_out_their_own_devices_and_nobody_elses(server):
    person, stranger = Person.new(server), Person.new(server)
    phone = Person(server, sign_in(server, {"User-Agent": IPHONE}, recovery=person.recovery).json())
    devices = person.ask("GET", "/api/me/devices")["devices"]
    assert [(it["name"], it["current"]) for it in devices] == [("iPhone · Safari", False), ("", True)]
    stranger.ask("DELETE", f"/api/me/devices/{devices[0]['id']}")
    assert phone.me()["id"] == person.id
    for device_id in (devices[0]["id"], devices[0]["id"], "%00"):
        person.ask("DELETE", f"/api/me/devices/{device_id}")
    assert refused(phone.send("GET", "/api/me")) == (401, "wrong_token")
    assert person.me()["id"] == person.id


def test_one_device_too_many_signs_out_the_one_used_longest_ago(server):
    person = Person.new(server)
    later = [Person(server, sign_in(server, recovery=person.recovery).json()) for _ in range(MOST_DEVICES)]
    assert person.send("GET", "/api/me").status_code == 401
    assert len(later[0].ask("GET", "/api/me/devices")["devices"]) == MOST_DEVICES


def test_players_share_a_tablet(server):
    with browser(server) as tablet:
        first, second = [tablet.post("/api/players", json={"name": name}).json() for name in "AB"]
        me = tablet.get("/api/me").json()
        assert (me["name"], [it["name"] for it in me["others"]]) == ("B", ["A"])
        assert tablet.post("/api/me/switch", json={"id": Person.new(server).id}).status_code == 401
        tablet.post("/api/me/switch", json={"id": first["id"]})
        assert tablet.get("/api/me").json()["name"] == "A"
        tablet.post("/api/sessions", json={"recovery": second["recovery"]})
        assert tablet.get("/api/me").json()["name"] == "B"
        assert len(tablet.get("/api/me/devices").json()["devices"]) == 1


@pytest.mark.parametrize("path", ["/api/me", "/api/me/devices/current"])
def test_a_second_tap_on_delete_does_not_fall_on_the_next_player(server, path):
    with browser(server) as tablet:
        first, _ = [tablet.post("/api/players", json={"name": name}).json() for name in "AB"]
        assert [tablet.delete(path).status_code for _ in range(2)] == [200, 401]
        assert [it["name"] for it in tablet.get("/api/sessions").json()["players"]] == ["A"]
        tablet.post("/api/me/switch", json={"id": first["id"]})
        assert tablet.get("/api/me").json()["name"] == "A"
        tablet.delete(path)
        assert not tablet.cookies


def test_a_full_tablet_refuses_one_more_player_and_loses_none(server):
    person = Person.new(server)
    code = new_code(person)
    with browser(server) as tablet:
        for _ in range(MOST_PLAYERS):
            tablet.post("/api/players").raise_for_status()
        assert refused(tablet.post("/api/players")) == (429, "too_many_on_device")
        assert refused(tablet.post("/api/sessions", json={"code": code})) == (429, "too_many_on_device")
        tablet.delete("/api/me/devices/current")
        assert tablet.post("/api/sessions", json={"code": code}).json()["id"] == person.id
        assert len(tablet.get("/api/me").json()["others"]) == MOST_PLAYERS - 1


def test_limits_for_an_address_and_a_secure_cookie_behind_a_proxy(tmp_path):
    options = ["--players-per-hour", "3", "--public-url", "https://rami.example", "--trusted-proxy", "127.0.0.1"]
    with Server(str(tmp_path / "db"), *options) as server:
        for headers, is_secure in (
            ({}, False),
            ({"Host": "rami.example"}, True),
            ({"X-Forwarded-Proto": "https"}, True),
        ):
            with browser(server, **headers) as page:
                made = page.post("/api/players")
                assert ("Secure" in made.headers["set-cookie"].split("; ")) == is_secure
        assert refused(server.http.post("/api/players")) == (429, "too_many_players")
        phrase = made.json()["recovery"]
        assert {sign_in(server, recovery=phrase).status_code for _ in range(35)} == {200}
        wrong = [sign_in(server, code="wrong").status_code for _ in range(60)]
        assert (set(wrong[:30]), 429 in wrong) == ({401}, True)
        assert sign_in(server, {"X-Forwarded-For": "192.0.2.1"}, recovery=phrase).status_code == 200


def test_the_cookie_counts_on_a_socket_only_from_the_servers_own_pages(server):
    person = Person.new(server)
    url = person.create().socket_url

    def seat_from(origin):
        with connect(
            url, origin=origin, additional_headers={"Cookie": f"chevalet={person.token}"}, proxy=None
        ) as socket:
            socket.send("{}")
            return json.loads(socket.recv())["you"]

    assert [seat_from(server.url), seat_from(None)] == [0, None]
    with pytest.raises(InvalidStatus):
        seat_from("http://elsewhere.example")
    person.ask("DELETE", "/api/me/devices/current")
    assert seat_from(server.url) is None
