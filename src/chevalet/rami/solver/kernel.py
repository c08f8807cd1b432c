"""Branch and bound over a hand's options: the first card still undecided joins a meld, or stays in the hand.

A set of natural cards is packed 3 bits to each different card of the hand: 2 for the copies and a guard, so that one
subtraction tells whether an option fits.
"""

import numpy as np

from chevalet.support.jit import Ints, entry, inline, kernel, spend

GUARDS = 0o44444444444444444444
JOKER_PENALTY = 20
ACE = 11  # The most that a joker is worth in an opening.
CARD = 1024  # A cost is `cards left * CARD + penalty after the discard`.
NODE_WORK = 30  # Trying an option is one unit of work, and taking it is about this many.
MOST_SEEN = 1 << 18

# The columns of an option, and of a node, which sums those of the options that lead to it. A node keeps the room of
# the table's melds in ROOM, and that of the new melds in NEW_ROOM.
FIRST, CARDS, SLOTS, JOKERS, FREED, ROOM, POINTS, OWN_JOKERS, PURE = range(9)
NEXT, NEW_ROOM, COUNT, PENALTY, DEAREST, TAKEN_LEFT = range(9, 15)
COLUMNS = 15


@inline
def _cost(node: Ints, jokers: int, taken_copies: int, taken_penalty: int, must_lay: bool) -> int:
    """The cost of ending with the node's cards and `jokers` in hand, or -1 if the turn may not end so."""
    count, copies, dearest = node[COUNT] + jokers, node[TAKEN_LEFT], node[DEAREST]
    if taken_penalty == JOKER_PENALTY:
        copies = jokers
    elif jokers:
        dearest = JOKER_PENALTY
    if must_lay and copies == taken_copies:
        return -1
    if copies and (copies < taken_copies or (copies == count and count > 1)):
        dearest = max(dearest, taken_penalty)
    return int(count * CARD + node[PENALTY] + jokers * JOKER_PENALTY - dearest) if dearest else -1


@inline
def _take(node: Ints, option: Ints, child: Ints, available: int, opening: int) -> None:
    """Make `child` the node that follows from an option. What exceeds any need is cut, so that more nodes are equal."""
    for column in range(COLUMNS):
        child[column] = node[column] + (option[column] if SLOTS <= column <= PURE else 0)
    child[CARDS] -= option[CARDS]
    child[POINTS] = min(child[POINTS], opening)
    child[PURE] = min(child[PURE], 1)
    if not option[SLOTS]:
        child[ROOM] = node[ROOM]
        child[NEW_ROOM] = min(node[NEW_ROOM] + option[ROOM], available)


@inline
def _keep(node: Ints, child: Ints, penalty: int, is_taken: bool) -> None:
    """Make `child` the node in which the first undecided card stays in the hand."""
    for column in range(COLUMNS):
        child[column] = node[column]
    child[CARDS] -= 1 << 3 * node[FIRST]
    child[COUNT] += 1
    child[PENALTY] += penalty
    if is_taken:
        child[TAKEN_LEFT] += 1
    else:
        child[DEAREST] = max(child[DEAREST], penalty)


@inline
def _most_points(node: Ints, penalties: bytes, jokers: int) -> int:
    """What the opening would be worth if every undecided card went into it."""
    points = node[POINTS] + ACE * (jokers - node[OWN_JOKERS])
    for card in range(node[FIRST], len(penalties)):
        points += (node[CARDS] >> 3 * card & 3) * penalties[card]
    return int(points)


@inline
def _is_new(node: Ints, seen: Ints) -> bool:
    """Record a node, unless an equal one with as many points is on record. A node may push another out."""
    rest = node[PENALTY] << 10 | node[ROOM]
    for column in (JOKERS, FREED, OWN_JOKERS, PURE, NEW_ROOM, COUNT, DEAREST, TAKEN_LEFT):
        rest = rest << 5 | node[column]
    mixed = (node[CARDS] * 0x2545F4914F6CDD1D + node[SLOTS]) * 0x2545F4914F6CDD1D + rest
    entry = seen[((mixed ^ mixed >> 32) * 0x2545F4914F6CDD1D >> 40) & (len(seen) - 1)]
    if entry[0] == node[CARDS] and entry[1] == node[SLOTS] and entry[2] == rest and entry[3] >= node[POINTS]:
        return False
    entry[0], entry[1], entry[2], entry[3] = node[CARDS], node[SLOTS], rest, node[POINTS]
    return True


@kernel
def _unplayable(options: Ints, hand: int, cards: int) -> Ints:
    """For each card, count the later cards of the hand that are in no option."""
    playable, later = 0, np.zeros(cards, np.int64)
    for row in range(len(options)):
        playable |= options[row, CARDS]
    for card in range(cards - 1, 0, -1):
        later[card - 1] = later[card] + (0 if playable >> 3 * card & 1 else hand >> 3 * card & 3)
    return later


@entry()
def choose(
    options: Ints,
    penalties: bytes,
    hand: int,
    jokers: int,
    available: int,
    room: int,
    opening: int,
    needs_pure: bool,
    taken: int,
    taken_copies: int,
    taken_penalty: int,
    must_lay: bool,
    work: int,
    out: Ints,
) -> tuple[int, int, bool]:
    """Write the best options' rows to `out`.

    Return their count (-1 if no play was found), the spare jokers laid, and whether `work` was enough to finish.
    `options` is sorted by FIRST, the index of an option's first card. `taken` is such an index too. `available` adds
    to the hand's `jokers` those that it could free.
    """
    spend(100 + len(options))
    starts = np.searchsorted(options[:, FIRST], np.arange(len(penalties) + 1))
    unplayable = _unplayable(options, hand, len(penalties))
    last_pure, entries = -1, 1
    for row in range(len(options)):
        if options[row, PURE]:
            last_pure = options[row, FIRST]
    while entries < min(len(options) ** 2, MOST_SEEN):
        entries *= 2
    seen, nodes = np.zeros((entries, 4), np.int64), np.zeros((len(out) + 2, COLUMNS), np.int64)
    nodes[0, CARDS], nodes[0, ROOM], nodes[0, PURE], nodes[0, NEXT] = hand, room, not needs_pure, -1
    best, size, spare, depth = 64 * CARD, -1, 0, 0
    while depth >= 0 and best > CARD:
        if work < 0:
            return size, spare, False
        node, child = nodes[depth], nodes[depth + 1]
        if node[CARDS] == 0:
            net = node[JOKERS] - node[FREED]
            for laid in range(max(net, node[OWN_JOKERS]), min(jokers, net + node[ROOM] + node[NEW_ROOM]) + 1):
                cost = _cost(node, jokers - laid, taken_copies, taken_penalty, must_lay)
                if 0 <= cost < best and node[POINTS] >= opening and node[PURE] and (laid or node[COUNT] < depth):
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
        index, end = max(node[NEXT], starts[card]), starts[card + 1]
        if index > end or (not node[PURE] and card > last_pure):
            depth -= 1
            continue
        cards, slots, free = node[CARDS] | GUARDS, node[SLOTS], available - node[JOKERS]
        before = work
        while index < end:
            fits = (cards - options[index, CARDS]) & GUARDS == GUARDS
            if fits and not slots & options[index, SLOTS] and options[index, JOKERS] <= free:
                break
            index, work = index + 1, work - 1
        node[NEXT], work = index + 1, work - NODE_WORK
        spend((before - work) // 2)
        if index < end:
            _take(node, options[index], child, available, opening)
        else:
            _keep(node, child, penalties[card], card == taken)
        dearest = max(child[DEAREST], taken_penalty if child[TAKEN_LEFT] else 0)
        if (child[COUNT] + unplayable[card]) * CARD + child[PENALTY] - dearest >= best:
            continue
        if child[OWN_JOKERS] > jokers or (must_lay and child[TAKEN_LEFT] == taken_copies):
            continue
        if child[POINTS] < opening and _most_points(child, penalties, jokers) < opening:
            continue
        if child[CARDS] == 0 or _is_new(child, seen):
            child[NEXT] = -1
            depth += 1
    return size, spare, True
