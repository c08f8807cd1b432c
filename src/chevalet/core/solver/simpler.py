"""A play of few steps, put together from the parts of other plays.

A *part* turns some melds of the table, and some pieces of the rack, into new melds, and needs nothing else.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from chevalet.core.layout import pair_melds
from chevalet.core.pieces import Meld, Pieces, Table, difference, holds, loose, minus
from chevalet.core.planning import plan
from chevalet.core.play import Goal, Play
from chevalet.core.position import BasePosition
from chevalet.support.errors import IllegalTurn

MOST_STEPS = 5
MOST_PARTS = 600
# The work of putting parts together, in parts looked at. It is not a time, so answers are repeatable.
WORK = 30_000
CHECK = 60  # What asking the referee costs.


class Part(NamedTuple):
    old: Table
    new: Table
    laid: Pieces
    steps: int


def parts_of(plays: Iterable[Play]) -> list[Part]:
    """Return the different parts of some plays."""
    found: dict[tuple[Table, Table], Part] = {}
    for play in plays:
        for old, new in _cut(*difference(play.before, play.after)):
            if (old, new) not in found and (laid := minus(loose(new.pieces), loose(old.pieces))):
                found[old, new] = Part(old, new, laid, len(plan(old, new)))
        if len(found) >= MOST_PARTS:
            break
    return list(found.values())


def _cut(gone: Table, fresh: Table) -> Iterator[tuple[Table, Table]]:
    """Yield the old and the new melds of each part: an old meld goes with every new one that gets a piece of it."""
    wanted, heirs = [list(loose(meld)) for meld in fresh], pair_melds(gone, fresh)
    leaving = [list(loose(meld)) for meld in gone]
    for old, new in heirs.items():
        leaving[old], wanted[new] = list(minus(leaving[old], wanted[new])), list(minus(wanted[new], leaving[old]))
    groups: list[tuple[list[int], set[int]]] = [([], {new}) for new in range(len(fresh))]
    for old, pieces in enumerate(leaving):
        takers = {heirs[old]} if old in heirs else set()
        for piece in pieces:
            taker = next(new for new, needs in enumerate(wanted) if piece in needs)
            wanted[taker].remove(piece)
            takers.add(taker)
        joined = [group for group in groups if group[1] & takers]
        groups = [group for group in groups if group not in joined]
        groups.append(([old, *[at for olds, _ in joined for at in olds]], {at for _, news in joined for at in news}))
    for olds, news in groups:
        yield Table(sorted([gone[at] for at in olds])), Table(sorted([fresh[at] for at in news]))


def best_of_parts(
    position: BasePosition[Any], parts: list[Part], steps: int, goal: Goal, complete: Callable[[Table], Play]
) -> Play | None:
    """Return the legal play that lays the most with parts of so many `steps` in all. `complete` is the referee."""
    search = _Search(position, position.rules.penalty if goal == "points" else len, complete)
    search.extend([], sorted(parts, key=lambda it: -search.worth(it.laid) / it.steps), position.rack, steps)
    return search.best


class _Search:
    """Branch and bound, over parts that are sorted by what they lay for each step."""

    def __init__(
        self, position: BasePosition[Any], worth: Callable[[Pieces], int], complete: Callable[[Table], Play]
    ) -> None:
        self.table, self.worth, self.complete = position.table, worth, complete
        self.best: Play | None = None
        self.most, self.work = 0, WORK

    def extend(self, chosen: list[Part], parts: list[Part], rack: Pieces, steps: int) -> None:
        laid = sum([self.worth(part.laid) for part in chosen])
        if laid > self.most:
            self._try(chosen, laid)
        free = difference(self.table, Table([meld for part in chosen for meld in part.old]))[0]
        self.work -= len(parts)
        parts = [it for it in parts if it.steps <= steps and holds(rack, it.laid) and not difference(it.old, free)[0]]
        within_reach = self.worth(Pieces([piece for piece in rack if any(piece in it.laid for it in parts)]))
        for at, part in enumerate(parts):
            if self.work <= 0 or laid + min(within_reach, self.worth(part.laid) * steps // part.steps) <= self.most:
                return
            self.extend([*chosen, part], parts[at:], minus(rack, part.laid), steps - part.steps)

    def _try(self, chosen: list[Part], laid: int) -> None:
        self.work -= CHECK
        with suppress(IllegalTurn):
            play = self.complete(_applied(self.table, chosen))
            if len(play.steps) <= MOST_STEPS:
                self.best, self.most = play._replace(proof="budget"), laid


def _applied(table: Table, parts: list[Part]) -> Table:
    """Return the table after some parts. Each meld that goes on stands where it stood."""
    places: list[Meld | None] = list(table)
    waiting: list[Meld | None] = list(table)
    for part in parts:
        heirs = pair_melds(part.old, part.new)
        for old, meld in enumerate(part.old):
            at = waiting.index(meld)
            waiting[at], places[at] = None, part.new[heirs[old]] if old in heirs else None
        places += [meld for new, meld in enumerate(part.new) if new not in heirs.values()]
    return Table(filter(None, places))
