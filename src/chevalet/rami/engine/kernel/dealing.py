"""Hands for the other seats that look like those that the policy would have by now.

A hand that has played some turns is not a random one: it has nothing that it would have laid, it has kept its pairs,
and it has kept every joker that it drew.
"""

from chevalet.rami.engine.kernel.cards import JOKER, ONE, add, remove
from chevalet.rami.engine.kernel.layout import HANDS, ROUND, TURN
from chevalet.rami.engine.kernel.options import TAKES_CARDS, list_options
from chevalet.rami.engine.kernel.policy import least_useful, plan_turn
from chevalet.rami.engine.kernel.search import CHOICE, GOING_OUT, ILLEGAL, PLAN, STEPS
from chevalet.support.jit import Ints, inline, loop
from chevalet.support.jit_random import random_below

# The columns of what is known of a seat's hidden cards. It had SETTLED of them at the end of its last turn, and has
# just drawn the FRESH one. The settled ones are improved by so many DRAWS, and JOKER_DRAWS that only keep a joker.
# THROWN is its last discard. A seat that SPENDS_JOKERS was seen not to keep them, so it is dealt none.
SETTLED, FRESH, DRAWS, JOKER_DRAWS, THROWN, SPENDS_JOKERS = range(6)
MOST_REDEALS = 12


@inline
def _swap(hand: Ints, cards: Ints, own: int, other: int) -> None:
    remove(hand, cards[own])
    add(hand, cards[other])
    cards[own], cards[other] = cards[other], cards[own]


@inline
def _planned_cards(work: Ints) -> int:
    cards = 0
    for step in range(1, work[PLAN, STEPS] + 1):
        cards |= work[work[PLAN + step, CHOICE], TAKES_CARDS]
    return cards


@inline
def _pick(generator: Ints, cards: Ints, size: int, wanted: int) -> int:
    """Return the place of one of the first `size` cards that is in `wanted`, or -1."""
    start = random_below(generator, size)
    for at in range(start, start + size):
        place = at if at < size else at - size
        if wanted >> cards[place] & 1:
            return place
    return -1


@loop
def settle(board: Ints, work: Ints, generator: Ints, cards: Ints, known: Ints) -> None:
    """Swap a seat's SETTLED cards, which start `cards`, with later ones until they make a likely hand.

    `board` is the round as that seat left it at its last turn, with only the cards that it is known to hold.
    """
    hand, size = board[HANDS + board[ROUND, TURN]], known[SETTLED]
    others = len(cards) - size
    for at in range(size):
        for _ in range(MOST_REDEALS if known[SPENDS_JOKERS] else 0):
            if cards[at] == JOKER:
                other = size + random_below(generator, others)
                cards[at], cards[other] = cards[other], cards[at]
        add(hand, cards[at])
    for _ in range(known[JOKER_DRAWS]):
        own, other = random_below(generator, size), size + random_below(generator, others)
        if cards[other] == JOKER:
            _swap(hand, cards, own, other)
    for draw in range(known[DRAWS] + MOST_REDEALS):
        other = size + random_below(generator, others)
        if known[SPENDS_JOKERS] and cards[other] == JOKER:
            continue
        is_drawing = draw < known[DRAWS]
        # The hand is judged as it was before its last discard, with one more card.
        extra = cards[other] if is_drawing else known[THROWN]
        add(hand, extra)
        options = list_options(board, hand, work)
        merit = plan_turn(board, hand, work, options)
        if merit == ILLEGAL and is_drawing:
            wanted = 1 << least_useful(board, hand, work, options, hand[ONE])
        else:
            wanted = _planned_cards(work) | (1 << JOKER if merit == GOING_OUT else 0)
        remove(hand, extra)
        if merit == ILLEGAL and not is_drawing:
            return
        own = -1 if is_drawing and wanted >> extra & 1 else _pick(generator, cards, size, wanted)
        if own >= 0:
            _swap(hand, cards, own, other)
