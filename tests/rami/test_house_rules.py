from collections import Counter
from dataclasses import replace

import pytest

from chevalet import Action, Move, Pieces, rami
from tests.helpers import reason

GAME = rami.GAME
hand = rami.Position.NOTATION.rack


def dealt(*hands, discards="2D QD", opened=(False, False), **rules):
    state = GAME.deal(rami.Rules(**rules), len(hands), "seed")
    return replace(state, racks=tuple(map(hand, hands)), pool=hand("8S 6D"), discards=hand(discards), opened=opened)


def took(rule="to_lay"):
    before = dealt("QD 3S 9C", "4H 5C", take_discard=rule)
    return before, GAME.apply(before, 0, Action.draw("discard"))


def scores_after_going_out(state):
    action = GAME.parse_action({"type": "play", "table": "5H 6H 7H", "discard": "2C"})
    return GAME.result(GAME.apply(replace(state, phase="meld"), 0, action)).scores


def test_drawing_puts_the_taken_card_back():
    before, holding = took()
    assert GAME.action_types(holding) == ("play", "draw")
    after = GAME.apply(holding, 0, Action.draw())
    assert replace(after, history=()) == replace(GAME.apply(before, 0, Action.draw()), history=())
    queen = before.discards[-1]
    assert after.history == (Move(0, "take", piece=queen), Move(0, "draw", piece=queen))


def test_the_card_under_the_taken_one_stays_covered():
    before, holding = took()
    assert GAME.extras(holding).discard_top is None
    assert GAME.extras(GAME.apply(holding, 0, Action.draw())).discard_top == before.discards[-1]
    assert str(GAME.extras(took("free")[1]).discard_top) == "2D"


def test_there_is_no_second_take_and_no_second_draw():
    _, holding = took()
    assert reason(GAME.apply, holding, 0, Action.draw("discard")) == "already_drawn"
    after = GAME.apply(holding, 0, Action.draw())
    assert GAME.action_types(after) == ("play",)
    assert reason(GAME.apply, after, 0, Action.draw("discard")) == "already_drawn"
    assert reason(GAME.apply, after, 0, Action.draw()) == "already_drawn"
    assert reason(GAME.apply, took("free")[1], 0, Action.draw()) == "already_drawn"


def test_the_timer_puts_the_card_back_and_leaves_the_hand_as_it_was():
    before, state = took()
    for _ in range(2):
        state = GAME.apply(state, 0, GAME.idle_action(GAME.view(state, 0)))
    assert (state.turn, state.racks, state.discards) == (1, before.racks, (*before.discards, before.pool[0]))


@pytest.mark.parametrize(
    ("rules", "opened", "expected"),
    [
        ({}, (False, False), -13),
        ({"rami_sec": True}, (False, True), -26),
        ({"rami_sec": True}, (True, True), -13),
        ({"unopened_penalty": 100}, (False, False), -100),
        ({"unopened_penalty": 100}, (False, True), -13),
        ({"unopened_penalty": 5}, (True, False), -5),
        ({"unopened_penalty": 100, "rami_sec": True}, (False, False), -200),
    ],
)
def test_rami_sec_and_the_penalty_for_never_opening(rules, opened, expected):
    assert scores_after_going_out(dealt("5H 6H 7H 2C", "KS 3D", opened=opened, **rules)) == (0, expected)


def test_in_a_blocked_round_a_low_hand_that_never_opened_loses():
    state = replace(dealt("2C", "KS KD", opened=(False, True), unopened_penalty=100), over=True, pool=Pieces())
    assert GAME.result(state) == ((-100, -20), (2, 1), True)


@pytest.mark.parametrize(("hand_size", "joker_count"), [(13, 0), (14, 4), (14, 0)])
def test_the_deal_follows_the_size_of_a_hand_and_the_count_of_jokers(hand_size, joker_count):
    state = GAME.deal(rami.Rules(hand_size=hand_size, joker_count=joker_count), 6, "seed")
    cards = Counter(str(card) for part in (*state.racks, state.pool, state.discards) for card in part)
    assert [len(rack) for rack in state.racks] == [hand_size] * 6
    assert (cards["JK"], cards.total()) == (joker_count, 104 + joker_count)
