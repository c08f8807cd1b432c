"""The steps from one table to the next, in an order that the referee and the page's board both follow."""

from collections.abc import Generator, Iterator
from difflib import SequenceMatcher
from itertools import groupby

from chevalet.core.layout import pair_melds, pair_untouched
from chevalet.core.melds import SHORTEST
from chevalet.core.pieces import Meld, Piece, Pieces, Table, holds, loose, minus
from chevalet.core.state import EMPTY_TABLE
from chevalet.core.steps import Step


def plan(before: Table, after: Table, discard: Piece | None = None, opening: Table = EMPTY_TABLE) -> list[Step]:
    """Return the steps to `after`: the melds of an `opening`, splits, what is taken out, then what is put in.

    With a `discard` it is a turn of cards, in which the table's melds keep their places and only grow.
    """
    fixed = 0 if discard is None else len(before)
    steps = [Step("make", EMPTY_TABLE, Table([meld]), Pieces(meld), loose(meld)) for meld in opening]
    table = Table(before + opening)
    while discard is None and (step := _next_split(table, after)):
        steps.append(step)
        table = step.apply(table)
    moving = pair_melds(Table(table[fixed:]), Table(after[fixed:]))
    heirs = {at: at for at in range(fixed)} | {fixed + old: fixed + new for old, new in moving.items()}
    steps += _Rebuild(table, after).steps(heirs)
    if discard is not None:
        steps.append(Step("discard", EMPTY_TABLE, EMPTY_TABLE, Pieces([discard]), Pieces([discard])))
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
    """Strips each old meld to what its heir keeps, then completes each new meld."""

    def __init__(self, before: Table, after: Table) -> None:
        self.before, self.after = before, after
        self.rack = minus(loose(after.pieces), loose(before.pieces))
        self.bases: dict[int, Meld] = {}
        self.aside: list[Piece] = []

    def steps(self, heirs: dict[int, int]) -> Iterator[Step]:
        scraps = []
        for old, meld in enumerate(self.before):
            if old in heirs:
                meld = yield from self._swap(meld, self.after[heirs[old]])
            if old in heirs and len(base := _staying(meld, self.after[heirs[old]])) > 1:
                self.bases[heirs[old]] = base
                yield from self._take(meld, base)
            else:
                scraps.append(meld)
        for meld in scraps:
            yield self._join(meld) or self._dismantle(meld)
        for new, target in enumerate(self.after):
            yield from self._complete(self.bases.get(new), target)

    def _swap(self, meld: Meld, target: Meld) -> Generator[Step, None, Meld]:
        """Put the rack's pieces in place of the jokers that stand for them in `target`, and return the meld."""
        while swap := next(((at, face) for at, face in _faces(meld, target) if face in self.rack), None):
            at, face = swap
            result = Meld([*meld[:at], face, *meld[at + 1 :]])
            if not _is_word(meld) and sorted(result) == sorted(target):
                result = target
            elif _is_group(result):
                result = Meld(sorted(result))
            yield Step("swap", Table([meld]), Table([result]), Pieces([face]), Pieces([face]))
            self.rack = minus(self.rack, [face])
            self.aside.append(meld[at].loose)
            meld = result
        return meld

    def _take(self, meld: Meld, base: Meld) -> Iterator[Step]:
        if leaving := minus(meld, base):
            self.aside += loose(leaving)
            yield Step("take", Table([meld]), Table([base]), leaving)

    def _join(self, meld: Meld) -> Step | None:
        for new, base in self.bases.items():
            for parts in ((base, meld), (meld, base)):
                if bytes(joined := Meld(parts[0] + parts[1])) in bytes(self.after[new]):
                    self.bases[new] = joined
                    return Step("join", Table([base, meld]), Table([joined]))
        return None

    def _dismantle(self, meld: Meld) -> Step:
        self.aside += loose(meld)
        return Step("dismantle", Table([meld]), EMPTY_TABLE, Pieces(meld))

    def _complete(self, base: Meld | None, target: Meld) -> Iterator[Step]:
        added = minus(target, base or ())
        if _is_group(target):  # Jokers are named last, since a piece that came after one would free it.
            added = Pieces(sorted(added, key=lambda piece: piece.is_joker))
        laid = minus(loose(added), self.aside)
        self.aside = list(minus(self.aside, loose(added)))
        if base is None:
            yield Step("make", EMPTY_TABLE, Table([target]), added, laid)
        elif base != target:
            yield Step("add" if added else "reorder", Table([base]), Table([target]), added, laid)


def _is_word(meld: Meld) -> bool:
    return not meld[0].separator


def _is_group(*melds: Meld) -> bool:
    """Say whether the last meld is a group, and the others have no piece of another number."""
    numbers = {piece.number for meld in melds for piece in meld if not piece.is_joker}
    return len(numbers) == 1 and melds[-1].jokers + 1 < len(melds[-1])


def _in_line(meld: Meld, target: Meld) -> list[Piece | None] | None:
    """Return what stands in `target` at the place of each piece of a run, if both are runs and in order."""
    for step in () if _is_group(meld) or _is_group(target) else (1, -1):
        shifts = {target.index(it) - step * at for at, it in enumerate(meld) if it in target and not it.is_joker}
        if len(shifts) == 1:
            places = [min(shifts) + step * at for at in range(len(meld))]
            return [target[place] if 0 <= place < len(target) else None for place in places]
    return None


def _faces(meld: Meld, target: Meld) -> Iterator[tuple[int, Piece]]:
    """Yield the place of each joker of `meld`, with each piece that `target` gains and that would free it."""
    gained = [piece for piece in minus(target, meld) if not piece.is_joker]
    for at, joker in enumerate(meld):
        if not joker.is_joker or not gained or len(meld) < SHORTEST:
            continue
        if _is_word(meld):
            yield from [(at, it) for it in gained if it.number == joker.number and joker not in target]
        elif _is_group(meld, target):
            yield from [(at, it) for it in gained]
        elif (line := _in_line(meld, target)) and (face := line[at]) and face in gained:
            yield at, face


def _staying(meld: Meld, target: Meld) -> Meld:
    """Return what can stay of a meld that becomes `target`, so that adding the rest moves nothing by surprise."""
    common = Meld(minus(meld, minus(meld, target)))
    if _is_word(meld):
        stretch = _longest_stretch(meld, target)
        return stretch if len(stretch) == len(common) else common
    if len(common) == len(meld) == len(target):
        return meld
    naturals = Meld([piece for piece in common if not piece.is_joker])
    if _is_group(target):
        gains_natural = len(target) - target.jokers > len(naturals)
        return naturals if gains_natural and len(target) > SHORTEST else common
    if (line := _in_line(meld, target)) is None:
        return naturals
    # A run with a hole is two rows, so only one unbroken stretch stays.
    stretches = groupby(zip(meld, line, strict=True), key=lambda pair: pair[0] == pair[1])
    return max([Meld([it for it, _ in pairs]) for stays, pairs in stretches if stays], key=len)


def _longest_stretch(word: Meld, target: Meld) -> Meld:
    found = SequenceMatcher(None, word, target).find_longest_match()
    return Meld(word[found.a : found.a + found.size])
