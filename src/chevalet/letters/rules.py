"""The letter tiles and the options of the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_uppercase
from typing import ClassVar, Literal

from chevalet.core.notation.reading import require_in_box
from chevalet.core.pieces import Meld, Piece, Pieces, Table
from chevalet.core.position import BasePosition
from chevalet.core.rules import BaseRules, option
from chevalet.letters.notation import WordNotation
from chevalet.letters.wordlist import SHORTEST, WordList, builtin
from chevalet.support.text import Text

LETTER_COUNT = 110
JOKER_COUNT = 2
# Copies of A to Z, from `proportions` of each list. They are fixed here because stored deals depend on them.
COPIES = {
    "fr": (10, 1, 4, 2, 16, 1, 2, 1, 10, 1, 1, 4, 3, 8, 7, 2, 1, 9, 11, 7, 4, 1, 1, 1, 1, 1),
    "en": (8, 2, 5, 4, 12, 1, 3, 2, 10, 1, 1, 6, 3, 7, 7, 3, 1, 8, 9, 7, 4, 1, 1, 1, 2, 1),
}
# A typed position may come from a box with other proportions, so it may have a few more copies of a letter.
SPARE_COPIES = 3


class Letter(Piece):
    """A letter tile, whose code is its ASCII capital. A joker on the table has the small letter that it stands for."""

    separator = ""

    @property
    def loose(self) -> Piece:
        return JOKER if self.is_joker else self


JOKER = Letter(ord("?"), "?", -1, 0, 10, is_joker=True)
LETTERS = Pieces(Letter(ord(char), char, 0, number, 1) for number, char in enumerate(ascii_uppercase, 1))
JOKERS_AS = Pieces(Letter(ord(str(it).lower()), f"({it})", 0, it.number, 10, is_joker=True) for it in LETTERS)


def spelling(meld: Pieces) -> str:
    """Return the word that a row shows."""
    return bytes(meld).decode().upper()


def proportions(words: WordList) -> dict[Piece, int]:
    """Share the box's letters by their frequency in a list: one each, then always to the most short-changed."""
    seen = {letter: words.data.count(letter) for letter in LETTERS}
    total, copies = sum(seen.values()), dict.fromkeys(LETTERS, 1)
    for _ in range(LETTER_COUNT - len(LETTERS)):
        copies[max(LETTERS, key=lambda letter: seen[letter] * LETTER_COUNT / total - copies[letter])] += 1
    return copies


@dataclass(frozen=True)
class Rules(BaseRules):
    """The options of letters. A value that is not allowed raises `MalformedInput`.

    `words` replaces the packaged list of `language`, which still decides the letters in the box. `agreed` has words,
    in capitals, that the players accept besides.
    """

    PRESETS: ClassVar[Mapping[str, Mapping[str, object]]] = {"classic": {}, "race": {"refill": 0}}

    language: Literal["fr", "en"] = option("fr", ("fr", "en"))
    opening: int = option(6, range(15))
    refill: int = option(7, range(15))
    words: WordList | None = field(default=None)
    agreed: frozenset[str] = field(default=frozenset(), repr=False)

    @cached_property
    def box(self) -> Mapping[Piece, int]:
        return {**dict(zip(LETTERS, COPIES[self.language], strict=True)), JOKER: JOKER_COUNT}

    @property
    def word_list(self) -> WordList:
        """The list that judges words."""
        return builtin(self.language) if self.words is None else self.words

    @property
    def is_race(self) -> bool:
        """Whether the first empty rack wins, and not the highest score."""
        return self.refill == 0


class Position(BasePosition[Rules]):
    """The words on the table, one player's rack, and whether that player has opened."""

    NOTATION = WordNotation({str(tile): tile for tile in (*LETTERS, *JOKERS_AS, JOKER)}, Text("notation.letters"))
    RULES = Rules

    def fault(self, meld: Meld) -> Text | None:
        if len(meld) == 1 and meld[0].is_joker:
            return Text("meld.lone_joker")
        if len(meld) < SHORTEST:
            return Text("meld.short_word", meld=meld)
        word = spelling(meld)
        return (
            None if word in self.rules.word_list or word in self.rules.agreed else Text("meld.unknown_word", meld=word)
        )

    def table_fault(self, index: int) -> Text | None:
        word = spelling(self.table[index])
        is_repeat = word in map(spelling, self.table[:index])
        return Text("meld.repeated_word", meld=word) if is_repeat else super().table_fault(index)

    def require_in_box(self, table: Table, rack: Pieces, name: str) -> None:
        limits = {tile: copies + SPARE_COPIES * (tile is not JOKER) for tile, copies in self.rules.box.items()}
        require_in_box(limits, table, rack, name)
