"""Many positions at once, on all cores."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain

from chevalet.core.play import Goal, Play, require_goal
from chevalet.support.errors import wrong_game
from chevalet.tiles.rules import Position
from chevalet.tiles.solver.best import MOST_VISITS, best_play, is_plain, joker_worth_for, read_play
from chevalet.tiles.solver.problem import OUTPUT_BYTES

CHUNK = 256


def best_plays(
    positions: Iterable[Position], goal: Goal = "tiles", tidy: bool = False, workers: int | None = None
) -> list[Play | None]:
    """Return `best_play` of each position, in order, from `workers` threads (by default, one for each core)."""
    from loky import cpu_count

    require_goal(goal)
    listed = list(positions)
    for position in listed:
        if not isinstance(position, Position):
            raise wrong_game(position, Position)
    chunks = [listed[start : start + CHUNK] for start in range(0, len(listed), CHUNK)]
    with ThreadPoolExecutor(workers or cpu_count()) as pool:
        return list(chain.from_iterable(pool.map(partial(_solve, goal=goal, tidy=tidy), chunks)))


def _solve(positions: Sequence[Position], goal: Goal, tidy: bool) -> list[Play | None]:
    """Send a chunk's plain positions to the kernel together: threads that swap the GIL at each would gain nothing."""
    import numpy as np

    from chevalet.tiles.solver.kernel import sweep_all

    rows = [(bytes(chain.from_iterable(position.table)), bytes(position.rack)) for position in positions]
    plain = [index for index, row in enumerate(rows) if not tidy and is_plain(positions[index], *row)]
    high_ones = np.array([positions[index].rules.high_one for index in plain], np.bool_)
    worths = np.array([joker_worth_for(positions[index], goal) for index in plain], np.int64)
    out = bytearray(OUTPUT_BYTES * len(plain))
    packed = np.frombuffer(b"".join([b"%s\0%s\0" % rows[index] for index in plain]), np.uint8)
    sizes = sweep_all(packed, high_ones, worths, MOST_VISITS, OUTPUT_BYTES, np.frombuffer(out, np.uint8))
    plays = {
        index: read_play(out[start : start + size], positions[index].table) if size else None
        for index, start, size in zip(plain, range(0, len(out), OUTPUT_BYTES), sizes.tolist(), strict=True)
        if size > 0 or (size == 0 and positions[index].rules.joker_penalty)
    }
    return [plays[index] if index in plays else best_play(it, goal, tidy) for index, it in enumerate(positions)]
