"""What is worked out before the search: the tiles that cannot be melded, the look-ahead, and the stages."""

from chevalet.support.jit import Ints, inline, loop
from chevalet.tiles.solver.kernel.layout import (
    ALIVE,
    BLOCKED,
    COVERS,
    END,
    ENTER_BLOCK,
    FILL_BLOCK,
    FIRST,
    GROUP_TILES_AT,
    HAVE,
    HIGH_ONES_AT,
    HOLES,
    JOKER,
    LAY_ONES,
    LEAVE_BLOCK,
    NEAR,
    NEED,
    NEVER,
    SAVE_ONES,
    STAGES,
    STRANDED,
    WORTH,
)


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
    return int(min(work[HAVE, cell], groups + runs + helped + work[NEAR, cell]))


@inline
def _loss(work: Ints, cell: int, usable: int, by_points: bool) -> int:
    return NEVER if usable < work[NEED, cell] else int(work[HAVE, cell] - usable) * (cell >> 2 if by_points else 1)


@inline
def _mark_blocks(work: Ints, blocks: bytes) -> None:
    for index in range(len(blocks) >> 1):
        first, last = int(blocks[2 * index]), int(blocks[2 * index + 1])
        if first == last:
            work[NEAR, first] += 1
            work[COVERS, first] |= 1 << GROUP_TILES_AT + index
            continue
        for cell in range(first, last + 1, 4):
            work[BLOCKED, cell] += 1
        for cell in (first - 8, first - 4, last + 4, last + 8):
            work[NEAR, max(0, cell)] += 1


@inline
def _mark_high_ones(work: Ints) -> None:
    """Let each colour's 1s be seen above its 13s, if a run could reach them there."""
    jokers = work[HAVE, JOKER]
    for colour in range(4):
        twelves, thirteens = work[HAVE, END - 8 + colour], work[HAVE, END - 4 + colour]
        runs = min(twelves, thirteens) + (jokers if twelves + thirteens else jokers >> 1) + work[NEAR, END + colour]
        work[HAVE, END + colour] = min(4, work[HAVE, FIRST + colour], runs)
        work[NEAR, FIRST + colour] += work[HAVE, END + colour]
        if work[HAVE, END + colour]:
            work[COVERS, FIRST + colour] |= 15 << HIGH_ONES_AT + 4 * colour
            work[ALIVE, END] |= 15 << HIGH_ONES_AT + 4 * colour


@loop
def count_worth(work: Ints) -> None:
    """Fill WORTH with the most that the tiles after each cell can add to an opening, and that one joker can."""
    for cell in range(FIRST, END + 4):  # A 1 that may follow a 13 lets jokers stand just under it.
        if work[HAVE, cell] > 0:
            work[WORTH, JOKER] = min(13, (cell >> 2) + work[HAVE, JOKER])
    for cell in range(END - 1, FIRST, -1):
        work[WORTH, cell - 1] = work[WORTH, cell] + work[HAVE, cell] * (cell >> 2)


@inline
def _add_stage(work: Ints, stages: int, stage: int) -> int:
    work[STAGES, stages] = stage
    return stages + 1


@inline
def _has_choice(work: Ints, cell: int) -> bool:
    """Say whether a cell needs a stage when no joker can fill it.

    That of a number's last colour closes its groups. An empty one is where a meld that lacks its tile fails to be kept.
    """
    others = work[HAVE, cell - 3] + work[HAVE, cell - 2] + work[HAVE, cell - 1] if cell & 3 == 3 else 0
    return bool(work[HAVE, cell] + others or work[COVERS, cell])


@inline
def _add_house_stages(work: Ints, stages: int, blocks: bytes, cell: int) -> int:
    """Add the choices that house rules bring just before a cell, or before the place of a 1 that follows a 13."""
    for index in range(len(blocks) >> 1):
        first, last = int(blocks[2 * index]), int(blocks[2 * index + 1])
        if cell == first:
            stages = _add_stage(work, stages, (FILL_BLOCK if first == last else ENTER_BLOCK) - index)
        elif cell == last + 4 and first != last:
            stages = _add_stage(work, stages, LEAVE_BLOCK - index)
    if not FIRST + 4 <= cell < END and work[HAVE, END + (cell & 3)] > 0:
        stages = _add_stage(work, stages, (SAVE_ONES if cell < END else LAY_ONES) - (cell & 3))
    return stages


@loop
def prepare(work: Ints, keep: bytes, blocks: bytes, high_one: bool, by_points: bool) -> tuple[int, int]:
    """Drop the copies that no meld can hold, and fill the look-ahead rows. Return their loss and the stage count."""
    _mark_blocks(work, blocks)
    if high_one:
        _mark_high_ones(work)
    jokers, dead = work[HAVE, JOKER], 0
    for cell in range(FIRST, END):
        if work[HAVE, cell]:
            usable = _usable(work, cell, jokers)
            dead += _loss(work, cell, usable, by_points)
            work[HAVE, cell] = usable
    for cell in range(END - 1, FIRST - 1, -1):
        work[HOLES, cell] = work[HOLES, cell + 4] + (work[HAVE, cell] + work[BLOCKED, cell] == 0)
        # STRANDED[2 * cell + jokers]: the loss, from `cell` up, that so few jokers cannot avoid.
        for left in range(min(2, jokers)):
            loss = _loss(work, cell, _usable(work, cell, left), by_points) if work[HAVE, cell] else 0
            work[STRANDED, 2 * cell + left] = work[STRANDED, 2 * cell + 2 + left] + loss
    for cell in range(END, END + 8):
        work[HAVE, cell] = work[HAVE, cell] or -NEVER

    # The choice to keep a meld comes just before its first cell. `keep` lists the melds by that cell, each in
    # ascending order and closed by a zero.
    stages, at, meld = 0, 0, 0
    for cell in range(FIRST, END + 4):
        while at < len(keep) and keep[at] == cell:
            while keep[at]:
                work[COVERS, keep[at]] |= 1 << meld
                at += 1
            at += 1
            meld += 1
            stages = _add_stage(work, stages, -meld)
        if high_one or len(blocks):
            stages = _add_house_stages(work, stages, blocks, cell)
        if cell < END and (jokers or len(blocks) or _has_choice(work, cell)):
            stages = _add_stage(work, stages, cell)
    for cell in range(END - 1, FIRST - 1, -1):
        work[ALIVE, cell] = work[ALIVE, cell + 1] | work[COVERS, cell]
    return dead, stages
