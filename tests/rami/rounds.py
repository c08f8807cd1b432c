"""Seeded rounds under random house rules, and states that are set up by hand."""

import random
from dataclasses import replace

from chevalet import Pieces, rami
from chevalet.core.deal import unseen

GAME = rami.GAME
hand = rami.Position.NOTATION.rack


def state_of(table, mine, theirs, pile="", **changes):
    table, hands = rami.Position.parse(table, mine).table, (hand(mine), hand(theirs))
    pile = hand(pile) if pile else Pieces()
    stock = Pieces(unseen(rami.Rules().box, table.pieces, *hands, pile))
    state = GAME.deal(rami.Rules(), 2, "seed")
    return replace(state, table=table, racks=hands, pool=stock, discards=pile, **{"opened": (True, True), **changes})


def random_deal(seed):
    pick = random.Random(seed).choice
    rules = rami.Rules(
        opening=pick([0, 0, 30, 51]),
        pure_run=pick([False, True]),
        jokers_per_meld=pick(["any", "one"]),
        take_discard=pick(["free", "to_lay"]),
        joker_count=pick([0, 2, 4, 6, 6]),
        hand_size=pick([13, 14]),
        rami_sec=pick([False, True]),
        unopened_penalty=pick([0, 100]),
    )
    return GAME.deal(rules, pick(GAME.seats), str(seed), pick([1, 2, 3]))


def random_round(seed):
    """Yield each state of a round in which everybody picks a candidate at random, the last one included."""
    state, pick = random_deal(seed), random.Random(seed).choice
    while not state.over:
        yield state
        state = GAME.apply(state, state.turn, pick(rami.candidates(GAME.view(state, state.turn))))
    yield state
