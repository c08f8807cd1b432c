import random
from collections import Counter

import pytest

from chevalet import Action, Move, Pieces, rami
from chevalet.core.pieces import holds
from chevalet.rami.memory import seen_to_hold
from tests.rami.rounds import GAME, random_deal, random_round

hand = rami.Position.NOTATION.rack


def public(state):
    return state.turn, state.over, state.dealer, state.taken, state.reshuffles, state.doubled, len(state.owners)


def idle_round(seed):
    """Yield the states of a round in which nobody lays, so that the stock runs out three times."""
    state, pick = random_deal(seed), random.Random(seed).choice
    while not state.over:
        action = GAME.idle_action(GAME.view(state, state.turn))
        if state.phase == "draw":
            action = Action.draw(pick(["stock", "stock", "discard"]))
        state = GAME.apply(state, state.turn, action)
        yield state


@pytest.mark.parametrize("play", [random_round, idle_round])
@pytest.mark.parametrize("seed", range(4))
def test_a_sample_agrees_with_all_that_the_seat_knows(play, seed):
    for step, state in enumerate(play(seed)):
        seat = step % len(state.racks) if state.history else state.turn
        view = GAME.view(state, seat)
        sample = GAME.sample(view, str(step))
        assert GAME.view(sample, seat) == view
        assert public(sample) == public(state)
        assert GAME.turn_in(view) == (None if state.over else state.turn)
        assert Counter(sum(sample.racks, (*sample.pool, *sample.discards, *sample.table.pieces))) == +Counter(
            state.rules.box
        )
        for other, rack in enumerate(state.racks):
            known = seen_to_hold(state.history, other)
            assert holds(rack, known)
            assert holds(sample.racks[other], known)


@pytest.mark.parametrize("seed", range(4))
def test_a_reshuffled_stock_is_made_of_the_discards(seed):
    stocks = {}
    for state in idle_round(seed):
        if state.reshuffles:
            stock = stocks.setdefault(state.reshuffles, state.pool)
            strangers = Counter(GAME.sample(GAME.view(state, 0)).pool) - Counter(stock)
            assert strangers.total() <= (state.reshuffles == 1)  # A view does not recall the pile's first card.
    assert list(stocks) == [1, 2]


def test_seeds_give_different_deals_and_one_seed_the_same():
    view = GAME.view(GAME.deal(rami.Rules(), 3, "seed"), 0)
    assert GAME.sample(view, "1") == GAME.sample(view, "1")
    assert GAME.sample(view, "1").racks[1] != GAME.sample(view, "2").racks[1]


def test_twins_are_counted():
    seven, king = hand("7H KS")
    take, draw = Move(1, "take", piece=seven), Move(1, "draw")
    throw_king, throw_seven = Move(1, "play", piece=king), Move(1, "play", piece=seven)
    both = [take, throw_king, take, throw_king]
    assert seen_to_hold(both, 1) == (seven, seven)
    assert seen_to_hold([*both, draw, throw_seven], 1) == (seven,)
    assert seen_to_hold([*both, draw, Move(1, "play", Pieces([seven]), seven)], 1) == ()
    assert seen_to_hold([take, Move(1, "draw", piece=seven), throw_king], 1) == ()
    assert seen_to_hold([take, throw_seven], 1) == (seven,)
