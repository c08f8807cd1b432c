"""An exhaustive search for words that use up some letters exactly, with no joker. Puzzles are proven with it."""

from bisect import bisect_left
from collections.abc import Container, Sequence

import numpy as np

from chevalet.letters.solver.kernel import JOKERS, LENGTH, A, extensions
from chevalet.letters.solver.remake import index_of
from chevalet.letters.wordlist import Tier, WordList

# Letters are counted in one integer, a byte each. A subtraction that runs short clears the top bit of a byte.
_TOP_BITS = int.from_bytes(b"\x80" * JOKERS)
_SCAN = 2000  # The work of one pass over the list, besides the words that it finds.


class Anagrams:
    """Searches all that a list's referee accepts, until `work` is spent. It counts words looked at, not time."""

    def __init__(self, words: WordList, work: int) -> None:
        self.words, self.work = words, work
        self._within: dict[str, dict[str, int]] = {}

    @property
    def is_spent(self) -> bool:
        return self.work <= 0

    def within(self, letters: str) -> dict[str, int]:
        """Return the words that can be made from some of `letters`, the longest first, each with its counts."""
        if letters not in self._within:
            data, pool = self.words.data, np.zeros((2, JOKERS + 1), np.int64)
            pool[1, :JOKERS] = list(_counts(letters).to_bytes(JOKERS, "little"))
            index = index_of(self.words, Tier.OFFENSIVE)  # It has the longest words first.
            index = index[bisect_left(index, -len(letters), key=lambda row: -int(row[LENGTH])) :]
            rows = extensions(np.frombuffer(data, np.uint8), index, pool, np.empty(0, np.int64))
            counts = rows[:, :JOKERS].astype(np.uint8)
            self._within[letters] = {
                data[at : data.index(b"\n", at) - 1].decode(): int.from_bytes(row.tobytes(), "little")
                for at, row in zip(rows[:, JOKERS].tolist(), counts, strict=True)
            }
            self.work -= _SCAN + 5 * len(rows)
        return self._within[letters]

    def cover(self, letters: str, banned: Container[str], allowed: Container[str] | None = None) -> list[str] | None:
        """Return different words that use exactly these letters, if there are some."""
        words = [
            (word, counts)
            for word, counts in self.within(letters).items()
            if word not in banned and (allowed is None or word in allowed)
        ]
        return self._cover(_counts(letters), sorted(set(letters)), words)

    def _cover(self, left: int, letters: Sequence[str], words: list[tuple[str, int]]) -> list[str] | None:
        if not left:
            return []
        self.work -= len(words) + 20
        words = [it for it in words if (left + _TOP_BITS - it[1]) & _TOP_BITS == _TOP_BITS]
        letters = [letter for letter in letters if left >> 8 * (ord(letter) - A) & 0xFF]
        hardest = min(letters, key="".join([word for word, _ in words]).count)
        # Some word has to hold the hardest letter. One that leads nowhere need not be tried again beside the next.
        words.sort(key=lambda it: hardest not in it[0])
        for at, (word, counts) in enumerate(words):
            if hardest not in word or self.is_spent:
                break
            if (rest := self._cover(left - counts, letters, words[at + 1 :])) is not None:
                return [word, *rest]
        return None


def _counts(letters: str) -> int:
    return sum([1 << 8 * (ord(letter) - A) for letter in letters])
