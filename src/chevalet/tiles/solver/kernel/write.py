"""The best path, turned into rows of tiles that are each closed by a zero."""

from chevalet.support.jit import Ints, inline, loop
from chevalet.tiles.solver.kernel.layout import (
    ALIVE,
    BEST,
    BLOCK_MARK,
    COVERS,
    END,
    ENTER_BLOCK,
    FACES,
    FILL_BLOCK,
    FIRST,
    HAVE,
    HOLES,
    JOKER,
    LAY_ONES,
    NEED,
    PATH,
    STAGES,
    STRANDED,
)

# The search is over, so its look-ahead rows are free. These two are the queue of a colour's open runs, oldest first:
# each one's first cell, and the block in it, counted from 1.
RUN_FIRST, RUN_BLOCK = HOLES, ALIVE
# And this one has the choice made at each stage of the house rules, at the stage's number without its sign.
HOUSE = STRANDED


@inline
def _emit(out: bytearray, at: int, cell: int, work: Ints) -> int:
    """Write one copy of a cell: a joker while the cell has jokers to give."""
    out[at] = JOKER if work[FACES, cell] else cell
    work[FACES, cell] = max(0, work[FACES, cell] - 1)
    return at + 1


@inline
def read_path(work: Ints, stages: int, blocks: bytes) -> None:
    """Leave each cell's choice in PATH and its jokers in FACES, and in HAVE the copies that come from the rack."""
    work[HAVE, JOKER] = -work[NEED, JOKER]
    for cell in range(FIRST, END + 8):
        work[PATH, cell] = 0
    for stage in range(stages):
        cell, choice = work[STAGES, stage], work[BEST, stage + 1]
        if cell > 0:
            work[PATH, cell], work[FACES, cell] = choice, choice >> 6
            work[HAVE, cell] = (choice & 7) + (choice >> 3 & 7) - (choice >> 6) - work[NEED, cell]
            work[HAVE, JOKER] += choice >> 6
    for stage in range(stages):
        kind, choice = work[STAGES, stage], work[BEST, stage + 1]
        if kind <= ENTER_BLOCK:
            work[HOUSE, -kind], which = choice, -kind & 3
            if kind + which == LAY_ONES:
                work[PATH, END + which] = choice
                work[HAVE, FIRST + which] += choice
            elif kind + which == FILL_BLOCK and choice:
                work[HAVE, int(blocks[2 * which]) if choice == 1 else JOKER] += 1
        elif kind < 0 and choice:
            for cell in range(FIRST, END):
                work[HAVE, cell] += work[COVERS, cell] >> -kind - 1 & 1


@inline
def _write_run(work: Ints, blocks: bytes, out: bytearray, at: int, first: int, end: int, block: int) -> int:
    block_first, block_last = (int(blocks[2 * block - 2]), int(blocks[2 * block - 1])) if block else (0, 0)
    # A run from 1 to 1 would hold a tile twice, so three tiles are cut from an end where there is no block.
    cut = 0 if end - first <= 4 * 13 else first + 12 if block_first >= first + 12 else end - 12
    for cell in range(first, end, 4):
        if cell == cut:
            at += 1
        if cell == block_first:
            out[at] = BLOCK_MARK + block - 1
            at += 1
        elif cell >= END and cell > block_last:
            out[at] = FIRST + (cell & 3)
            at += 1
        elif not block_first <= cell <= block_last:
            at = _emit(out, at, cell, work)
    return at + 1


@inline
def _pass_blocks(work: Ints, blocks: bytes, cell: int, head: int, tail: int) -> tuple[int, int]:
    """Take out of the queue the runs that join a block at `cell`, and put at its head those that come out of one."""
    for index in range(len(blocks) >> 1):
        first, last = int(blocks[2 * index]), int(blocks[2 * index + 1])
        start = first - 4 * work[HOUSE, index - ENTER_BLOCK]
        if first != last and cell == first and start != first:
            place = tail - 1
            while work[RUN_FIRST, place] != start:
                place -= 1
            tail -= 1
            for later in range(place, tail):
                work[RUN_FIRST, later] = work[RUN_FIRST, later + 1]
        elif first != last and cell == last + 4:
            head -= 1
            work[RUN_FIRST, head], work[RUN_BLOCK, head] = start, index + 1
    return head, tail


@inline
def _write_runs(work: Ints, blocks: bytes, out: bytearray, at: int, colour: int) -> int:
    head = tail = len(blocks)
    for cell in range(FIRST + colour, END + 8, 4):
        head, tail = _pass_blocks(work, blocks, cell, head, tail)
        in_runs = work[PATH, cell] & 7
        while tail - head > in_runs:  # The oldest runs are the longest, so they close first.
            at = _write_run(work, blocks, out, at, work[RUN_FIRST, head], cell, work[RUN_BLOCK, head])
            head += 1
        while tail - head < in_runs:
            work[RUN_FIRST, tail], work[RUN_BLOCK, tail] = cell, 0
            tail += 1
    return at


@inline
def _write_groups(work: Ints, blocks: bytes, out: bytearray, at: int) -> int:
    for first in range(FIRST, END, 4):
        groups = 0
        for cell in range(first, first + 4):
            groups = max(groups, work[PATH, cell] >> 3 & 7)
        for group in range(groups):
            # Dealing the copies round the groups gives each three or four, and no colour twice.
            dealt = 0
            for cell in range(first, first + 4):
                copies = work[PATH, cell] >> 3 & 7
                if (group - dealt) % groups < copies:
                    at = _emit(out, at, cell, work)
                dealt += copies
            at += 1
    for index in range(len(blocks) >> 1):
        if blocks[2 * index] == blocks[2 * index + 1]:
            choice = work[HOUSE, index - FILL_BLOCK]
            out[at] = BLOCK_MARK + index
            if choice:
                at += 1
                out[at] = int(blocks[2 * index]) if choice == 1 else JOKER
            at += 2
    return at


@loop
def write(work: Ints, stages: int, may: bytes, blocks: bytes, out: bytearray) -> int:
    """Write the laid tiles, the numbers of the melds that are kept, and then the other melds. Return the size."""
    read_path(work, stages, blocks)
    at = 0
    for index in range(len(may)):
        if work[HAVE, may[index]] > 0:
            work[HAVE, may[index]] -= 1
            out[at] = may[index]
            at += 1
    at += 1
    for stage in range(stages):
        if ENTER_BLOCK < work[STAGES, stage] < 0 and work[BEST, stage + 1]:
            out[at] = -work[STAGES, stage]
            at += 1
    at += 1
    for colour in range(4):
        at = _write_runs(work, blocks, out, at, colour)
    return _write_groups(work, blocks, out, at) - 1
