"""Whole rounds in compiled code: the unseen tiles are dealt, and every seat plays the policy until the score."""

import numpy as np

from chevalet.support.jit import ALLOWANCE, Bytes, Ints, entry, inline, loop
from chevalet.tiles.solver.kernel.hidden import copy_board, deal_into, first_deal, next_deal, take
from chevalet.tiles.solver.kernel.layout import END, FIRST, JOKER
from chevalet.tiles.solver.kernel.policy import (
    DRAWN,
    DREW,
    MUST_DRAW,
    OPENED,
    PASSES,
    RACKS,
    SIZE,
    TABLE,
    TURN,
    Solver,
    new_solver,
    play_turn,
)

FIRST_DEALS = 20  # These are not played, since the chain starts from a deal that is not typical.
Rules = tuple[
    int, bool, bool, int, int
]  # `opening`, `high_one`, `opening_jokers`, `unopened_penalty`, `joker_penalty`.


@loop
def _play_round(solver: Solver, board: Ints, pool: Bytes, trace: Bytes) -> None:
    seats, table, drawn = len(board) - RACKS, board[TABLE], 0
    for turn in range(1 << 20):
        rack, row = board[RACKS + table[TURN]], trace[min(turn, len(trace) - 1)]
        if table[PASSES] >= seats or board[RACKS + (table[TURN] + seats - 1) % seats, SIZE] == 0:
            return
        if not table[MUST_DRAW] and play_turn(solver, board, rack, drawn == len(pool), row):
            table[PASSES] = 0
        else:
            for column in range(min(1, len(row))):
                row[column] = DREW
            if drawn < len(pool):
                take(rack, pool[drawn])
                rack[DRAWN], drawn = pool[drawn], drawn + 1
            else:
                table[PASSES] += 1
        table[TURN], table[MUST_DRAW] = (table[TURN] + 1) % seats, 0


@inline
def _penalty(rack: Ints, unopened_penalty: int, joker_penalty: int) -> int:
    if unopened_penalty and not rack[OPENED]:
        return unopened_penalty
    penalty = rack[JOKER] * joker_penalty
    for cell in range(FIRST, END):
        penalty += rack[cell] * (cell >> 2)
    return int(max(penalty, min(1, rack[SIZE])))  # Only going out is 0, since the lowest penalty wins.


@entry(allowance=0)
def play_out(
    starts: Ints,
    hidden: Bytes,
    counts: Ints,
    lasts: Ints,
    pool: int,
    rules: Rules,
    none: bytes,
    seed: int,
    deals: int,
) -> Ints:
    """Play each of the boards `starts` on the same deals of `hidden`. Return the penalties by start, deal and seat.

    `counts` and `lasts` have each seat's hidden tiles and the board of its last turn, and `pool` is a size.
    """
    solver, generator, seats = new_solver(rules[0], rules[1], rules[2], none), np.array([seed]), len(counts)
    penalties, no_trace = np.empty((len(starts), deals, seats), np.int64), np.empty((1, 0), np.uint8)
    board, scratch = starts[0].copy(), lasts[0].copy()
    first_deal(solver, generator, hidden, counts, lasts, scratch)
    for deal in range(-FIRST_DEALS, deals):
        next_deal(solver, generator, hidden, counts, lasts, scratch)
        for start in range(len(starts) if deal >= 0 else 0):
            copy_board(starts[start], board)
            top = deal_into(board, hidden, counts)
            _play_round(solver, board, hidden[top : top + pool], no_trace)
            for seat in range(seats):
                penalties[start, deal, seat] = _penalty(board[RACKS + seat], rules[3], rules[4])
    return penalties


@entry(allowance=20 * ALLOWANCE)  # It takes as long to compile, and only tests and benchmarks call it.
def play_traced(start: Ints, pool: Bytes, rules: Rules, none: bytes, trace: Bytes) -> list[int]:
    """Play one board on which nothing is hidden, and write each turn in a row of `trace`. Return the penalties."""
    board = start.copy()
    _play_round(new_solver(rules[0], rules[1], rules[2], none), board, pool, trace)
    return [_penalty(board[row], rules[3], rules[4]) for row in range(RACKS, len(board))]
