"""Mending a table of words."""

from collections.abc import Sequence

from chevalet.core.notation.reading import TableInput
from chevalet.core.pieces import Meld, Pieces
from chevalet.core.solver.mending import Mender, Mending
from chevalet.letters.rules import Position, Rules, spelling
from chevalet.letters.wordlist import Tier


def mend(table: TableInput, rules: Rules | None = None) -> Mending:
    """Rebuild a valid table from rows that may not be words, keeping the most of the words as they are.

    It makes no offensive word that is not on the table already. Raises `MalformedInput` for text that cannot be read,
    or more copies of a letter than a box has.
    """
    return WordMender(Position.read(table, "", True, rules, None, spoilt=True)).mend()


class WordMender(Mender[Position]):
    WORK = 4_000_000

    def cover(self, pieces: Pieces, beside: Sequence[Meld]) -> list[Meld] | None:
        from chevalet.letters.solver.emptying import words_of

        words, banned = self.position.rules.word_list, [spelling(word) for word in beside]
        on_table = [word for word in map(spelling, self.valid) if word not in banned]
        also = [word for word in on_table if words.tier(word) == Tier.OFFENSIVE]
        # Words that people know are tried first, with a small share of the work.
        for vocabulary, share in ((Tier.COMMON, 8), (Tier.RARE, 1)):
            found, work = words_of(pieces, words, vocabulary, banned, also, self.work // share)
            self.work -= work
            if found is not None or self.is_spent:
                break
        return found
