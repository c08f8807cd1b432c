"""Challenges, the next evening, and what a circle says of its open tables."""

import time
from concurrent.futures import ThreadPoolExecutor

import orjson
from sqlalchemy import select, update

from chevalet.club.circles import EVENING_SECONDS, MAX_CHALLENGES_WAITING, MAX_VAIN_CHALLENGES
from chevalet.match.challenge import DAY, HOUR
from chevalet.server.db.schema import EVENTS, MATCHES
from chevalet.server.db.schema.circles import CIRCLES
from harness.servers.server import Server, until
from tests.server.clubs import Club
from tests.server.people import connected, events_of, refusal_of, sqlite_only
from tests.server.sockets import watch


def challenging(club, one, other, slow=True, **headers):
    return one.send("POST", f"{club.path}/challenges", {"player": other.id, "slow": slow}, **headers)


def challenge(club, one, other, slow=True, **headers):
    return challenging(club, one, other, slow, **headers).raise_for_status().json()["id"]


def drop(person, table):
    return person.send("DELETE", f"/api/tables/{table}/challenge")


def challenges(club, person):
    return person.ask("GET", club.path)["challenges"]


@sqlite_only
def test_a_member_who_was_removed_cannot_accept(server):
    club = Club(server, 1)
    table = challenge(club, club.organiser, luc := club.members[0])
    club.organiser.ask("DELETE", f"{club.path}/members/{luc.id}")
    assert refusal_of(luc.send("POST", f"/api/tables/{table}/challenge/accept")) == (409, "challenge_over")


def test_a_challenge_is_seen_by_its_two_players_alone_until_it_is_accepted(server):
    club, key = Club(server, 2), {"Idempotency-Key": "a key for one challenge"}
    anne, luc = club.members
    club.organiser.ask("PUT", club.path, {"setup": {"game": "rami", "rounds": 3, "turn_seconds": 60}})
    table = challenge(club, anne, luc, **key)
    luc.create(("human", "bot:easy"))
    assert challenge(club, anne, luc, slow=False) == challenge(club, luc, anne) == table

    first = luc.me()["tables"][0]
    assert (first["id"], first["seat"], first["challenged"], first["slow"]) == (table, 1, 1, True)
    assert challenges(club, luc) == [first]
    assert [it["seat"] for it in challenges(club, anne)] == [0]
    assert (club.page()["challenges"], club.page()["open_tables"]) == ([], [])
    assert [(it["rack"], it["seconds_left"]) for it in (anne.at(table).view(), luc.at(table).view())] == [
        ([], None)
    ] * 2
    assert club.organiser.refusal("POST", f"/api/tables/{table}/join", {}) == (409, "table_full")

    view = luc.ask("POST", f"/api/tables/{table}/challenge/accept?detail=1")
    assert (view["game"], view["rounds"], view["setup"]["turn_seconds"], view["rated"]) == ("rami", 3, DAY, True)
    assert len(view["rack"]) >= 13
    assert refusal_of(drop(anne, table)) == (409, "already_started")
    assert challenge(club, anne, luc, **key) == table  # Its answer was lost, and it is sent again.
    assert challenges(club, luc) == []
    assert [(it["id"], "challenged" in it) for it in club.page()["open_tables"]] == [(table, False)]


def test_a_refusal_is_told_and_counts_for_nothing(server):
    club = Club(server, 2)
    anne, luc = club.members
    table = challenge(club, anne, luc)
    assert [drop(luc, table).status_code for _ in range(2)] == [200, 200]
    assert [(it.get("declined_by"), it.get("challenged")) for it in anne.me()["tables"]] == [(luc.name, None)]
    assert (luc.me()["tables"], luc.me()["lost_seats"], club.page()["open_tables"]) == ([], [], [])
    assert club.organiser.refusal("POST", f"/api/tables/{table}/join", {}) == (409, "challenge_over")
    drop(anne, table).raise_for_status()
    assert (anne.me()["tables"], anne.me()["ratings"], club.page()["results"]) == ([], {}, [])


@sqlite_only
def test_a_pest_is_stopped_and_their_victim_is_not(server):
    club = Club(server, MAX_CHALLENGES_WAITING + 1)
    pest, victim = club.members[0], club.organiser
    for number in range(MAX_VAIN_CHALLENGES):
        drop((pest, victim)[number % 2], challenge(club, pest, victim)).raise_for_status()
    assert refusal_of(challenging(club, pest, victim)) == (429, "too_many_challenges")
    drop(victim, challenge(club, victim, pest)).raise_for_status()

    for member in club.members[1:]:
        challenge(club, member, victim)
    assert refusal_of(challenging(club, club.admit(), victim)) == (429, "too_many_challenges")
    assert len(challenges(club, victim)) == MAX_CHALLENGES_WAITING


def test_only_another_member_can_be_challenged(server):
    club = Club(server, 0)
    path, stranger = f"{club.path}/challenges", Club(server, 0).organiser
    assert club.organiser.refusal("POST", path, {"player": club.organiser.id}) == (422, "same_member")
    for player in (stranger.id, "\0"):
        assert club.organiser.refusal("POST", path, {"player": player}) == (404, "no_such_member")


@sqlite_only
def test_a_challenge_goes_with_a_player_who_deletes_their_data(server):
    club = Club(server, 2)
    anne, luc = club.members
    received, made = challenge(club, anne, luc), challenge(club, luc, club.organiser)
    luc.ask("DELETE", "/api/me")
    assert challenges(club, club.organiser) == []
    assert [it["declined_by"] for it in challenges(club, anne)] == ["?"]
    assert not any(luc.name in str(events_of(anne.at(it))) for it in (received, made))


def test_a_challenge_lapses_while_the_server_is_stopped(tmp_path):
    with Server(str(tmp_path / "db")) as server:
        club = Club(server, 1)
        table = challenge(club, club.organiser, club.members[0], slow=False)
        server.kill()
        with connected(server.database) as connection:
            event = orjson.loads(connection.scalar(select(EVENTS.c.body)))
            connection.execute(update(EVENTS).values(body=orjson.dumps(event | {"at": event["at"] - HOUR}).decode()))
            connection.execute(update(MATCHES).values(due_at=MATCHES.c.due_at - HOUR))
        server.restart()
        until(lambda: not club.members[0].me()["tables"])
        assert club.organiser.at(table).detailed_view()["challenge"]["state"] == "lapsed"
        assert club.page()["results"] == []


def test_two_servers_make_one_table_and_both_know_whether_its_host_is_there(postgres):
    database = postgres.new_database()
    with Server(database) as first, Server(database) as second, ThreadPoolExecutor(4) as threads:
        club = Club(first, 1)
        anne, luc = club.organiser, club.members[0].on(second)
        (table,) = set(threads.map(lambda pair: challenge(club, *pair), [(anne, luc), (luc, anne)] * 2))
        drop(anne, table).raise_for_status()

        def is_host_here():
            return luc.ask("GET", club.path)["open_tables"][0]["host_here"]

        host = anne.create(("bot:easy", "human", "human", "human"), circle=club.id)
        with watch(luc.join(host)) as guest:
            guest()
            assert not is_host_here()
        with watch(host):
            until(is_host_here)
        until(lambda: not is_host_here())


def test_the_next_evening_is_set_changed_cleared_and_goes_once_past(server):
    club, soon = Club(server, 1), round(time.time()) + DAY

    def shown():
        (listed,) = club.members[0].me()["circles"]
        assert listed["evening_at"] == club.page()["evening_at"]
        return listed["evening_at"]

    for at in (soon, None, soon + HOUR):
        club.organiser.ask("PUT", club.path, {"evening_at": at})
        assert shown() == at
    club.organiser.ask("PUT", club.path, {"name": "Renamed"})
    for wrong in (0, soon - 2 * DAY, 1e300, "tomorrow", True):
        assert club.organiser.send("PUT", club.path, {"evening_at": wrong}).status_code == 422
    assert shown() == soon + HOUR
    for begun, is_shown in ((HOUR, True), (EVENING_SECONDS, False)):
        with connected(server.database) as connection:
            connection.execute(update(CIRCLES).filter_by(id=club.id).values(evening_at=time.time() - begun))
        assert (shown() is not None) == is_shown
