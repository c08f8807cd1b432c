from contextlib import ExitStack

import pytest

from harness.browser.players import players_on_a_new_server


@pytest.fixture(scope="session")
def players():
    with players_on_a_new_server() as running:
        yield running


@pytest.fixture(scope="session")
def server(players):
    return players.server


@pytest.fixture
def player(players, request):
    """Return a function that gives a browser with nothing stored. No page may raise an error or break the policy.

    The browser is a new one on another server, and in the tests of loading. Elsewhere it has the page's files.
    """
    given = []

    def new(screen="laptop", **options):
        is_new = "on" in options or request.path.stem == "test_loading"
        given.append(stack.enter_context((players.new if is_new else players.lent)(screen, **options)))
        return given[-1]

    with ExitStack() as stack:
        yield new
    assert [error for one in given for error in one.errors] == []
