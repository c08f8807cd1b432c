"""The dynamic program. docs/solver.md explains it with a worked example.

A *cell* is a tile's code, `4 * number + colour`. The sweep visits the cells in order and chooses, in each, how
many copies go into runs and how many into groups; a joker is one more copy of the cell that it stands for. States
are explored depth first, and dropped when they were reached as cheaply before.
"""

from typing import Any

import numpy as np

from chevalet.support.jit import Ints, inline, kernel, loop

FIRST, END, JOKER = 4, 56, 64
JOKER_PENALTY = 30
NEVER = 1 << 20

# The fields of a state, from the lowest bit.
RUN_BITS = 9  # For each colour, three counts of 3 bits: open runs of length 1, of length 2, of 3 or more.
RUNS = (1 << 4 * RUN_BITS) - 1
JOKERS_AT = 36  # 3 bits: jokers still to place.
TOTAL_AT = 39  # 5 bits: copies of this number set aside for groups.
LARGEST_AT = 44  # 3 bits: the most of those in one colour.
OWED_AT = 47  # 7 bits: points that the opening still lacks.
STAGE_AT = 54  # 7 bits: the next decision.

# A cost is `loss * LOSS + broken`: what stays on the rack, then the table melds that are not kept.
LOSS = 64

# A choice is the copies put in runs (3 bits), in groups (3 bits) and the jokers among them (3 bits). With it travel
# the claims: for each colour, 3 bits for the jokers that its short runs will need. Their sum is `claims % 7`.
CLAIMS_AT = 9
CLAIMS = 4095 << CLAIMS_AT

# The rows of the work array.
HAVE, NEED, HOLES, COVERS, ALIVE, STAGES, PATH, BEST, FACES, STRANDED = range(10)
WIDTH = 132
CHILDREN = 64


@inline
def _ones(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


@inline
def _left(work: Ints, cell: int, kept: int) -> int:
    """Copies of a cell outside the melds that are kept."""
    return int(work[HAVE, cell & 127] - (_ones(kept & work[COVERS, cell & 127]) if kept else 0))


@inline
def _usable(work: Ints, cell: int, jokers: int) -> int:
    """A bound on the copies of a cell that melds can hold, with so many jokers."""
    one, two, three = work[HAVE, cell ^ 1], work[HAVE, cell ^ 2], work[HAVE, cell ^ 3]
    others = one + two + three
    groups = min(others >> 1, others - max(one, two, three))
    below, above = work[HAVE, cell - 4], work[HAVE, cell + 4]
    two_below, two_above = work[HAVE, max(0, cell - 8)], work[HAVE, cell + 8]
    ending, starting = min(below, two_below), min(above, two_above)
    runs = ending + starting + min(below - ending, above - starting)
    # A joker makes one more meld, but with no neighbour at all it takes two.
    helped = jokers if others + below + above + two_below + two_above else jokers >> 1
    return int(min(work[HAVE, cell], groups + runs + helped))


@inline
def _loss(work: Ints, cell: int, usable: int, by_points: bool) -> int:
    return NEVER if usable < work[NEED, cell] else int(work[HAVE, cell] - usable) * (cell >> 2 if by_points else 1)


@loop
def _prepare(work: Ints, keep: bytes, by_points: bool) -> tuple[int, int]:
    """Drop the copies that no meld can hold, and fill the look-ahead rows. Return their loss and the stage count."""
    jokers, dead = work[HAVE, JOKER], 0
    for cell in range(FIRST, END):
        if work[HAVE, cell]:
            usable = _usable(work, cell, jokers)
            dead += _loss(work, cell, usable, by_points)
            work[HAVE, cell] = usable
    for cell in range(END - 1, FIRST - 1, -1):
        work[HOLES, cell] = work[HOLES, cell + 4] + (work[HAVE, cell] == 0)
        # STRANDED[2 * cell + jokers]: the loss, from `cell` up, that so few jokers cannot avoid.
        for left in range(min(2, jokers)):
            loss = _loss(work, cell, _usable(work, cell, left), by_points) if work[HAVE, cell] else 0
            work[STRANDED, 2 * cell + left] = work[STRANDED, 2 * cell + 2 + left] + loss
    for cell in range(END, END + 8):
        work[HAVE, cell] = -NEVER

    # A stage is a cell, or (as a negative number) the choice to keep a meld, just before its first cell.
    # `keep` lists the melds by their first cell, each in ascending order and closed by a zero.
    stages, at, meld = 0, 0, 0
    for cell in range(FIRST, END):
        while at < len(keep) and keep[at] == cell:
            while keep[at]:
                work[COVERS, keep[at]] |= 1 << meld
                at += 1
            at += 1
            meld += 1
            work[STAGES, stages] = -meld
            stages += 1
        work[STAGES, stages] = cell
        stages += 1
    for cell in range(END - 1, FIRST - 1, -1):
        work[ALIVE, cell] = work[ALIVE, cell + 1] | work[COVERS, cell]
    return dead, stages


@kernel
def _grown(memo: Ints, used: Ints) -> tuple[Ints, Ints]:
    larger, marks = np.empty((8 * len(memo), 3), np.int64), np.zeros(8 * len(used), np.int64)
    for slot in range(len(memo)):
        if used[slot >> 6] >> (slot & 63) & 1:
            _is_news(larger, marks, memo[slot, 0], memo[slot, 1], memo[slot, 2])
    return larger, marks


@inline
def _is_news(memo: Ints, used: Ints, state: int, kept: int, cost: int) -> bool:
    """Record a visit, and say whether the state had not been reached as cheaply before."""
    mixed = (state + kept * 0x2545F4914F6CDD1D) * 0x1E3779B97F4A7C15
    slot = ((mixed ^ mixed >> 31) * 0x1E3779B97F4A7C15 >> 36) & (len(memo) - 1)
    while used[slot >> 6] >> (slot & 63) & 1:
        if memo[slot, 0] == state and memo[slot, 1] == kept:
            if memo[slot, 2] <= cost:
                return False
            break
        slot = (slot + 1) & (len(memo) - 1)
    used[slot >> 6] |= 1 << (slot & 63)
    memo[slot, 0], memo[slot, 1], memo[slot, 2] = state, kept, cost
    return True


@inline
def _push(stack: Ints, top: int, state: int, kept: int, cost: int, choice: int) -> int:
    stack[top, 0], stack[top, 1], stack[top, 2], stack[top, 3] = state, kept, cost, choice
    return top + 1


@inline
def _group_room(work: Ints, cell: int, state: int, kept: int, largest: int) -> int:
    """The most copies that the later colours of this number can add to `largest` groups."""
    room = 0
    for other in range(cell + 1, (cell | 3) + 1):
        runs = state >> (other & 3) * RUN_BITS
        room += max(0, min(largest, _left(work, other, kept) - (runs & 7) - (runs >> 3 & 7)))
    return room


@inline
def _branch(work: Ints, stack: Ints, top: int, state: int, kept: int, cost: int, weight: int, limit: int) -> int:
    """Push each way to play one cell for a cost under `limit`, the most promising last."""
    stage = state >> STAGE_AT & 127
    cell = work[STAGES, stage] & 63
    number, shift = cell >> 2, (cell & 3) * RUN_BITS
    ones, twos, longs = state >> shift & 7, state >> shift + 3 & 7, state >> shift + 6 & 7
    jokers, owed = state >> JOKERS_AT & 7, state >> OWED_AT & 127
    total, largest = state >> TOTAL_AT & 31, state >> LARGEST_AT & 7
    have = _left(work, cell, kept)
    if have < 0:
        return top
    spare = min(have, work[HAVE, cell] - work[NEED, cell])
    next_have, later_have = _left(work, cell + 4, kept), _left(work, cell + 8, kept)
    others = state & RUNS & ~(511 << shift) | stage + 1 << STAGE_AT
    still_kept = kept & work[ALIVE, cell + 1]
    claims = stack[top, 3] & CLAIMS & ~(7 << CLAIMS_AT + 3 * (cell & 3))
    unclaimed = jokers - (claims >> CLAIMS_AT) % 7

    for unused in range(spare, -1, -1):
        # A joker beside an unused tile only pays when all melds are groups of four, which cannot take it.
        for placed in range(unclaimed if unused == 0 or state & RUNS == 0 else 0, -1, -1):
            left, free, copies = jokers - placed, unclaimed - placed, have - unused + placed
            new_cost = cost + unused * weight
            # The jokers placed so far reach two numbers ahead, which is eight cells.
            if new_cost + (work[STRANDED, 2 * (cell + 9) + left] * LOSS if left < 2 else 0) >= limit:
                continue
            for in_runs in range(ones + twos, 1 if unused and placed else copies + 1):
                grouped = copies - in_runs
                extended = min(longs, in_runs - ones - twos)
                started = in_runs - ones - twos - extended
                short = (max(0, started + ones - next_have) if started + ones else 0) + (
                    max(0, started - later_have) if started else 0
                )
                # A joker that starts a run could end it instead, unless the run reaches 13.
                if short > free or (started and placed and work[HOLES, cell + 4] > free):
                    break
                new_total, new_largest = total + grouped, max(largest, grouped)
                if cell & 3 == 3:
                    if 3 * new_largest > new_total:
                        continue
                    new_total = new_largest = 0
                elif new_largest and (
                    3 * new_largest > new_total + free - short + _group_room(work, cell, state, kept, new_largest)
                ):
                    continue
                # Long runs that the next cell cannot feed are closed now, so that more states are equal.
                open_longs = max(0, min(twos + extended, next_have + free - started - ones))
                child = (
                    others
                    | (started | ones << 3 | open_longs << 6) << shift
                    | left << JOKERS_AT
                    | new_total << TOTAL_AT
                    | new_largest << LARGEST_AT
                    | max(0, owed - copies * number) << OWED_AT
                )
                choice = in_runs | grouped << 3 | placed << 6 | claims | short << CLAIMS_AT + 3 * (cell & 3)
                top = _push(stack, top, child, still_kept, new_cost, choice)
    return top


@loop
def _explore(
    work: Ints, stack: Ints, top: int, memo: Ints, used: Ints, by_points: bool, limit: int, max_broken: int, visits: int
) -> tuple[int, int, int]:
    """Search on for at most `visits` states, leaving the cheapest path under `limit` in the BEST row.

    Return the height of the stack, the new limit (the cost of that path), and the visits left.
    """
    while top and visits:
        top -= 1
        state, kept, cost = stack[top, 0], stack[top, 1], stack[top, 2]
        if cost >= limit:
            continue
        stage = state >> STAGE_AT & 127
        work[PATH, stage], claims = stack[top, 3] & ~CLAIMS, stack[top, 3] & CLAIMS
        cell = work[STAGES, stage]
        if cell == 0:
            jokers = state >> JOKERS_AT & 7
            cost += jokers * (JOKER_PENALTY if by_points else 1) * LOSS
            if cost < limit and jokers <= work[HAVE, JOKER] - work[NEED, JOKER] and state >> OWED_AT & 127 == 0:
                limit = cost
                for step in range(stage + 1):
                    work[BEST, step] = work[PATH, step]
        elif (cell > 0 and cell & 1) or _is_news(memo, used, state, kept, cost):
            visits -= 1  # Only every other cell is recorded: the few states seen twice cost less than the look-ups.
            if cell > 0:
                top = _branch(work, stack, top, state, kept, cost, (cell >> 2 if by_points else 1) * LOSS, limit)
                continue
            if cost % LOSS < max_broken:
                top = _push(stack, top, state + (1 << STAGE_AT), kept, cost + 1, claims)
            top = _push(stack, top, state + (1 << STAGE_AT), kept | 1 << -cell - 1, cost, claims | 1)
    return top, limit, visits


@inline
def _emit(out: bytearray, at: int, cell: int, work: Ints) -> int:
    """Write one copy of a cell: a joker while the cell has jokers to give."""
    out[at] = JOKER if work[FACES, cell] else cell
    work[FACES, cell] = max(0, work[FACES, cell] - 1)
    return at + 1


@loop
def _write(work: Ints, stages: int, may: bytes, out: bytearray) -> int:
    """Turn the best path into rows, each closed by a zero: the laid tiles, the kept melds' numbers, then melds."""
    work[HAVE, JOKER] = -work[NEED, JOKER]
    for stage in range(stages):
        cell, choice = work[STAGES, stage], work[BEST, stage + 1]
        if cell > 0:
            work[PATH, cell], work[FACES, cell] = choice, choice >> 6
            work[HAVE, cell] = (choice & 7) + (choice >> 3 & 7) - (choice >> 6) - work[NEED, cell]
            work[HAVE, JOKER] += choice >> 6
    for stage in range(stages):
        if work[STAGES, stage] < 0 and work[BEST, stage + 1]:
            for cell in range(FIRST, END):
                work[HAVE, cell] += work[COVERS, cell] >> -work[STAGES, stage] - 1 & 1
    at = 0
    for index in range(len(may)):
        if work[HAVE, may[index]] > 0:
            work[HAVE, may[index]] -= 1
            out[at] = may[index]
            at += 1
    at += 1
    for stage in range(stages):
        if work[STAGES, stage] < 0 and work[BEST, stage + 1]:
            out[at] = -work[STAGES, stage]
            at += 1
    at += 1

    for colour in range(4):
        # The open runs are a queue of their first cells: the oldest are the longest, so they close first.
        head = tail = 0
        for cell in range(FIRST + colour, END + 4, 4):
            in_runs = work[PATH, cell] & 7 if cell < END else 0
            while tail - head > in_runs:
                for member in range(work[HOLES, head], cell, 4):
                    at = _emit(out, at, member, work)
                at += 1
                head += 1
            while tail - head < in_runs:
                work[HOLES, tail] = cell
                tail += 1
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
    return at - 1


@kernel
def sweep(
    must: bytes,
    may: bytes,
    keep: bytes,
    by_points: bool,
    opening: int,
    max_loss: int,
    max_broken: int,
    max_visits: int,
    out: bytearray,
) -> tuple[int, int, int]:
    """Meld all of `must` and as much of `may` as can be, worth `opening` at least, keeping what it can of `keep`.

    A negative `max_loss` asks for anything better than laying nothing. Return the cost (-1 if no play is within the
    bounds), the bytes written to the zeroed `out`, and the states visited: at `max_visits`, the search was cut short.
    """
    work = np.zeros((10, WIDTH), np.int64)
    for index in range(len(must)):
        work[HAVE, must[index]] += 1
        work[NEED, must[index]] += 1
    rack = 0
    for index in range(len(may)):
        work[HAVE, may[index]] += 1
        rack += 1 if not by_points else JOKER_PENALTY if may[index] == JOKER else may[index] >> 2
    dead, stages = _prepare(work, keep, by_points)
    cost = limit = (rack - 1 if max_loss < 0 else max_loss) * LOSS + max_broken + 1
    stack = np.empty((CHILDREN * (END - FIRST), 4), np.int64)
    memo, used = np.empty((2048, 3), np.int64), np.zeros(32, np.int64)
    top = _push(stack, 0, work[HAVE, JOKER] << JOKERS_AT | opening << OWED_AT, 0, dead * LOSS, 0)
    visits = 0
    while top and visits < max_visits:
        if visits:
            memo, used = _grown(memo, used)
        allowed = min(max_visits, len(memo) // 2) - visits
        top, cost, left = _explore(work, stack, top, memo, used, by_points, cost, max_broken, allowed)
        visits += allowed - left
    return (cost, _write(work, stages, may, out), visits) if cost < limit else (-1, 0, visits)


@kernel
def sweep_all(rows: Any, by_points: bool, width: int, out: Any) -> Ints:
    """Sweep many positions in one call: the array `rows` has each one's table and rack, closed by zeros.

    Each has `width` bytes of `out`. Return the bytes written for each.
    """
    sizes = np.zeros(len(out) // width, np.int64)
    start = 0
    for index in range(len(sizes)):
        middle = start
        while rows[middle]:
            middle += 1
        end = middle + 1
        while rows[end]:
            end += 1
        own = out[index * width : (index + 1) * width]
        sizes[index] = sweep(rows[start:middle], rows[middle + 1 : end], rows[:0], by_points, 0, -1, 0, 1 << 40, own)[1]
        start = end + 1
    return sizes
