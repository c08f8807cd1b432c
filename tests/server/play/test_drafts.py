"""What passes over a detailed socket and is not stored: pings, and a turn in the making."""

import time

import pytest

from chevalet.server.live.drafts import PAUSE_SECONDS
from harness.servers.server import Seat, Server
from tests.server.sockets import watch


def is_draft(message):
    return message.get("type") == "draft"


def drafts(socket):
    return [it["rows"] for it in socket.drain() if is_draft(it)]


def draft(count, move=0):
    return {"type": "draft", "round": 1, "move": move, "rows": count and [[None] * count]}


def table(server, **options):
    """Return the seat whose turn it is, the other, and a spectator."""
    host = server.create(seats=["human", "human"], **options)
    seats, turn = [host, host.join()], host.view()["turn"]
    return seats[turn], seats[1 - turn], Seat(server, host.id, None)


def test_a_ping_is_answered_with_the_version_and_the_rest_is_ignored(server):
    mover, _, spectator = table(server)
    with watch(spectator, True) as socket, watch(mover) as plain:
        for odd in ("[", "7", b"\xff", {}, {"type": []}, {"type": "other"}, {"type": "draft"}, draft(1)):
            socket.send(odd)
        plain()
        plain.send({"type": "ping"})
        version = mover.act({"type": "draw"}).json()["version"]
        socket.send({"type": "ping"})
        assert socket(lambda it: it.get("type") in ("pong", "draft")) == {"type": "pong", "version": version}
        assert "rack" in plain()


def test_the_others_watch_a_turn_until_it_is_withdrawn(server):
    mover, other, spectator = table(server)
    before = mover.view()
    with watch(other, True) as opponent, watch(spectator) as plain:
        with watch(mover, True) as author:
            author.send(draft(2))
            assert opponent(is_draft) == draft(2) | {"seat": before["you"]}
            with watch(spectator, True) as late:
                assert (late()["version"], late(is_draft)["rows"]) == (before["version"], [[None, None]])
            author.send(draft(None))
            assert opponent(is_draft)["rows"] is None
            with watch(spectator, True) as late:
                assert drafts(late) == []
            author.send(draft(3))
            assert (opponent(is_draft)["rows"], drafts(author)) == ([[None] * 3], [])
            with watch(mover, True) as second_device:
                second_device(is_draft)
            assert drafts(opponent) == []
        assert opponent(is_draft)["rows"] is None
        assert mover.view() == before
        mover.act({"type": "draw"})
        assert [plain()["version"], plain()["version"]] == [before["version"], before["version"] + 1]


def test_a_draft_ends_with_its_turn_or_when_a_bot_takes_the_seat(server):
    mover, other, spectator = table(server, bot_seconds=60)
    with watch(mover, True) as first, watch(other, True) as second:
        first.send(draft(1))
        second(is_draft)
        mover.act({"type": "draw"}).raise_for_status()
        with watch(spectator, True) as late:
            assert drafts(late) == []
        second.send(draft(2, move=1))
        seat = first(is_draft)["seat"]
        other.send("PUT", f"/seats/{seat}/stand-in", {"active": True}).raise_for_status()
        assert first(is_draft)["rows"] is None


def test_nothing_hidden_and_nothing_out_of_turn_is_relayed(server):
    mover, other, spectator = table(server)
    with watch(mover, True) as author, watch(other, True) as opponent, watch(spectator, True) as onlooker:
        opponent.send(draft(1))
        opponent.drain()
        for message in (draft(1) | {"rows": [author()["rack"][:1]]}, draft(15), draft(1, move=1), draft(1, move=[])):
            author.send(message)
        author.send(draft(14) | {"rack": mover.view()["rack"]})
        assert onlooker(is_draft) == draft(14) | {"seat": mover.view()["you"]}


def test_a_flood_is_thinned_and_its_last_draft_arrives(server):
    mover, other, _ = table(server)
    with watch(mover, True) as author, watch(other, True) as opponent:
        opponent()
        started = time.monotonic()
        for sent in range(1000):
            author.send(draft(1 + sent % 13))
        author.send(draft(14))
        relayed = 0
        while opponent(is_draft)["rows"] != [[None] * 14]:
            relayed += 1
        assert 1 <= relayed <= (time.monotonic() - started) / PAUSE_SECONDS + 2


@pytest.fixture
def servers(postgres):
    database = postgres.new_database()
    with Server(database) as first, Server(database) as second:
        yield first, second


def test_drafts_cross_servers(servers):
    mover, other, _ = table(servers[0], game="rami")
    there = Seat(servers[1], other.id, other.token)
    with watch(mover, True) as author:
        author()
        Seat(servers[1], mover.id, mover.token).act({"type": "draw"}).raise_for_status()
        author.send(draft(1, move=1))
        author.drain()
        with watch(there, True) as opponent:
            assert opponent(is_draft)["rows"] == [[None]]
            author.send(draft(2, move=1))
            assert opponent(is_draft)["rows"] == [[None, None]]
            author.close()
            assert opponent(is_draft)["rows"] is None
