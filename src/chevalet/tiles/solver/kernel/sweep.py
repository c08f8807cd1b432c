"""The search itself."""

from typing import Any

import numpy as np

from chevalet.support.jit import Ints, entry, loop, spend
from chevalet.tiles.solver.kernel.cells import play_cell
from chevalet.tiles.solver.kernel.house import play_house_stage
from chevalet.tiles.solver.kernel.layout import (
    AT_THE_FIRST,
    AT_THE_TIDIEST,
    BEST,
    BY_COUNT,
    CHILDREN,
    CLAIMS,
    END,
    ENTER_BLOCK,
    FIRST,
    HAVE,
    JOKER,
    JOKERS_AT,
    LOSS,
    NEED,
    OWED_AT,
    PATH,
    ROWS,
    SOON,
    STAGE_AT,
    STAGES,
    WIDTH,
    push,
)
from chevalet.tiles.solver.kernel.memo import MOST_SLOTS, grown, is_news
from chevalet.tiles.solver.kernel.prepare import count_worth, prepare
from chevalet.tiles.solver.kernel.write import write

CALL_WORK, VISIT_WORK = 1500, 16  # What each costs the interpreter.


@loop
def explore(
    work: Ints,
    blocks: bytes,
    stack: Ints,
    top: int,
    memo: Ints,
    used: Ints,
    joker_worth: int,
    limit: int,
    max_broken: int,
    visits: int,
    ending: int,
) -> tuple[int, int, int]:
    """Search on for at most `visits` states, leaving the cheapest path under `limit` in the BEST row.

    Return the height of the stack, the new limit (the cost of that path), and the visits left.
    """
    by_points = joker_worth != BY_COUNT
    while top and visits:
        top -= 1
        state, kept, cost = stack[top, 0], stack[top, 1], stack[top, 2]
        if cost >= limit or (ending == AT_THE_TIDIEST and cost % LOSS >= limit % LOSS):
            continue
        stage = state >> STAGE_AT & 127
        work[PATH, stage], claims = stack[top, 3] & ~CLAIMS, stack[top, 3] & CLAIMS
        cell = work[STAGES, stage]
        if cell == 0:
            jokers = state >> JOKERS_AT & 7
            cost += jokers * (joker_worth if by_points else 1) * LOSS
            if cost < limit and jokers <= work[HAVE, JOKER] - work[NEED, JOKER] and state >> OWED_AT & 127 == 0:
                limit = cost
                for step in range(stage + 1):
                    work[BEST, step] = work[PATH, step]
                if ending == AT_THE_FIRST:
                    top = 0
        elif (cell > 0 and cell & 1) or is_news(memo, used, state, kept, cost):
            visits -= 1  # Only every other cell is recorded: the few states seen twice cost less than the look-ups.
            spend(VISIT_WORK)
            if cell > 0:
                top = play_cell(work, stack, top, state, kept, cost, (cell >> 2 if by_points else 1) * LOSS, limit)
                continue
            if cell <= ENTER_BLOCK:
                top = play_house_stage(work, blocks, stack, top, state, kept, cost)
                continue
            if cost % LOSS < max_broken:
                top = push(stack, top, state + (1 << STAGE_AT), kept, cost + 1, claims)
            top = push(stack, top, state + (1 << STAGE_AT), kept | 1 << -cell - 1, cost, claims | 1)
    return top, limit, visits


@entry()
def sweep(
    must: bytes,
    may: bytes,
    keep: bytes,
    blocks: bytes,
    high_one: bool,
    joker_worth: int,
    opening: int,
    max_loss: int,
    max_broken: int,
    max_visits: int,
    ending: int,
    out: bytearray,
) -> tuple[int, int, int]:
    """Meld all of `must` and as much of `may` as can be, worth `opening` at least, keeping what it can of `keep`.

    `blocks` has the first and last cell of each run that may only grow, and twice the cell that such a group lacks.
    The loss is in points, unless `joker_worth` is `BY_COUNT`.
    A negative `max_loss` asks for anything better than laying nothing. Return the cost (-1 if no play is within the
    bounds), the bytes written to the zeroed `out`, and the states visited: at `max_visits`, the search was cut short.
    `max_visits` must be well under `MOST_SLOTS`. Its `ending` is at the best play, soon after it finds one, or at the
    first. `AT_THE_TIDIEST` says that no play loses under `max_loss`, so any path that breaks as many melds is dropped.
    """
    spend(CALL_WORK)
    work = np.zeros((ROWS, WIDTH), np.int64)
    for index in range(len(must)):
        work[HAVE, must[index]] += 1
        work[NEED, must[index]] += 1
    rack, by_points = 0, joker_worth != BY_COUNT
    for index in range(len(may)):
        work[HAVE, may[index]] += 1
        rack += 1 if not by_points else joker_worth if may[index] == JOKER else int(np.int64(may[index])) >> 2
    dead, stages = prepare(work, keep, blocks, high_one, by_points)
    if opening:
        count_worth(work)
    cost = limit = (rack - 1 if max_loss < 0 else max_loss) * LOSS + max_broken + 1
    stack = np.empty((CHILDREN * (END - FIRST), 4), np.int64)
    memo, used = np.empty((2048, 3), np.int64), np.zeros(32, np.int64)
    top = push(stack, 0, work[HAVE, JOKER] << JOKERS_AT | opening << OWED_AT, 0, dead * LOSS, 0)
    visits = 0
    while top and visits < max_visits and not (ending == SOON and cost < limit):
        if visits:
            memo, used = grown(memo, used)
        allowed = (max_visits if len(memo) == MOST_SLOTS else min(max_visits, len(memo) // 2)) - visits
        top, cost, left = explore(work, blocks, stack, top, memo, used, joker_worth, cost, max_broken, allowed, ending)
        visits += allowed - left
    return (cost, write(work, stages, may, blocks, out), visits) if cost < limit else (-1, 0, visits)


@entry(allowance=0)
def sweep_all(rows: Any, high_ones: Any, worths: Any, max_visits: int, width: int, out: Any) -> Ints:
    """Sweep many positions in one call: the array `rows` has each one's table and rack, closed by zeros.

    Each has `width` bytes of `out`. Return the bytes written for each, or -1 where the search was cut short.
    """
    sizes, none = np.zeros(len(out) // width, np.int64), rows[:0]
    start = 0
    for index in range(len(sizes)):
        middle = start
        while rows[middle]:
            middle += 1
        end = middle + 1
        while rows[end]:
            end += 1
        must, may, own = rows[start:middle], rows[middle + 1 : end], out[index * width : (index + 1) * width]
        _, size, visits = sweep(must, may, none, none, high_ones[index], worths[index], 0, -1, 0, max_visits, 0, own)
        sizes[index] = size if visits < max_visits else -1
        start = end + 1
    return sizes
