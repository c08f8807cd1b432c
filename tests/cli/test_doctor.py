import socket

import pytest

from chevalet.server.db.connecting import open_database
from tests.helpers import chevalet


def test_a_new_machine_has_no_problem_and_nothing_is_made(tmp_path):
    status, said = chevalet("doctor", "--port", 0, "--database", tmp_path / "new/db")
    assert (status, "will be set up at the first start" in said, list(tmp_path.iterdir())) == (0, True, [])


def test_the_format_of_a_database_is_told_in_french(tmp_path, postgres):
    for database in (str(tmp_path / "db"), postgres.new_database()):
        open_database(database).dispose()
        status, said = chevalet("doctor", "--port", 0, "--database", database, "--lang", "fr")
        assert (status, "est au format 0005" in said) == (0, True)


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
