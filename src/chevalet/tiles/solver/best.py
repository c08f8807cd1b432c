"""The best play, and the tidiest of the best."""

from collections.abc import Callable
from functools import cache, partial
from itertools import chain

from chevalet.core.layout import count_untouched, keep_places
from chevalet.core.pieces import Pieces, Table, minus, piece_of
from chevalet.core.play import Goal, Play, require_goal
from chevalet.core.state import EMPTY_TABLE
from chevalet.support.errors import wrong_game
from chevalet.tiles.rules import JOKER, Position
from chevalet.tiles.solver.jokers import problems, tidy_problems
from chevalet.tiles.solver.opening import FreeOpening
from chevalet.tiles.solver.problem import (
    OUTPUT_BYTES,
    UNBOUNDED,
    Budget,
    Problem,
    Solution,
    load_kernel,
    meld_of,
    weight,
    without,
)
from chevalet.tiles.solver.search import solve, solve_any

# States that the search for tidiness may visit: a few tenths of a second. It counts work, so answers are repeatable.
TIDY_VISITS = 1_500_000


def best_play(position: Position, goal: Goal = "tiles", tidy: bool = False) -> Play | None:
    """Return a play that lays the most tiles (or sheds the most points), or None if nothing can be laid.

    With `tidy`, it is one that leaves the most melds untouched, each in its place. If that search runs out of its
    budget, the play is still the best for `goal` and its `proof` is `"tidy_unproven"`.
    Raises `MalformedInput` for an unknown goal, or a position of another game.
    """
    if not isinstance(position, Position):
        raise wrong_game(position, Position)
    if goal != "tiles":
        require_goal(goal)
    table, rules, by_points = position.table, position.rules, goal == "points"
    must, may = bytes(chain.from_iterable(table)), bytes(position.rack)
    if is_plain(position, must, may):
        # Most positions are one call to the kernel, where building a `Problem` would double the time.
        out = bytearray(OUTPUT_BYTES)
        size = load_kernel()(must, may, b"", by_points, 0, -1, 0, UNBOUNDED, out)[1]
        play = read_play(out[:size], table) if size else None
    elif position.opened or rules.opening_turn == "free":
        cases = partial(problems, position, by_points)
        play = _play(position, _best(position, cases, weight(may, by_points) - 1, 0, Budget()))
    else:
        opening = Problem(b"", may, by_points, opening=rules.opening, aside=table)
        return _play(position, solve(opening, weight(may, by_points) - 1, 0, Budget()))
    return _tidied(position, play, by_points) if tidy and play else play


def is_plain(position: Position, table: bytes, rack: bytes) -> bool:
    """Say whether the kernel alone knows all the rules that bear on a position."""
    jokers = table.count(JOKER)
    return position.opened and (not jokers or position.rules.jokers == "free") and jokers + rack.count(JOKER) < 3


def read_play(rows: bytearray, before: Table) -> Play:
    laid, _, *melds = bytes(rows).split(b"\0")
    return Play(Pieces(map(piece_of, laid)), Table(map(meld_of, melds)), before)


def _play(position: Position, solution: Solution | None) -> Play | None:
    if solution is None:
        return None
    after = Table(solution.melds)
    return Play(minus(after.pieces, position.table.pieces), after, position.table)


def _best(
    position: Position, cases: Callable[[Table], list[Problem]], max_loss: int, max_broken: int, budget: Budget
) -> Solution | None:
    """Solve the problems that `cases` gives for the melds of an opening, which an opened player needs none of."""
    if position.opened:
        return solve_any(cases(EMPTY_TABLE), max_loss, max_broken, budget)
    opening = FreeOpening(cases, max_loss, max_broken, budget)
    return opening.search(EMPTY_TABLE, position.rack, max(position.rules.opening, 1))


def _tidied(position: Position, play: Play, by_points: bool) -> Play:
    """Allow no meld to be broken, then one, then two, until a play as good as `play` appears."""
    table = position.table
    loss = weight(without(bytes(position.rack), play.laid), by_points)
    cases, budget = cache(partial(tidy_problems, position, by_points)), Budget(TIDY_VISITS)
    proven, most_broken = True, len(table) - play.untouched
    for broken in range(most_broken + 1):
        if found := _play(position, _best(position, cases, loss, broken, budget)):
            really_broken = len(table) - found.untouched
            proven, play = really_broken <= broken, found if really_broken <= most_broken else play
            break
        if budget.visits <= 0:
            proven, play = False, _fairly_tidy(position, play, by_points, loss)
            break
    return play._replace(after=keep_places(table, play.after), proof="exact" if proven else "tidy_unproven")


def _fairly_tidy(position: Position, play: Play, by_points: bool, loss: int) -> Play:
    """Keep melds one at a time, as long as the play stays as good."""
    kept: list[int] = []
    table, budget = position.table, Budget(TIDY_VISITS // 3)
    for index in range(len(table)):
        rest = Table([meld for other, meld in enumerate(table) if other != index and other not in kept])
        smaller = Position(rest, position.rack, position.opened, position.rules)
        if found := _best(smaller, partial(problems, smaller, by_points), loss, 0, budget):
            kept.append(index)
            after = Table([*(table[other] for other in kept), *found.melds])
            if count_untouched(table, after) >= play.untouched:
                play = Play(minus(after.pieces, table.pieces), after, table)
    return play
