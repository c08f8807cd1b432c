"""Puzzles over HTTP: what anybody may ask for, a player's results, and their missed chances."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

from sqlalchemy import delete, insert

from chevalet.club.puzzle_results import MOST_CHANCES, MOST_RESULTS
from chevalet.games import KITS
from chevalet.server.db.schema import MATCHES
from chevalet.server.db.schema.puzzles import MISSED_CHANCES, PUZZLE_RESULTS
from harness.servers.puzzling import match_with_missed_chances, solved
from tests.server.people import Person, connected, contents

RESULTS, CHANCES = "/api/me/puzzles", "/api/me/missed-chances"
DAY = "2026-03-01"


def today():
    return datetime.now(UTC).date()


def test_the_daily_puzzle_is_of_tiles_unless_another_game_is_named(server):
    puzzle = server.http.get(f"/api/puzzle?day={DAY}").json()
    assert (puzzle["game"], puzzle["day"]) == ("tiles", DAY)
    assert puzzle == server.http.get(f"/api/puzzle?day={DAY}&game=tiles").json()
    french = server.http.get(f"/api/puzzle?day={DAY}&game=letters&language=fr").json()
    assert french["rules"]["language"] == "fr"
    assert french["link"].endswith(f"/puzzle/daily?game=letters&day={DAY}&language=fr")


def test_bad_questions_are_refused(server):
    person, given_up = Person.new(server), {"kind": "daily", "key": DAY, "outcome": "given_up"}
    for path in ("?game=chess", "?language=de", "/series?key=8-a", "/solution?kind=daily&key=20260301"):
        assert server.http.get(f"/api/puzzle{path}").status_code == 422, path
    for change, reason in (
        ({"key": "2026-02-30"}, "bad_day"),
        ({"key": "\0"}, "malformed_body"),
        ({"key": str(today() + timedelta(2))}, "future_puzzle"),
        ({"kind": "series"}, "not_found"),
        ({"kind": "missed"}, "not_found"),
        ({"outcome": "solved"}, "not_solved"),
        ({"outcome": "helped", "after": server.http.get(f"/api/puzzle?day={DAY}").json()["table"]}, "not_solved"),
    ):
        assert person.send("POST", RESULTS, given_up | change).json()["reason"] == reason
    assert person.ask("GET", RESULTS) == {"results": []}


def test_the_first_result_stands_however_it_is_sent_again(server):
    person = Person.new(server)
    for game in KITS:
        body = solved(server, "daily", today(), game)
        with ThreadPoolExecutor(3) as devices:
            first, *others = devices.map(lambda it: person.ask("POST", RESULTS, it), [body] * 3)
        assert (first["outcome"], first["on_time"], others) == ("solved", True, [first] * 2)
    body = solved(server, "series", "1-a")
    person.ask("POST", RESULTS, body | {"outcome": "given_up"})
    assert person.ask("POST", RESULTS, body)["outcome"] == "given_up"
    assert len(person.ask("GET", RESULTS)["results"]) == 4


def test_a_result_that_is_sent_late_is_on_time_and_one_that_is_played_late_is_not(server):
    body, noon = solved(server, "daily", DAY), datetime(2026, 3, 1, 12, tzinfo=UTC).timestamp()
    assert Person.new(server).ask("POST", RESULTS, body | {"at": noon})["on_time"]
    assert not Person.new(server).ask("POST", RESULTS, body | {"on_time": True})["on_time"]


def test_the_series_follows_the_results_of_its_own_game(server):
    results = [{"game": "tiles", "key": "3-a", "outcome": "solved"}] * 4
    results += [{"game": "rami", "key": "2-a", "outcome": "given_up"}]
    grades = server.http.post("/api/puzzle/grades", json={"results": results}).json()
    assert grades["tiles"]["grade"] > grades["letters"]["grade"] > grades["rami"]["grade"]


def test_missed_chances_are_found_once_and_outlive_the_match(server):
    person = Person.new(server)
    match_with_missed_chances(server, person.token, rounds=2)  # It is not over, so it is not searched.
    assert person.ask("POST", CHANCES) == {"chances": [], "more": False}
    seat = match_with_missed_chances(server, person.token, "rami")
    assert person.ask("GET", CHANCES) == {"chances": [], "more": True}
    with ThreadPoolExecutor(2) as devices:
        found, again = devices.map(lambda _: person.ask("POST", CHANCES), range(2))
    assert (len(found["chances"]), found["more"], again) == (2, False, found)
    with connected(server.database) as connection:
        connection.execute(delete(MATCHES).filter_by(id=seat.id))
    key = found["chances"][0]["key"]
    assert person.ask("GET", f"{CHANCES}/{key}")["lay"] == 3
    solution = person.ask("GET", f"/api/puzzle/solution?kind=missed&game=rami&key={key}")
    body = {"kind": "missed", "game": "rami", "key": key, "outcome": "helped"}
    assert person.ask("POST", RESULTS, solution | body)["outcome"] == "helped"

    held = person.ask("GET", "/api/me/export")["puzzles"]
    assert (len(held["results"]), len(held["missed_chances"])) == (1, 2)
    person.ask("DELETE", "/api/me")
    assert person.id not in repr(contents(server.database))


def test_a_players_rows_are_bounded(server):
    person = Person.new(server)
    old = {"player_id": person.id, "game": "tiles"}
    results = [
        old | {"kind": "series", "key": f"1-{at}", "outcome": "solved", "on_time": False, "at": at}
        for at in range(MOST_RESULTS["series"])
    ]
    text = '{"game": "tiles", "lay": 1}'
    chances = [old | {"key": f"old-{at}", "played_at": at, "puzzle": text} for at in range(MOST_CHANCES)]
    with connected(server.database) as connection:
        connection.execute(insert(PUZZLE_RESULTS), [*results, results[0] | {"kind": "missed", "key": "old-0"}])
        connection.execute(insert(MISSED_CHANCES), chances)
    person.ask("POST", RESULTS, {"kind": "series", "key": "1-a", "outcome": "given_up", "at": time.time()})
    seat = match_with_missed_chances(server, person.token)
    keys = [it["key"] for it in person.ask("POST", CHANCES)["chances"]]
    assert (len(keys), keys[0].partition("-")[0], keys[-1]) == (MOST_CHANCES, seat.id, "old-1")
    assert [it["key"] for it in person.ask("GET", RESULTS)["results"]] == [*(it["key"] for it in results[1:]), "1-a"]
