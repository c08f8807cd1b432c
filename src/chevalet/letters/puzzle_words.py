"""The words that puzzles are made of, and the tricks that turn some of them into others."""

import re
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from chevalet.core.puzzles.making import Dice
from chevalet.letters.wordlist import Tier, WordList, builtin
from chevalet.support.text import LANGUAGES

# A host's list says nothing of how well a word is known. Its everyday words are those of a packaged list, if it
# has this share of them, and otherwise all its words. English and French have less than that in common.
ENOUGH = 1 / 3
# Words of three letters are left out: too many of the frequent ones are only particles and pronouns.
LENGTHS = range(4, 9)


class Trick(NamedTuple):
    """Words of the table, and letters of the rack with which they make other words."""

    table: list[str]
    rack: str


class Vocabulary:
    """Everyday words, by their length and by their letters."""

    def __init__(self, words: list[str]) -> None:
        self.words = frozenset(words)
        self.by_length = {length: [word for word in words if len(word) == length] for length in LENGTHS}
        self._by_letters = defaultdict(list)
        for word in words:
            self._by_letters["".join(sorted(word))].append(word)

    def anagrams(self, letters: str) -> list[str]:
        return self._by_letters.get("".join(sorted(letters)), [])

    def any_word(self, length: int, dice: Dice) -> str:
        """Return a word of a length, or an empty one if there is none."""
        return dice.pick(self.by_length[length] or [""])

    def extend(self, length: int, dice: Dice) -> Trick | None:
        """A word takes a letter or two, and keeps its order: PLAN and E, T make PLANET."""
        rest, taken = _take(self.any_word(length + (count := dice.pick((1, 1, 2))), dice), count, dice)
        return Trick([rest], taken) if rest in self.words else None

    def scramble(self, length: int, dice: Dice) -> Trick | None:
        """A word takes a letter or two, in another order: LATE and B make TABLE."""
        word = self.any_word(length + (count := dice.pick((1, 2))), dice)
        rest, taken = _take(word, count, dice)
        bases = [base for base in self.anagrams(rest) if not keeps_order(base, word)]
        return Trick([dice.pick(bases)], taken) if bases else None

    def borrow(self, length: int, dice: Dice) -> Trick | None:
        """A word gives a letter or two to the rack, and leaves a word: PLANT and I, M, E make PLAN and TIME."""
        lender = self.any_word(length, dice)
        rest, lent = _take(lender, dice.pick((1, 1, 2)), dice)
        if not self.anagrams(rest):
            return None
        racks = [without(word, lent) for word in self.by_length[dice.pick((4, 5))] if _holds(word, lent)]
        return Trick([lender], dice.pick(racks)) if racks else None

    def swap(self, length: int, dice: Dice) -> Trick | None:
        """A word takes a letter of the rack in place of one of its own, which another word needs."""
        word = self.any_word(length, dice)
        rest, taken = _take(word, 1, dice)
        for _ in range(20):
            other = self.scramble(4, dice)
            if other and other.rack[0] != taken and (bases := self.anagrams(rest + other.rack[0])):
                return Trick([dice.pick(bases), *other.table], taken + other.rack[1:])
        return None


@lru_cache(maxsize=4)
def vocabulary(words: WordList, language: str) -> Vocabulary:
    """Return the words of a list that puzzles may show."""
    for packaged in sorted(LANGUAGES, key=lambda it: it != language):
        known = _everyday(builtin(packaged))
        if len(shared := [word for word in known if words.tier(word) == Tier.EVERYDAY]) >= ENOUGH * len(known):
            return Vocabulary(shared)
    return Vocabulary(_everyday(words))


def keeps_order(word: str, longer: str) -> bool:
    """Say whether `longer` is `word` with letters put before it, after it or inside it."""
    letters = iter(longer)
    return all(letter in letters for letter in word)


def without(letters: str, taken: str) -> str:
    for letter in taken:
        letters = letters.replace(letter, "", 1)
    return letters


def _holds(word: str, letters: str) -> bool:
    return letters[0] in word and len(without(word, letters)) == len(word) - len(letters)


def _everyday(words: WordList) -> list[str]:
    shelves = [shelf for length, shelf in words.shelves.items() if length in LENGTHS]
    text = "".join([words.data[shelf.start : shelf.stop].decode() for shelf in shelves])
    return re.findall(rf"^([A-Z]+){Tier.EVERYDAY:d}", text, re.MULTILINE)


def _take(word: str, count: int, dice: Dice) -> tuple[str, str]:
    """Take some letters out of a word. Return the rest, in order, and those letters."""
    rest, taken = list(word), ""
    while rest and len(taken) < count:
        taken += rest.pop(dice.pick(range(len(rest))))
    return "".join(rest), taken
