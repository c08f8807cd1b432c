"""The best play, and the tidiest of the best."""

from functools import cache, partial
from itertools import chain

from chevalet.core.layout import count_untouched, keep_places
from chevalet.core.pieces import Pieces, Table, minus, piece_of
from chevalet.core.play import Goal, Play, nothing_laid, require_goal
from chevalet.core.state import EMPTY_TABLE
from chevalet.support.errors import wrong_game
from chevalet.support.ration import allowed
from chevalet.tiles.referee import for_opening, with_opening
from chevalet.tiles.rules import JOKER, Position
from chevalet.tiles.solver.jokers import problems, tidy_problems
from chevalet.tiles.solver.opening import Cases, FreeOpening
from chevalet.tiles.solver.problem import (
    AT_THE_BEST,
    BY_COUNT,
    MOST_KEPT,
    OUTPUT_BYTES,
    Budget,
    Problem,
    Solution,
    load_kernel,
    meld_of,
    relax,
    weight,
    without,
)
from chevalet.tiles.solver.search import OPENING_VISITS, solve_any, solve_opening

# States that the searches for the best play and then the tidiest may visit together: a few tenths of a second.
# It counts work and not time, so answers are repeatable.
MOST_VISITS = 1_500_000
# And what the quicker method may visit, if they run out.
SPARE_VISITS = 500_000
# The table melds that the quicker method remakes, when the best play was not found.
FEW_MELDS = 2


def best_play(position: Position, goal: Goal = "tiles", tidy: bool = False) -> Play | None:
    """Return a play that lays the most tiles (or sheds the most points), or None if it is proven that there is none.

    With `tidy`, it is one that leaves the most melds untouched, each in its place. The searches have a budget of work.
    If it runs out, `proof` is `"tidy_unproven"` for a play that is still the best for `goal`, and otherwise `"budget"`.
    If nothing was found by then, the play lays nothing and is false.
    Raises `MalformedInput` for an unknown goal, or a position of another game.
    """
    if not isinstance(position, Position):
        raise wrong_game(position, Position)
    if goal != "tiles":
        require_goal(goal)
    play = _search(position, joker_worth := joker_worth_for(position, goal), tidy)
    # A joker that costs nothing sheds no points, but laying it is a play.
    if play is None and joker_worth == 0:
        play = _search(position, BY_COUNT, tidy)
    return play if position.opened or play is None else with_opening(position, play)


def joker_worth_for(position: Position, goal: Goal) -> int:
    return position.rules.joker_penalty if goal == "points" else BY_COUNT


def _search(position: Position, joker_worth: int, tidy: bool) -> Play | None:
    table, rules, most = position.table, position.rules, allowed(MOST_VISITS)
    must, may = bytes(chain.from_iterable(table)), bytes(position.rack)
    if is_plain(position, must, may):
        # Most positions are one call to the kernel, where building a `Problem` would double the time.
        out = bytearray(OUTPUT_BYTES)
        _, size, visits = load_kernel()(
            must, may, b"", b"", rules.high_one, joker_worth, 0, -1, 0, most, AT_THE_BEST, out
        )
        play, left = read_play(out[:size], table) if size else None, most - visits
    elif position.opened or rules.opening_turn == "free":
        budget = Budget(most)
        cases = partial(problems, position, joker_worth, budget)
        play, left = _play(position, _best(position, cases, weight(may, joker_worth) - 1, 0, budget)), budget.visits
    else:
        play, left = _opening(position, joker_worth, most)
        tidy = False
    if left <= 0:
        return _good_enough(position, play, joker_worth)
    return _tidied(position, play, joker_worth, Budget(left)) if tidy and play else play


def is_plain(position: Position, table: bytes, rack: bytes) -> bool:
    """Say whether the kernel alone knows all the rules that bear on a position."""
    jokers = table.count(JOKER)
    return position.opened and (not jokers or position.rules.jokers == "free") and jokers + rack.count(JOKER) < 3


def read_play(rows: bytearray, before: Table) -> Play:
    laid, _, *melds = bytes(rows).split(b"\0")
    return Play(Pieces(map(piece_of, laid)), Table(map(meld_of, melds)), before)


def _opening(position: Position, joker_worth: int, most: int) -> tuple[Play | None, int]:
    """Return the best opening from the rack alone, and the visits that are left. A usual rack takes one call."""
    rules, table, rack = position.rules, position.table, bytes(for_opening(position.rack, position.rules))
    if rack.count(JOKER) < 3:
        out = bytearray(OUTPUT_BYTES)
        found = load_kernel()(
            b"", rack, b"", b"", rules.high_one, joker_worth, rules.opening, -1, 0, OPENING_VISITS, AT_THE_BEST, out
        )
        _, size, visits = found
        if visits < OPENING_VISITS:
            play = read_play(out[:size], table) if size else None
            return play and Play(play.after.pieces, Table(table + play.after), table), most - visits
    budget = Budget(most)
    solution = solve_opening(_rack_alone(position, joker_worth), weight(rack, joker_worth) - 1, budget)
    return _play(position, solution), budget.visits


def _rack_alone(position: Position, joker_worth: int) -> Problem:
    rules = position.rules
    rack, opening = (position.rack, 0) if position.opened else (for_opening(position.rack, rules), rules.opening)
    return Problem(b"", bytes(rack), joker_worth, rules.high_one, opening=opening, aside=position.table)


def _play(position: Position, solution: Solution | None) -> Play | None:
    if solution is None:
        return None
    after = Table(solution.melds)
    laid = without(bytes(chain.from_iterable(after)), bytes(chain.from_iterable(position.table)))
    return Play(Pieces(map(piece_of, laid)), after, position.table)


def _best(position: Position, cases: Cases, max_loss: int, max_broken: int, budget: Budget) -> Solution | None:
    """Solve the problems that `cases` gives for the melds of an opening, which an opened player needs none of."""
    if position.opened:
        return solve_any(cases(EMPTY_TABLE), max_loss, max_broken, budget)
    return FreeOpening(position, cases, max_loss, max_broken, budget).solve()


def _loss(position: Position, play: Play | None, joker_worth: int) -> int:
    return weight(position.rack, joker_worth) - (weight(play.laid, joker_worth) if play else 0)


def _good_enough(position: Position, play: Play | None, joker_worth: int) -> Play:
    """Return the best of a search that was cut short, the rack's own melds, and a play that remakes few melds."""
    budget, alone = Budget(allowed(SPARE_VISITS // 2)), _rack_alone(position, joker_worth)
    found = solve_opening(
        alone, weight(alone.may, joker_worth) - weight(play.laid if play else b"", joker_worth) - 1, budget
    )
    play = _play(position, found) or play
    if position.opened:
        budget = Budget(allowed(SPARE_VISITS // 2))
        cases = tidy_problems(position, joker_worth, budget)
        play = _play(position, solve_any(cases, _loss(position, play, joker_worth) - 1, FEW_MELDS, budget)) or play
    if play is None:
        return nothing_laid(position.table, "budget")
    return play._replace(after=keep_places(position.table, play.after), proof="budget")


def _tidied(position: Position, play: Play, joker_worth: int, budget: Budget) -> Play:
    """Return a play that is as good as `play`, and breaks the fewest melds."""
    table, rules, loss = position.table, position.rules, _loss(position, play, joker_worth)
    is_usual = position.opened and rules.jokers != "locked" and rules.joker_count < 3 and len(table) <= MOST_KEPT
    if not is_usual:
        play, proven = _tidiest(position, play, joker_worth, loss, budget)
    else:
        cases = tidy_problems(position, joker_worth, budget)
        play = _play(position, _least_broken(cases, loss, len(table), budget)) or play
        if not (proven := not budget.is_spent):
            play = _fairly_tidy(position, play, joker_worth, loss)
    return Play(play.laid, keep_places(table, play.after), table, proof="exact" if proven else "tidy_unproven")


def _least_broken(cases: list[Problem], loss: int, most: int, budget: Budget) -> Solution | None:
    """Where the kernel knows every rule, each case takes one search, which has to beat those before it."""
    best = None
    for problem in cases:
        if found := relax(problem, loss, most, budget, is_least=True):
            best, most = found, found.broken - 1
    return best


def _tidiest(position: Position, play: Play, joker_worth: int, loss: int, budget: Budget) -> tuple[Play, bool]:
    """Allow no meld to be broken, then one, and so on. Return the play, and whether it is proven the tidiest."""
    melds, cases = len(position.table), cache(partial(tidy_problems, position, joker_worth, budget))
    most_broken = melds - play.untouched
    for broken in range(most_broken + 1):
        if found := _play(position, _best(position, cases, loss, broken, budget)):
            really_broken = melds - found.untouched
            return found if really_broken <= most_broken else play, really_broken <= broken
        if budget.is_spent:
            return _fairly_tidy(position, play, joker_worth, loss), False
    return play, True


def _fairly_tidy(position: Position, play: Play, joker_worth: int, loss: int) -> Play:
    """Keep melds one at a time, as long as the play stays as good."""
    kept: list[int] = []
    table, budget = position.table, Budget(allowed(SPARE_VISITS))
    for index in range(len(table)):
        rest = Table([meld for other, meld in enumerate(table) if other != index and other not in kept])
        smaller = Position(rest, position.rack, position.opened, position.rules)
        if found := _best(smaller, partial(problems, smaller, joker_worth, budget), loss, 0, budget):
            kept.append(index)
            after = Table([*(table[other] for other in kept), *found.melds])
            if count_untouched(table, after) >= play.untouched:
                play = Play(minus(after.pieces, table.pieces), after, table)
    return play
