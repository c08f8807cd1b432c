"""The ways to play one cell."""

from chevalet.support.jit import Ints, inline
from chevalet.tiles.solver.kernel.layout import (
    ALIVE,
    BLOCKED,
    CLAIMS,
    CLAIMS_AT,
    HAVE,
    HOLES,
    JOKER,
    JOKERS_AT,
    LARGEST_AT,
    LOSS,
    NEED,
    OWED_AT,
    RUN_BITS,
    RUNS,
    STAGE_AT,
    STAGES,
    STRANDED,
    TOTAL_AT,
    WORTH,
    copies_left,
    push,
)


@inline
def _group_room(work: Ints, cell: int, state: int, kept: int, largest: int) -> int:
    """The most copies that the later colours of this number can add to `largest` groups."""
    room = 0
    for other in range(cell + 1, (cell | 3) + 1):
        runs = state >> (other & 3) * RUN_BITS
        room += max(
            0, min(largest, copies_left(work, other, kept) + work[BLOCKED, other] - (runs & 7) - (runs >> 3 & 7))
        )
    return room


@inline
def play_cell(work: Ints, stack: Ints, top: int, state: int, kept: int, cost: int, weight: int, limit: int) -> int:
    """Push each way to play one cell for a cost under `limit`, the most promising last."""
    stage = state >> STAGE_AT & 127
    cell = work[STAGES, stage] & 63
    number, shift = cell >> 2, (cell & 3) * RUN_BITS
    ones, twos, longs = state >> shift & 7, state >> shift + 3 & 7, state >> shift + 6 & 7
    jokers, owed = state >> JOKERS_AT & 7, state >> OWED_AT & 127
    total, largest = state >> TOTAL_AT & 31, state >> LARGEST_AT & 7
    have = copies_left(work, cell, kept)
    if have < 0:
        return top
    spare = min(have, work[HAVE, cell] - work[NEED, cell])
    next_have = copies_left(work, cell + 4, kept) + work[BLOCKED, cell + 4]
    later_have = copies_left(work, cell + 8, kept) + work[BLOCKED, cell + 8]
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
            if owed and owed > copies * number + work[WORTH, cell] + left * work[WORTH, JOKER]:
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
                top = push(stack, top, child, still_kept, new_cost, choice)
    return top
