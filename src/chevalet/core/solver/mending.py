"""Putting a spoilt table back together, with the same pieces and as many of its valid melds as can stay."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any, ClassVar, Generic, TypeVar

from chevalet.core.layout import keep_places, pair_untouched
from chevalet.core.pieces import Meld, Pieces, Table, difference, loose, minus
from chevalet.core.planning import plan
from chevalet.core.play import Proof
from chevalet.core.position import BasePosition
from chevalet.core.state import NO_PIECES
from chevalet.core.steps import Step, is_pick_up
from chevalet.support.ration import allowed

P = TypeVar("P", bound=BasePosition[Any])


@dataclass(frozen=True)
class Mending:
    """What can be made of the table `before`, whose rows at the indices `faulty` are not valid melds.

    `after` is a valid table of the same pieces. If it is `None`, either there is no such table (`proof` is `"exact"`)
    or the search reached its limit (`"budget"`). `"tidy_unproven"` marks a table that may not keep the most melds.
    Where there is none, `left_over` has few loose pieces without which there is one, if they were found.
    """

    before: Table
    faulty: tuple[int, ...]
    after: Table | None
    proof: Proof = "exact"
    left_over: Pieces = NO_PIECES

    @property
    def valid(self) -> Table:
        """The rows of `before` that are valid melds."""
        return Table([meld for at, meld in enumerate(self.before) if at not in self.faulty])

    @property
    def kept(self) -> int:
        """How many of the valid melds stand in `after` as they were."""
        return len(self.valid) - len(difference(self.valid, self.after or Table())[0])

    @property
    def broken(self) -> int:
        """How many of the valid melds had to change."""
        return 0 if self.after is None else len(self.valid) - self.kept

    @property
    def steps(self) -> list[Step]:
        """The moves that mend the table with real pieces, in order."""
        steps = [] if self.after is None else plan(self.before, self.after)
        scraps = Table([row for step in steps if is_pick_up(step) for row in step.source])
        pick_up = [Step("dismantle", scraps, Table(), scraps.pieces)] if scraps else []
        # A split may leave a scrap, so the splits, which a plan has first, stay before the picking up.
        splits = [step for step in steps if step.kind == "split"]
        return splits + pick_up + [step for step in steps[len(splits) :] if not is_pick_up(step)]


class Mender(ABC, Generic[P]):
    """The searches that mend one table. A game brings `cover`, and may bring quicker ways to do the rest.

    Each search may do `WORK`, in the game's own unit. It is a count and not a time, so answers are repeatable.
    """

    WORK: ClassVar[int]

    def __init__(self, position: P) -> None:
        self.position, self.work, self.faulty = position, allowed(self.WORK), position.faulty_rows()
        self.valid = self._answer(None, "exact").valid
        self.pieces = loose(position.table.pieces)
        self.loose = loose([piece for at in self.faulty for piece in position.table[at]])

    @abstractmethod
    def cover(self, pieces: Pieces, beside: Sequence[Meld]) -> list[Meld] | None:
        """Return melds of exactly these pieces that may stand `beside` some others, and take the cost from `work`."""

    def breaking(self, count: int) -> list[Meld] | None:
        """Return a mended table that gives up `count` valid melds. Smaller counts need no trying."""
        for broken in combinations(sorted(self.valid, key=len), count):
            if (found := self._keeping(difference(self.valid, Table(broken))[0])) or self.is_spent:
                return found
        return None

    def left_over(self) -> Pieces:
        """Return the fewest loose pieces without which the table can be mended, or none if the work runs out."""
        for size in range(1, len(self.loose)):
            for spare in combinations(self.loose, size):
                if self.cover(minus(self.pieces, spare), ()) is not None:
                    return Pieces(spare)
                if self.is_spent:
                    return NO_PIECES
        return self.loose

    @property
    def is_spent(self) -> bool:
        return self.work <= 0

    def mend(self) -> Mending:
        if not self.faulty:
            return self._answer(self.valid, "exact")
        # Most often, the loose pieces make melds by themselves.
        if found := self._keeping(self.valid):
            return self._answer(found, "exact")
        fewest = 0 if self.is_spent else 1  # No table breaks fewer melds than this.
        if self.valid:
            self.work = allowed(self.WORK)
            found = self._keeping(())
        if found is None and not self.is_spent:
            return self._impossible()
        return self._tidiest(found, fewest)

    def _tidiest(self, known: list[Meld] | None, fewest: int) -> Mending:
        """Allow one meld to be broken, then two, until a table appears or the one `known` is as good."""
        self.work = allowed(self.WORK)
        for count in range(1, self._answer(known, "exact").broken if known else len(self.valid) + 1):
            if found := self.breaking(count):
                known = found
                break
            if self.is_spent:
                known = known and self._fairly_tidy(known)
                break
            fewest += fewest == count
        if known is None:
            return self._impossible() if fewest > len(self.valid) else self._answer(None, "budget")
        mending = self._answer(known, "exact")
        return mending if mending.broken <= fewest else replace(mending, proof="tidy_unproven")

    def _keeping(self, kept: Sequence[Meld]) -> list[Meld] | None:
        found = self.cover(minus(self.pieces, loose(Table(kept).pieces)), kept)
        return None if found is None else [*kept, *found]

    def _fairly_tidy(self, best: list[Meld]) -> list[Meld]:
        """Keep melds one at a time, as long as the rest can still be melded."""
        kept: list[Meld] = []
        tables = [best]
        for meld in self.valid:
            self.work = allowed(self.WORK) // len(self.valid)
            if found := self._keeping([*kept, meld]):
                kept.append(meld)
                tables.append(found)
        return max(tables, key=lambda it: self._answer(it, "exact").kept)

    def _impossible(self) -> Mending:
        self.work = allowed(self.WORK) // 2
        return replace(self._answer(None, "exact"), left_over=Pieces(sorted(self.left_over())))

    def _answer(self, melds: Sequence[Meld] | None, proof: Proof) -> Mending:
        before = self.position.table
        return Mending(
            before, self.faulty, None if melds is None else keep_places(before, self._as_written(melds)), proof
        )

    def _as_written(self, melds: Sequence[Meld]) -> Table:
        """Give back its old order to each meld that was made again from the same pieces."""
        restored = list(melds)
        for old, new in pair_untouched(self.valid, Table(melds)).items():
            restored[new] = self.valid[old]
        # At letters, the old order may spell a word that now stands elsewhere.
        return Table(melds if replace(self.position, table=Table(restored)).faulty_rows() else restored)
