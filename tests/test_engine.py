"""What has to hold of candidates, samples and chances in every game."""

from dataclasses import replace
from importlib.resources import files

import pytest

from chevalet import MatchScore, letters, rami, tiles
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
            chances = module.chances(one)
            assert (chances, module.values(one)) == (module.chances(two), module.values(two))
            assert sum(chances) == pytest.approx(1)


@pytest.mark.parametrize("module", [tiles, rami])
def test_a_state_or_a_position_is_not_taken_for_a_view(module):
    state = module.GAME.deal(module.Rules(), 2, "1")
    for function in (module.candidates, module.GAME.sample, module.chances, module.values):
        for given in (state, module.GAME.position(state, 0)):
            with pytest.raises(MalformedInput, match="SeatView, but got"):
                function(given)


@pytest.mark.parametrize("module", [tiles, rami])
@pytest.mark.parametrize("other", [(200,), (-1,), (), (13, 13)])
def test_a_view_with_impossible_counts_is_refused(module, other):
    view = module.GAME.view(module.GAME.deal(module.Rules(), 2, "1"), 0)
    for ask in (module.chances, module.values):
        with pytest.raises(MalformedInput, match="cannot be dealt"):
            ask(view._replace(counts=(view.counts[0], *other)))


@pytest.mark.parametrize("module", [tiles, rami])
def test_the_chances_heed_who_is_said_to_play(module):
    view = module.GAME.view(module.GAME.deal(module.Rules(), 2, "1"), 1)
    strong, weak = (module.chances(view, players=it)[0] for it in (["level5", "level1"], ["level1", "level5"]))
    assert strong - 0.1 > module.chances(view)[0] > weak + 0.1
    for players, message in ((["level5"], "players"), ("ab", "players"), (["level5", "me"], "Unknown bot “me”")):
        with pytest.raises(MalformedInput, match=message):
            module.chances(view, players=players)


@pytest.mark.parametrize(("name", "preset", "rules"), VARIANTS[:-1])
def test_what_the_top_level_weighs_is_legal_and_an_action_has_one_value(name, preset, rules):
    module, evaluator = MODULES[name], KITS[name].engine.evaluator
    for state in list(states_of(name, ["level3", "hard", "greedy"], 6, preset, rules))[:-1]:
        view = module.GAME.view(state, state.turn)
        *_, last = values = module.values(view, evaluator.sight(view).options())
        assert module.values(view, [last.action])[0].merit == pytest.approx(last.merit)
        assert all(0 <= it.chance <= 1 and it.penalty >= 0 for it in values)
        assert sum(module.chances(module.GAME.view(state, 1))) == pytest.approx(1)


def test_a_match_is_summed_up_for_the_bots():
    scores = [(0, -30), (-8, 0)]
    assert MatchScore.after([], 2, 1, None) == ((0, 0), 0)
    assert MatchScore.after(scores, 2, 5, None) == ((-8, -30), 2)
    assert MatchScore.after(scores, 2, 30, 100) == ((-8, -30), 3)
    assert MatchScore.after(scores, 2, 30, 35) == ((-8, -30), 0)


@pytest.mark.parametrize("name", ["tiles", "rami"])
def test_the_weights_are_small(name):
    assert len((files("chevalet.engine") / "weights" / f"{name}.npz").read_bytes()) < 2_000_000
