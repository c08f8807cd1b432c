"""The actions of a round, one at a time, as the rules make them."""

from chevalet.rami.engine.kernel.cards import (
    JOKER_PENALTY,
    JOKERS,
    NO_CARD,
    ONE,
    OPENED,
    SIZE,
    TWO,
    add,
    penalty,
    remove,
)
from chevalet.rami.engine.kernel.laying import lay
from chevalet.rami.engine.kernel.layout import (
    DOUBLED,
    HANDS,
    HAS_DRAWN,
    MUST_DRAW,
    OVER,
    PILE,
    PILE_SIZE,
    RESHUFFLES_LEFT,
    ROUND,
    RULES,
    SEATS,
    SEEN,
    STOCK,
    STOCK_SIZE,
    TAKEN,
    TAKES,
    TO_LAY,
    TURN,
    UNOPENED_PENALTY,
)
from chevalet.rami.engine.kernel.options import list_options
from chevalet.rami.engine.kernel.policy import discardable, least_useful, plan_turn, wants
from chevalet.rami.engine.kernel.search import ILLEGAL
from chevalet.support.jit import Ints, inline, loop

# What `act` did, unless it ended a turn: then it returns the card thrown. A new stock is not shuffled yet.
DREW, TOOK, RESTOCKED, ENDED = range(-4, 0)
MOST_TAKES = 24  # In a row. The next draw is from the stock, so that every round ends.


@inline
def _throw(board: Ints, piles: Ints, hand: Ints, card: int) -> None:
    remove(hand, card)
    add(board[SEEN], card)
    piles[PILE, board[ROUND, PILE_SIZE]] = card
    board[ROUND, PILE_SIZE] += 1
    board[ROUND, TAKEN] = NO_CARD


@inline
def _draw(board: Ints, piles: Ints, hand: Ints) -> int:
    """Draw from the stock, after putting back a card that was taken and cannot be laid."""
    now = board[ROUND]
    if now[TAKEN] != NO_CARD:
        _throw(board, piles, hand, now[TAKEN])
    now[STOCK_SIZE] -= 1
    now[HAS_DRAWN], now[MUST_DRAW], now[TAKES] = 1, 0, 0
    add(hand, piles[STOCK, now[STOCK_SIZE]])
    return DREW


@inline
def _take(board: Ints, hand: Ints, card: int) -> int:
    now = board[ROUND]
    now[PILE_SIZE] -= 1
    now[HAS_DRAWN], now[TAKEN], now[TAKES] = 1, card, now[TAKES] + 1
    remove(board[SEEN], card)
    add(hand, card)
    return TOOK


@inline
def _restock(board: Ints, piles: Ints) -> int:
    now = board[ROUND]
    if not now[RESHUFFLES_LEFT] or now[PILE_SIZE] <= 1:
        return ENDED
    now[STOCK_SIZE], now[PILE_SIZE], now[RESHUFFLES_LEFT] = now[PILE_SIZE] - 1, 1, now[RESHUFFLES_LEFT] - 1
    for at in range(now[STOCK_SIZE]):
        piles[STOCK, at] = piles[PILE, at]
        remove(board[SEEN], piles[PILE, at])
    piles[PILE, 0] = piles[PILE, now[STOCK_SIZE]]
    return RESTOCKED


@inline
def _copies(hand: Ints, card: int) -> int:
    return int((hand[ONE] >> card & 1) + (hand[TWO] >> card & 1))


@loop
def act(board: Ints, piles: Ints, work: Ints) -> int:
    """Make the policy's next action on a board, and say what it was."""
    now = board[ROUND]
    hand, taken = board[HANDS + now[TURN]], now[TAKEN]
    if now[OVER]:
        return ENDED
    if not now[HAS_DRAWN]:
        if not now[STOCK_SIZE]:
            return _restock(board, piles)
        if now[PILE_SIZE] and not now[MUST_DRAW] and now[TAKES] < MOST_TAKES:
            top = piles[PILE, now[PILE_SIZE] - 1]
            if wants(board, hand, work, top):
                return _take(board, hand, top)
    if not now[HAS_DRAWN] or now[MUST_DRAW]:
        return _draw(board, piles, hand)
    size, copies = list_options(board, hand, work), _copies(hand, taken)
    if plan_turn(board, hand, work, size) != ILLEGAL:
        lay(board, hand, work)
        size = list_options(board, hand, work)
    elif board[RULES, TO_LAY] and taken != NO_CARD:
        return _draw(board, piles, hand)
    card = least_useful(board, hand, work, size, discardable(hand, taken, _copies(hand, taken) < copies))
    _throw(board, piles, hand, card)
    now[TURN], now[HAS_DRAWN], now[OVER] = (now[TURN] + 1) % board[RULES, SEATS], 0, not hand[SIZE]
    return card


@loop
def penalty_of(board: Ints, seat: int) -> int:
    hand = board[HANDS + seat]
    cost = penalty(hand[ONE]) + penalty(hand[TWO]) + JOKER_PENALTY * hand[JOKERS]
    if board[RULES, UNOPENED_PENALTY] and not hand[OPENED]:
        cost = board[RULES, UNOPENED_PENALTY]
    return int(2 * cost if board[ROUND, DOUBLED] else cost)
