"""Reporting a message to the server's owner, and the authors by which a page mutes people."""

import time

import pytest

from chevalet import ChevaletError
from chevalet.match.seating.seats import Seat as Sitting
from chevalet.server.db import chat
from chevalet.server.db.event_log import EventLog
from chevalet.server.db.owner import reports
from chevalet.server.db.schema.matches import MATCHES
from harness.servers.owning import Owner, leave_idle
from harness.servers.server import Seat
from tests.server.people import Person, connected, contents, refusal_of, sqlite_only
from tests.server.sockets import watch


@pytest.fixture
def owner(server):
    """The owner, with no report waiting."""
    owner = Owner(server)
    for it in waiting(owner):
        owner.ask("DELETE", f"/reports/{it['id']}")
    return owner


def waiting(owner):
    return owner.ask("GET", "/reports")["reports"]


def say(seat, text):
    return seat.send("POST", "/chat", {"text": text}).raise_for_status().json()


def report(seat, number):
    return refusal_of(seat.send("POST", f"/chat/{number}/report"))


def quarrel(server, text):
    """Return an author, who has said something, and a reporter, who has reported it, and the reporter's seat."""
    author, reporter = Person.new(server, "Author"), Person.new(server, "Reporter")
    seat = reporter.join(table := author.create(bot_seconds=60))
    assert report(seat, say(table, text)["number"]) == (200, None)
    return author, reporter, seat


def test_the_owner_reads_a_report_once_and_is_not_given_the_table(server, owner):
    started = time.time()
    author, reporter, seat = quarrel(server, "<b>Rude</b>")
    assert report(seat, 1) == (200, None)
    [it] = waiting(owner)
    assert (it["text"], it["author"]) == ("<b>Rude</b>", {"name": "Author", "player": author.id})
    assert it["reporter"] == {"name": "Reporter", "player": reporter.id}
    assert started <= it["said_at"] <= it["at"] <= time.time()
    assert seat.id not in str(it)
    assert [author.ask("GET", "/api/me/export")["reports"], reporter.ask("GET", "/api/me/export")["reports"]] == [
        {"made": [], "kept": []},
        {"made": [{"at": it["at"], "text": "<b>Rude</b>"}], "kept": []},
    ]
    for _ in range(2):
        owner.ask("DELETE", f"/reports/{it['id']}")
    assert (report(seat, 1), waiting(owner)) == ((200, None), [])
    assert "Rude" not in str(contents(server.database)["chat_reports"])
    assert owner.send("DELETE", "/reports/%00").status_code == 422


def test_only_another_seated_person_reports_even_a_namesake(server, owner):
    host = server.create(seats=["human"] * 2, name="Twin")
    guest = host.join("Twin")
    say(host, "Hello")
    refused = [report(host, 1), report(guest, 2), report(guest, 10**30), report(Seat(server, host.id, None), 1)]
    assert refused == [(403, "own_message"), (404, "no_such_message"), (422, "malformed_body"), (401, "missing_token")]
    assert (waiting(owner), report(guest, 1)) == ([], (200, None))
    assert [(it["author"], it["reporter"]) for it in waiting(owner)] == [({"name": "Twin", "player": None},) * 2]


def test_a_report_outlives_its_match_and_its_reporter_but_not_its_author(server, owner):
    author, reporter, seat = quarrel(server, "Outlasting")
    with connected(server.database) as connection:
        connection.execute(MATCHES.delete().filter_by(id=seat.id))  # As --keep-days does.
    reporter.ask("DELETE", "/api/me")
    assert [(it["text"], it["reporter"]) for it in waiting(owner)] == [("Outlasting", {"name": None, "player": None})]
    assert [it["text"] for it in author.ask("GET", "/api/me/export")["reports"]["kept"]] == ["Outlasting"]
    author.ask("DELETE", "/api/me")
    assert "Outlasting" not in str(contents(server.database))


def test_it_goes_with_a_player_who_claimed_the_seat_afterwards(server, owner):
    host = server.create(seats=["human"] * 2, name="Claimer", bot_seconds=60)
    guest = host.join()
    say(host, "Unclaimed"), say(guest, "Reply"), report(guest, 1), report(host, 2)
    person = Person.new(server)
    person.ask("POST", f"/api/tables/{host.id}/claim", {"token": host.token})
    person.ask("DELETE", "/api/me")
    assert [(it["text"], it["reporter"]["name"]) for it in waiting(owner)] == [("Reply", None)]


@pytest.mark.parametrize("by_owner", [True, False])
def test_what_was_said_or_signed_with_only_a_seat_goes_with_the_match(server, owner, by_owner):
    host = server.create(seats=["human"] * 3, name="Seated")
    guest = Person.new(server, "Known").join(host)
    say(host, "Unclaimed"), say(guest, "Reply"), report(guest, 1), report(host, 2)
    if by_owner:
        leave_idle(server, host.id)
        [idle] = [it for it in owner.ask("GET")["tables"]["idle"] if "Seated" in it["people"]]
        owner.ask("POST", f"/tables/{idle['handle']}/end")
    else:
        with connected(server.database) as connection:
            connection.execute(MATCHES.update().filter_by(id=host.id).values(finished_at=1))
            connection.commit()
            assert EventLog(connection.engine).delete_finished(2) == [host.id]
    assert [(it["text"], it["reporter"]["name"]) for it in waiting(owner)] == [("Reply", None)]


def test_it_follows_players_who_are_merged(server, owner):
    older = [Person.new(server, "Older") for _ in range(2)]
    for kept, gone in zip(older, quarrel(server, "Merged")[:2], strict=True):
        kept.ask("POST", "/api/me/merge", {"id": gone.id, "token": gone.token})
    assert [[it["author"]["player"], it["reporter"]["player"]] for it in waiting(owner)] == [[it.id for it in older]]


@sqlite_only
def test_only_so_many_wait_from_one_player_and_in_all(server, owner, monkeypatch):
    author, reporter, seat = quarrel(server, "First")
    seats = [Sitting("human", "Author", player=author.id), Sitting("human", player=reporter.id), Sitting("human", "X")]
    with connected(server.database) as connection:
        for number in range(2, 22):
            chat.add(connection, seat.id, chat.Speech(0, author.id, "Author", f"Line {number}", 0, None))
    assert [report(seat, it) for it in range(2, 22)] == [(200, None)] * 19 + [(429, "too_many_reports")]
    monkeypatch.setattr(reports, "MOST_WAITING", 20)
    seats[2] = seats[2]._replace(player=Person.new(server).id)
    with connected(server.database) as connection, pytest.raises(ChevaletError, match="Too many reports"):
        reports.add(connection, seat.id, 1, seats, 2, 0)
    owner.ask("DELETE", f"/reports/{waiting(owner)[0]['id']}")
    assert report(seat, 21) == (200, None)


@sqlite_only
def test_a_person_is_one_author_at_every_table_and_a_namesake_is_another(server):
    person = Person.new(server, "Guest")
    first, second = person.create(["human", "human", "bot:easy"]), person.create()
    namesakes = [first.join("Guest"), second.join("Guest")]
    own, again, *others = (say(it, "Hello")["author"] for it in (first, second, *namesakes))
    assert (own == again, len({own, *others})) == (True, 3)
    assert first.send("GET", "/chat").json()["authors"] == [own, others[0], None]
    with watch(namesakes[0], detail=True) as socket:
        socket()
        first.send("POST", "/reactions", {"reaction": "wow"})
        assert socket(lambda it: it.get("type") == "reaction")["author"] == own
