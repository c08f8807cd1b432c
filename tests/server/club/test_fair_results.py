"""What a sore loser can do outside a match, and a person who has come to be two players."""

import pytest

from harness.servers.server import Seat, Server, until
from tests.server import people
from tests.server.clubs import Club, Person
from tests.server.pads import Pad, round_of
from tests.server.people import browser, contents, finish, play_out, refusal_of, sqlite_only


def season(club):
    return {it["player"]: (it["played"], it["wins"]) for it in club.page()["standings"]}


def rating(person):
    return person.me()["ratings"].get("tiles", {}).get("rating")


def dealt(club):
    host, guest = club.members[:2]
    return (table := host.create(circle=club.id)), guest.join(table)


def test_a_loser_who_leaves_the_circle_or_deletes_their_data_cancels_no_win(server):
    club = Club(server, 3)
    winner, leaver, deleter = club.members
    seats = dealt(club)
    leaver.ask("DELETE", f"{club.path}/members/{leaver.id}")
    finish(*seats)
    assert (season(club), rating(winner), rating(leaver)) == ({winner.id: (1, 1)}, 1098, 902)
    leaver.ask("POST", "/api/circles/join", {"invite": club.invite})
    assert season(club)[leaver.id] == (1, 0)
    deleter.join(table := winner.create(circle=club.id))
    deleter.ask("DELETE", "/api/me")
    table.play_round()
    result = winner.ask("GET", f"/api/me/history/{table.id}")
    assert (season(club)[winner.id], result["rating_change"] > 0, result["rating"]) == ((2, 2), True, rating(winner))


@sqlite_only
def test_joining_the_circle_after_the_deal_and_a_friendly_match_count_for_no_season(server):
    club, outsider = Club(server, 2), Person(server)
    seat = outsider.join(table := club.members[0].create(circle=club.id))
    outsider.ask("POST", "/api/circles/join", {"invite": club.invite})
    finish(seat, table)
    play_out(*club.members, circle=club.id, rated=False)
    assert (season(club), rating(club.members[1])) == ({}, None)


def test_a_hint_that_is_refused_is_not_counted(tmp_path):
    refusing = """
from chevalet.server.work import pools
from chevalet.support.errors import refusal
async def refuse(*_): raise refusal("too_many_requests")
pools.Pool.run = refuse
"""
    with Server(str(tmp_path / "db"), prelude=refusing) as server:
        seats = dealt(Club(server, 2))
        mover = seats[seats[0].view()["turn"]]
        before = mover.detailed_view()
        assert mover.send("POST", "/hint", {"stage": 1}).status_code == 429
        assert (mover.detailed_view(), before["stakes"]) == (before, ["rated", "rated"])


def test_the_server_ends_a_match_that_was_put_aside(tmp_path):
    hurried = "from chevalet.match import match, stakes; match.LAPSE_SECONDS, stakes.PATIENCE_SECONDS = 1, 0.5"
    with Server(str(tmp_path / "db"), prelude=hurried) as server:
        person = Person(server)
        table = person.create(seats=["human", "bot:level1"])
        assert until(lambda: rating(person)) < 1000
        [recorded] = table.send("GET", "/record").json()["rounds"]
        assert (recorded["cut_short"], recorded["scores"]) == (True, table.view()["result"]["scores"])


@sqlite_only
def test_a_rematch_counts_for_whoever_has_seen_their_rack_and_has_their_new_name(server):
    club = Club(server, 2)
    host, guest = club.members
    first = play_out(host, guest, circle=club.id)
    guest.ask("PUT", "/api/me", {"name": "Renamed", "face": 7})
    again = first.send("POST", "/rematch").json()["id"]
    assert [guest.at(again).detailed_view()["seats"][1][it] for it in ("name", "face")] == ["Renamed", 7]
    guest.ask("DELETE", f"/api/tables/{again}/seats/1")
    host.at(again).play_round()
    assert season(club) == {host.id: (2, 2), guest.id: (2, 0)}


@sqlite_only
def test_a_removed_member_puts_no_rematch_on_the_circles_page(server):
    club = Club(server, 2)
    table = play_out(*club.members, circle=club.id)
    club.organiser.ask("DELETE", f"{club.path}/members/{club.members[1].id}")
    again = club.members[1].ask("POST", f"/api/tables/{table.id}/rematch")["id"]
    assert (club.page()["open_tables"], club.members[0].at(again).detailed_view()["circle"]) == ([], None)


def test_a_player_whose_seat_was_taken_is_told_and_can_take_back_one_that_was_linked(server):
    club = Club(server, 3)
    host, guest, removed = club.members
    table = host.create(["human"] * 3)
    seats = [guest.join(table), removed.join(table)]
    table.send("POST", "/seats/1/link").raise_for_status()
    table.send("PUT", "/seats/2", {"kind": "bot:level1"}).raise_for_status()
    told = [
        (it.me()["tables"], [(lost["id"], lost["loss"]) for lost in it.me()["lost_seats"]]) for it in (guest, removed)
    ]
    assert told == [([], [(table.id, "relinked")]), ([], [(table.id, "removed")])]
    assert [(it["lost"], it["may_return"]) for it in map(Seat.detailed_view, seats)] == [
        ("relinked", True),
        ("removed", False),
    ]
    assert (guest.join(table).view()["you"], guest.me()["lost_seats"], len(guest.me()["tables"])) == (1, [], 1)


def test_signing_a_device_out_ends_the_links_that_it_made_and_no_other(server):
    person = Person(server)
    phone = people.Person(server, server.http.post("/api/sessions", json={"recovery": person.recovery}).json())
    tables = [person.create(), person.create()]
    links = [
        it.ask("POST", f"/api/tables/{table.id}/token")["token"]
        for it, table in zip((phone, person), tables, strict=True)
    ]
    [device] = [it["id"] for it in person.ask("GET", "/api/me/devices")["devices"] if not it["current"]]
    person.ask("DELETE", f"/api/me/devices/{device}")
    assert [Seat(server, it.id, link).send("GET").status_code for it, link in zip(tables, links, strict=True)] == [
        401,
        200,
    ]
    assert [it.view()["you"] for it in tables] == [0, 0]


def on_a_new_phone(club):
    """The guest loses their phone, and opens the host's link as a new player."""
    table, _ = dealt(club)
    second = Person(club.server, club.members[1].name)
    second.ask("POST", f"/api/tables/{table.id}/claim", table.send("POST", "/seats/1/link").json())
    return table, second


@sqlite_only
def test_a_win_by_a_new_link_stays_the_members(server):
    club = Club(server, 2)
    (table, second), (host, guest) = on_a_new_phone(club), club.members
    finish(second.at(table.id), table)
    assert (season(club), rating(guest), rating(second)) == ({guest.id: (1, 1), host.id: (1, 0)}, 1098, None)


@pytest.mark.parametrize("when", ["before the end", "after it"])
@pytest.mark.parametrize("repair", ["merge", "attach"])
def test_a_loss_counts_once_the_two_are_known_for_one_person(server, repair, when):
    club = Club(server, 2)
    (table, second), (host, guest) = on_a_new_phone(club), club.members
    if when == "after it":
        finish(table, second.at(table.id))
        assert (season(club), rating(host), rating(guest)) == ({}, None, None)
    second.ask("POST", "/api/circles/join", {"invite": club.invite})
    for _ in range(2):
        if repair == "merge":
            assert second.ask("POST", "/api/me/merge", {"id": guest.id, "token": guest.token})["id"] == guest.id
        else:
            club.organiser.ask("POST", f"{club.path}/members/{guest.id}/attach", {"player": second.id})
    finish(table, second.at(table.id))
    assert (season(club), rating(host)) == ({host.id: (1, 1), second.me()["id"]: (1, 0)}, 1098)


def test_two_players_become_one_with_all_that_each_had(server):
    club = Club(server, 4)
    old, rival, *_ = club.members
    play_out(old, rival, circle=club.id)
    club.play_stage(tournament := club.tournament())
    new = club.admit("Again")
    play_out(new, rival, circle=club.id)
    play_out(new, old)
    own = new.ask("POST", "/api/circles", {"name": "Own"})["id"]
    rival.join(running := new.create())
    running.send("POST", "/chat", {"text": "Hello"}).raise_for_status()
    Pad.new(server, new).edit(round_of(0, 7))
    for it in (old, new):
        it.ask("POST", "/api/me/puzzles", {"kind": "series", "key": "1-a", "outcome": "given_up"})
    ratings = sorted([rating(old), rating(new)])
    assert old.refusal("POST", "/api/me/merge", {"id": new.id}) == (401, "wrong_token")
    assert old.refusal("POST", "/api/me/merge", {"id": new.id, "token": rival.token}) == (401, "wrong_token")
    old.ask("POST", "/api/me/merge", {"id": new.id, "token": new.token})
    me = new.me()
    assert (me, me["name"], new.id in repr(contents(server.database))) == (old.me(), "Member 0", False)
    assert [(it["id"], it["organiser"]) for it in me["circles"]] == [(club.id, False), (own, True)]
    assert (len(me["tables"]), old.at(running.id).view()["you"], season(club)[old.id][0]) == (5, 0, 3)
    assert [it["games"] for it in old.ask("GET", "/api/me/ratings/tiles")["points"]] == [1, 2, 3]
    assert ratings[0] < rating(old) < ratings[1]
    data = old.ask("GET", "/api/me/export")
    assert [len(it) for it in (data["chat"], data["sheets"], data["puzzles"]["results"], data["devices"])] == [
        1,
        1,
        1,
        2,
    ]
    assert old.id in [it["player"] for it in old.ask("GET", tournament)["standings"]]
    old.ask("DELETE", "/api/me")
    assert "Again" not in repr(contents(server.database)["game_events"])


@sqlite_only
def test_the_page_merges_two_of_its_own_but_not_while_they_play_each_other(server):
    with browser(server) as page:
        first = page.post("/api/players", json={"name": "One"}).json()["id"]
        path = "/api/tables/" + page.post("/api/tables", json={"seats": ["human"] * 3}).json()["id"]
        page.post("/api/players", json={"name": "Two"}).raise_for_status()
        page.post(f"{path}/join", json={}).raise_for_status()
        assert refusal_of(page.post("/api/me/merge", json={"id": first})) == (409, "seated_together")
        page.delete(f"{path}/seats/1").raise_for_status()
        assert [page.post("/api/me/merge", json={"id": first}).json()["name"] for _ in range(2)] == ["One", "One"]
        assert [it["id"] for it in page.get("/api/sessions").json()["players"]] == [first]
        assert (len(page.get("/api/me/devices").json()["devices"]), page.get(path).json()["you"]) == (1, 0)


@sqlite_only
def test_a_host_cannot_merge_a_loss_away_with_a_spare_player_in_the_other_seat(server):
    spare = Person(server)
    club = Club(server, 2)
    table, _ = dealt(club)
    spare.ask("POST", f"/api/tables/{table.id}/claim", table.send("POST", "/seats/1/link").json())
    assert club.members[0].refusal("POST", "/api/me/merge", {"id": spare.id, "token": spare.token}) == (
        409,
        "seated_together",
    )
