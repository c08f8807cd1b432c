"""Mending a table of words."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from chevalet.core.notation.reading import TableInput
from chevalet.core.pieces import Meld, Pieces, Table, difference, loose
from chevalet.core.solver.mending import Mender, Mending
from chevalet.letters.rules import Position, Rules, spelling
from chevalet.letters.wordlist import ORDINARY, Tier
from chevalet.support.ration import allowed

if TYPE_CHECKING:
    from chevalet.letters.solver.loose import Choice

JOINS_TRIED = 5000


def mend(table: TableInput, rules: Rules | None = None, *, vocabulary: Tier = ORDINARY) -> Mending:
    """Rebuild a valid table from rows that may not be words, keeping the most of the words as they are.

    The words that it makes are of `vocabulary`, and keep the other rows whole and in order as far as it can find.
    Where joining rows in pairs takes no more steps, it does that, even to a word. If only rarer words would do,
    `after` is `None` and `proof` is `"budget"`. Raises `MalformedInput` for text that cannot be read, or more copies
    of a letter than a box has.
    """
    return WordMender(Position.read(table, "", True, rules, None, spoilt=True), vocabulary).mend()


class WordMender(Mender[Position]):
    WORK = 4_000_000

    def __init__(self, position: Position, vocabulary: Tier = ORDINARY) -> None:
        super().__init__(position)
        self.vocabulary = vocabulary

    def mend(self) -> Mending:
        found = super().mend()
        if found.after is None:
            return found
        found = min([*self._closer(found, found.after), found], key=lambda it: (it.broken, len(it.steps)))
        # A scrap may happen to be a word. Keeping it is no gain if the rows only have to be pushed together.
        self.work = JOINS_TRIED
        if (rows := self._joined(list(found.before))) is None:
            return found
        joined = self._answer(rows, found.proof)
        joined = joined if joined.broken <= found.broken else replace(joined, proof="tidy_unproven")
        return min([joined, found], key=lambda it: len(it.steps))

    def _joined(self, rows: list[Meld]) -> list[Meld] | None:
        """Return a valid table in which each faulty row is joined end to end with one other, if one is found."""
        position, words = replace(self.position, table=Table(rows)), self.position.rules.word_list
        if not (faulty := position.faulty_rows()):
            return rows
        scrap = rows[faulty[0]]
        for at in sorted(set(range(len(rows))) - {faulty[0]}, key=lambda it: (it not in faulty, it)):
            for word in (Meld(scrap + rows[at]), Meld(rows[at] + scrap)):
                self.work -= 1
                if not self.is_spent and words.tier(spelling(word)) in range(self.vocabulary + 1):
                    rest = [row for other, row in enumerate(rows) if other not in (at, faulty[0])]
                    self.work -= len(rows)
                    if (found := self._joined([*rest, word])) is not None:
                        return found
        return None

    def cover(self, pieces: Pieces, beside: Sequence[Meld]) -> list[Meld] | None:
        from chevalet.letters.solver.loose import any_words

        # The best-known words are tried first, with a small share of the work.
        for vocabulary, share in ((min(Tier.COMMON, self.vocabulary), 8), (self.vocabulary, 1)):
            found, work = any_words(pieces, self._choice(pieces, beside, vocabulary), self.work // share)
            self.work -= work
            if found is not None or self.is_spent:
                break
        return found

    def _closer(self, found: Mending, after: Table) -> list[Mending]:
        """Return the table that keeps the same words and cuts up the other rows the least, if one is found."""
        from chevalet.letters.solver.loose import closest_words

        gone, fresh = difference(found.before, after)
        if all(len(row) == 1 for row in gone):  # Single tiles have no order to keep.
            return []
        kept, pieces = difference(after, fresh)[0], loose(gone.pieces)
        choice, rows = self._choice(pieces, kept, self.vocabulary), [spelling(row) for row in gone]
        made = closest_words(pieces, choice, rows, allowed(self.WORK) // 10)
        return [] if made is None else [self._answer([*kept, *made], found.proof)]

    def _choice(self, pieces: Pieces, beside: Sequence[Meld], vocabulary: Tier) -> "Choice":
        """A word that is on the table may be made again, however rare it is."""
        from chevalet.letters.solver.emptying import letter_counts
        from chevalet.letters.solver.loose import Choice

        banned = [spelling(word) for word in beside]
        also = [word for word in map(spelling, self.valid) if word not in banned]
        return Choice(letter_counts(pieces), self.position.rules.word_list, vocabulary, banned, also)

    def _impossible(self) -> Mending:
        """Say that there is no table only if rare words make none either."""
        if self.vocabulary < Tier.RARE:
            wider = WordMender(self.position, Tier.RARE)
            if wider.cover(self.pieces, ()) is not None or wider.is_spent:
                return self._answer(None, "budget")
        return super()._impossible()
