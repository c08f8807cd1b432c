import gc

import pytest
from hypothesis import HealthCheck, settings

from chevalet.games import KITS
from harness.servers.postgres import Postgres
from harness.servers.server import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
Server.may_fork = True


def pytest_collection_modifyitems(items):
    """Put the longest files first. A worker that has no more to do takes the end of another's list."""
    longest = ("whole_games", "gallery", "monkey", "faults")
    items.sort(key=lambda item: item.path.stem.removeprefix("test_") not in longest)
    gc.freeze()  # The collector need not walk all that has been imported again and again.


@pytest.fixture(scope="session", autouse=True)
def compiled_kernels():
    """Compile once, so that the servers and commands that tests start find the kernels on disk."""
    for kit in KITS.values():
        kit.warm()


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running
