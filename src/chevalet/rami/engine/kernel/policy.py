"""How a seat plays in a playout. It decides from its own hand and from what everybody sees."""

from chevalet.rami.engine.kernel.cards import (
    CARDS,
    JOKER,
    JOKERS,
    NO_CARD,
    ONE,
    OPENED,
    RUNGS,
    TWO,
    add,
    as_cards,
    as_rungs,
    count,
    lowest,
    of_rank,
    paired_ranks,
    penalty,
    remove,
)
from chevalet.rami.engine.kernel.laying import has_room
from chevalet.rami.engine.kernel.layout import (
    FACES,
    IS_RUN,
    MELDS,
    MELDS_END,
    NATURALS,
    OPENING,
    PURE_RUN,
    RESHUFFLES_LEFT,
    ROUND,
    RULES,
    SEATS,
    SEEN,
    STOCK_SIZE,
    TAKEN,
    TO_LAY,
)
from chevalet.rami.engine.kernel.options import TAKES_CARDS, list_options
from chevalet.rami.engine.kernel.search import ILLEGAL, KEEP, LAY, LAY_ALL, LAY_EXACTLY, PLAN, SPENT, STEPS, search
from chevalet.support.jit import Ints, inline, loop

WORTH_TAKING = 50  # Less than one card, and more than any difference of penalties.
# What a hand is worth, in penalty points: each unseen card that would complete one of its melds, each of its cards that
# is one short of a run on the table, and each unseen card that would go with one of its own.
OUT, NEAR_TABLE, PARTNER = 16, 16, 4


@loop
def plan_turn(board: Ints, hand: Ints, work: Ints, size: int) -> int:
    """Choose a turn from the `size` options in `work`. Return what it is worth, or ILLEGAL if it lays nothing."""
    if not size and not hand[JOKERS]:
        return ILLEGAL
    is_last_turn = board[ROUND, STOCK_SIZE] < board[RULES, SEATS] and not board[ROUND, RESHUFFLES_LEFT]
    for aim in (LAY_ALL if is_last_turn else LAY, LAY_EXACTLY):
        merit = search(board, hand, work, size, aim)
        if not work[PLAN, STEPS] and not work[PLAN, SPENT]:
            break
        if has_room(board, hand, work):
            return merit
    return ILLEGAL


@loop
def wants(board: Ints, hand: Ints, work: Ints, card: int) -> bool:
    """Say whether a card from the pile puts more of the hand in melds, and can be laid if the rules ask for that."""
    add(hand, card)
    size, is_wanted = list_options(board, hand, work), card == JOKER
    for option in range(size):
        is_wanted |= work[option, TAKES_CARDS] >> card & 1 > 0
    if is_wanted and board[RULES, TO_LAY]:
        board[ROUND, TAKEN] = card
        is_wanted = plan_turn(board, hand, work, size) > 0
        board[ROUND, TAKEN] = NO_CARD
    with_card = search(board, hand, work, size, KEEP) if is_wanted else 0
    remove(hand, card)
    if not is_wanted or card == JOKER:
        return is_wanted
    return bool(with_card - search(board, hand, work, list_options(board, hand, work), KEEP) >= WORTH_TAKING)


@inline
def _unseen(board: Ints, hand: Ints, cards: int) -> int:
    """Count the copies of some cards that may still be drawn."""
    once, twice = board[SEEN, ONE] | hand[ONE], board[SEEN, TWO] | hand[TWO] | board[SEEN, ONE] & hand[ONE]
    return count(cards & ~once) + count(cards & ~twice)


@inline
def _run_outs(cards: int) -> int:
    """Return the cards that would make a run with two of these."""
    rungs = as_rungs(cards)
    touching = rungs & rungs >> 1
    return as_cards((touching >> 1 | touching << 2 | (rungs & rungs >> 2) << 1) & RUNGS)


@inline
def _partners(card: int) -> int:
    rungs = as_rungs(1 << card)
    return (as_cards((rungs >> 2 | rungs >> 1 | rungs << 1 | rungs << 2) & RUNGS) | of_rank(card)) & ~(1 << card)


@inline
def _near_table(board: Ints) -> int:
    """Return the cards that are one short of joining a run on the table."""
    rungs = 0
    for slot in range(MELDS, board[ROUND, MELDS_END]):
        if board[slot, IS_RUN]:
            shown = board[slot, NATURALS] | board[slot, FACES]
            rungs |= (shown >> 2 | shown << 2) & ~(shown | shown >> 1 | shown << 1)
    return as_cards(rungs & RUNGS)


@loop
def least_useful(board: Ints, hand: Ints, work: Ints, size: int, allowed: int) -> int:
    """Return the card of `allowed` to throw, given the `size` options in `work`, or the joker if there is none."""
    search(board, hand, work, size, KEEP)
    choices = work[PLAN, ONE] & allowed or hand[ONE] & allowed
    near, is_waiting = _near_table(board), not hand[OPENED] and board[RULES, OPENING] > 0
    run_weight = OUT * (2 if board[RULES, PURE_RUN] and not hand[OPENED] else 1)
    best, thrown = ILLEGAL, JOKER
    while choices:
        card = lowest(choices)
        choices &= choices - 1
        kept = hand[ONE] & (~(1 << card) | hand[TWO])
        merit = run_weight * _unseen(board, hand, _run_outs(kept) & ~kept)
        merit += OUT * _unseen(board, hand, paired_ranks(kept) & ~kept)
        merit += NEAR_TABLE * count(kept & near)
        merit -= 0 if kept >> card & 1 else PARTNER * _unseen(board, hand, _partners(card))
        merit += -penalty(1 << card) if is_waiting else penalty(1 << card)
        if merit > best:
            best, thrown = merit, card
    return thrown


@inline
def discardable(hand: Ints, taken: int, has_laid_taken: bool) -> int:
    """Return the natural cards that the rules let a hand throw."""
    if taken >= JOKER or has_laid_taken or (hand[ONE] == 1 << taken and not hand[JOKERS]):
        return CARDS
    return CARDS & ~(1 << taken)
