"""A turn of a playout. It lays the most tiles that a short search finds, and keeps its jokers to go out with.

A *board* is a round without its melds, as rows of counts by cell: the table, where a joker counts as its face; the
faces among those; and each rack. The first four columns, which no tile has, hold the other facts.
"""

from typing import NamedTuple

import numpy as np

from chevalet.support.jit import Bytes, Ints, inline, kernel, loop
from chevalet.tiles.solver.kernel.layout import (
    BY_COUNT,
    CHILDREN,
    END,
    FACES,
    FIRST,
    HAVE,
    JOKER,
    JOKERS_AT,
    LOSS,
    NEED,
    OWED_AT,
    ROWS,
    WIDTH,
    push,
)
from chevalet.tiles.solver.kernel.prepare import count_worth, prepare
from chevalet.tiles.solver.kernel.sweep import explore
from chevalet.tiles.solver.kernel.write import read_path, write

TABLE, PINS, RACKS = range(3)
COLUMNS = JOKER + 1
# Of the table: how many plays were made on it, the seat to act, the passes in a row, and whether that seat must draw.
PLAYS, TURN, PASSES, MUST_DRAW = range(4)
# Of a rack: its size, whether it has opened, PLAYS when it last had nothing to lay, and the tile that it drew since.
SIZE, OPENED, STUCK_AT, DRAWN = range(4)

MOST_VISITS = 256
# A trace has a row for each turn: what it was, the faces of the table's jokers, and the melds that the kernel wrote.
DREW, OPENED_WITH, LEFT_TABLE = range(1, 4)
TRACE_MELDS, TRACE_WIDTH = 8, 256


class Solver(NamedTuple):
    """The rules, and the memory that every search of a playout uses again."""

    opening: int
    high_one: bool
    opening_jokers: bool
    none: bytes
    work: Ints
    stack: Ints
    memo: Ints
    used: Ints


@kernel
def new_solver(opening: int, high_one: bool, opening_jokers: bool, none: bytes) -> Solver:
    work, stack = np.empty((ROWS, WIDTH), np.int64), np.empty((CHILDREN * (END - FIRST), 4), np.int64)
    memo, used = np.empty((2 * MOST_VISITS, 3), np.int64), np.empty(2 * MOST_VISITS >> 6, np.int64)
    return Solver(max(1, opening), high_one, opening_jokers, none, work, stack, memo, used)


@inline
def load(solver: Solver, table: Ints, rack: Ints, with_table: bool) -> int:
    """Set the next search's tiles, without jokers. Return how many are the rack's."""
    work, count = solver.work, 0
    for row in range(ROWS):
        for column in range(WIDTH):
            work[row, column] = 0
    for cell in range(FIRST, END):
        work[NEED, cell] = table[cell] * with_table
        work[HAVE, cell] = work[NEED, cell] + rack[cell]
        count += rack[cell]
    return count


@loop
def search(solver: Solver, opening: int, max_loss: int) -> int:
    """Search the tiles that were loaded. Return the count of stages, or 0 if no play leaves `max_loss` or fewer."""
    work, limit = solver.work, max_loss * LOSS + 1
    dead, stages = prepare(work, solver.none, solver.none, solver.high_one, False)
    if dead > max_loss:
        return 0
    if opening:
        count_worth(work)
    for word in range(len(solver.used)):
        solver.used[word] = 0
    top = push(solver.stack, 0, work[HAVE, JOKER] << JOKERS_AT | opening << OWED_AT, 0, dead * LOSS, 0)
    _, cost, _ = explore(
        work, solver.none, solver.stack, top, solver.memo, solver.used, BY_COUNT, limit, 0, MOST_VISITS, False
    )
    if cost == limit:
        return 0
    read_path(work, stages, solver.none)
    return stages


@loop
def _lay(solver: Solver, stages: int, board: Ints, rack: Ints, kind: int, trace: Bytes) -> None:
    """Make the play that the last search found."""
    work, table, pins = solver.work, board[TABLE], board[PINS]
    if len(trace):
        for at in range(len(trace)):
            trace[at] = 0
        trace[0], at = kind, 1
        for cell in range(FIRST, END if kind == LEFT_TABLE else 0):
            for _ in range(pins[cell]):
                trace[at], at = cell, at + 1
        write(work, stages, solver.none, solver.none, trace[TRACE_MELDS:])  # type: ignore[arg-type]
        read_path(work, stages, solver.none)
    laid = work[HAVE, JOKER]
    rack[JOKER] -= laid
    for cell in range(FIRST, END):
        laid += work[HAVE, cell]
        rack[cell] -= work[HAVE, cell]
        table[cell] += work[HAVE, cell] + work[FACES, cell]
        pins[cell] += work[FACES, cell]
    rack[SIZE] -= laid
    table[PLAYS] += 1


@loop
def _open(solver: Solver, board: Ints, rack: Ints, jokers: int, trace: Bytes) -> bool:
    count = load(solver, board[TABLE], rack, False)
    solver.work[HAVE, JOKER] = jokers
    stages = search(solver, solver.opening, count + jokers - 1)
    if stages:
        _lay(solver, stages, board, rack, OPENED_WITH, trace)
        rack[OPENED], rack[STUCK_AT] = 1, -1
    return stages > 0


@loop
def _exchange(solver: Solver, board: Ints, rack: Ints, trace: Bytes) -> bool:
    """Put a tile in the place of a joker, and lay what can be laid with that joker."""
    for cell in range(FIRST, END):
        if board[PINS, cell] and rack[cell]:
            rack[cell] -= 1
            count = load(solver, board[TABLE], rack, True)
            solver.work[HAVE, JOKER] = solver.work[NEED, JOKER] = 1
            stages = search(solver, 0, count)
            if stages:
                board[PINS, cell] -= 1
                rack[SIZE] -= 1
                _lay(solver, stages, board, rack, LEFT_TABLE, trace)
                return True
            rack[cell] += 1
    return False


@loop
def _lay_most(solver: Solver, board: Ints, rack: Ints, trace: Bytes) -> bool:
    """Lay natural tiles. If only the tile drawn is new, any play holds it, and the search is much shorter for that."""
    drawn = rack[DRAWN] if rack[STUCK_AT] == board[TABLE, PLAYS] else -1
    if drawn == 0 or drawn == JOKER:
        return False
    count = load(solver, board[TABLE], rack, True)
    if drawn > 0:
        solver.work[NEED, drawn] += 1
    stages = search(solver, 0, count - 1)
    if stages and drawn > 0:
        solver.work[NEED, drawn] -= 1
        solver.work[HAVE, drawn] += 1
    if stages:
        _lay(solver, stages, board, rack, LEFT_TABLE, trace)
    return stages > 0


@loop
def _lay_jokers(solver: Solver, board: Ints, rack: Ints, must_go_out: bool, trace: Bytes) -> bool:
    load(solver, board[TABLE], rack, True)
    solver.work[HAVE, JOKER] = rack[JOKER]
    stages = search(solver, 0, 0 if must_go_out else rack[SIZE] - 1)
    if stages:
        _lay(solver, stages, board, rack, LEFT_TABLE, trace)
    return stages > 0


@loop
def play_turn(solver: Solver, board: Ints, rack: Ints, is_pool_empty: bool, trace: Bytes) -> bool:
    """Lay what the policy lays, and say whether that was anything."""
    if not rack[OPENED]:
        return _open(solver, board, rack, rack[JOKER] if is_pool_empty and solver.opening_jokers else 0, trace)
    has_laid = _exchange(solver, board, rack, trace) or _lay_most(solver, board, rack, trace)
    # A joker seldom brings down more than three other tiles.
    if rack[JOKER] and (is_pool_empty or rack[SIZE] <= 4 * rack[JOKER] + 1):
        has_laid |= _lay_jokers(solver, board, rack, not is_pool_empty, trace)
    rack[STUCK_AT], rack[DRAWN] = board[TABLE, PLAYS], 0
    return has_laid
