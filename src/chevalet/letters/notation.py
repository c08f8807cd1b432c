"""The ways to write letters and words."""

import re

from chevalet.core.notation.reading import Notation, clean
from chevalet.core.pieces import Piece, Pieces, Table, loose
from chevalet.letters.wordlist import SHORTEST, fold
from chevalet.support.errors import malformed
from chevalet.support.text import Text

_TILE = re.compile(r"\(.\)|.")
_BETWEEN_PARTS = re.compile(r"[,|;/\[\]{}]")
_BETWEEN_WORDS = re.compile(r"[\s,|;]+")


class WordNotation(Notation):
    """Round brackets hold the letter that a joker stands for, so they do not part words."""

    BETWEEN_MELDS = re.compile(r"[|;\n\r/\[\]{}]")

    def parts(self, text: str, where: Text) -> list[list[Piece]]:
        parts = [self._letters(part, where) for part in _BETWEEN_PARTS.split(clean(text))]
        return [part for part in parts if part]

    def _letters(self, text: str, where: Text) -> list[Piece]:
        tiles = _tiles(text)
        for tile in tiles:
            if tile not in self.spellings:
                raise self.unknown(tile, where)
        return [self.spellings[tile] for tile in tiles]

    def rows(self, text: str) -> list[str]:
        """Spaces and commas part words too, unless they part the letters of one."""
        rows: list[str] = []
        for row in super().rows(text):
            words = [word for word in _BETWEEN_WORDS.split(clean(row)) if word]
            rows += words if all(len(_tiles(word)) >= SHORTEST for word in words) else [row]
        return rows

    def rack(self, value: object) -> Pieces:
        return loose(super().rack(value))

    def table(self, value: object, name: str = "table") -> Table:
        table = super().table(value, name)
        for number, meld in enumerate(table, 1):
            if self.spellings["?"] in meld:
                raise malformed("unknown_piece-joker", where=Text(f"where.{name}_meld", number=number))
        return table


def as_spelt(typed: str) -> str:
    """Return a word as its tiles spell it, with each joker as its letter. What is not a letter stays."""
    return "".join([tile[1] if len(tile) > 1 else tile for tile in _tiles(clean(typed))])


def _tiles(text: str) -> list[str]:
    return _TILE.findall(fold("".join(text.split())).replace("*", "?"))
