"""What has to hold of candidates, samples and chances in every game."""

from dataclasses import replace

import pytest

from chevalet import letters, rami, tiles
from chevalet.games import KITS
from chevalet.support.errors import MalformedInput
from tests.helpers import pieces_of, reshuffled, states_of

MODULES = {"tiles": tiles, "rami": rami, "letters": letters}
VARIANTS = [
    ("tiles", "classic", {}),
    ("tiles", "official", {"opening_turn": "free", "high_one": True}),
    ("tiles", "classic", {"jokers": "locked", "sets": 3, "joker_count": 4}),
    ("rami", "classic", {}),
    ("rami", "traditional", {}),
    ("letters", "race", {"language": "en"}),
]


@pytest.mark.parametrize(("name", "preset", "rules"), VARIANTS)
def test_candidates_are_legal_different_and_in_order_and_go_out_if_they_can(name, preset, rules):
    kit, game = KITS[name], MODULES[name].GAME
    *states, last = states_of(name, ["greedy", "medium"], 3, preset, rules)
    for state in states:
        view = game.view(state, state.turn)
        found = kit.engine.candidates(view)
        assert list(found) == [kind for kind in kit.engine.kinds if kind in found]
        afters = [game.apply(state, state.turn, action) for action in found.values()]
        assert (
            len({(bytes(sorted(it.racks[state.turn])), getattr(it, "discards", ())) for it in afters})
            == len(found)
            <= 16
        )
    assert not last.racks[state.turn]
    assert not all(it.racks[state.turn] for it in afters)
    assert MODULES[name].candidates(game.view(state, 1 - state.turn)) == []


@pytest.mark.parametrize(("name", "preset", "rules"), VARIANTS)
def test_a_sample_has_the_same_view_and_the_same_pieces(name, preset, rules):
    game = MODULES[name].GAME
    for state in list(states_of(name, ["greedy", "medium", "easy"], 4, preset, rules))[::-4]:
        for seat in range(3) if state.history else [state.turn]:
            sample = game.sample(view := game.view(state, seat), seed="1")
            assert (game.view(sample, seat), pieces_of(sample), sample.over) == (view, pieces_of(state), state.over)
            assert state.over or sample.turn == state.turn
    assert game.sample(view, seed="1") == sample
    assert game.sample(view, seed="2").racks != sample.racks


@pytest.mark.parametrize("name", MODULES)
def test_nothing_changes_when_the_hidden_pieces_are_reshuffled(name):
    module = MODULES[name]
    for state in list(states_of(name, ["greedy", "medium"], 5))[1:-1:7]:
        other = replace(reshuffled(state, state.turn), seed="another")
        assert other.pool != state.pool or len(state.pool) < 3
        one, two = (module.GAME.view(it, state.turn) for it in (state, other))
        assert module.candidates(one) == module.candidates(two)
        assert module.GAME.sample(one, seed="1") == module.GAME.sample(two, seed="1")
        if module is not letters:
            chances = module.chances(one, playouts=20, seed="1")
            assert chances == module.chances(two, playouts=20, seed="1")
            assert sum(chances) == pytest.approx(1)


@pytest.mark.parametrize("module", [tiles, rami])
def test_a_state_or_a_position_is_not_taken_for_a_view(module):
    state = module.GAME.deal(module.Rules(), 2, "1")
    for function in (module.candidates, module.GAME.sample, module.chances, module.values):
        for given in (state, module.GAME.position(state, 0)):
            with pytest.raises(MalformedInput, match="SeatView, but got"):
                function(given)


def test_racks_that_the_box_cannot_fill_never_reach_the_compiled_playouts():
    view = tiles.GAME.view(tiles.GAME.deal(tiles.Rules(), 2, "1"), 0)
    with pytest.raises(MalformedInput, match="cannot be dealt"):
        tiles.chances(view._replace(counts=(14, 93)))
