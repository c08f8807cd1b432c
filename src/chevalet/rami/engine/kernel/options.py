"""The ways in which some cards of a hand can make one meld, or join one on the table."""

from chevalet.rami.engine.kernel.cards import (
    ACES,
    HIGH_ACES,
    JOKERS,
    ONE,
    RUNGS,
    as_cards,
    as_rungs,
    count,
    lowest,
    of_rank,
    paired_ranks,
    penalty,
    run_value,
)
from chevalet.rami.engine.kernel.layout import (
    FACES,
    IS_RUN,
    MELDS,
    MELDS_END,
    MOST_JOKERS,
    NATURALS,
    ROUND,
    RULES,
    WILD,
)
from chevalet.support.jit import Ints, inline, loop

MOST_OPTIONS = 96
# The columns of an option. The first are as in a meld, for what it lays; a WILD of -1 frees a joker. SLOT is the row of
# the meld that it joins, or NEW. Two options that have a bit of LOCKS in common exclude each other.
SLOT, LOCKS, TAKES_CARDS, POINTS, WORTH = range(4, 9)
NEW = 0
CARD_WORTH = 64  # With its penalty, which breaks ties.

# The locks of one run: its two ends, its ace, which can only go at one of them, and its place for a single joker.
BELOW, ABOVE, ACE, ONLY_JOKER = 1, 2, 4, 8
LOCK_BITS, MOST_LOCK_BITS = 4, 60
# Longer melds and additions are nearly always two shorter ones.
LONGEST_NEW_RUN, LONGEST_ADDITION, WIDEST_GAP = 6, 3, 2


@loop
def _add(options: Ints, size: int, rungs: int, faces: int, wild: int, is_run: int, slot: int, locks: int) -> int:
    if size == MOST_OPTIONS:
        return size
    option, cards = options[size], as_cards(rungs)
    option[NATURALS], option[FACES], option[WILD], option[IS_RUN] = rungs, faces, wild, is_run
    option[SLOT], option[LOCKS], option[TAKES_CARDS] = slot, locks, cards
    option[WORTH], option[POINTS] = CARD_WORTH * count(cards) + penalty(cards), 0
    if slot == NEW:
        option[POINTS] = run_value(rungs | faces) if is_run else penalty(cards & -cards) * (count(cards) + wild)
    return size + 1


@inline
def _single_cards(board: Ints, held: int, options: Ints) -> tuple[int, int]:
    """List the cards that free a joker or complete a group. Return how many there are, and how many free a joker."""
    size, freed = 0, 0
    for slot in range(MELDS, board[ROUND, MELDS_END]):
        meld = board[slot]
        rungs = held & (meld[FACES] if meld[IS_RUN] else of_rank(lowest(meld[NATURALS])) & ~meld[NATURALS])
        for index in range(count(rungs)):
            frees = int(index < meld[WILD])
            size, freed = _add(options, size, rungs & -rungs, 0, -frees, meld[IS_RUN], slot, 0), freed + frees
            rungs &= rungs - 1
    return size, freed


@inline
def _extensions(board: Ints, held: int, jokers: int, options: Ints, size: int) -> int:
    shift, most_jokers = 0, board[RULES, MOST_JOKERS]
    for slot in range(MELDS, board[ROUND, MELDS_END]):
        meld, first = board[slot], size
        if not meld[IS_RUN] or shift == MOST_LOCK_BITS:
            continue
        shown = meld[NATURALS] | meld[FACES]
        free = RUNGS & ~as_rungs(as_cards(shown))
        for end in (BELOW, ABOVE):
            rung, rungs, faces = (shown >> 1 if end == BELOW else shown << 1) & ~shown, 0, 0
            for _ in range(LONGEST_ADDITION):
                if rung & free & held:
                    rungs |= rung
                    locks = end | (ACE if rung & (ACES | HIGH_ACES) else 0)
                    locks |= ONLY_JOKER if faces and most_jokers == 1 else 0
                    size = _add(options, size, rungs, faces, count(faces), 1, slot, locks << shift)
                elif rung & free and count(faces) < min(jokers, most_jokers - meld[WILD]):
                    faces |= rung
                else:
                    break
                rung = rung >> 1 if end == BELOW else rung << 1
        shift += LOCK_BITS if size > first else 0
    return size


@inline
def _new_runs(held: int, jokers: int, options: Ints, size: int) -> int:
    starts = held & (held >> 1 | held >> 2 | held >> 3 if jokers else held >> 1 & held >> 2)
    while starts:
        low = starts & -starts
        starts, rungs, faces = starts ^ low, low, 0
        for height in range(1, LONGEST_NEW_RUN):
            rung = low << height & RUNGS
            if rung & held:
                rungs |= rung
                if height > 1:
                    size = _add(options, size, rungs, faces, count(faces), 1, NEW, 0)
                elif jokers:
                    size = _add(options, size, rungs, low >> 1 if rung & HIGH_ACES else rung << 1, 1, 1, NEW, 0)
            elif rung and count(faces) < jokers:
                faces |= rung
            else:
                break
    return size


@inline
def _new_groups(held: int, jokers: int, options: Ints, size: int) -> int:
    paired = held & paired_ranks(held)
    while paired:
        same = paired & of_rank(lowest(paired))
        paired, cards = paired ^ same, same
        while cards:  # Each subset of `same`.
            if count(cards) > 2 or (count(cards) == 2 and jokers):
                size = _add(options, size, cards, 0, int(count(cards) == 2), 0, NEW, 0)
            cards = (cards - 1) & same
    return size


@loop
def list_options(board: Ints, hand: Ints, options: Ints) -> int:
    """Fill `options`, with those that free a joker before any that takes one, and return how many there are."""
    held = as_rungs(hand[ONE])
    size, freed = _single_cards(board, held, options)
    jokers = min(hand[JOKERS] + freed, board[RULES, MOST_JOKERS], WIDEST_GAP)
    size = _new_groups(hand[ONE], jokers, options, size)
    size = _new_runs(held, jokers, options, size)
    return _extensions(board, held, jokers, options, size)
