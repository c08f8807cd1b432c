import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from chevalet import ChevaletError
from chevalet.games import KITS
from chevalet.match import commands
from chevalet.match.seating.tokens import new_match_id
from chevalet.match.setup import make_setup
from chevalet.server.db.async_log import AsyncEventLog
from chevalet.server.db.connecting import CannotStart, open_database
from chevalet.server.db.event_log import Entry, EventLog
from chevalet.server.db.schema import METADATA
from chevalet.server.db.stored import parsed
from chevalet.server.live.matches import IDLE_SECONDS, LiveMatches
from tests.helpers import run_apart


@pytest.fixture
def store(database):
    store = EventLog(open_database(database))
    yield store
    store.engine.dispose()


def entry(table_id, version, due_at=None, finished_at=None, **event):
    return Entry(table_id, version, event, due_at, finished_at)


def test_an_append_needs_the_version_before_it(store):
    assert store.append([entry("a", 1, n=1), entry("a", 1, n=2), entry("b", 2), entry("a", 2, n=3)]) == [
        True,
        False,
        False,
        True,
    ]
    assert (store.events("a"), store.events("a", 1), store.versions(["a", "b"])) == (
        [{"n": 1}, {"n": 3}],
        [{"n": 3}],
        {"a": 2},
    )


def test_of_the_turns_of_one_batch_only_those_that_follow_on_are_stored(store):
    store.append([entry("a", 1), entry("a", 2), entry("b", 1)])
    name = "\"'\\\0é"
    turns = [entry("a", 2), entry("a", 3, 7.5, name=name), entry("a", 3), entry("gone", 2), entry("b", 3)]
    assert store.append(turns) == [False, True, False, False, False]
    assert store.append(turns) == [False] * 5
    [(match_id, version, text)] = store.latest(["a"])
    assert (match_id, version, parsed(text), store.next_due()) == ("a", 3, {"name": name}, 7.5)


def test_writers_whose_batches_cross_do_not_deadlock(store):
    store.append([entry(str(n), 1) for n in range(40)])

    def write(seed):
        return sum(
            sum(store.append([entry(str(n), at) for n in Random(seed).sample(range(40), 40)])) for at in range(2, 12)
        )

    with ThreadPoolExecutor(4) as writers:
        assert sum(writers.map(write, range(4))) == 400


def test_of_writers_that_race_one_wins(store):
    store.append([entry("a", 1)])
    with ThreadPoolExecutor(6) as writers:
        assert sum(writers.map(lambda n: store.append([entry("a", 2, n=n)])[0], range(12))) == 1


def test_a_due_table_is_claimed_once_until_its_lease_ends(store):
    store.append([entry(str(n), 1, due_at=10 + n) for n in range(30)])
    with ThreadPoolExecutor(4) as servers:
        claimed = [it for some in servers.map(lambda _: store.claim(29, 100, 5), range(8)) for it in some]
    assert sorted(map(int, claimed)) == list(range(20))
    assert (store.next_due(), len(store.claim(128, 100, 99)), len(store.claim(129, 100, 99))) == (30, 10, 20)


def test_only_games_that_finished_long_ago_are_deleted(store):
    store.append([entry("old", 1, finished_at=5), entry("new", 1, finished_at=50), entry("live", 1)])
    assert store.delete_finished(10) == ["old"]
    assert [len(store.events(it)) for it in ("old", "new", "live")] == [0, 1, 1]


def test_the_migrations_build_the_schema(store):
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []


def test_a_database_from_a_newer_release_is_refused(store, database):
    with store.engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(CannotStart, match="newer release"):
        open_database(database)


def test_a_refused_file_is_left_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / "newer")) as connection:
        connection.executescript(
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')"
        )
    (tmp_path / "other").write_text("This is not a database, but it is long enough to be looked at as one.")
    for path in list(tmp_path.iterdir()):
        before = path.read_bytes()
        with pytest.raises(CannotStart):
            open_database(str(path))
        assert path.read_bytes() == before


def test_a_server_catches_up_with_another_by_one_event_or_by_several(store):
    async def scenario():
        here, there = LiveMatches(AsyncEventLog(store), KITS), LiveMatches(AsyncEventLog(store), KITS)
        event = commands.create(make_setup(KITS, 2), ["human", "bot:easy"], "Host", "token")
        ids = [(await here.create(new_match_id(), event)).id for _ in range(3)]
        for hints, table_id in enumerate(ids):
            for _ in range(hints):
                await there.change(table_id, lambda _: commands.Change({"type": "hint", "seat": 0}))
        await here.catch_up(ids)
        assert [here.cached(it).seats[0].hints for it in ids] == [0, 1, 2]

    run_apart(scenario())


def test_idle_tables_leave_memory_and_come_back_whole(store):
    async def scenario():
        tables = LiveMatches(AsyncEventLog(store), KITS)
        event = commands.create(make_setup(KITS, 2), ["human", "bot:easy"], "Host", "token")
        idle, watched = [await tables.create(new_match_id(), event) for _ in range(2)]
        tables.forget_idle({watched.id}, time.monotonic() + IDLE_SECONDS + 1)
        assert list(tables.in_memory) == [watched.id]
        assert await tables.fresh(idle.id) == idle

    run_apart(scenario())


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"type": "acton"}, "type acton"),
        ({"type": "action", "seat": 0, "action": {"type": "draw"}}, "cannot have happened"),
        ({"type": "hint", "seat": 7}, "cannot have happened"),
    ],
)
def test_a_damaged_match_is_refused_and_holds_up_no_other(store, damage, cause):
    async def scenario():
        matches = LiveMatches(AsyncEventLog(store), KITS)
        event = commands.create(make_setup(KITS, 2), ["human", "human"], "Host", "token")
        damaged, healthy = [(await matches.create(it * 20, event)).id for it in "ab"]
        store.append([entry(damaged, 2, at=1.0, **damage), entry(healthy, 2, at=1.0, type="resume")])
        await matches.catch_up([damaged, healthy])
        assert matches.cached(healthy).version == 2
        with pytest.raises(ChevaletError, match=f"Event 2 .* damaged .*{cause}"):
            await matches.fresh(damaged)

    run_apart(scenario())
