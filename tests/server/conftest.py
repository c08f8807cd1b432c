import pytest

from harness.servers.server import Server

KINDS = ["sqlite", "postgresql"]


def new_database(request, folder):
    return (
        f"sqlite:///{folder}/games.sqlite3"
        if request.param == "sqlite"
        else request.getfixturevalue("postgres").new_database()
    )


@pytest.fixture(params=KINDS)
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    return new_database(request, tmp_path)


@pytest.fixture(scope="module", params=KINDS)
def server(request, tmp_path_factory):
    """A server on each kind of database. It must log no error."""
    with Server(new_database(request, tmp_path_factory.mktemp("server")), "--log-level", "debug") as running:
        yield running
        assert '"level":"error"' not in running.output
