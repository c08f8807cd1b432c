"""The choices that house rules add between cells.

A *block* is a meld that may only grow. Its tiles are not among the cells. A run of one or two tiles may lead into it,
and a long run comes out of it; or if it is a group of three, it may take its fourth colour. A 1 that follows a 13 is
saved before its own cell is played, and laid after the last.
"""

from chevalet.support.jit import Ints, inline, loop
from chevalet.tiles.solver.kernel.layout import (
    CLAIMS,
    CLAIMS_AT,
    END,
    ENTER_BLOCK,
    FILL_BLOCK,
    FIRST,
    GROUP_TILES_AT,
    HAVE,
    HIGH_ONES_AT,
    JOKERS_AT,
    LAY_ONES,
    OWED_AT,
    RUN_BITS,
    SAVE_ONES,
    STAGE_AT,
    STAGES,
    copies_left,
    count_bits,
    push,
)


@inline
def _enter_block(stack: Ints, top: int, state: int, kept: int, cost: int, claims: int, colour: int) -> int:
    """The choice is the length of the run that joins the block."""
    top = push(stack, top, state, kept, cost, claims)
    for length in (2, 1):
        shift = colour * RUN_BITS + 3 * (length - 1)
        if state >> shift & 7:
            top = push(stack, top, state - (1 << shift), kept, cost, claims | length)
    return top


@inline
def _fill_block(work: Ints, stack: Ints, top: int, state: int, kept: int, cost: int, index: int, cell: int) -> int:
    """The choice is 1 for the tile that the group lacks, and 2 for a joker."""
    claims = stack[top, 3] & CLAIMS
    if state >> JOKERS_AT & 7 > (claims >> CLAIMS_AT) % 7:
        top = push(stack, top, state - (1 << JOKERS_AT), kept, cost, claims | 2)
    top = push(stack, top, state, kept, cost, claims)
    if copies_left(work, cell, kept) > 0:
        top = push(stack, top, state, kept | 1 << GROUP_TILES_AT + index, cost, claims | 1)
    return top


@inline
def _save_ones(work: Ints, stack: Ints, top: int, state: int, kept: int, cost: int, claims: int, colour: int) -> int:
    """The choice is how many. Each is worth 1 to an opening."""
    owed = state >> OWED_AT & 127
    for saved in range(min(work[HAVE, END + colour], copies_left(work, FIRST + colour, kept)), -1, -1):
        bits = (1 << saved) - 1 << HIGH_ONES_AT + 4 * colour
        top = push(stack, top, state - (min(owed, saved) << OWED_AT), kept | bits, cost, claims | saved)
    return top


@inline
def _lay_ones(stack: Ints, top: int, state: int, kept: int, cost: int, claims: int, colour: int) -> int:
    """Each run of two needs a 1, and each 1 a run of two or more. No joker need be that 1: it can lead the run."""
    runs, saved = state >> colour * RUN_BITS, count_bits(kept >> HIGH_ONES_AT + 4 * colour & 15)
    twos, longs = runs >> 3 & 7, runs >> 6 & 7
    if twos <= saved <= twos + longs:
        return push(stack, top, state & ~(511 << colour * RUN_BITS), kept, cost, claims | saved)
    return top


@loop
def play_house_stage(work: Ints, blocks: bytes, stack: Ints, top: int, state: int, kept: int, cost: int) -> int:
    """Push each way to make the choice that the state has come to, the most promising last."""
    stage, claims = work[STAGES, state >> STAGE_AT & 127], stack[top, 3] & CLAIMS
    which, state = -stage & 3, state + (1 << STAGE_AT)
    kind = stage + which
    if kind == SAVE_ONES:
        return _save_ones(work, stack, top, state, kept, cost, claims, which)
    if kind == LAY_ONES:
        return _lay_ones(stack, top, state, kept, cost, claims, which)
    first = int(blocks[2 * which])
    if kind == FILL_BLOCK:
        return _fill_block(work, stack, top, state, kept, cost, which, first)
    if kind == ENTER_BLOCK:
        return _enter_block(stack, top, state, kept, cost, claims, first & 3)
    return push(stack, top, state + (1 << (first & 3) * RUN_BITS + 6), kept, cost, claims)
