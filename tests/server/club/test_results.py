"""A player's tables, results and ratings, and downloading and deleting them."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from sqlalchemy import text

from chevalet.server.db.backups.copying import copy_database
from chevalet.server.db.club import results
from chevalet.server.db.connecting import CannotStart, open_database
from harness.servers.server import Seat, Server, until
from tests.server.pads import Pad, round_of
from tests.server.people import Person, at_rest, connected, contents, ended, event_log, finish, play_out, sqlite_only


@pytest.fixture
def pair(server):
    return Person.new(server, "Player A"), Person.new(server, "Player B")


def rating(person):
    return person.me()["ratings"].get("tiles")


def leave(seat):
    seat.send("DELETE", f"/seats/{seat.view()['you']}").raise_for_status()


def test_a_finished_match_is_rated_and_its_result_outlives_its_log(server, pair):
    winner, loser = pair
    table = play_out(winner, loser)
    won, lost = (person.me()["tables"][0] for person in pair)
    assert [it["total"] for it in won["seats"]] == [it["score"] for it in table.view()["seats"]]
    assert (won["status"], won["rated"], won["kept"], won["seat"], lost["seat"]) == ("finished", True, True, 0, 1)
    assert won["rating_change"] == -lost["rating_change"] > 0
    assert rating(winner) == {"rating": 1000 + won["rating_change"], "games": 1, "provisional": True}
    assert loser.id not in winner.send("GET", "/api/me").text
    point = {"table": table.id, "at": won["finished_at"], "rating": rating(winner)["rating"], "games": 1}
    table.send("POST", "/rematch").raise_for_status()  # An event after the end counts nothing again.
    with event_log(server.database) as log:
        assert table.id in log.delete_finished(won["finished_at"] + 1e6)
    assert winner.ask("GET", "/api/me/history") == {"matches": [won | {"kept": False}], "next": None}
    assert winner.ask("GET", "/api/me/ratings/tiles")["points"] == [point]
    assert winner.ask("GET", "/api/me/ratings/rami") == {"rating": 1000, "games": 0, "provisional": True, "points": []}
    assert winner.send("GET", "/api/me/ratings/chess").status_code == 404


@sqlite_only
def test_a_losers_hint_leaves_the_match_rated(pair):
    seats = [table := pair[0].create(), pair[1].join(table)]
    loser = table.view()["turn"]
    seats[loser].send("POST", "/hint", {"stage": 1}).raise_for_status()
    finish(seats[1 - loser], seats[loser])
    assert (rating(pair[1 - loser])["rating"], rating(pair[loser])["rating"]) == (1098, 902)


@sqlite_only
def test_leaving_loses_even_if_the_bot_that_takes_over_wins(pair):
    stayer, leaver = pair
    table = stayer.create()
    leave(leaver.join(table))
    while (view := table.wait_for_turn())["status"] == "playing":
        table.act({"type": "draw"}, view["version"]).raise_for_status()
    (match,) = leaver.me()["tables"]
    assert [(it["place"], it["left"]) for it in match["seats"]] == [(2, False), (1, True)]
    assert rating(leaver)["rating"] < 1000 < rating(stayer)["rating"]


def test_a_failure_while_rating_undoes_the_last_turn_and_sending_it_again_counts_once(server, pair):
    seats = [table := pair[0].create(), pair[1].join(table)]
    with connected(server.database) as connection:
        connection.execute(text("ALTER TABLE ratings RENAME TO ratings_away"))
    try:
        with pytest.raises(httpx.HTTPStatusError, match="503"):
            finish(*seats)
        assert table.view()["status"] == "playing"
        assert pair[0].ask("GET", "/api/me/history")["matches"] == []
    finally:
        with connected(server.database) as connection:
            connection.execute(text("ALTER TABLE ratings_away RENAME TO ratings"))
    finish(*seats)
    assert [rating(person)["games"] for person in pair] == [1, 1]


def test_matches_that_end_at_once_on_several_connections_each_count_once(server, pair):
    engine = open_database(server.database)

    def record(number):
        with engine.begin() as connection:
            if engine.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            results.record(connection, ended(f"a{number // 2}", pair if number % 4 < 2 else pair[::-1], number // 2))

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(record, range(16)))
    engine.dispose()
    for person in pair:
        assert [it["games"] for it in person.ask("GET", "/api/me/ratings/tiles")["points"]] == list(range(1, 9))
        changes = [it["rating_change"] for it in person.me()["tables"]]
        assert rating(person)["rating"] == 1000 + sum(changes)


def test_my_tables_has_every_running_match_with_your_turn_first_and_history_comes_in_pages(server, pair):
    person, other = pair
    seats = [table := person.create(), other.join(table)]
    if table.view()["turn"] == 1:
        seats[1].act({"type": "draw"}).raise_for_status()
    waiting = [person.create().id for _ in range(21)]
    finished = [f"b{number:02}" for number in range(25)]
    with connected(server.database) as connection:
        for number, match_id in enumerate(finished):
            results.record(connection, ended(match_id, pair, at=number // 3))
    tables = person.me()["tables"]
    assert [it["id"] for it in tables] == [table.id, *waiting[::-1], *finished[::-1][:10]]
    assert [it["id"] for it in tables if it["your_turn"]] == [table.id]
    assert not other.me()["tables"][0]["your_turn"]
    pages = [person.ask("GET", "/api/me/history?limit=5")]
    while pages[-1]["next"]:
        pages.append(person.ask("GET", f"/api/me/history?limit=5&before={pages[-1]['next']}"))
    assert ([it["id"] for page in pages for it in page["matches"]], len(pages)) == (finished[::-1], 5)
    for query, status in {"limit=0": 422, "limit=101": 422, "before=%00": 422, f"before={table.id}": 404}.items():
        assert person.send("GET", f"/api/me/history?{query}").status_code == status


def test_a_match_that_is_claimed_after_its_end_joins_the_history_unrated(server, pair):
    guest = Seat(server, (table := pair[0].create()).id, None).join()
    finish(table, guest)
    for _ in range(2):
        pair[1].ask("POST", f"/api/tables/{table.id}/claim", {"token": guest.token})
    for seat, person in enumerate(pair):
        assert [(it["id"], it["seat"], it["rated"]) for it in person.me()["tables"]] == [(table.id, seat, False)]


def a_bit_of_everything(person, other):
    circle = person.ask("POST", "/api/circles", {"name": "Circle"})
    other.ask("POST", "/api/circles/join", {"invite": circle["invite"]})
    finished = play_out(person, other, circle=circle["id"])
    other.join(running := person.create())
    running.send("POST", "/chat", {"text": f"Said by {person.me()['name']}"}).raise_for_status()
    leave(person.join(left := other.create(["human"] * 3)))
    person.ask("POST", "/api/me/codes")
    Pad.new(person.server, person).edit(round_of(0, 7))
    return circle["id"], finished, running, left


def test_a_player_downloads_their_data_and_deletes_all_of_it(server):
    person, other = Person.new(server, "Forgettable"), Person.new(server, "Player B")
    circle, finished, running, _ = a_bit_of_everything(person, other)
    data = person.ask("GET", "/api/me/export")
    assert [it["id"] for it in data["tables"]] == [running.id, finished.id]
    assert [it["text"] for it in data["chat"]] == ["Said by Forgettable"]
    assert (data["ratings"], len(data["devices"])) == (person.me()["ratings"], 1)
    assert [it["id"] for it in data["circles"]["circles"]] == [circle]
    before = rating(other)
    person.ask("DELETE", "/api/me")
    assert person.send("DELETE", "/api/me").status_code == 401
    assert server.http.post("/api/sessions", json={"recovery": person.recovery}).status_code == 401
    left_over = {
        name
        for name, rows in contents(server.database).items()
        if "Forgettable" in repr(rows) or person.id in repr(rows)
    }
    assert left_over == set()
    assert rating(other) == before
    assert [it["name"] for it in other.me()["tables"][-1]["seats"]] == [None, "Player B"]
    assert other.ask("GET", f"/api/circles/{circle}")["organiser"]
    assert Seat(server, running.id, other.token).view()["seats"][0]["kind"] == "bot:medium"


def test_a_backup_carries_every_row_to_the_other_kind_of_database(server, pair, postgres, tmp_path):
    a_bit_of_everything(*pair)
    copy = postgres.new_database() if server.database.startswith("sqlite") else str(tmp_path / "copy")
    until(lambda: at_rest(contents(server.database)))
    copy_database(server.database, copy)
    assert contents(copy) == contents(server.database)


def test_a_backup_refuses_a_destination_that_has_only_players(server, pair, postgres):
    destination = postgres.new_database()
    with connected(destination) as connection:
        connection.execute(text("INSERT INTO players VALUES ('id', 'Name', 0, 0, 'hash')"))
    with pytest.raises(CannotStart, match="left untouched"):
        copy_database(server.database, destination)


def test_a_backup_of_an_older_format_is_migrated_and_leaves_its_source_alone(tmp_path):
    sample = Path(__file__).parents[2] / "formats" / "database-0001.sqlite3"
    source = shutil.copy(sample, tmp_path / "source")
    assert copy_database(str(source), str(tmp_path / "copy")) > 0
    assert source.read_bytes() == sample.read_bytes()
    assert contents(str(tmp_path / "copy")) == contents(str(source))


def test_two_servers_share_players_codes_and_ratings(postgres):
    database = postgres.new_database()
    with Server(database) as first, Server(database) as second:
        winner, loser = Person.new(first), Person.new(second)
        code = {"code": winner.ask("POST", "/api/me/codes")["code"]}
        phone = Person(second, second.http.post("/api/sessions", json=code).json())
        assert first.http.post("/api/sessions", json=code).status_code == 401
        table = winner.create()
        finish(table, loser.join(table))
        assert rating(phone) == rating(winner)
        assert (rating(phone)["games"], rating(loser)["games"]) == (1, 1)
        phone.ask("DELETE", "/api/me")
        assert winner.send("GET", "/api/me").status_code == 401
