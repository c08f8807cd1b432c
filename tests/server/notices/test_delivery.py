"""Real servers send notices to a stand-in for a push service, which decrypts them."""

import sys
import time
from email.utils import formatdate

import pytest

from chevalet.server.live.notices.notifier import DEVICES_PER_SERVICE
from harness.servers.push import PushService
from harness.servers.server import Server, until
from tests.server import people
from tests.server.clubs import Club, Person
from tests.server.conftest import KINDS, new_database
from tests.server.people import sqlite_only
from tests.server.sockets import watch

ROUTE = "/api/me/notices"
DRAW = {"type": "draw"}


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module", params=KINDS)
def server(request, tmp_path_factory, service):
    with Server(new_database(request, tmp_path_factory.mktemp("notices")), prelude=service.prelude) as running:
        yield running
        assert '"level":"error"' not in running.output
        assert "token=" not in running.output


def subscribed(person, inbox, hour=12, **headers):
    assert person.send("PUT", ROUTE, inbox.subscription(hour), **headers).json()["on"]
    return person


def awaiting(person, **setup):
    """Seat a person with Luc at a table that now waits for them, and return both seats."""
    theirs = Person(person.server, "Luc").create(**setup)
    mine = person.join(theirs)
    if mine.view()["turn"] == 0:
        theirs.act(DRAW).raise_for_status()
    return mine, theirs


def settle(server, service):
    """Wait until the server has sent what it owes, which it has once two later notices have come."""
    inbox = service.inbox(1)
    witness = subscribed(Person(server), inbox)
    for count in (1, 2):
        awaiting(witness)
        inbox.wait_for(count)


def test_each_turn_is_told_once_in_the_devices_language_and_the_badge_follows(server, service):
    inbox = service.inbox()
    anne = subscribed(Person(server, "Anne"), inbox, **{"Accept-Language": "fr"})
    mine, theirs = awaiting(anne)
    first = inbox.wait_for()
    assert first.content == {
        "table": mine.id,
        "title": "C’est à vous de jouer",
        "body": "Tuiles, avec Luc",
        "language": "fr",
        "waiting": 1,
        "night": [22, 8],
    }
    assert (first.key, first.claims["sub"]) == (anne.ask("GET", f"{ROUTE}/key")["key"], "https://127.0.0.1")
    assert (first.headers["ttl"], first.headers["urgency"]) == ("604800", "normal")
    assert mine.id not in str(first.headers)
    awaiting(anne, turn_seconds=86400)
    second = inbox.wait_for(2)
    assert (second.content["waiting"], second.headers["topic"] != first.headers["topic"]) == (2, True)
    assert 86000 < int(second.headers["ttl"]) <= 86400
    mine.act(DRAW).raise_for_status()
    assert anne.ask("GET", ROUTE) == {"on": True, "waiting": 1}
    theirs.act(DRAW).raise_for_status()
    assert inbox.wait_for(3).headers["topic"] == first.headers["topic"]
    mine.send("POST", "/hint", {"stage": 1}).raise_for_status()
    settle(server, service)
    assert len(inbox.pushed) == 3


@sqlite_only
def test_nothing_is_sent_in_the_night_nor_for_bots(server, service):
    asleep, alone = service.inbox(), service.inbox()
    awaiting(subscribed(Person(server), asleep, hour=2))
    anne = subscribed(Person(server), alone)
    anne.create(["human", "bot:easy"]).wait_for_turn()
    settle(server, service)
    assert (asleep.pushed, alone.pushed, anne.ask("GET", ROUTE)["waiting"]) == ([], [], 0)


def test_a_player_whose_time_is_nearly_out_is_warned(tmp_path, service):
    prelude = f"{service.prelude}news.SHORTEST_WARNED_SECONDS = 1; news._warning_time = lambda _, end, __: end - 3598"
    with Server(str(tmp_path / "db"), prelude=prelude) as server:
        inbox = service.inbox()
        anne = Person(server)
        awaiting(anne, turn_seconds=3600)
        subscribed(anne, inbox)
        warning = inbox.wait_for()
        assert (warning.content["title"], warning.headers["urgency"]) == ("Your time is nearly out", "high")


@sqlite_only
def test_a_stage_is_told_to_each_of_its_players(server, service):
    club, inboxes = Club(server, 4), [service.inbox() for _ in range(4)]
    for member, inbox in zip(club.members, inboxes, strict=True):
        subscribed(member, inbox)
    table = club.organiser.ask("POST", f"{club.tournament(table_size=4)}/stages")["tables"][0]["id"]
    for inbox in inboxes:
        content = inbox.wait_for().content
        assert (content["title"], content["table"]) == ("A stage has begun: your table is waiting", table)


@sqlite_only
def test_a_challenge_is_told_to_the_player_who_has_to_answer(server, service):
    club, hers, his = Club(server, 2), service.inbox(), service.inbox()
    anne, luc = subscribed(club.members[0], hers), subscribed(club.members[1], his)
    table = anne.ask("POST", f"{club.path}/challenges", {"player": luc.id, "slow": True})["id"]
    assert (his.wait_for().content["title"], his.wait_for().content["table"]) == ("Member 0 challenges you", table)
    settle(server, service)
    assert (len(hers.pushed), len(his.pushed)) == (0, 1)


def test_a_live_challenge_is_urgent_and_is_kept_only_until_it_lapses(server, service):
    club, his = Club(server, 1), service.inbox()
    club.organiser.ask("POST", f"{club.path}/challenges", {"player": subscribed(club.members[0], his).id})
    headers = {name.lower(): it for name, it in his.wait_for().headers.items()}
    assert (3000 < int(headers["ttl"]) <= 3600, headers["urgency"]) == (True, "high")


def test_players_who_share_a_browser_are_named_and_each_has_their_own_switch(server, service):
    inbox = service.inbox()
    anne, zoe = subscribed(Person(server, "Anne"), inbox), subscribed(Person(server, "Zoé"), inbox)
    awaiting(anne)
    assert inbox.wait_for().content["title"] == "Anne · It is your turn"
    awaiting(zoe)
    assert inbox.wait_for(2).content["waiting"] == 2
    assert anne.ask("DELETE", ROUTE) == anne.ask("DELETE", ROUTE) == {"on": False, "waiting": 0}
    assert zoe.ask("GET", ROUTE) == {"on": True, "waiting": 1}


def test_a_subscription_is_exported_follows_a_merge_and_goes_with_its_device_or_its_player(server, service):
    def is_stored(inbox):
        return inbox.endpoint in str(people.contents(server.database))

    older, first, second = Person(server), service.inbox(), service.inbox()
    newer = subscribed(Person(server), first)
    older.ask("POST", "/api/me/merge", {"id": newer.id, "token": newer.token})
    assert [it["endpoint"] for it in older.ask("GET", "/api/me/export")["notices"]] == [first.endpoint]
    awaiting(subscribed(older, second))
    assert first.wait_for().content == second.wait_for().content
    newer.ask("DELETE", "/api/me/devices/current")
    assert (is_stored(first), is_stored(second)) == (False, True)
    older.ask("DELETE", "/api/me")
    assert not is_stored(second)


@sqlite_only
def test_a_subscription_that_cannot_be_used_is_refused(server, service):
    anne, good = Person(server), service.inbox().subscription()
    for change, reason in [
        ({"endpoint": good["endpoint"].replace("https", "http")}, "unknown_push_service"),
        ({"endpoint": f"{server.url}/healthz"}, "unknown_push_service"),
        ({"endpoint": good["endpoint"] + "a" * 2000}, "malformed_body"),
        ({"keys": good["keys"] | {"p256dh": "B" + "A" * 86}}, "bad_push_key"),
        ({"keys": good["keys"] | {"auth": "short"}}, "malformed_body"),
        ({"time_zone": "Europe"}, "unknown_time_zone"),
        ({"time_zone": "Mars/Olympus"}, "unknown_time_zone"),
        ({"time_zone": "/UTC"}, "unknown_time_zone"),
    ]:
        assert anne.refusal("PUT", ROUTE, good | change) == (422, reason)
    assert anne.ask("GET", ROUTE)["on"] is False
    assert anne.send("PUT", ROUTE, good, Host="[").status_code < 500


@pytest.mark.parametrize("server", ["postgresql"], indirect=True)
def test_each_answer_of_a_push_service_is_taken_as_the_protocol_says(server, service):
    elsewhere, inboxes, players = service.inbox(), {}, {}
    soon = formatdate(later := int(time.time()) + 3, usegmt=True)
    answers = {404: {}, 410: {}, 413: {}, 307: {"Location": elsewhere.endpoint}, 429: {"Retry-After": "1"}}
    # An answer is taken from its head, however long a body it promises.
    answers |= {500: {"Retry-After": "?"}, 503: {"Retry-After": soon}, 201: {"Content-Length": "9000000000"}}
    for status, headers in answers.items():
        inboxes[status] = service.inbox()
        inboxes[status].answers.append((status, headers))
        players[status] = subscribed(Person(server), inboxes[status])
        awaiting(players[status])
    assert inboxes[429].wait_for(2).at >= inboxes[429].pushed[0].at + 1
    assert inboxes[503].wait_for(2).at >= later
    assert inboxes[500].wait_for(2).content == inboxes[500].pushed[0].content
    settle(server, service)
    assert [status for status, inbox in inboxes.items() if len(inbox.pushed) != 1] == [429, 500, 503]
    assert [status for status, it in players.items() if not it.ask("GET", ROUTE)["on"]] == [404, 410]
    assert elsewhere.pushed == []


def test_a_service_that_hangs_holds_up_no_turn_and_no_other_service(tmp_path, service):
    prelude = f"{service.prelude}from chevalet.server.live.notices import protocol; protocol.PATIENCE_SECONDS = 600"
    with Server(str(tmp_path / "db"), prelude=prelude) as server:
        inboxes = [service.inbox() for _ in range(DEVICES_PER_SERVICE + 1)]
        for inbox in inboxes:
            inbox.open.clear()
            mine, _ = awaiting(subscribed(Person(server), inbox))
        until(lambda: sum(len(it.pushed) for it in inboxes) == DEVICES_PER_SERVICE)
        mine.act(DRAW).raise_for_status()
        settle(server, service)


def test_a_notice_survives_a_crash_and_a_silent_service_and_is_then_not_sent_again(tmp_path, service):
    prelude = f"{service.prelude}from chevalet.server.live.notices import protocol\n"
    prelude += "notifier.LEASE_SECONDS, protocol.PATIENCE_SECONDS = 2, 0.7"
    with Server(str(tmp_path / "db"), prelude=prelude) as server:
        inbox = service.inbox()
        inbox.open.clear()
        awaiting(subscribed(Person(server), inbox))
        first = inbox.wait_for()
        server.restart()
        inbox.wait_for(3)
        inbox.open.set()
        until(lambda: any(it.moment for it in people.contents(server.database)["push_told"]))
        count = len(inbox.pushed)
        assert (inbox.pushed[-1].content, inbox.pushed[-1].key) == (first.content, first.key)
        server.restart()
        settle(server, service)
        assert len(inbox.pushed) == count


def test_two_servers_send_a_notice_once_and_only_when_its_player_has_looked_away(postgres, service):
    database, prelude = postgres.new_database(), f"{service.prelude}looking.LOOK_SECONDS, news.GRACE_SECONDS = 3, 1"
    with Server(database, prelude=prelude) as one, Server(database, prelude=prelude) as other:
        inboxes = [service.inbox() for _ in range(6)]
        for inbox in inboxes:
            mine, theirs = awaiting(subscribed(Person(one), inbox))
        assert len({it.wait_for().key for it in inboxes}) == 1
        mine.act(DRAW).raise_for_status()
        with watch(mine, detail=True) as socket:
            looked_at = time.time()
            socket.send({"type": "looking"})
            socket.drain()
            theirs.act(DRAW).raise_for_status()
            assert inbox.wait_for(2).at >= looked_at + 3  # Though the socket is still open.
        settle(other, service)
        assert [len(it.pushed) for it in inboxes] == [1, 1, 1, 1, 1, 2]


def test_a_subscription_made_at_an_earlier_public_address_gets_nothing(tmp_path, service):
    database, (old, home, new) = str(tmp_path / "db"), [service.inbox() for _ in range(3)]
    with Server(database, "--public-url", "https://old.test", prelude=service.prelude) as server:
        anne, luc = subscribed(Person(server), old, Host="old.test"), subscribed(Person(server), home)
    with Server(database, "--public-url", "https://new.test", prelude=service.prelude) as server:
        back = server.http.post("/api/sessions", json={"recovery": anne.recovery}).json()
        awaiting(subscribed(people.Person(server, back), new, Host="new.test"))
        awaiting(luc.on(server))
        assert new.wait_for().claims["sub"] == home.wait_for().claims["sub"] == "https://new.test"
        settle(server, service)
        assert old.pushed == []


def test_the_key_is_made_at_the_first_start_without_loading_the_libraries(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "chevalet"]
    with Server(str(tmp_path / "db"), command=command) as server:
        until(lambda: "push_key" in [it.name for it in people.contents(server.database)["server_facts"]])
        assert Person(server).ask("GET", ROUTE) == {"on": False, "waiting": 0}
        assert ("uvicorn" in server.output, "pywebpush" in server.output) == (True, False)
