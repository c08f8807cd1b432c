from itertools import islice

import pytest

from chevalet import Action, IllegalTurn, Move, rami
from chevalet.rami.engine.packings import mask_of
from chevalet.rami.engine.prospects import Hand
from chevalet.rami.rules import CARDS
from tests.rami.rounds import GAME, hand, random_round, state_of


def test_going_out_wins_for_sure_and_holding_back_does_not():
    view = GAME.view(state_of("4H 5H 6H", "7H 9S 9H 9D KC", "2C 3D", phase="meld"), 0)
    out, *others = rami.values(view)
    assert (out.chance, out.penalty) == (1, 0)
    assert 0 < min(value.chance for value in others) < 1


def test_a_discard_that_goes_out_is_worth_more_than_the_stock():
    stock, take = rami.values(GAME.view(state_of("4H 5H 6H", "9S 9H KC", "2C 3D 8S", pile="9D"), 0))
    assert take.chance > 0.9
    assert stock.chance < take.chance - 0.05


def test_a_discard_that_goes_with_the_cards_seen_taken_is_worth_less():
    nine, other_nine, two = hand("9S 9H 2D")
    history = [
        move for card in (nine, other_nine) for move in (Move(1, "take", piece=card), Move(1, "play", piece=two))
    ]
    state = state_of("4H 5H 6H", "9D KC 2S 5C", "9S 9H QD", phase="meld", history=(*history, Move(0, "draw")))
    feeding, safe = rami.values(GAME.view(state, 0), [Action.play(state.table, card) for card in hand("9D KC")])
    assert feeding.chance < safe.chance


def test_an_illegal_action_has_no_value():
    view = GAME.view(GAME.apply(GAME.deal(rami.Rules(), 3, "seed"), 0, Action.draw()), 0)
    assert rami.values(view, []) == []
    with pytest.raises(IllegalTurn):
        rami.values(view, [Action.draw()])


@pytest.mark.parametrize("seed", range(4))
def test_any_seat_has_chances_at_any_time_under_any_house_rules(seed):
    *states, last = random_round(seed)
    for state in islice(states, 1, None, 7):
        assert sum(rami.chances(GAME.view(state, 1))) == pytest.approx(1)
        assert all(0 <= value.chance <= 1 for value in rami.values(GAME.view(state, state.turn)))
    if not GAME.result(last).blocked:
        assert rami.chances(GAME.view(last, 0))[GAME.result(last).winners[0]] == 1


@pytest.mark.parametrize(
    ("table", "cards"),
    [
        ("4H 5H 6H", "9S 9H KC"),
        ("4H 5H 6H | QS QH JK", "9S 10S 2C"),
        ("4H 5H 6H", "JK 9S KC"),
        ("4H 5H 6H", "8H 2C 3C 4C 5C KD"),
        ("4H 5H 6H", "9S 9H"),
    ],
)
def test_a_hands_outs_are_the_cards_with_which_the_solver_goes_out(table, cards):
    def goes_out(card):
        play = rami.best_play(rami.Position.parse(table, f"{cards} {card}"))
        return play and len(play.laid) == len(cards.split())

    held = Hand(rami.Position.parse(table, cards))
    outs = held.prospect(None).outs
    assert (outs | held.faces * (outs & 1)) & ~1 == mask_of(filter(goes_out, CARDS))
