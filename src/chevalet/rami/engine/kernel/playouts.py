"""Whole rounds in compiled code: the unseen cards are dealt, and every seat plays the policy until the score."""

from chevalet.rami.engine.kernel.cards import add
from chevalet.rami.engine.kernel.dealing import FRESH, SETTLED, settle
from chevalet.rami.engine.kernel.layout import COLUMNS, HANDS, MELDS_END, PILE, PILE_SIZE, ROUND, STOCK, STOCK_SIZE
from chevalet.rami.engine.kernel.turns import ENDED, RESTOCKED, act, penalty_of
from chevalet.support.jit import ALLOWANCE, Ints, entry, inline, spend
from chevalet.support.jit_random import shuffle


@inline
def _copy(source: Ints, board: Ints) -> None:
    for row in range(source[ROUND, MELDS_END]):
        for column in range(COLUMNS):
            board[row, column] = source[row, column]


@inline
def _hand_out(board: Ints, piles: Ints, pile: Ints, hidden: Ints, known: Ints) -> None:
    at = 0
    for column in (SETTLED, FRESH):
        for seat in range(len(known)):
            for _ in range(known[seat, column]):
                add(board[HANDS + seat], hidden[at])
                at += 1
    for place in range(board[ROUND, STOCK_SIZE]):
        piles[STOCK, place] = hidden[len(hidden) - 1 - place]
    for place in range(board[ROUND, PILE_SIZE]):
        piles[PILE, place] = pile[place]


@inline
def _play_round(board: Ints, piles: Ints, work: Ints, generator: Ints) -> None:
    while True:
        done = act(board, piles, work)
        if done == ENDED:
            return
        if done == RESTOCKED:
            shuffle(generator, piles[STOCK], 0, board[ROUND, STOCK_SIZE])


@entry(allowance=0)
def play_out(
    starts: tuple[Ints, Ints],
    unseen: tuple[Ints, int, Ints, Ints],
    scratch: tuple[Ints, Ints, Ints, Ints],
    generator: Ints,
    penalties: Ints,
) -> None:
    """Play each start on the same deals, and fill in the penalties by start, deal and seat.

    `starts` has a board and a discard pile for each. `unseen` has the hidden cards, how many of the first of them
    cannot be in the stock, what is known of each seat, and the board as each seat last left it.
    """
    (boards, discards), (cards, in_hands, known, pasts), (board, piles, work, hidden) = starts, unseen, scratch
    stock = len(cards) - boards[0, ROUND, STOCK_SIZE]
    for deal in range(penalties.shape[1]):
        for at in range(len(cards)):
            hidden[at] = cards[at]
        end, first = len(cards), 0
        if in_hands:  # The stock is dealt first, and then left alone.
            shuffle(generator, hidden, 0, in_hands)
            shuffle(generator, hidden, min(in_hands, stock), end)
            end = stock
        shuffle(generator, hidden, 0, end)
        for seat in range(len(known)):
            if first < first + known[seat, SETTLED] < end:
                _copy(pasts[seat], board)
                settle(board, work, generator, hidden[first:end], known[seat])
            first += known[seat, SETTLED]
        restocking = generator[0]
        for start in range(len(boards)):
            _copy(boards[start], board)
            _hand_out(board, piles, discards[start], hidden, known)
            _play_round(board, piles, work, generator)
            generator[0] = restocking  # So that the deals do not depend on which starts are played.
            for seat in range(len(known)):
                penalties[start, deal, seat] = penalty_of(board, seat)


@entry(allowance=20 * ALLOWANCE)  # It takes as long to compile, and only tests and benchmarks call it.
def act_once(board: Ints, piles: Ints, work: Ints) -> int:
    spend(150)
    return act(board, piles, work)
