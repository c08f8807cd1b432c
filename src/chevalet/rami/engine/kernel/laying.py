"""Puts a plan's cards on the table."""

from chevalet.rami.engine.kernel.cards import HIGH_ACES, ONE, OPENED, SIZE, TWO, count, remove_all
from chevalet.rami.engine.kernel.layout import (
    DOUBLED,
    FACES,
    IS_RUN,
    MELDS,
    MELDS_END,
    MOST_JOKERS,
    NATURALS,
    PURE_RUN,
    RAMI_SEC,
    ROUND,
    RULES,
    SEEN,
    WILD,
)
from chevalet.rami.engine.kernel.options import NEW, SLOT, TAKES_CARDS
from chevalet.rami.engine.kernel.search import CHOICE, PLAN, SPENT, STEPS, is_pure_run
from chevalet.support.jit import Ints, inline, loop

LONGEST_RUN, LARGEST_GROUP = 13, 4


@inline
def _room(board: Ints, is_run: int, naturals: int, wild: int) -> int:
    """Count the jokers that a meld of so many natural cards and jokers can still take."""
    return int(min((LONGEST_RUN if is_run else LARGEST_GROUP) - naturals, board[RULES, MOST_JOKERS]) - wild)


@inline
def _pure_step(board: Ints, hand: Ints, work: Ints) -> int:
    """Return the step of the plan that has to stay without a joker, or 0."""
    if board[RULES, PURE_RUN] and not hand[OPENED]:
        for step in range(1, work[PLAN, STEPS] + 1):
            if is_pure_run(work[work[PLAN + step, CHOICE]]):
                return step
    return 0


@loop
def has_room(board: Ints, hand: Ints, work: Ints) -> bool:
    """Say whether the table can take the jokers that the plan lays or frees, and that none of its melds needs."""
    steps, spare, pure_step = work[PLAN, STEPS], work[PLAN, SPENT], _pure_step(board, hand, work)
    for step in range(1, steps + 1):
        option = work[work[PLAN + step, CHOICE]]
        spare -= option[WILD]
        if option[SLOT] == NEW and step != pure_step:
            spare -= _room(board, option[IS_RUN], count(option[NATURALS]), option[WILD])
    for slot in range(MELDS, board[ROUND, MELDS_END]):
        if spare <= 0:
            break
        naturals, wild = count(board[slot, NATURALS]), board[slot, WILD]
        for step in range(1, steps + 1):
            option = work[work[PLAN + step, CHOICE]]
            if option[SLOT] == slot:
                naturals, wild = naturals + count(option[NATURALS]), wild + option[WILD]
        spare -= _room(board, board[slot, IS_RUN], naturals, wild)
    return bool(spare <= 0)


@inline
def _add_joker(meld: Ints) -> None:
    meld[WILD] += 1
    if meld[IS_RUN]:
        shown = meld[NATURALS] | meld[FACES]
        meld[FACES] |= (shown >> 1 if shown & HIGH_ACES else shown << 1) & ~shown


@loop
def lay(board: Ints, hand: Ints, work: Ints) -> None:
    """Make the plan in `work`, for which there is room."""
    spare, pure_step, pure_slot = work[PLAN, SPENT], _pure_step(board, hand, work), NEW
    remove_all(hand, 0, spare)
    for step in range(1, work[PLAN, STEPS] + 1):
        option = work[work[PLAN + step, CHOICE]]
        slot, cards = option[SLOT], option[TAKES_CARDS]
        if slot == NEW:
            slot = board[ROUND, MELDS_END]
            board[ROUND, MELDS_END] += 1
            board[slot, NATURALS], board[slot, FACES], board[slot, WILD], board[slot, IS_RUN] = 0, 0, 0, option[IS_RUN]
        pure_slot = slot if step == pure_step else pure_slot
        board[slot, NATURALS] |= option[NATURALS]
        board[slot, FACES] = (board[slot, FACES] | option[FACES]) & ~option[NATURALS]
        board[slot, WILD] += option[WILD]
        spare -= option[WILD]
        remove_all(hand, cards, 0)
        board[SEEN, TWO] |= board[SEEN, ONE] & cards
        board[SEEN, ONE] |= cards
    for slot in range(MELDS, board[ROUND, MELDS_END]):
        meld = board[slot]
        while spare and slot != pure_slot and _room(board, meld[IS_RUN], count(meld[NATURALS]), meld[WILD]):
            _add_joker(meld)
            spare -= 1
    board[ROUND, DOUBLED] = board[RULES, RAMI_SEC] and not hand[OPENED] and hand[SIZE] == 1
    hand[OPENED] = 1
