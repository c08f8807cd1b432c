"""Plays that change little, from which a simpler play is put together."""

from collections.abc import Iterator
from itertools import combinations, islice

from chevalet.core.pieces import Pieces, Table, minus
from chevalet.core.play import Play
from chevalet.core.state import EMPTY_TABLE
from chevalet.support.ration import allowed
from chevalet.tiles.rules import JOKER, Position, without_jokers
from chevalet.tiles.solver.jokers import tidy_problems
from chevalet.tiles.solver.problem import BY_COUNT, Budget
from chevalet.tiles.solver.search import solve_any
from chevalet.tiles.solver.shapes import melds_from

VISITS = 600_000
VISITS_EACH = 30_000  # So that one hard case does not starve the others.
PLAY_VISITS = 500  # What the Python around one case costs.
MOST_OWN_MELDS = 150
MOST_BROKEN = 3


def small_plays(position: Position) -> Iterator[Play]:
    """Yield the rack's own melds, then the best play for each small choice of melds or of rack tiles."""
    own = melds_from(position.rules.reader, bytes(position.rack))
    for meld, _ in islice(own, MOST_OWN_MELDS):
        yield Play(meld, Table([meld]), EMPTY_TABLE)
    left = allowed(VISITS)
    for table, rack in _cases(position):
        budget, smaller = Budget(VISITS_EACH), Position(table, rack, True, position.rules)
        problems = tidy_problems(smaller, BY_COUNT, budget)
        if found := solve_any(problems, len(rack) - 1, MOST_BROKEN, budget):
            after = Table(found.melds)
            yield Play(minus(after.pieces, table.pieces), after, table)
        left -= PLAY_VISITS + VISITS_EACH - budget.visits
        if left <= 0:
            return


def _cases(position: Position) -> Iterator[tuple[Table, Pieces]]:
    table, rack = position.table, position.rack
    yield EMPTY_TABLE, rack
    if not position.opened and position.rules.opening_turn == "locked":
        return
    naturals = without_jokers(rack)
    racks = [rack, naturals] if JOKER in rack and naturals else [rack]
    yield from ((Table([meld]), it) for meld in table for it in racks)
    yield from ((table, Pieces([tile])) for tile in sorted(set(rack)))
    for pair in combinations(sorted(set(naturals)), 2):
        if pair[0].number == pair[1].number or (pair[0].suit == pair[1].suit and pair[1].number - pair[0].number < 3):
            yield table, Pieces(pair)
    yield from ((Table(pair), it) for it in racks for pair in combinations(table, 2))
