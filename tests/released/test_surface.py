"""A program that was written against a release keeps working. Never change the JSON files beside this one."""

import json
from pathlib import Path

import pytest

import chevalet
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
        # A state takes rami's fields without naming them: the next test builds one as programs did.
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


@pytest.mark.parametrize("game", [tiles, rami])
def test_a_state_is_built_and_read_as_the_named_tuple_that_it_was(game):
    state = game.GAME.deal(game.Rules(), 2, "seed")
    released = next(it.values[1] for it in RELEASED if it.values[0] == "library chevalet.State")
    assert list(State._fields) == list(state._asdict()) == [name for name, *_ in released["call"]]
    assert State(*state) == State(**state._asdict()) == state._replace(phase=state.phase) == state
    assert (len(state), state[4], state[-4]) == (17, state.turn, state.discards)
    assert State(*state[:7]).history == ()


@pytest.mark.parametrize("name", ["Action", "Move", "Play", "Result", "SeatView", "Step"])
def test_a_named_tuple_unpacks_into_as_many_fields_as_it_did(name):
    released = next(it.values[1] for it in RELEASED if it.values[0] == f"library chevalet.{name}")
    assert list(getattr(chevalet, name)._fields) == [field for field, *_ in released["call"]]


def test_ramis_fields_read_in_another_game_as_they_did():
    state = tiles.GAME.deal(tiles.Rules(), 2, "seed")
    read = state.dealer, state.phase, state.discards, state.taken, state.owners, state.reshuffles
    assert read == (None, None, Pieces(), None, (), 0)
