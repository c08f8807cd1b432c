import json
from dataclasses import replace

import pytest

from chevalet import Pieces, letters, records
from chevalet.core.bots.bot import play_or_draw
from chevalet.games import KITS
from chevalet.study.review.rounds import review

LETTERS = KITS["letters"]


def reviewed(game, choose, rules=None):
    """Play a round of two seats, and return its states and the frames of its review."""
    kit, turns = KITS[game], []
    chosen = kit.game.rules(None, rules)
    states = [kit.game.deal(chosen, 2, "review")]
    while not (state := states[-1]).over:
        action = choose(kit.game.view(state, state.turn))
        turns.append({"seat": state.turn, "action": action.to_json()})
        states.append(kit.game.apply(state, state.turn, action))
    record = {
        "format": records.FORMAT,
        "version": 1,
        "game": game,
        "rules": chosen.to_json(),
        "seats": [{"name": name, "kind": "human"} for name in ("First", "Second")],
        "rounds": [records.round_json(states[0], turns, kit.game.result(states[-1]))],
    }
    return states, review(records.loads(json.dumps(record)), 1)["frames"]


def test_at_letters_the_best_is_never_called_exact_nor_below_the_play_that_was_made():
    states, frames = reviewed("letters", lambda view: play_or_draw(letters.best_play(view.position)))
    beat_the_search = 0
    for state, frame in zip(states, frames[1:], strict=False):
        assert frame["best"]["exact"] is False
        assert frame["best"]["score"] == frame["move"]["score"]
        beat_the_search += (
            frame["move"]["score"] > LETTERS.solver.quick_play(LETTERS.game.position(state, state.turn)).score
        )
    assert beat_the_search > 0


@pytest.mark.parametrize("game", ["tiles", "rami"])
def test_with_numbers_the_best_is_exact(game):
    _, frames = reviewed(game, KITS[game].bots["greedy"]().choose)
    assert {frame["best"]["exact"] for frame in frames if frame.get("best")} == {True}
    assert frames[-1]["best"]["goes_out"]


@pytest.mark.parametrize(("refill", "pool", "goes_out"), [(7, 1, False), (7, 0, True), (0, 1, True)])
def test_an_emptied_rack_of_letters_is_out_only_if_nothing_refills_it(refill, pool, goes_out):
    game = LETTERS.game
    dealt = game.deal(game.rules(None, {"refill": refill}), 2, "out")
    rack = game.position_type.NOTATION.rack("MAISON")
    state = replace(dealt, racks=(rack, rack), pool=Pieces(dealt.pool[:pool]))
    play = LETTERS.solver.solve(game.position(state, state.turn))
    assert len(play.laid) == len(rack)
    assert game.goes_out(state, play) is goes_out
    assert game.apply(state, state.turn, play_or_draw(play)).over is goes_out
