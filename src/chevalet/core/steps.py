"""The moves that turn one table into another, as data and as sentences."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from chevalet.core.layout import overlap, pair_melds, pair_untouched
from chevalet.core.melds import SHORTEST
from chevalet.core.pieces import Meld, Piece, Pieces, Table, holds, loose, minus
from chevalet.support.text import Text

Kind = Literal["split", "swap", "take", "dismantle", "join", "add", "make", "reorder", "discard", "put_back"]
_NONE = Pieces()


class Step(NamedTuple):
    """One move: the melds `source` become the melds `result`.

    `pieces` are those that the sentence names, and `laid` those that come from the rack. Any other piece that
    appears was set aside by an earlier step.
    """

    kind: Kind
    source: Table
    result: Table
    pieces: Pieces = _NONE
    laid: Pieces = _NONE

    def sentence(self, language: str = "en") -> str:
        """Return this step as an instruction, in English (`en`) or French (`fr`)."""
        source, result = self.source, self.result
        if is_pick_up(self):
            return Text("step.pick_up", pieces=self.pieces).render(language)
        text = Text(
            f"step.{self.kind}",
            pieces=self.pieces,
            meld=source[0] if source else "",
            other=source[-1] if source else "",
            result=result[0] if result else "",
        )
        if self.laid and len(self.laid) < len(self.pieces):
            text = Text("step.with_rack", step=text, laid=self.laid)
        return text.render(language)

    def __str__(self) -> str:
        return self.sentence()

    def apply(self, table: Table) -> Table:
        """Return the table after this step. The results take the place of the first source."""
        melds = list(table)
        place = melds.index(self.source[0]) if self.source else len(melds)
        for meld in self.source:
            melds.remove(meld)
        melds[place:place] = self.result
        return Table(melds)

    def to_json(self) -> dict[str, Any]:
        """Return the fields, with pieces in notation."""
        return {name: value if isinstance(value, str) else value.to_json() for name, value in self._asdict().items()}


def is_pick_up(step: Step) -> bool:
    """Say whether a step only gathers rows that are too short to be melds."""
    return step.kind == "dismantle" and all(len(row) < SHORTEST for row in step.source)


def plan(before: Table, after: Table, discard: Piece | None = None) -> list[Step]:
    """Return steps from `before` to `after`: splits, then what is taken out, then what is put in."""
    rack = minus(loose(after.pieces), loose(before.pieces))
    steps = []
    while step := _next_split(before, after):
        steps.append(step)
        before = step.apply(before)
    steps += _Rebuild(before, after, rack).steps()
    if discard is not None:
        steps.append(Step("discard", Table(), Table(), Pieces([discard]), Pieces([discard])))
    return steps


def _next_split(before: Table, after: Table) -> Step | None:
    """Find a meld whose two parts go whole into two different melds."""
    kept = pair_untouched(before, after)
    changed = [meld for new, meld in enumerate(after) if new not in kept.values()]
    for old, meld in enumerate(before):
        if old in kept or any(holds(new, meld) for new in changed):
            continue
        for cut in sorted(range(2, len(meld) - 1), key=lambda at: abs(2 * at - len(meld))):
            parts = Table([Meld(meld[:cut]), Meld(meld[cut:])])
            if all(any(bytes(part) in bytes(new) for new in changed) for part in parts):
                return Step("split", Table([meld]), parts, Pieces([meld[cut - 1]]))
    return None


class _Rebuild:
    """Strips each old meld to what its successor keeps, then completes each new meld."""

    def __init__(self, before: Table, after: Table, rack: Pieces) -> None:
        self.before, self.after, self.rack = before, after, rack
        self.heirs = pair_melds(before, after)
        self.bases: dict[int, Meld] = {}
        self.aside: list[Piece] = []

    def steps(self) -> Iterator[Step]:
        for old, new in self.heirs.items():
            if overlap(self.before[old], self.after[new]) > 1:
                yield from self._strip(self.before[old], new)
        for old, meld in enumerate(self.before):
            if self.heirs.get(old) not in self.bases:
                yield self._join(meld) or self._dismantle(meld)
        for new, target in enumerate(self.after):
            yield from self._complete(self.bases.get(new), target)

    def _strip(self, meld: Meld, new: int) -> Iterator[Step]:
        target = self.after[new]
        for at, face in self._exchanges(meld, target):
            if face in self.rack and face in minus(target, meld) and meld[at] in minus(meld, target):
                result = Meld([*meld[:at], face, *meld[at + 1 :]])
                yield Step("swap", Table([meld]), Table([result]), Pieces([face]), Pieces([face]))
                self.rack = minus(self.rack, [face])
                self.aside.append(meld[at].loose)
                meld = result
        if leaving := minus(meld, target):
            result = Meld(minus(meld, leaving))
            yield Step("take", Table([meld]), Table([result]), leaving)
            self.aside += loose(leaving)
            meld = result
        self.bases[new] = meld

    @staticmethod
    def _exchanges(meld: Meld, target: Meld) -> Iterator[tuple[int, Piece]]:
        """Yield the place of each joker of `meld`, with each piece of `target` that may be the one it stood for."""
        naturals = [piece for piece in meld if not piece.is_joker]
        shifts = {target.index(piece) - meld.index(piece) for piece in naturals if piece in target}
        is_group = len({piece.number for piece in (*naturals, *target) if not piece.is_joker}) == 1
        for at, piece in enumerate(meld):
            places = range(len(target)) if is_group else [at + shift for shift in shifts if len(shifts) == 1]
            for place in places:
                if piece.is_joker and 0 <= place < len(target) and not target[place].is_joker:
                    yield at, target[place]
                    if not is_group:
                        break

    def _join(self, meld: Meld) -> Step | None:
        for new, base in self.bases.items():
            for joined in (Meld(base + meld), Meld(meld + base)):
                if bytes(joined) in bytes(self.after[new]):
                    self.bases[new] = joined
                    return Step("join", Table([base, meld]), Table([joined]))
        return None

    def _dismantle(self, meld: Meld) -> Step:
        self.aside += loose(meld)
        return Step("dismantle", Table([meld]), Table(), Pieces(meld))

    def _complete(self, base: Meld | None, target: Meld) -> Iterator[Step]:
        added = minus(target, base or ())
        laid = minus(loose(added), self.aside)
        self.aside = list(minus(self.aside, loose(added)))
        if base is None:
            yield Step("make", Table(), Table([target]), added, laid)
        elif base != target:
            yield Step("add" if added else "reorder", Table([base]), Table([target]), added, laid)
