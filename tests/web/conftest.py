import pytest

from harness.browser.player import Player, chromium
from harness.servers.server import Server


@pytest.fixture(scope="package")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(str(tmp_path_factory.mktemp("web") / "db"), "--solver-seconds-per-minute", "600") as running:
        yield running


@pytest.fixture
def player(browser, server):
    """Return a function that opens a new browser context. No page may raise an error or break the security policy."""
    players = []

    def new(screen="laptop", on=server, **options):
        players.append(Player(browser, on, screen, **options))
        return players[-1]

    yield new
    for one in players:
        one.context.close()
    assert [error for one in players for error in one.errors] == []
