"""The owner's key, and what the owner sees and does."""

import json
import time

from chevalet import __version__
from chevalet.server.db.owner import key
from harness.servers.owning import Owner, leave_idle
from harness.servers.server import Seat, until
from tests.helpers import chevalet
from tests.server.clubs import Club
from tests.server.people import Person, connected, contents, play_out, refusal_of, sqlite_only
from tests.server.sockets import watch


def listed(owner, name):
    tables = owner.ask("GET")["tables"]
    return [it | {"list": kind} for kind in ("active", "idle") for it in tables[kind] if name in it["people"]]


def latest_deeds(owner, count):
    return [(it["kind"], it["player"], it["detail"]) for it in owner.ask("GET")["deeds"][:count]]


def test_only_the_latest_link_of_the_command_line_works_and_for_a_week(server):
    def status(given):
        return server.http.get("/api/owner", headers={"Owner-Key": given}).status_code

    links = [chevalet("owner", "--database", server.database, "--public-url", "https://rami.example/")[1] for _ in "12"]
    first, second = [it.strip().removeprefix("https://rami.example/owner#key=") for it in links]
    assert [status(it) for it in ("", first, second)] == [401, 401, 200]
    assert second not in repr(contents(server.database)) + server.output
    with connected(server.database) as connection:
        old = key.renew(connection, time.time() - 7 * 86400 - 1)
    assert status(old) == 401


def test_the_command_makes_no_database(tmp_path):
    status, said = chevalet("owner", "--database", tmp_path / "db")
    assert (status, said.startswith("There is no database"), list(tmp_path.iterdir())) == (2, True, [])


def test_the_owner_sees_players_and_tables_but_no_rack_and_no_way_to_a_table(server):
    owner, club = Owner(server), Club(server, 1)
    club.organiser.ask("PUT", "/api/me", {"name": "100% Élodie"})
    host, guest = Person(server, vars(club.organiser)), Person.new(server, "100 fois Marc")
    play_out(host, guest)
    table = host.create()
    guest.join(table)
    overview = owner.ask("GET")
    assert (overview["version"], overview["bytes"] > 100_000) == (__version__, True)
    assert (overview["backup"] is None) == (overview["database"] == "postgresql")
    [shown] = listed(owner, "100% Élodie")
    assert (shown["list"], shown["game"], shown["people"]) == ("active", "tiles", ["100% Élodie", "100 fois Marc"])
    assert not any(secret in json.dumps(overview) for secret in (table.id, "rack", "seed"))
    assert owner.ask("GET", "/players")["players"][0]["id"] == guest.id
    [found] = owner.ask("GET", "/players?name=100%25 elodie")["players"]
    assert (found["id"], found["games"], found["circles"]) == (host.id, 1, [host.me()["circles"][0]["name"]])
    assert refusal_of(owner.send("GET", "/players?name=%00")) == (422, "bad_name")


def test_an_abandoned_table_is_ended_once_and_one_in_use_is_not(server):
    owner, host, guest = Owner(server), Person.new(server, "Abandoner"), Person.new(server)
    guest.join(table := host.create())
    path = f"/tables/{listed(owner, 'Abandoner')[0]['handle']}/end"
    assert refusal_of(owner.send("POST", path)) == (409, "table_in_use")
    leave_idle(server, table.id)
    assert listed(owner, "Abandoner")[0]["list"] == "idle"
    with watch(table) as receive:
        receive()
        assert refusal_of(owner.send("POST", path)) == (409, "table_in_use")
    done = len(owner.ask("GET")["deeds"])
    until(lambda: owner.send("POST", path).status_code == 200)
    owner.ask("POST", path)
    assert (table.view()["status"], listed(owner, "Abandoner")) == ("finished", [])
    assert (latest_deeds(owner, 1), len(owner.ask("GET")["deeds"])) == ([("ended", None, "tiles")], done + 1)


def test_an_abandoned_lobby_is_deleted(server):
    owner, host = Owner(server), Person.new(server, "Waiter")
    leave_idle(server, (table := host.create(game="rami")).id)
    owner.ask("POST", f"/tables/{listed(owner, 'Waiter')[0]['handle']}/end")
    assert (refusal_of(table.send("GET")), host.me()["tables"]) == ((404, "no_such_table"), [])
    assert latest_deeds(owner, 1) == [("ended", None, "rami")]


def test_a_renaming_is_noted_once_is_in_the_players_export_and_goes_with_them(server):
    owner, person = Owner(server), Person.new(server, "Rude Quillon")
    for _ in range(2):
        owner.ask("PUT", f"/players/{person.id}", {"name": " Polite "})
    assert (person.me()["name"], latest_deeds(owner, 1)) == ("Polite", [("renamed", "Polite", "Rude Quillon")])
    assert [it["detail"] for it in person.ask("GET", "/api/me/export")["moderation"]] == ["Rude Quillon"]
    assert refusal_of(owner.send("PUT", f"/players/{person.id}", {"name": " "})) == (422, "bad_name")
    person.ask("DELETE", "/api/me")
    assert "Quillon" not in repr(contents(server.database))
    for gone in (person.id, "%00"):
        assert refusal_of(owner.send("PUT", f"/players/{gone}", {"barred": True})) == (404, "no_such_player")


def test_a_barred_player_leaves_their_tables_and_can_only_see_and_delete_their_data(server):
    owner, host, pest = Owner(server), Person.new(server), Person.new(server, "Pest")
    ended, seat = play_out(host, pest), pest.join(going := host.create())
    links = [Seat(server, it.id, pest.ask("POST", f"/api/tables/{it.id}/token")["token"]) for it in (ended, going)]
    for _ in range(2):
        owner.ask("PUT", f"/players/{pest.id}", {"barred": True})
    assert going.view()["seats"][1]["kind"].startswith("bot")
    assert [it.send("POST", "/chat", {"text": "Boo"}).status_code for it in links] == [401, 401]
    tries = [seat.send("POST", "/join", {}), pest.send("POST", "/api/tables", {}), pest.send("PUT", "/api/me", {})]
    assert [refusal_of(it) for it in tries] == [(403, "barred")] * 3
    assert pest.ask("GET", "/api/me/export")["name"] == "Pest"
    merging = host.send("POST", "/api/me/merge", {"id": pest.id, "token": pest.token})
    assert refusal_of(merging) == (403, "barred")

    owner.ask("PUT", f"/players/{pest.id}", {"barred": False})
    assert pest.create().view()["status"] == "waiting"
    assert [it for it in latest_deeds(owner, 9) if it[1] == "Pest"] == [
        ("unbarred", "Pest", None),
        ("barred", "Pest", None),
    ]
    owner.ask("PUT", f"/players/{pest.id}", {"barred": True})
    pest.ask("DELETE", "/api/me")
    assert owner.ask("GET", f"/players?name={pest.id}")["players"] == []


@sqlite_only
def test_a_table_whose_player_still_has_time_is_not_abandoned(server):
    owner, host = Owner(server), Person.new(server, "Slow")
    (guest := Person.new(server).join(table := host.create(turn_seconds=7 * 86400))).view()
    table.view()
    leave_idle(server, guest.id, hours=6 * 24)
    [shown] = listed(owner, "Slow")
    assert (shown["list"], owner.send("POST", f"/tables/{shown['handle']}/end").status_code) == ("active", 409)


def test_a_barred_organiser_leaves_the_circle_to_another_and_is_seated_no_more(server):
    owner, club = Owner(server), Club(server, 3)
    pest, heir = [Person(server, vars(it)) for it in (club.organiser, club.members[0])]
    staying = [it.id for it in club.members]
    ended = play_out(heir, pest, circle=club.id)
    tournament = club.tournament(players=[pest.id, *staying], table_size=3, stages=1)
    owner.ask("PUT", f"/players/{pest.id}", {"barred": True})
    members = heir.ask("GET", club.path)["members"]
    assert [(it["id"], it["organiser"]) for it in members] == [(it, it == heir.id) for it in staying]
    [table] = heir.ask("POST", f"{tournament}/stages")["tables"]
    assert {it["player"] for it in table["seats"]} == set(staying)
    rematch = Seat(server, ended.send("POST", "/rematch").json()["id"], heir.token)
    assert rematch.view()["seats"][1]["kind"].startswith("bot")

    owner.ask("PUT", f"/players/{pest.id}", {"barred": False})
    pest.ask("POST", "/api/circles/join", {"invite": club.invite})
    assert [it["played"] for it in pest.ask("GET", club.path)["standings"] if it["player"] == pest.id] == [1]


@sqlite_only
def test_links_and_dismissals_are_noted(server):
    owner, host, pest = Owner(server), Person.new(server), Person.new(server, "Talker")
    pest.join(table := host.create()).send("POST", "/chat", {"text": "Boo"})
    table.send("POST", "/chat/1/report").raise_for_status()
    owner.ask("PUT", f"/players/{pest.id}", {"barred": True})
    [report] = owner.ask("GET", "/reports")["reports"]
    for _ in range(2):
        owner.ask("DELETE", f"/reports/{report['id']}")
    owner.ask("POST", f"/players/{host.id}/link")
    assert [it[:2] for it in latest_deeds(owner, 3)] == [
        ("linked", host.me()["name"]),
        ("dismissed", None),
        ("barred", pest.me()["name"]),
    ]
