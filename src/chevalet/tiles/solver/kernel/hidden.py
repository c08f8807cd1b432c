"""Deals of the unseen tiles in which no seat holds what it would have laid at its last turn.

`hidden` has each seat's STUCK tiles, then each seat's OTHERS, then the pool. A Markov chain goes from one deal to the
next: it swaps a stuck tile for a random free one if the seat is still stuck, so all such racks are equally likely.
"""

from chevalet.support.jit import Bytes, Ints, inline, loop
from chevalet.support.jit_random import random_below, shuffle
from chevalet.tiles.solver.kernel.policy import COLUMNS, DRAWN, RACKS, SIZE, Solver, play_turn

# The counts of a seat's hidden tiles: those of which it laid none at its last turn, and those that nothing is known of.
STUCK, OTHERS = range(2)
SPARE_SWAPS = 8  # Between two deals there is a swap for each stuck tile, and so many more.


@inline
def take(rack: Ints, tile: int) -> None:
    rack[tile] += 1
    rack[SIZE] += 1


@inline
def copy_board(source: Ints, target: Ints) -> None:
    for row in range(len(source)):
        for column in range(COLUMNS):
            target[row, column] = source[row, column]


@loop
def _would_lay(solver: Solver, last: Ints, scratch: Ints, tiles: Bytes, newest: int) -> bool:
    """Say whether the policy lays any of `tiles` on the one-seat board `last`, given that it needs the `newest`."""
    copy_board(last, scratch)
    for tile in tiles:
        take(scratch[RACKS], tile)
    scratch[RACKS, DRAWN] = newest
    return play_turn(solver, scratch, scratch[RACKS], False, tiles[:0])


@inline
def _swap(hidden: Bytes, one: int, other: int) -> None:
    hidden[one], hidden[other] = hidden[other], hidden[one]


@loop
def first_deal(solver: Solver, generator: Ints, hidden: Bytes, counts: Ints, lasts: Ints, scratch: Ints) -> None:
    """Fill each rack with the first tiles that leave it stuck, or with any if there are too few of those."""
    shuffle(generator, hidden, 0, len(hidden))
    first = 0
    for seat in range(len(counts)):
        at, end = first, first + counts[seat, STUCK]
        for offered in range(first, len(hidden)):
            if at < end:
                _swap(hidden, at, offered)
                at += not _would_lay(solver, lasts[seat], scratch, hidden[first : at + 1], hidden[at])
        first = end


@loop
def next_deal(solver: Solver, generator: Ints, hidden: Bytes, counts: Ints, lasts: Ints, scratch: Ints) -> None:
    first, free = 0, 0
    for seat in range(len(counts)):
        free += counts[seat, STUCK]
    for seat in range(len(counts)):
        stuck = counts[seat, STUCK]
        for _ in range(stuck + SPARE_SWAPS if stuck and free < len(hidden) else 0):
            at, other = first + random_below(generator, stuck), free + random_below(generator, len(hidden) - free)
            _swap(hidden, at, other)
            if _would_lay(solver, lasts[seat], scratch, hidden[first : first + stuck], hidden[at]):
                _swap(hidden, at, other)
        first += stuck
    shuffle(generator, hidden, free, len(hidden))


@inline
def deal_into(board: Ints, hidden: Bytes, counts: Ints) -> int:
    """Give each seat its hidden tiles, and return where the pool starts."""
    at = 0
    for column in (STUCK, OTHERS):
        for seat in range(len(counts)):
            for _ in range(counts[seat, column]):
                take(board[RACKS + seat], hidden[at])
                at += 1
    return at
