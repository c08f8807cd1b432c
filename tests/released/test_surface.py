"""A program that was written against a release keeps working. Never change the JSON files beside this one."""

import json
from pathlib import Path

import pytest

from chevalet import Pieces, State, rami, tiles
from tests.released.surface import describe

RELEASED = [
    pytest.param(name, described, id=f"{path.stem} {name}")
    for path in Path(__file__).parent.glob("*.json")
    for name, described in json.loads(path.read_text(encoding="utf-8")).items()
]


@pytest.fixture(scope="module")
def today():
    return describe()


def assert_takes(released, now):
    """Each released parameter keeps its place, name and default, and no new one is required."""
    if released is not None:
        by_place = [it for it in released if it[1] != "KEYWORD_ONLY"]
        assert now[: len(by_place)] == by_place
        assert [it for it in released if it not in now] == []
        assert [it for it in now if it not in released and it[2] is None] == []


@pytest.mark.parametrize(("name", "released"), RELEASED)
def test_what_was_released_is_still_there(today, name, released):
    part, now = name.partition(" ")[0], today[name]
    if part == "library":
        # A state passes its arguments on to the class of its game: the next test builds one as programs did.
        assert_takes(None if name == "library chevalet.State" else released["call"], now["call"])
        assert released["members"].keys() <= now["members"].keys()
        for member, parameters in released["members"].items():
            assert_takes(parameters, now["members"][member])
    elif part == "commands":
        assert released.items() <= now.items()
    elif part == "routes":
        assert set(released["fields"]) <= set(now["fields"])
        assert set(now["required"]) <= set(released["required"])
    else:
        assert set(released) <= set(now)


def test_a_state_is_built_and_read_with_the_released_fields():
    dealt = rami.GAME.deal(rami.Rules(), 2, "seed")
    shared = (dealt.rules, "seed", dealt.racks, dealt.pool, 0, (False, False), (0, 0))
    assert State(*shared, dealer=1, phase="draw", discards=dealt.discards) == dealt
    assert State(*shared, dealt.table, (), False, (), 1, "draw", dealt.discards, None, (), 0) == dealt
    assert State(**dealt._asdict()) == dealt
    state = tiles.GAME.deal(tiles.Rules(), 2, "seed")
    read = state.dealer, state.phase, state.discards, state.taken, state.owners, state.reshuffles
    assert read == (None, None, Pieces(), None, (), 0)
