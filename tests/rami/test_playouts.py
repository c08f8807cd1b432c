from dataclasses import replace
from itertools import islice

import pytest

from chevalet import rami
from chevalet.rami.engine import boards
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


@pytest.mark.parametrize("seed", range(4))
def test_the_referee_accepts_playouts_from_samples_of_any_position(seed):
    for state in islice(random_round(seed), 0, 90, 3):
        assert replayed(GAME.sample(GAME.view(state, seed % 2), str(seed))).over


@pytest.mark.parametrize(
    ("table", "hand", "after"),
    [
        ("4H 5H 6H", "7H QC KC JK 2D 5S 9S", "4H 5H 6H 7H"),
        ("4H 5H 6H", "7H QC KC JK 2D", "4H 5H 6H 7H | JK QC KC"),
        ("4H JK 6H", "5H QC QD 2D", "4H 5H 6H | QD QC JK"),
        ("4H JK 6H", "5H QC 8D 2D 6S", "4H JK 6H"),
        ("4H 5H 6H", "7H QC 8D 2D", "4H 5H 6H"),
    ],
)
def test_the_policy_keeps_its_jokers_and_three_cards_until_it_goes_out(table, hand, after):
    position = rami.Position.parse(table, hand)
    state = GAME.deal(rami.Rules(), 2, "seed")
    racks = (position.rack, state.racks[1])
    state = replace(state, table=position.table, racks=racks, pool=state.pool[:9], opened=(True, True), phase="meld")
    played = boards.actions_from(state)[0][0].table
    assert list(map(sorted, played)) == list(map(sorted, position.parse_after(after)))
