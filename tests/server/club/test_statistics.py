"""A player's statistics, as the server keeps them."""

import time

from chevalet.server.db.club import accounts, results
from tests.server.people import Person, connected, ended, event_log, play_out


def statistics(person):
    return person.ask("GET", "/api/me/statistics")


def test_statistics_outlive_the_logs_are_exported_and_lose_a_deleted_name(server):
    person, other = Person.new(server, "Player A"), Person.new(server, "Forgettable")
    assert statistics(person) == {"games": {}, "since": None}
    table = play_out(person, other)
    mine, theirs = table.view()["result"]["scores"]
    with event_log(server.database) as log:
        assert table.id in log.delete_finished(time.time() + 1e6)
    found = statistics(person)
    tiles = found["games"]["tiles"]
    assert (tiles["games"], tiles["wins"], tiles["best_rounds"][0]["lead"]) == (1, 1, mine - theirs)
    assert [(it["name"], it["ahead"]) for it in tiles["opponents"]] == [("Forgettable", 1)]
    assert other.id not in str(found)
    assert person.ask("GET", "/api/me/export")["statistics"] == found
    other.ask("DELETE", "/api/me")
    assert [(it["name"], it["ahead"]) for it in statistics(person)["games"]["tiles"]["opponents"]] == [(None, 1)]


def test_only_the_latest_matches_are_counted_and_asking_has_a_limit(server, monkeypatch):
    pair = Person.new(server), Person.new(server)
    monkeypatch.setattr("chevalet.club.statistics.MOST_COUNTED", 3)
    with connected(server.database) as connection:
        for at in range(5):
            results.record(connection, ended(f"c{at}", pair if at > 2 else pair[::-1], at))
        found = accounts.statistics_of(connection, pair[0].id)
    assert (found["since"], found["games"]["tiles"]["games"], found["games"]["tiles"]["streak"]) == (2, 3, 2)
    assert {pair[0].send("GET", "/api/me/statistics").status_code for _ in range(20)} == {200, 429}
