"""The states that were reached, and at what cost: a hash table with open addressing."""

import numpy as np

from chevalet.support.jit import Ints, inline, kernel

MOST_SLOTS = 1 << 21  # 48 MB.


@kernel
def grown(memo: Ints, used: Ints) -> tuple[Ints, Ints]:
    slots = len(memo) * (8 if len(memo) < 1 << 17 else 4)
    larger, marks = np.empty((slots, 3), np.int64), np.zeros(slots >> 6, np.int64)
    for slot in range(len(memo)):
        if used[slot >> 6] >> (slot & 63) & 1:
            is_news(larger, marks, memo[slot, 0], memo[slot, 1], memo[slot, 2])
    return larger, marks


@inline
def is_news(memo: Ints, used: Ints, state: int, kept: int, cost: int) -> bool:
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
