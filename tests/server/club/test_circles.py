"""Circles, through a real server on each kind of database."""

import secrets
import time

import pytest
from sqlalchemy import insert, select, update

from chevalet.club.circles import CIRCLES_PER_PLAYER, HERE_SECONDS, MAX_INVITES, MAX_MEMBERS
from chevalet.server.db.schema import MATCHES
from chevalet.server.db.schema.circles import MEMBERS
from chevalet.server.db.schema.players import RESULTS
from chevalet.server.http.routes.circles import RESULTS_SHOWN, read_circle
from harness.servers.server import until
from tests.server.clubs import Club, Person
from tests.server.people import connected, contents, finish, play_out, sqlite_only

JOIN = "/api/circles/join"


def roles(page):
    return [(it["name"], it["organiser"]) for it in page["members"]]


def test_a_link_makes_members_once_and_is_stored_hashed(server):
    club = Club(server, 1)
    member = club.members[0]
    assert member.ask("POST", JOIN, {"invite": club.invite}) == {"id": club.id}
    page = member.ask("GET", club.path)
    assert (page["name"], page["you"], page["organiser"], page["standings"]) == ("Club", member.id, False, [])
    assert roles(page) == [("Organiser", True), ("Member 0", False)]
    assert member.ask("GET", "/api/me")["circles"] == [
        {"id": club.id, "name": "Club", "organiser": False, "members": 2, "evening_at": None}
    ]
    assert member.refusal("POST", JOIN, {"invite": club.id}) == (404, "wrong_invite")
    assert club.invite not in repr(contents(server.database))
    assert club.id not in server.output


def test_the_same_key_makes_one_circle_and_gives_nobody_else_its_link(server):
    one, other, key = Person(server), Person(server), secrets.token_urlsafe(24)
    first, again, theirs = (it.ask_once(key, "/api/circles", {"name": "A"}) for it in (one, one, other))
    assert first == again
    assert first["url"].endswith(f"/c#join={first['invite']}")
    assert first["id"] != theirs["id"]
    assert first["invite"] != theirs["invite"]
    assert len(one.ask("GET", "/api/me")["circles"]) == 1


def test_a_new_link_stops_the_old_ones_unless_they_are_kept(server):
    club = Club(server, 0)
    path = f"{club.path}/invite"
    kept = [club.organiser.ask("POST", path, {"keep": True})["invite"] for _ in range(MAX_INVITES - 1)]
    assert club.organiser.refusal("POST", path, {"keep": True}) == (409, "too_many_invites")
    club.admit()
    new, late = club.organiser.ask("POST", path)["invite"], Person(server)
    assert {late.refusal("POST", JOIN, {"invite": it}) for it in (club.invite, kept[0])} == {(404, "wrong_invite")}
    assert late.ask("POST", JOIN, {"invite": new}) == {"id": club.id}


def test_a_removed_member_needs_a_newer_link_and_one_who_left_does_not(server):
    club = Club(server, 2)
    removed, leaver = club.members
    for _ in range(2):
        club.organiser.ask("DELETE", f"{club.path}/members/{removed.id}")
    leaver.ask("DELETE", f"{club.path}/members/{leaver.id}")
    assert roles(club.page()) == [("Organiser", True)]
    for _ in range(2):
        assert removed.refusal("POST", JOIN, {"invite": club.invite}) == (403, "removed_from_circle")
    leaver.ask("POST", JOIN, {"invite": club.invite})
    removed.ask("POST", JOIN, {"invite": club.organiser.ask("POST", f"{club.path}/invite")["invite"]})
    assert len(club.page()["members"]) == 3


def test_a_circle_always_has_an_organiser_and_goes_with_its_last_member(server):
    club = Club(server, 3)
    first, second, third = club.members
    own = f"{club.path}/members/{club.organiser.id}"
    assert club.organiser.refusal("DELETE", own) == (409, "last_organiser")
    assert club.organiser.refusal("PUT", own, {"organiser": False}) == (409, "last_organiser")
    club.organiser.ask("PUT", f"{club.path}/members/{third.id}", {"organiser": True})
    club.organiser.ask("DELETE", own)
    third.ask("DELETE", "/api/me")
    assert roles(first.ask("GET", club.path)) == [("Member 0", True), ("Member 1", False)]
    second.ask("DELETE", "/api/me")
    first.ask("DELETE", f"{club.path}/members/{first.id}")
    assert club.id not in repr(contents(server.database))


def test_saved_rules_are_checked_and_a_refusal_changes_nothing(server):
    club = Club(server, 0)
    club.organiser.ask("PUT", club.path, {"setup": {"game": "rami", "rounds": 3}})
    club.organiser.ask("PUT", club.path, {"name": "  Le   mardi "})
    for wrong in ({"name": "x" * 41}, {"name": "Other", "setup": {"game": "chess"}}, {"setup": {"rules": {"no": 1}}}):
        assert club.organiser.send("PUT", club.path, wrong).status_code == 422
    page = club.page()
    assert (page["name"], page["setup"]["game"], page["setup"]["rounds"]) == ("Le mardi", "rami", 3)
    club.organiser.ask("POST", "/api/tables", page["setup"] | {"seats": ["human", "human"], "circle": club.id})
    club.organiser.ask("PUT", club.path, {"setup": None})
    assert club.page()["setup"] is None


def test_a_member_is_here_after_looking(server):
    club = Club(server, 1)
    with connected(server.database) as connection:
        connection.execute(update(MEMBERS).filter_by(circle_id=club.id).values(seen_at=time.time() - HERE_SECONDS))
    assert [it["here"] for it in club.page()["members"]] == [True, False]
    assert [it["here"] for it in club.members[0].ask("GET", club.path)["members"]] == [True, True]


def test_a_table_of_the_circle_is_listed_and_then_counts_in_the_season(server):
    club = Club(server, 2)
    host, guest = club.members
    body = {"seats": ["human", "human"], "circle": club.id, "table_name": "Window", "bot_seconds": 0}
    table = host.ask("POST", "/api/tables", body)["id"]
    assert [(it["id"], it["name"], it["status"]) for it in club.page()["open_tables"]] == [(table, "Window", "waiting")]
    guest.ask("POST", f"/api/tables/{table}/join", {})
    finish(host.at(table), guest.at(table))
    page, final = club.page(), host.at(table).view()["standings"]
    assert (page["open_tables"], [it["id"] for it in page["results"]]) == ([], [table])
    assert {it["player"]: (it["played"], it["wins"], it["points"]) for it in page["standings"]} == {
        club.members[it["seat"]].id: (1, int(it["place"] == 1), it["total"]) for it in final
    }


def test_a_new_season_starts_empty_once_and_the_old_one_is_kept(server):
    club = Club(server, 4)
    club.play_stage(club.tournament())
    before = club.page()["standings"]
    assert [it["played"] for it in before] == [1] * 4
    for _ in range(2):
        assert club.organiser.ask("POST", f"{club.path}/seasons", {"name": "Winter"})["number"] == 2
    assert (club.page()["season"]["name"], club.page()["standings"]) == ("Winter", [])
    assert club.members[0].ask("GET", f"{club.path}/seasons/1")["standings"] == before
    for number in (0, 3, 10**30):
        assert club.organiser.refusal("GET", f"{club.path}/seasons/{number}") == (404, "no_such_season")


def test_attaching_gives_the_role_the_standings_and_the_seat_but_not_the_player(server):
    club = Club(server, 4)
    lost, tournament = club.members[0], club.tournament()
    club.organiser.ask("PUT", f"{club.path}/members/{lost.id}", {"organiser": True})
    club.play_stage(tournament)
    club.organiser.ask("POST", f"{tournament}/stages")
    table = lost.ask("GET", tournament)["your_table"]
    rack, before = lost.at(table).view()["rack"], {it["player"]: it for it in club.page()["standings"]}[lost.id]
    new, path = club.admit(), f"{club.path}/members/{lost.id}/attach"
    assert club.organiser.refusal("POST", path, {"player": lost.id}) == (422, "same_member")
    assert club.organiser.refusal("POST", path, {"player": Person(server).id}) == (404, "no_such_member")
    for _ in range(2):
        club.organiser.ask("POST", path, {"player": new.id})
    page = new.ask("GET", club.path)
    after = {it["player"]: it for it in page["standings"]}[new.id]
    assert page["organiser"]
    assert [after[it] for it in ("played", "wins", "points")] == [before[it] for it in ("played", "wins", "points")]
    assert new.ask("GET", tournament)["your_table"] == table
    assert new.at(table).view()["rack"] == rack
    assert new.ask("GET", "/api/me/history")["matches"] == []
    assert lost.refusal("GET", club.path) == (404, "no_such_circle")
    club.end_tables(tournament)
    assert {it["player"]: it["played"] for it in new.ask("GET", tournament)["standings"]} == {
        it.id: 2 for it in [new, *club.members[1:]]
    }


def test_a_player_can_export_and_erase_what_circles_hold(server):
    club = Club(server, 3)
    club.members.append(gone := club.admit("Erased Placeholder"))
    tournament = club.tournament(stages=3)
    club.play_stage(tournament)
    club.organiser.ask("POST", f"{tournament}/stages")
    assert tournament.rpartition("/")[2] in gone.send("GET", "/api/me/export").text
    gone.ask("DELETE", "/api/me")
    club.end_tables(tournament)
    assert len(club.play_stage(tournament)["byes"]) == 1
    assert club.organiser.ask("GET", tournament)["status"] == "finished"
    assert gone.id not in repr(contents(server.database))
    assert gone.name not in repr(contents(server.database))


def test_limits_on_circles_and_members(server):
    club = Club(server, 0)
    for _ in range(CIRCLES_PER_PLAYER - 1):
        club.organiser.ask("POST", "/api/circles", {"name": "More"})
    assert club.organiser.refusal("POST", "/api/circles", {"name": "More"}) == (409, "too_many_circles")
    club.fill(MAX_MEMBERS - 2)
    club.admit()
    assert Person(server).refusal("POST", JOIN, {"invite": club.invite}) == (409, "circle_full")


@pytest.mark.parametrize("odd", ["%00", "x" * 300, "%C3%A9"])
def test_an_impossible_id_is_not_found(server, odd):
    club = Club(server, 4)
    tournament, member = club.tournament(), club.members[0].id
    for method, path, body in [
        ("GET", f"/api/circles/{odd}", None),
        ("PUT", f"/api/circles/{odd}", {}),
        ("PUT", f"{club.path}/members/{odd}", {"organiser": True}),
        ("POST", f"{club.path}/members/{odd}/attach", {"player": member}),
        ("POST", f"{club.path}/members/{member}/attach", {"player": "\0"}),
        ("GET", f"/api/tournaments/{odd}", None),
        ("PUT", f"{tournament}/players/{odd}", {"present": True}),
        ("POST", f"{tournament}/tables/{odd}/end", None),
    ]:
        assert club.organiser.send(method, path, body).status_code == 404, path


@sqlite_only
def test_the_page_does_no_more_work_among_many_finished_matches(server):
    club = Club(server, 4)
    tournament = club.tournament()
    club.play_stage(tournament)
    club.organiser.ask("POST", f"{tournament}/stages")

    def add_copies(connection, count):
        """Copy a finished match into the past of this circle, and into other circles."""
        for table, key in ((RESULTS, RESULTS.primary_key.columns[0].name), (MATCHES, "id")):
            row = connection.execute(select(table).where(table.c.finished_at > 1).limit(1)).mappings().one()
            copies = [{**row, key: secrets.token_hex(10), "finished_at": 1} for _ in range(count)]
            for number, it in enumerate(copies if table is RESULTS else []):
                it["circle_id"] = "another" if number % 2 else club.id
            connection.execute(insert(table), copies)

    def steps(connection):
        """Count the instructions that SQLite runs for the page, which unlike a time is the same on every run."""
        run, driver = [], connection.connection.driver_connection
        driver.set_progress_handler(lambda: run.append(None), 1)
        page, _ = read_circle(connection, club.id, club.members[0].id)
        driver.set_progress_handler(None, 1)
        assert all(page[it] for it in ("standings", "open_tables", "results", "tournaments"))
        return len(run)

    with connected(server.database) as connection:
        add_copies(connection, 2 * RESULTS_SHOWN)
        few = steps(connection)
        add_copies(connection, 5000)
        assert 0 < steps(connection) <= 1.1 * few
        connection.rollback()


@sqlite_only
def test_a_declined_rematch_counts_neither_in_the_ratings_nor_in_the_season(server):
    club = Club(server, 1)
    host, guest = club.organiser, club.members[0]
    first = play_out(host, guest, circle=club.id)
    before = guest.me()["ratings"], club.page()["standings"]
    path = "/api/tables/" + first.send("POST", "/rematch").json()["id"]
    guest.ask("DELETE", f"{path}/seats/1")
    host.ask("PUT", f"{path}/seats/0/stand-in", {"active": True})
    until(lambda: host.ask("GET", path)["status"] == "finished")
    assert [it["rated"] for it in guest.me()["tables"]] == [False, True]
    assert (guest.me()["ratings"], club.page()["standings"]) == before


def test_a_late_request_for_a_stopped_link_changes_nothing(server):
    club, late = Club(server, 0), Person(server)
    old, new, again = (club.organiser.ask_once(it * 20, f"{club.path}/invite", None)["invite"] for it in "aba")
    assert (again, late.refusal("POST", JOIN, {"invite": old})) == (old, (404, "wrong_invite"))
    assert late.ask("POST", JOIN, {"invite": new}) == {"id": club.id}
