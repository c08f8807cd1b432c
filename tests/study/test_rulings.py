"""Whether a turn was legal, as the other players see it."""

from random import Random

import pytest

from chevalet.games import KITS
from chevalet.study.solve.rulings import on_turn
from harness.oracles.cases import cases
from tests.helpers import states_of

NEED_THE_RACK = {"not_in_rack", "no_card_to_discard"}


@pytest.mark.parametrize("game", ["tiles", "rami"])
def test_it_agrees_with_the_referee_on_the_worked_turns(game):
    turns = [it for it in cases(game, "tile-turns", "rami-turns", "house-turns") if "legal" in it["expect"]]
    assert len(turns) > 20
    for case in turns:
        if case["expect"].get("reason") not in NEED_THE_RACK and case.get("what") != "nothing else to throw":
            ruling = on_turn(case)
            assert (ruling["legal"], ruling["reason"]) == (case["expect"]["legal"], case["expect"].get("reason")), case


@pytest.mark.parametrize("game", KITS)
def test_the_turns_of_a_round_are_legal_with_the_melds_in_any_order(game):
    random, judged, last = Random(0), 0, None
    for state in states_of(game, ["easy", "easy"], 1):
        if last and (after := state.table.to_json()) != last["table"]:
            ruling = on_turn(last | {"game": game, "after": random.sample(after, len(after))})
            assert ruling["legal"], ruling
            assert len(ruling["laid"]) == sum(map(len, after)) - sum(map(len, last["table"]))
            judged += 1
        last = None if state.over else KITS[game].game.position(state, state.turn).to_json()
    assert judged > 3
