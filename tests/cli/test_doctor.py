import socket
import subprocess
import sys

import pytest

from chevalet.server.db.connecting import open_database
from chevalet.support import jit_cache
from tests.helpers import chevalet


def test_a_new_machine_has_no_problem_and_nothing_is_made(tmp_path):
    status, said = chevalet("doctor", "--port", 0, "--database", tmp_path / "new/db")
    assert (status, "will be set up at the first start" in said, list(tmp_path.iterdir())) == (0, True, [])


def test_the_format_of_a_database_is_told_in_french(tmp_path, postgres):
    for database in (str(tmp_path / "db"), postgres.new_database()):
        open_database(database).dispose()
        status, said = chevalet("doctor", "--port", 0, "--database", database, "--lang", "fr")
        assert (status, "est au format 0008" in said) == (0, True)


@pytest.mark.parametrize("url", ["rami.example", "https://example.org/rami", "http://["])
def test_every_problem_is_listed_at_once(tmp_path, url):
    (tmp_path / "db").write_text("This is a letter, and not a database." * 10)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, said = chevalet("doctor", "--port", port, "--database", tmp_path / "db", "--public-url", url)
    problems = [line for line in said.splitlines() if line.startswith("PROBLEM")]
    causes = ["not a database", "already in use", "--public-url has to be"]
    assert (status, [cause in line for cause, line in zip(causes, problems, strict=True)]) == (1, [True] * 3)


def test_a_missing_cloudflared_is_a_problem_only_for_sharing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    options = ("doctor", "--port", 0, "--database", tmp_path / "db")
    assert (chevalet(*options)[0], chevalet(*options, "--share")[0]) == (0, 1)


def test_damaged_compiled_code_is_told_of_and_left_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    for name in ("sound", "emptied"):
        with jit_cache.in_use(folder := jit_cache.root() / name):
            (folder / "sweep.nbi").write_bytes(b"code")
    (folder / "sweep.nbi").write_bytes(b"")
    before = [(it, it.stat().st_mtime_ns) for it in tmp_path.rglob("*")]
    status, said = chevalet("doctor", "--port", 0, "--database", tmp_path / "db")
    assert (status, said.count("is damaged"), f"{folder} is damaged" in said) == (0, 1, True)
    assert [(it, it.stat().st_mtime_ns) for it in tmp_path.rglob("*")] == before


def test_a_cache_that_cannot_be_written_is_told_of(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file"))
    status, said = chevalet("doctor", "--port", 0, "--database", tmp_path / "db")
    assert (status, "compile at every start" in said, "is kept in" in said) == (0, True, False)


def test_a_numba_that_does_not_load_is_a_problem(tmp_path):
    (tmp_path / "numba.py").write_text("raise ImportError('Numba needs another NumPy')")
    command = [sys.executable, "-m", "chevalet", "doctor", "--port", "0", "--database", "db", "--lang", "en"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    problems = [line for line in done.stdout.splitlines() if line.startswith("PROBLEM")]
    assert (done.returncode, [line.endswith("needs another NumPy") for line in problems]) == (1, [True])
