"""The best set of options for a hand: the one to lay now, and the one to build on."""

from chevalet.rami.engine.kernel.cards import CARDS, JOKER, JOKERS, NO_CARD, ONE, OPENED, SIZE, TWO, count
from chevalet.rami.engine.kernel.layout import (
    COLUMNS,
    IS_RUN,
    OPENING,
    PURE_RUN,
    ROUND,
    RULES,
    TAKEN,
    TO_LAY,
    WILD,
)
from chevalet.rami.engine.kernel.options import LOCKS, MOST_OPTIONS, NEW, POINTS, SLOT, TAKES_CARDS, WORTH
from chevalet.support.jit import Ints, inline, loop

# What a search is for. To KEEP is to see which cards go together, whether or not they may be laid. The others look for
# a legal turn: one that keeps its jokers, one that spends them, and one that lays no joker that a meld does not need.
KEEP, LAY, LAY_ALL, LAY_EXACTLY = range(4)

# The rows of the work array after the options: the path of the search, and the best path found.
DEEPEST = 16
PATH = MOST_OPTIONS
PLAN = PATH + DEEPEST
WORK_ROWS = PLAN + DEEPEST
# The columns of a step of a path, after ONE and TWO for the cards left. NET is the jokers used less those FREED.
NET, FREED, LOCKED, TOTAL, PURE, GAIN, LAID, CHOICE = range(2, 10)
# The first row of the plan has the cards left, and in these columns its length and the jokers that leave the hand.
STEPS, SPENT = 2, 3

MOST_VISITS = 600
ILLEGAL, GOING_OUT = -(1 << 20), 1 << 20
SMALLEST_HAND = 3  # With fewer cards after the discard, the next turn could not lay a meld and still discard.

# In the units of an option's WORTH, where a card is about 70: the cost of a joker in a meld that is kept in hand and in
# one that is laid, the cost of going under the smallest hand, and the worth of the pure run that an opening needs.
JOKER_KEPT, JOKER_LAID, CRAMPED, WANTED_RUN = 70, 400, 400, 200


@inline
def _merit_to_keep(board: Ints, hand: Ints, step: Ints) -> int:
    if not step[ONE] and step[NET] == hand[JOKERS]:
        return ILLEGAL
    has_wanted_run = step[PURE] and board[RULES, PURE_RUN] and not hand[OPENED]
    return int(step[GAIN] - JOKER_KEPT * step[NET] + (WANTED_RUN if has_wanted_run else 0))


@inline
def _merit_to_lay(board: Ints, hand: Ints, step: Ints, aim: int) -> tuple[int, int]:
    """Return what a turn is worth, and how many jokers leave the hand in it."""
    rules, taken = board[RULES], board[ROUND, TAKEN]
    # A freed joker counts for nothing in an opening, so the policy frees none in that turn.
    is_opening = step[TOTAL] >= max(rules[OPENING], 1) and step[PURE] >= rules[PURE_RUN] and not step[FREED]
    if not hand[OPENED] and not is_opening:
        return ILLEGAL, 0
    must_lay = rules[TO_LAY] and taken != NO_CARD
    naturals, spent = count(step[ONE]) + count(step[TWO]), max(step[NET], int(must_lay and taken == JOKER))
    if naturals <= 1 and aim != LAY_EXACTLY:
        spent = max(spent, hand[JOKERS] + naturals - 1)
    left = naturals + hand[JOKERS] - spent
    if not left or (aim == LAY_EXACTLY and spent != step[NET]):
        return ILLEGAL, 0
    has_laid_taken = spent > 0 if taken == JOKER else step[LAID] >> taken & 1 > 0
    is_left_with_taken = left == 1 and (not naturals if taken == JOKER else step[ONE] == 1 << taken & CARDS != 0)
    if not has_laid_taken and (must_lay or is_left_with_taken):
        return ILLEGAL, 0
    if left == 1:
        return GOING_OUT, spent
    if aim == LAY_ALL:
        return step[GAIN], spent
    is_cramped = left <= SMALLEST_HAND < hand[SIZE]
    return step[GAIN] - JOKER_LAID * (spent + step[FREED]) - (CRAMPED if is_cramped else 0), spent


@inline
def _fits(step: Ints, option: Ints, jokers: int) -> bool:
    is_free = not option[TAKES_CARDS] & ~step[ONE] and not option[LOCKS] & step[LOCKED]
    return bool(is_free and step[NET] + option[WILD] <= jokers)


@inline
def _extend(step: Ints, option: Ints, following: Ints) -> None:
    cards = option[TAKES_CARDS]
    following[ONE], following[TWO] = step[ONE] & (~cards | step[TWO]), step[TWO] & ~cards
    following[NET], following[FREED] = step[NET] + option[WILD], step[FREED] + (option[WILD] < 0)
    following[LOCKED], following[LAID] = step[LOCKED] | option[LOCKS], step[LAID] | cards
    following[TOTAL], following[GAIN] = step[TOTAL] + option[POINTS], step[GAIN] + option[WORTH]
    following[PURE] = step[PURE] | is_pure_run(option)


@inline
def is_pure_run(option: Ints) -> bool:
    return bool(option[SLOT] == NEW and option[IS_RUN] and not option[WILD])


@loop
def search(board: Ints, hand: Ints, work: Ints, size: int, aim: int) -> int:
    """Try each set of the first `size` options in `work`. Write the best as its plan, and return what that is worth.

    If no set is legal the plan lays nothing, and is worth ILLEGAL.
    """
    root, plan = work[PATH], work[PLAN]
    for column in range(COLUMNS):
        root[column] = 0
    root[ONE], root[TWO] = hand[ONE], hand[TWO]
    plan[ONE], plan[TWO], plan[STEPS], plan[SPENT] = hand[ONE], hand[TWO], 0, 0
    best, depth, choice = ILLEGAL, 0, 0
    for _ in range(MOST_VISITS):
        step = work[PATH + depth]
        merit, spent = (_merit_to_keep(board, hand, step), 0) if aim == KEEP else _merit_to_lay(board, hand, step, aim)
        if merit > best:
            best, plan[ONE], plan[TWO], plan[STEPS], plan[SPENT] = merit, step[ONE], step[TWO], depth, spent
            for level in range(1, depth + 1):
                work[PLAN + level, CHOICE] = work[PATH + level, CHOICE]
        while choice == size or depth == DEEPEST - 1 or not _fits(work[PATH + depth], work[choice], hand[JOKERS]):
            if choice < size:
                choice += 1
            elif depth:
                choice, depth = work[PATH + depth, CHOICE] + 1, depth - 1
            else:
                return best
        _extend(work[PATH + depth], work[choice], work[PATH + depth + 1])
        depth += 1
        work[PATH + depth, CHOICE] = choice
        choice += work[choice, SLOT] != NEW  # A new meld may be made twice, of twins.
    return best
