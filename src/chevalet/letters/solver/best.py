"""The best play in an exact neighbourhood, and a budgeted search beyond it."""

from collections.abc import Iterator
from itertools import combinations
from typing import TYPE_CHECKING

from chevalet.core.layout import keep_places
from chevalet.core.pieces import minus
from chevalet.core.play import Goal, Play, nothing_laid, require_default_goal
from chevalet.letters.referee import check
from chevalet.letters.rules import Position
from chevalet.letters.wordlist import ORDINARY, Tier
from chevalet.support.errors import IllegalTurn, wrong_game
from chevalet.support.ration import allowed

if TYPE_CHECKING:
    from chevalet.letters.solver.remake import Remaker

# The work allowed beyond the neighbourhood, in words looked at. It is not a time, so answers are repeatable.
BUDGET = 20_000_000


def best_play(
    position: Position,
    goal: Goal = "tiles",
    tidy: bool = False,
    *,
    vocabulary: Tier = ORDINARY,
    budget: int = BUDGET,
) -> Play | None:
    """Return a play with the highest score, then the most tiles (in a race, the most tiles).

    It is at least as good as any that remakes the rack and at most one table word into one or two words of
    `vocabulary`. Its `proof` is `"neighbourhood"` if it is one of those, and `"budget"` if the search beyond them
    found a better one. Words that stay always keep their place, so `tidy` changes nothing.

    `None` means that it is proven that nothing can be laid in `vocabulary`. A search that finds nothing and proves
    nothing returns a play that lays nothing, whose `proof` is `"budget"`, and which is false.
    """
    if not isinstance(position, Position):
        raise wrong_game(position, Position)
    require_default_goal(goal)
    if play := best_found(position, vocabulary, budget):
        return play
    # Without the table's letters, any play starts with one word of the rack, which the neighbourhood would have had.
    if not (position.opened and position.table and position.rack):
        return None
    from chevalet.letters.solver.any_play import any_play

    play, is_complete = any_play(position, vocabulary, allowed(budget))
    if play:
        return play._replace(proof="budget")
    return None if is_complete else nothing_laid(position.table, "budget")


def best_found(position: Position, vocabulary: Tier, budget: int = BUDGET) -> Play | None:
    """Return the best play of the neighbourhood and of the search beyond it. `None` proves nothing."""
    remaker = near(position, vocabulary, not position.rules.is_race)
    best = remaker.play()
    best = best and best._replace(proof="neighbourhood")
    for play in _beyond(remaker, best, vocabulary, allowed(budget)) if budget else ():
        if best is None or merit(play) > merit(best):
            best = play._replace(proof="budget")
    return best and best._replace(after=keep_places(position.table, best.after))


def merit(play: Play) -> tuple[int, int]:
    return play.score, len(play.laid)


def near(position: Position, vocabulary: Tier, by_score: bool, pairs: bool = True, table: bool = True) -> "Remaker":
    """Search the neighbourhood: with `pairs` for two words too, and with `table` on each of its words."""
    from chevalet.letters.solver.remake import Remaker

    remaker = Remaker(position, vocabulary, by_score, pairs)
    remaker.consider(())
    for at in range(len(position.table) if position.opened and table else 0):
        remaker.consider((at,))
    return remaker


def _beyond(remaker: "Remaker", first: Play | None, vocabulary: Tier, budget: int) -> Iterator[Play]:
    """Yield plays that go on from the first move, then those that remake two table words at once."""
    position, table = remaker.position, remaker.position.table
    play = first
    while play and budget > 0 and (rack := minus(position.rack, play.laid)):
        rest = near(Position(play.after, rack, True, position.rules), vocabulary, False, table=position.opened)
        budget -= rest.work
        move = rest.play()
        try:
            play = move and check(position, move.after)
        except IllegalTurn:  # Two legal moves can add up to a joker freed twice.
            break
        if play:
            yield play
    budget += remaker.work
    pairs = combinations(range(len(table) if position.opened else 0), 2)
    for pair in sorted(pairs, key=lambda it: len(table[it[0]]) + len(table[it[1]])):
        if remaker.work >= budget:
            break
        remaker.consider(pair)
    if play := remaker.play():
        yield play
