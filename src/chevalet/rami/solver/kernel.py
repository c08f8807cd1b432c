"""Branch and bound over a hand's options: the first card still undecided joins a meld, or stays in the hand.

A set of natural cards is packed 3 bits to each different card of the hand: 2 for the copies and a guard, so that one
subtraction tells whether an option fits.
"""

import numpy as np

from chevalet.support.jit import Ints, inline, kernel

GUARDS = 0o44444444444444444444
JOKER_PENALTY = 20
CARD = 1024  # A cost is `cards left * CARD + penalty after the discard`.

# The columns of an option, and of a node, which sums those of the options that lead to it.
FIRST, CARDS, SLOTS, JOKERS, FREED, ROOM, POINTS, OWN_JOKERS = range(8)
NEXT, LEFT, COUNT, PENALTY, DEAREST, TAKEN_LEFT = range(8, 14)


@inline
def _cost(node: Ints, jokers: int, taken_copies: int, taken_penalty: int) -> int:
    """The cost of ending with the node's cards and `jokers` in hand, or -1 if none of them may be thrown."""
    count, copies, dearest = node[COUNT] + jokers, node[TAKEN_LEFT], node[DEAREST]
    if taken_penalty == JOKER_PENALTY:
        copies = jokers
    elif jokers:
        dearest = JOKER_PENALTY
    if copies and (copies < taken_copies or (copies == count and count > 1)):
        dearest = max(dearest, taken_penalty)
    return int(count * CARD + node[PENALTY] + jokers * JOKER_PENALTY - dearest) if dearest else -1


@kernel
def choose(
    options: Ints,
    penalties: bytes,
    hand: int,
    jokers: int,
    available: int,
    room: int,
    opening: int,
    taken: int,
    taken_copies: int,
    taken_penalty: int,
    out: Ints,
) -> tuple[int, int]:
    """Write the best options' rows to `out`. Return their count (-1 if nothing can be laid) and the spare jokers laid.

    `options` is sorted by FIRST, the index of an option's first card. `taken` is such an index too. `available` adds
    to the hand's `jokers` those that it could free.
    """
    starts = np.searchsorted(options[:, FIRST], np.arange(len(penalties) + 1))
    nodes = np.zeros((64, 14), np.int64)
    nodes[0, CARDS], nodes[0, ROOM], nodes[0, NEXT] = hand, room, -1
    best, size, spare, depth = 64 * CARD, -1, 0, 0
    while depth >= 0 and best > CARD:
        node, child = nodes[depth], nodes[depth + 1]
        if node[CARDS] == 0:
            net = node[JOKERS] - node[FREED]
            for laid in range(max(net, node[OWN_JOKERS]), min(jokers, net + node[ROOM]) + 1):
                cost = _cost(node, jokers - laid, taken_copies, taken_penalty)
                if 0 <= cost < best and node[POINTS] >= opening and (laid or node[LEFT] != hand):
                    best, size, spare = cost, 0, laid - net
                    for level in range(depth):
                        if nodes[level, NEXT] <= starts[nodes[level, FIRST] + 1]:
                            out[size] = nodes[level, NEXT] - 1
                            size += 1
            depth -= 1
            continue
        while node[CARDS] >> 3 * node[FIRST] & 3 == 0:
            node[FIRST] += 1
        card = node[FIRST]
        index = max(node[NEXT], starts[card])
        node[NEXT] = index + 1
        if index > starts[card + 1]:
            depth -= 1
            continue
        if index < starts[card + 1]:
            option = options[index]
            fits = ((node[CARDS] | GUARDS) - option[CARDS]) & GUARDS == GUARDS
            if not fits or node[SLOTS] & option[SLOTS] or node[JOKERS] + option[JOKERS] > available:
                continue
            for column in range(14):
                child[column] = node[column] + (option[column] if SLOTS <= column <= OWN_JOKERS else 0)
            child[CARDS] -= option[CARDS]
        else:
            for column in range(14):
                child[column] = node[column]
            child[CARDS] -= 1 << 3 * card
            child[LEFT] += 1 << 3 * card
            child[COUNT] += 1
            child[PENALTY] += penalties[card]
            if card == taken:
                child[TAKEN_LEFT] += 1
            else:
                child[DEAREST] = max(child[DEAREST], penalties[card])
        dearest = max(child[DEAREST], taken_penalty if child[TAKEN_LEFT] else 0)
        if child[COUNT] * CARD + child[PENALTY] - dearest < best and child[OWN_JOKERS] <= jokers:
            child[NEXT] = -1
            depth += 1
    return size, spare
