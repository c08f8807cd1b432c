"""How the kernel packs its states, and what the rows of its work array hold."""

from chevalet.support.jit import Ints, inline

FIRST, END, JOKER = 4, 56, 64
BY_COUNT = -1  # In place of a joker's worth: each tile that is laid counts for one, and not for its points.
NEVER = 1 << 20
AT_THE_BEST, SOON, AT_THE_FIRST, AT_THE_TIDIEST = range(4)  # When the search ends.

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

# Beside a state goes `kept`, with a bit for each table meld that is kept whole. Under house rules its high bits are
# single tiles that are set aside: one for each block that is a group, then four for each colour's 1s that follow a 13.
GROUP_TILES_AT, HIGH_ONES_AT = 43, 47

# A stage is a cell, or -1 less the index of a meld that may be kept, or one of these less a block's index or a colour.
ENTER_BLOCK, LEAVE_BLOCK, FILL_BLOCK, SAVE_ONES, LAY_ONES = -64, -68, -72, -76, -80
BLOCK_MARK = 100  # In the output, this plus its index stands for a block.

# The rows of the work array. BLOCKED counts the blocks over a cell, and NEAR the melds that house rules may offer it.
HAVE, NEED, HOLES, COVERS, ALIVE, STAGES, PATH, BEST, FACES, STRANDED, BLOCKED, NEAR, WORTH = range(13)
ROWS = 13
WIDTH = 132
CHILDREN = 64


@inline
def count_bits(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


@inline
def copies_left(work: Ints, cell: int, kept: int) -> int:
    """Copies of a cell outside the melds that are kept."""
    return int(work[HAVE, cell & 127] - (count_bits(kept & work[COVERS, cell & 127]) if kept else 0))


@inline
def push(stack: Ints, top: int, state: int, kept: int, cost: int, choice: int) -> int:
    stack[top, 0], stack[top, 1], stack[top, 2], stack[top, 3] = state, kept, cost, choice
    return top + 1
