import pytest

from chevalet.match.seating.names import MAX_NAME
from harness.browser.layout import layout_faults, summary
from harness.scenes.gallery import SCENES, each_size, staged
from harness.servers.worst_matches import NAMES


def test_the_names_are_as_long_as_names_may_be():
    assert {len(name) for name in NAMES} == {MAX_NAME}


@pytest.mark.parametrize("name", SCENES)
def test_everything_can_be_read_and_reached(players, name):
    with staged(players, name) as one:
        lines = [f"{size} {line}" for size in each_size(one) for line in summary(layout_faults(one.page))]
    assert not lines + one.errors, "\n".join([f"See it: python -m scripts.gallery DIR {name}", *lines, *one.errors])
