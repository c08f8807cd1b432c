from contextlib import ExitStack, closing

import pytest

from harness.browser.pocket import Pocket
from harness.servers.files import FileServer, built_site


@pytest.fixture
def files():
    with FileServer(built_site()) as running:
        yield running


@pytest.fixture
def visitor(players, files):
    """A phone that has never been to the site."""
    with closing(Pocket(players.browser, files)) as one:
        yield one
    assert not one.errors, "\n".join(one.errors)


@pytest.fixture(scope="session")
def installed(players):
    with ExitStack() as stack:
        with FileServer(built_site()) as files:
            one = stack.enter_context(closing(Pocket(players.browser, files)))
            one.install()
        one.page.reload()
        yield one


@pytest.fixture
def offline(installed):
    """A phone that has been to the site once, whose file server has since stopped. It holds no game."""
    installed.errors.clear()
    installed.resize(390, 844)
    installed.open()
    installed.ask("DELETE", "/api/me/everything")
    installed.page.evaluate("localStorage.clear()")
    yield installed
    assert not installed.errors, "\n".join(installed.errors)
