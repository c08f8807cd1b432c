"""Whole rounds in compiled code: the unseen tiles are dealt, and every seat plays the policy until the score."""

import numpy as np

from chevalet.support.jit import Bytes, Ints, inline, kernel, loop
from chevalet.support.jit_random import random_below, shuffle
from chevalet.tiles.solver.kernel.layout import END, FIRST, HAVE, JOKER, JOKER_PENALTY
from chevalet.tiles.solver.kernel.policy import (
    COLUMNS,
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
    load,
    new_solver,
    play_turn,
    search,
)

# The columns of what is known of a seat's hidden tiles. It had nothing to lay from the first STUCK of them, which with
# ON_TABLE means on the table of its last turn, and otherwise from the rack alone for melds worth OWED.
STUCK, UNKNOWN, ON_TABLE, OWED = range(4)
MOST_REDEALS = 24


@inline
def _take(rack: Ints, tile: int) -> None:
    rack[tile] += 1
    rack[SIZE] += 1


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
                _take(rack, pool[drawn])
                rack[DRAWN], drawn = pool[drawn], drawn + 1
            else:
                table[PASSES] += 1
        table[TURN], table[MUST_DRAW] = (table[TURN] + 1) % seats, 0


@inline
def _penalty(rack: Ints, unopened_penalty: int) -> int:
    if unopened_penalty and not rack[OPENED]:
        return unopened_penalty
    penalty = rack[JOKER] * JOKER_PENALTY
    for cell in range(FIRST, END):
        penalty += rack[cell] * (cell >> 2)
    return int(penalty)


@loop
def _redeal(solver: Solver, generator: Ints, hidden: Bytes, first: int, known: Ints, table: Ints, rack: Ints) -> None:
    """Swap a seat's STUCK tiles, from `first`, for later ones for as long as it could have laid some."""
    end = first + known[STUCK]
    for _ in range(MOST_REDEALS if first < end < len(hidden) else 0):
        for column in range(COLUMNS):
            rack[column] = 0
        for at in range(first, end):
            rack[hidden[at]] += 1
        count = load(solver, table, rack, known[ON_TABLE] > 0)
        if known[OWED]:  # The policy opens with jokers if it has to.
            solver.work[HAVE, JOKER] = rack[JOKER]
            count += rack[JOKER]
        if not search(solver, known[OWED], count - 1):
            return
        for at in range(first, end):
            if solver.work[HAVE, hidden[at]] > 0:
                solver.work[HAVE, hidden[at]] -= 1
                other = end + random_below(generator, len(hidden) - end)
                hidden[at], hidden[other] = hidden[other], hidden[at]


@inline
def _deal_into(board: Ints, hidden: Bytes, known: Ints) -> int:
    """Give each seat its hidden tiles, and return where the pool starts."""
    at = 0
    for column in (STUCK, UNKNOWN):
        for seat in range(len(known)):
            for _ in range(known[seat, column]):
                _take(board[RACKS + seat], hidden[at])
                at += 1
    return at


@kernel
def play_out(
    starts: Ints,
    hidden: Bytes,
    known: Ints,
    tables: Ints,
    pool: int,
    rules: tuple[int, bool, int],
    none: bytes,
    seed: int,
    deals: int,
) -> Ints:
    """Play each of the boards `starts` on the same deals of `hidden`. Return the penalties by start, deal and seat.

    `tables` has the table as each seat left it at its last turn, and `pool` is a count. `rules` are the opening,
    `high_one` and the penalty for never opening.
    """
    solver, generator, seats = new_solver(rules[0], rules[1], none), np.array([seed]), len(known)
    penalties, rack = np.empty((len(starts), deals, seats), np.int64), np.zeros(COLUMNS, np.int64)
    board, no_trace = starts[0].copy(), np.empty((1, 0), np.uint8)
    for deal in range(deals):
        shuffle(generator, hidden, 0, len(hidden))
        first = 0
        for seat in range(seats):
            _redeal(solver, generator, hidden, first, known[seat], tables[seat], rack)
            first += known[seat, STUCK]
        shuffle(generator, hidden, first, len(hidden))
        for start in range(len(starts)):
            for row in range(len(board)):
                for column in range(COLUMNS):
                    board[row, column] = starts[start, row, column]
            top = _deal_into(board, hidden, known)
            _play_round(solver, board, hidden[top : top + pool], no_trace)
            for seat in range(seats):
                penalties[start, deal, seat] = _penalty(board[RACKS + seat], rules[2])
    return penalties


@kernel
def play_traced(board: Ints, pool: Bytes, rules: tuple[int, bool, int], none: bytes, trace: Bytes) -> list[int]:
    """Play one board on which nothing is hidden, and write each turn in a row of `trace`. Return the penalties."""
    _play_round(new_solver(rules[0], rules[1], none), board, pool, trace)
    return [_penalty(board[row], rules[2]) for row in range(RACKS, len(board))]
