"""A host's database changes its format only when a server starts on it, and then a copy is left."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from chevalet.server.db.connecting import CannotStart, latest_format, open_database
from harness.servers.server import Server

FORMATS = Path(__file__).parents[1] / "formats"
MATCH = json.loads((FORMATS / "database-0001.json").read_text(encoding="utf-8"))["tiles"]["view"]["id"]


@pytest.fixture
def old(tmp_path):
    (tmp_path / "home").mkdir()
    path = Path(shutil.copy(FORMATS / "database-0001.sqlite3", tmp_path / "home" / "games.sqlite3"))
    path.chmod(0o600)
    return path


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def copies(path):
    return [it for it in path.parent.iterdir() if it != path and not it.name.endswith(("-wal", "-shm"))]


def test_reading_commands_change_nothing(chevalet, old, tmp_path):
    before = old.read_bytes()
    status, seats, _ = chevalet("relink", MATCH, "--database", old)
    assert (status, seats.splitlines()[0].endswith("(host)")) == (0, True)
    assert chevalet("backup", tmp_path / "backup", "--database", old)[:2] == (0, "Copied 3 tables.\n")
    assert "0001" in chevalet("doctor", "--database", old, "--port", "0")[1]
    assert (old.read_bytes(), copies(old)) == (before, [])


def test_a_new_link_is_no_reason_to_migrate(chevalet, old):
    before = old.read_bytes()
    status, _, error = chevalet("relink", MATCH, "1", "--database", old)
    assert (status, old.read_bytes()) == (2, before)
    assert "older format (0001)" in error


def test_relink_makes_no_database_of_another_file(chevalet, tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "recipes.db")) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    before = path.read_bytes()
    status, _, error = chevalet("relink", MATCH, "--database", path)
    assert (status, "not a Chevalet database" in error, path.read_bytes()) == (2, True, before)


def test_a_server_that_migrates_leaves_one_whole_copy_and_says_where(old):
    with closing(sqlite3.connect(old)) as writer:  # The latest commit is in the write-ahead log alone.
        writer.executescript("PRAGMA journal_mode = WAL; CREATE TABLE latest (note); INSERT INTO latest VALUES (1)")
        before = dump(old)
        with Server(str(old)) as server:
            [copy] = copies(old)
            assert f"A copy from before is in {copy}" in server.output
    assert copy.name.startswith(f"games.before-{latest_format()}.")
    assert dump(copy) == before != dump(old)
    assert copy.stat().st_mode & 0o777 == 0o600
    open_database(str(old)).dispose()
    assert copies(old) == [copy]


def test_a_new_database_needs_no_copy(tmp_path):
    open_database(str(tmp_path / "new")).dispose()
    assert copies(tmp_path / "new") == []


def test_if_no_copy_can_be_made_nothing_is_migrated(old):
    before = dump(old)
    old.with_name("games.sqlite3.unfinished-copy").mkdir()
    with pytest.raises(CannotStart, match="unfinished-copy"):
        open_database(str(old))
    assert dump(old) == before


def test_a_migration_that_fails_leaves_the_file_as_it_was_and_no_copy(old):
    with closing(sqlite3.connect(old)) as connection:
        connection.execute("CREATE TABLE sheets (in_the_way)")
    before = dump(old)
    with pytest.raises(CannotStart, match="sheets already exists"):
        open_database(str(old))
    assert (dump(old), copies(old)) == (before, [])
