"""A change of address, and the owner's links that sign players in again."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update

from chevalet.server.db.owner import address, welcome_links
from chevalet.server.db.schema.players import DEVICES, PLAYERS, WELCOME_LINKS
from harness.servers.owning import Owner
from harness.servers.server import Server
from harness.servers.welcoming import secret_for
from tests.server.people import Person, connected, contents, refusal_of, sqlite_only

DEAD = (401, "wrong_link")
DAY = 86400


@pytest.fixture(scope="module")
def owner(server):
    return Owner(server)


def use(server, link, **headers):
    return server.http.post("/api/sessions", json={"link": link}, headers=headers)


def come_back(owner, person):
    return Person(owner.server, use(owner.server, secret_for(owner, person.id)).raise_for_status().json())


def change(server, table, where, **values):
    with connected(server.database) as connection:
        connection.execute(update(table).filter_by(**where).values(values))


def test_a_link_works_once_and_neither_a_look_nor_a_lost_answer_burns_it(server, owner):
    anne = Person.new(server, "Anne")
    link, key = secret_for(owner, anne.id), {"Idempotency-Key": "a key that nobody else has"}
    look = server.http.post("/api/welcome", json={"link": link}).json()
    assert (look["player"]["name"], look["is_used"]) == ("Anne", False)
    first, again = use(server, link, **key).json(), use(server, link, **key).json()
    assert (first["id"], again, refusal_of(use(server, link))) == (anne.id, first, DEAD)
    assert server.http.post("/api/welcome", json={"link": link}).json()["is_used"] is True
    assert len(anne.ask("GET", "/api/me/devices")["devices"]) == 2
    assert (link in str(contents(server.database)), link in server.output) == (False, False)

    Person(server, first).ask("DELETE", "/api/me/devices/current")
    assert refusal_of(use(server, link, **key)) == DEAD


def test_of_devices_that_race_for_a_link_one_gets_in(server, owner):
    link = secret_for(owner, Person.new(server).id)
    with ThreadPoolExecutor(4) as threads:
        assert sorted(threads.map(lambda _: use(server, link).status_code, range(4))) == [200, 401, 401, 401]


def test_a_link_ends_with_time_with_newer_ones_with_the_use_of_another_or_when_cancelled(server, owner):
    anne = Person.new(server)
    links = [secret_for(owner, anne.id) for _ in range(4)]
    assert [use(server, it).status_code for it in links[:3]] == [401, 200, 401]

    link = secret_for(owner, anne.id)
    owner.ask("DELETE", f"/players/{anne.id}/link")
    assert refusal_of(use(server, link)) == DEAD

    link, now = secret_for(owner, anne.id), time.time()
    with connected(server.database) as connection:
        assert [bool(welcome_links.find(connection, link, now + days * DAY)) for days in (6.9, 7.1)] == [True, False]
    change(server, WELCOME_LINKS, {"player_id": anne.id}, expires_at=now)
    assert refusal_of(use(server, link)) == refusal_of(server.http.post("/api/welcome", json={"link": link})) == DEAD


def test_bad_input_is_refused(server, owner):
    for method in ("POST", "DELETE"):
        assert [owner.send(method, f"/players/{it}/link").status_code for it in ("nobody", "%00", "x" * 99)] == [
            404
        ] * 3
    assert [refusal_of(use(server, it)) for it in ("", "\0é")] == [DEAD] * 2
    assert server.http.post("/api/sessions", json={"link": "a", "code": "b"}).status_code == 422


def test_the_other_devices_are_told_even_once_the_new_one_has_left(server, owner):
    anne = Person.new(server)
    assert anne.me()["link_uses"] == []
    phone = come_back(owner, anne)
    (told,) = anne.me()["link_uses"]
    assert phone.me()["link_uses"] == []
    anne.ask("DELETE", f"/api/me/devices/{told['device']}")
    assert phone.send("GET", "/api/me").status_code == 401
    assert anne.me()["link_uses"] == anne.ask("GET", "/api/me/export")["link_uses"] == [told | {"device": None}]


@sqlite_only
def test_links_follow_a_merge_and_go_with_their_player(server, owner):
    anne, twin = Person.new(server), Person.new(server)
    come_back(owner, twin)
    link = secret_for(owner, twin.id)
    anne.ask("POST", "/api/me/merge", {"id": twin.id, "token": twin.token})
    assert (len(anne.me()["link_uses"]), use(server, link).json()["id"]) == (1, anne.id)
    link = secret_for(owner, anne.id)
    anne.ask("DELETE", "/api/me")
    assert refusal_of(use(server, link)) == DEAD
    assert anne.id not in str(contents(server.database)["welcome_links"])


def test_a_new_address_lists_the_recent_players_until_they_are_back(database):
    with Server(database, "--public-url", "https://old.example") as server:
        anne, luc, gone = (Person.new(server, name) for name in ("Anne", "Luc", "Gone"))
        change(server, DEVICES, {"player_id": gone.id}, seen_at=time.time() - 61 * DAY)
        owner = Owner(server)
        come_back(owner, anne)
        assert (owner.ask("GET", "/address")["players"], "address is new" in server.output) == ([], False)
    with Server(database, "--public-url", "https://new.example") as server:
        assert "The address is new, and 2 recent players" in server.output
        owner, _ = Owner(server), Person.new(server, "Newcomer")
        assert owner.ask("POST", f"/players/{luc.id}/link")["url"].startswith("https://new.example/me#welcome=")
        phone = come_back(owner, anne)
        listed = owner.ask("GET", "/address")["players"]
        assert [(it["name"], it["is_back"]) for it in listed] == [("Luc", False), ("Anne", True)]
        # A new device hears of the uses at this address, and not of her own at the one before.
        assert (phone.me()["link_uses"], len(come_back(owner, anne).me()["link_uses"])) == ([], 1)


@pytest.mark.parametrize(
    ("starts", "is_new"),
    [
        (["https://a.example"], False),  # As after an upgrade.
        (["quick"], True),
        ([None, "https://a.example"], True),
        (["https://a.example", None, "https://A.example/"], False),
        (["https://a.example", "https://b.example", "https://b.example"], True),
        (["https://a.example", "https://b.example", None], False),
    ],
)
def test_which_starts_make_an_address_new_for_a_fortnight(tmp_path, starts, is_new):
    with connected(str(tmp_path / "db")) as connection:
        now = 100 * DAY
        connection.execute(PLAYERS.insert().values(id="a", name="Anne", face=0, created_at=0, recovery_hash=""))
        device = {"id": "a", "player_id": "a", "token_hash": "", "name": "", "created_at": 0, "seen_at": now - DAY}
        connection.execute(DEVICES.insert().values(device))
        for url in starts:
            address.note(connection, url, url == "quick", now)
        listed = [len(address.recent_players(connection, starts[-1], now + days * DAY)) for days in (13, 15)]
    assert listed == [is_new, 0]
