from itertools import islice

import pytest

from chevalet import Action, IllegalTurn, MalformedInput, Move, rami
from chevalet.rami.engine import boards
from tests.rami.rounds import GAME, hand, random_round, state_of


def test_going_out_wins_every_deal_and_holding_back_does_not():
    view = GAME.view(state_of("4H 5H 6H", "7H 9S 9H 9D KC", "2C 3D", phase="meld"), 0)
    out, *others = rami.values(view)
    assert (out.chance, out.penalty) == (1, 0)
    assert 0 < min(value.chance for value in others) < 1


def test_a_discard_that_goes_out_is_worth_more_than_the_stock():
    stock, take = rami.values(GAME.view(state_of("4H 5H 6H", "9S 9H KC", "2C 3D 8S", pile="9D"), 0))
    assert take.chance == 1
    assert stock.chance < 0.8


def test_cards_seen_taken_are_in_that_hand_in_every_playout():
    nine, other_nine, two = hand("9S 9H 2D")
    history = [
        move for card in (nine, other_nine) for move in (Move(1, "take", piece=card), Move(1, "play", piece=two))
    ]
    state = state_of("4H 5H 6H", "9D KC 2S 5C", "9S 9H QD", phase="meld", history=(*history, Move(0, "draw")))
    feeding, safe = rami.values(GAME.view(state, 0), [Action.play(state.table, card) for card in hand("9D KC")])
    assert feeding.chance == 0 < safe.chance


def test_an_action_has_the_same_value_whatever_it_is_compared_with():
    view = GAME.view(GAME.apply(GAME.deal(rami.Rules(), 3, "seed"), 0, Action.draw()), 0)
    together = rami.values(view, playouts=50)
    assert rami.values(view, [together[-1].action], playouts=50) == together[-1:]
    assert rami.values(view, []) == []
    with pytest.raises(IllegalTurn):
        rami.values(view, [Action.draw()])


@pytest.mark.parametrize("seed", range(4))
def test_any_seat_has_chances_at_any_time_under_any_house_rules(seed):
    *states, last = random_round(seed)
    for state in islice(states, 1, None, 7):
        assert sum(rami.chances(GAME.view(state, 1), playouts=10)) == pytest.approx(1)
        assert all(0 <= value.chance <= 1 for value in rami.values(GAME.view(state, state.turn), playouts=3))
    if not GAME.result(last).blocked:
        assert rami.chances(GAME.view(last, 0), playouts=5)[GAME.result(last).winners[0]] == 1


def test_chances_in_the_middle_of_a_round_are_not_flattered_by_random_hands():
    """Two seats that play alike cannot both be the favourite. Against uniformly dealt hands, each thinks that it is."""
    totals = []
    for seed in range(150):
        state = GAME.deal(rami.Rules(), 2, str(seed))
        for action in boards.actions_from(state)[0][:16]:
            state = GAME.apply(state, state.turn, action)
        totals.append(sum(rami.chances(GAME.view(state, seat), playouts=30)[seat] for seat in (0, 1)))
    assert sum(totals) / len(totals) == pytest.approx(1, abs=0.07)


def test_a_player_who_was_seen_to_spend_a_joker_is_not_thought_to_keep_others():
    def chance_after(laid):
        history = (Move(1, "draw"), Move(1, "play", hand(laid), hand("2D")[0]))
        state = state_of("4H 5H 6H JK", "9D 9C KC 2S 5C", "9S 3H QD 7C 8D", pile="2D", history=history)
        return rami.chances(GAME.view(state, 0), playouts=4000)[0]

    assert chance_after("4H 5H 6H JK") > chance_after("4H 5H 6H") + 0.04


@pytest.mark.parametrize("counts", [(13, 200), (13, -1), (3, 13), (13,), (13, 13, 13)])
def test_a_view_with_impossible_counts_is_refused(counts):
    view = GAME.view(GAME.deal(rami.Rules(), 2, "seed"), 0)._replace(counts=counts)
    for ask in (rami.chances, rami.values):
        with pytest.raises(MalformedInput, match="cannot be dealt"):
            ask(view)
