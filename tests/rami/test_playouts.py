from itertools import islice

import pytest

from chevalet import rami
from chevalet.rami import boards
from tests.rami.rounds import GAME, random_deal, random_round


def replayed(state):
    """Return the last state of a playout, once the referee has accepted each action and agreed with the score."""
    actions, penalties = boards.actions_from(state)
    for action in actions:
        state = GAME.apply(state, state.turn, action)
    assert [-score for score in GAME.result(state).scores] == penalties
    return state


def test_the_referee_accepts_whole_playouts_under_any_house_rules():
    ends = [replayed(random_deal(seed)) for seed in range(300)]
    assert any(state.doubled for state in ends)
    assert any(state.reshuffles for state in ends)


def test_a_playout_is_blocked_when_the_third_stock_runs_out():
    rules = rami.Rules(opening=120, pure_run=True, joker_count=0, hand_size=14, take_discard="to_lay")
    ends = [replayed(GAME.deal(rules, 6, str(seed))) for seed in range(5)]
    assert any(GAME.result(state).blocked and state.reshuffles == 2 for state in ends)


@pytest.mark.parametrize("seed", range(6))
def test_the_referee_accepts_playouts_from_samples_of_any_position(seed):
    for state in islice(random_round(seed), 0, 90, 3):
        assert replayed(GAME.sample(GAME.view(state, seed % 2), str(seed))).over
