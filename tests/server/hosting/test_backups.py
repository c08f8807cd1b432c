"""The backups that a server makes by itself, and putting one back."""

import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from chevalet.server.db.backups.daily import Shelf
from chevalet.server.db.connecting import open_database
from harness.servers.owning import Owner
from harness.servers.server import Seat, Server, until
from tests.helpers import chevalet
from tests.server.people import Person

EAGER = "from chevalet.server.live import backing_up as it; it.FIRST_SECONDS, it.LOOK_SECONDS = 0, 0.05"
MONDAY = date(2027, 1, 4)


@pytest.fixture
def path(tmp_path):
    open_database(str(tmp_path / "games.sqlite3")).dispose()
    return tmp_path / "games.sqlite3"


def played(path):
    """Leave a match in a database, and back it up. Return the match's seat and its view."""
    with Server(str(path)) as server:
        seat = server.create(seats=["human"] * 2)
        seat.join()
        Shelf(path, None).add(MONDAY)
        return seat, seat.view()


def doctor(path, *options):
    return chevalet("doctor", "--port", 0, "--database", path, *options)


def test_a_server_backs_up_by_itself_and_one_command_brings_the_game_back(path):
    path.chmod(0o600)
    seat, view = played(path)
    (shelf := Shelf(path, None)).latest().unlink()
    with Server(str(path), prelude=EAGER) as server:
        copy = until(shelf.latest)
        assert Owner(server).ask("GET")["backup"]["at"] == copy.stat().st_mtime
        later = Person.new(server)
    assert (copy.name, copy.stat().st_mode & 0o777) == (f"games.{date.today()}.sqlite3", 0o600)
    assert f"The latest backup is {copy}" in doctor(path)[1]

    status, said = chevalet("restore", "--database", path)  # The killed server has left its log beside the file.
    assert (status, f"Restored {copy}" in said) == (0, True)
    with Server(str(path)) as server:
        assert Seat(server, seat.id, seat.token).view() == view
        assert later.on(server).send("GET", "/api/me").status_code == 401

    [aside] = path.parent.glob("*.before-restore.*/games.sqlite3")
    assert (str(aside) in said, chevalet("restore", aside, "--database", path)[0]) == (True, 0)
    with Server(str(path)) as server:
        assert later.on(server).me()["id"] == later.id


@pytest.mark.parametrize("harm", [Path.unlink, lambda it: it.write_bytes(b"Not a database." * 999)])
def test_a_database_that_is_gone_or_ruined_is_restored(path, harm):
    seat, view = played(path)
    for log in path.parent.glob("games.sqlite3-*"):
        log.unlink()
    harm(path)
    refusals = [doctor(path), chevalet("serve", "--port", 0, "--database", path)]
    assert [(status, "'chevalet restore'" in said) for status, said in refusals] == [(1, True), (2, True)]
    assert chevalet("restore", "--database", path)[0] == 0
    with Server(str(path)) as server:
        assert Seat(server, seat.id, seat.token).view() == view


def test_nothing_is_restored_under_a_running_server_or_from_a_bad_file(path, tmp_path):
    assert "There is no backup in" in chevalet("restore", "--database", path)[1]
    assert "This is for SQLite" in chevalet("restore", "--database", "postgresql://127.0.0.1:1/games")[1]
    played(path)
    whole = Shelf(path, None).latest().read_bytes()
    (tmp_path / "cut").write_bytes(whole[: len(whole) // 2])
    (tmp_path / "letter").write_text("Not a database." * 999)
    with Server(str(path)) as server:
        later = Person.new(server)
        status, said = chevalet("restore", "--database", path, "--lang", "fr")
        assert (status, "Arrêtez d’abord Chevalet" in said) == (2, True)
    for name in ("cut", "letter", "missing"):
        status, said = chevalet("restore", tmp_path / name, "--database", path)
        assert (status, name in said, "Traceback" in said) == (2, True, False)
    assert [it.name for it in tmp_path.iterdir() if it.is_dir()] == ["games.sqlite3.backups"]
    with Server(str(path)) as server:
        assert later.on(server).me()["id"] == later.id


def test_a_failed_backup_shows_to_the_owner_and_in_doctor_until_one_succeeds(path, tmp_path):
    (folder := tmp_path / "elsewhere").write_text("A file is in the way.")
    with Server(str(path), "--backups", str(folder), prelude=EAGER) as server:
        owner = Owner(server)
        assert owner.ask("GET")["backup"] == {"at": None, "folder": str(folder), "failure": None}
        Person.new(server)
        assert "File exists" in until(lambda: owner.ask("GET")["backup"]["failure"])["cause"]
        until(lambda: "failed: [Errno 17] File exists" in doctor(path)[1])
        assert (doctor(path)[0], doctor(path, "--no-backups")[0]) == (1, 0)
        folder.unlink()
        until(lambda: doctor(path, "--backups", folder)[0] == 0)
        backup = owner.ask("GET")["backup"]
    assert (backup["failure"], backup["at"]) == (None, Shelf(path, str(folder)).latest().stat().st_mtime)


def test_a_copy_of_a_damaged_database_is_not_kept(path):
    played(path)
    with closing(sqlite3.connect(path)) as connection:
        [page] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'game_events'").fetchone()
    with path.open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    with pytest.raises(sqlite3.DatabaseError, match="malformed"):
        (shelf := Shelf(path, None)).add(MONDAY + timedelta(1))
    assert [it.name for it in shelf.folder.iterdir()] == [f"games.{MONDAY}.sqlite3"]


def test_a_week_of_days_and_four_weeks_are_kept_and_other_files_are_left(path):
    shelf = Shelf(path, None)
    shelf.add(MONDAY)
    others = [shelf.folder / it for it in ("club.2020-01-01.sqlite3", "games.2020-13-01.sqlite3", "notes.txt")]
    for other in others:
        other.touch()
    for today in (MONDAY + timedelta(it) for it in range(60)):
        (shelf.folder / f"games.{today}.sqlite3").touch()
        shelf.thin_out(today)
        assert (today - min(shelf.copies())).days < 28
    assert [(today - it).days for it in shelf.copies()] == [24, 17, 10, 6, 5, 4, 3, 2, 1, 0]
    shelf.add(next_year := today + timedelta(365))
    shelf.thin_out(next_year)
    assert (list(shelf.copies()), all(it.exists() for it in others)) == ([today, next_year], True)


def test_old_copies_go_even_while_no_new_one_can_be_made(path):
    played(path)
    (shelf := Shelf(path, None)).latest().unlink()
    days = [date.today() - timedelta(it) for it in (100, 90, 80)]
    for day in days:
        (shelf.folder / f"games.{day}.sqlite3").touch()
    with Server(str(path), prelude=f"{EAGER}; it.daily.SPARE_MEGABYTES = 10**12") as server:
        owner = Owner(server)
        assert "MB free" in until(lambda: owner.ask("GET")["backup"]["failure"])["cause"]
    assert list(shelf.copies()) == days[1:]


def test_a_deleted_player_is_in_no_later_copy(path):
    shelf = Shelf(path, None)
    with Server(str(path)) as server:
        person = Person.new(server, "Quillotine")
        person.create()
        shelf.add(MONDAY)
        person.ask("DELETE", "/api/me")
        shelf.add(MONDAY + timedelta(1))
    assert [b"Quillotine" in it.read_bytes() for it in shelf.copies().values()] == [True, False]


def test_none_are_made_when_the_host_says_so(path):
    with Server(str(path), "--no-backups", prelude=EAGER) as server:
        assert Owner(server).ask("GET")["backup"] is None
    assert "makes no backups" in doctor(path, "--no-backups")[1]
