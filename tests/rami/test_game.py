from dataclasses import replace

from chevalet import Action, Pieces, rami
from tests.helpers import reason

GAME = rami.GAME
hand = rami.Position.NOTATION.rack


def idle(state):
    return GAME.apply(state, state.turn, GAME.idle_action(GAME.view(state, state.turn)))


def test_the_deal_moves_left_and_the_next_player_starts():
    deals = [GAME.deal(rami.Rules(), 3, "seed", number) for number in (1, 2, 3, 4)]
    assert [(it.dealer, it.turn) for it in deals] == [(2, 0), (0, 1), (1, 2), (2, 0)]
    assert ([len(it) for it in deals[0].racks], len(deals[0].discards), len(deals[0].pool)) == ([13] * 3, 1, 70)


def test_a_turn_is_one_draw_and_then_a_discard():
    state = GAME.deal(rami.Rules(), 2, "seed")
    top = state.discards[-1]
    assert reason(GAME.apply, state, 0, Action.play(state.table, state.racks[0][0])) == "draw_first"
    state = GAME.apply(state, 0, Action.draw("discard"))
    assert (state.taken, state.racks[0][-1], state.discards) == (top, top, ())
    assert reason(GAME.apply, state, 0, Action.draw()) == "already_drawn"
    assert reason(GAME.apply, state, 0, Action.play(state.table, top)) == "discard_just_taken"
    assert (idle(state).turn, idle(state).phase) == (1, "draw")


def test_the_stock_is_made_again_twice_and_then_the_lowest_hand_wins():
    state, restocks = GAME.deal(rami.Rules(), 3, "seed"), []
    while not state.over:
        before, state = state, idle(state)
        assert sum(map(len, (*state.racks, state.pool, state.discards))) == 110
        if len(state.pool) > len(before.pool):
            restocks.append((len(state.pool), state.discards == (state.history[-1].piece,)))
    result = GAME.result(state)
    assert restocks == [(70, True), (70, True)]
    assert result.blocked
    assert result.winners == (min(range(3), key=lambda seat: state.racks[seat].penalty),)


def test_with_nothing_to_shuffle_the_round_ends():
    state = replace(GAME.deal(rami.Rules(), 2, "seed"), phase="meld", pool=Pieces(), discards=Pieces())
    assert idle(state).over


def test_penalties_and_shared_places():
    hands = tuple(map(hand, ("2C", "AS KH", "JK 5D 5H 5S", "AH QD")))
    state = replace(GAME.deal(rami.Rules(), 4, "seed"), racks=hands, phase="meld")
    result = GAME.result(idle(state))
    assert (result.scores, result.places) == ((0, -21, -35, -21), (1, 2, 4, 2))
