"""The library as its users meet it: types, docstrings, and clear errors for a mix-up between games."""

import copy
import pickle
import subprocess
import sys
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

import pytest

from chevalet import Action, MalformedInput, Piece, State, letters, rami, records, tiles
from chevalet.games import KITS
from scripts import reference

PROGRAM = Path(__file__).with_name("typed_program.py")
POSITIONS = {tiles: ("R4 R5 R6", "R7"), rami: ("4H 5H 6H", "7H 2C"), letters: ("CHAT", "S")}


def test_a_typed_program_passes_mypy_and_runs():
    checked = subprocess.run([sys.executable, "-m", "mypy", "--strict", PROGRAM], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout
    said = subprocess.check_output([sys.executable, PROGRAM], text=True)
    assert said == f"{version('chevalet')} table_piece_missing\n"


@pytest.mark.parametrize("module", reference.MODULES)
def test_every_public_name_has_a_docstring(module):
    missing = []
    for name, value in reference.public_names(module):
        # Named tuples and dataclasses make up a docstring from their fields, and enums inherit one.
        written = reference.CONSTANTS.get(name) or value.__doc__
        if not written or written.startswith(f"{name}("):
            missing.append(name)
        if isinstance(value, type):
            members = [member for member, _ in reference.public_members(value)]
            missing += [f"{name}.{member}" for member in members if not reference.docstring(value, member)]
    assert missing == []


def test_the_reference_page_is_current():
    assert reference.PAGE.read_text(encoding="utf-8") == reference.generate(), "run python -m scripts.reference"


@pytest.mark.parametrize(("game", "other"), [(a, b) for a in POSITIONS for b in POSITIONS if a is not b])
def test_a_game_refuses_what_belongs_to_another(game, other):
    position, state = other.Position.parse(*POSITIONS[other]), other.GAME.deal(other.Rules(), 2, "seed")
    calls = [
        lambda: game.best_play(position),
        lambda: game.check(position, position.table),
        lambda: game.Position.parse(rules=other.Rules()),
        lambda: game.GAME.deal(other.Rules(), 2, "seed"),
        lambda: game.GAME.apply(state, state.turn, Action.draw()),
        lambda: game.GAME.replay(state, state.turn, Action.draw()),
        lambda: game.GAME.view(state, 0),
        lambda: game.GAME.result(replace(state, over=True)),
    ]
    if game is tiles:
        calls.append(lambda: tiles.best_plays([position]))
    if game is rami:
        calls.append(lambda: rami.best_discard(position))
    for call in calls:
        with pytest.raises(MalformedInput, match=rf"Expected {game.GAME.name}\.\w+, but got {other.GAME.name}\.\w+$"):
            call()


@pytest.mark.parametrize(("game", "source"), [(tiles, "discard"), (letters, "discard"), (rami, "pool")])
def test_a_draw_from_a_pile_that_the_game_lacks_is_refused(game, source):
    state = game.GAME.deal(game.Rules(), 2, "seed")
    with pytest.raises(MalformedInput, match=f"no pile “{source}”"):
        game.GAME.apply(state, state.turn, Action.draw(source))


def test_a_piece_code_cannot_be_used_twice():
    red = tiles.Position.parse(rack="R7").rack[0]
    with pytest.raises(MalformedInput, match="X1 cannot have the code 29, which is that of R7"):
        Piece(int(red), "X1", 0, 1, 1)
    assert pickle.loads(pickle.dumps(red)) is red


@pytest.mark.parametrize("game", POSITIONS)
def test_a_state_is_a_frozen_value(game):
    state = game.GAME.deal(game.Rules(), 2, "seed")
    assert (
        pickle.loads(pickle.dumps(state))
        == copy.deepcopy(state)
        == replace(
            state,
        )
        == state
    )
    assert len({state, replace(state, turn=state.turn), replace(state, turn=1 - state.turn)}) == 2
    with pytest.raises(AttributeError):
        state.turn = 1
    with pytest.raises(TypeError, match="trun"):
        replace(state, trun=1)


def test_each_game_owns_the_fields_of_its_state():
    sec = replace(rami.GAME.deal(rami.Rules(rami_sec=True), 2, "seed"), doubled=True)
    assert type(sec) is rami.State
    assert replace(sec, turn=1).doubled
    assert not hasattr(tiles.GAME.deal(tiles.Rules(), 2, "seed"), "discards")
    plain = State(sec.rules, sec.seed, sec.racks, sec.pool, 0, sec.opened, sec.points)
    with pytest.raises(MalformedInput, match=r"rami\.State"):
        rami.GAME.apply(plain, 0, Action.draw())


def test_a_changed_copy_of_a_round_or_a_play_keeps_its_other_fields():
    played = records.load(Path(__file__).parents[1] / "formats" / "record-1-rami.json").rounds[0]
    assert len(played._replace(names=["A", "B"]).actions) == len(played.states) - 1 > 0
    position = rami.Position.parse("", "2C 5D 9H KS", False, rami.GAME.rules("traditional"), taken="KS")
    assert str(KITS["rami"].solver.solve(position)._replace(proof="budget").put_back) == "KS"
