"""Word lists: the two that ship with the package, and a host's own.

A list is one block of bytes: fixed-width lines `WORD<tier>`, by length and then in alphabetical order. The referee
bisects it and the solver's kernel scans it in place, which a trie would not allow.
"""

import gzip
import hashlib
import json
import unicodedata
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Self

from chevalet.support.errors import malformed
from chevalet.support.files import decode, read_bytes
from chevalet.support.text import LANGUAGES, quote

PACKED = Path(__file__).parent / "words"
SHORTEST, LONGEST = 3, 30
MAX_FILE_BYTES = 32 << 20
_LIGATURES = str.maketrans({"Œ": "OE", "Æ": "AE"})
_ONE_TIER = bytes.maketrans(b"1234", b"0000")


class Tier(IntEnum):
    """How well a word is known. The first three tiers are the ordinary words, which are all that is ever offered.

    The referee also accepts a `RARE` word, and an `OFFENSIVE` one: a slur, or a sexual or grim word.
    """

    EVERYDAY = 0
    COMMON = 1
    KNOWN = 2
    RARE = 3
    OFFENSIVE = 4


ORDINARY = Tier.KNOWN  # The rarest tier of the ordinary words.


def fold(text: str) -> str:
    """Return text as tiles spell it: in capitals, without accents, Œ and Æ as two letters."""
    if text.isascii():
        return text.upper()
    letters = unicodedata.normalize("NFKD", text).upper().translate(_LIGATURES)
    return "".join([char for char in letters if not unicodedata.combining(char)])


class WordList:
    """An immutable set of words. `skipped` counts, by cause, the lines of its file that were not words."""

    def __init__(self, name: str, counts: Mapping[int, int], data: bytes) -> None:
        self.name, self.data = name, data
        self.skipped: Counter[str] = Counter()
        self.shelves: dict[int, range] = {}  # For each length, where its words start in `data`.
        start = 0
        for length, count in sorted(counts.items()):
            self.shelves[length] = shelf = range(start, start + count * (length + 2), length + 2)
            start = shelf.stop

    @classmethod
    def from_tiers(cls, name: str, tiers: Mapping[str, int]) -> Self:
        """Make a list from words in capitals without accents, each with its `Tier`."""
        words = sorted(sorted(tiers), key=len)
        return cls(name, Counter(map(len, words)), "".join([f"{word}{tiers[word]:d}\n" for word in words]).encode())

    @classmethod
    def from_words(cls, lines: Iterable[str], name: str = "custom") -> Self:
        """Make a list from words in any case, with or without accents. Raises `MalformedInput` if there is none."""
        words: set[str] = set()
        skipped: Counter[str] = Counter()
        for line in lines:
            word = fold(line.strip().strip('\ufeff,;"').strip())
            if not word:
                continue
            if cause := _flaw(word) or ("repeated" if word in words else None):
                skipped[cause] += 1
            else:
                words.add(word)
        if not words:
            raise malformed("bad_file-no_words", name=quote(name))
        offensive = _offensive_among(words)
        self = cls.from_tiers(name, {word: Tier.OFFENSIVE if word in offensive else Tier.EVERYDAY for word in words})
        self.skipped = skipped
        return self

    @classmethod
    def from_file(cls, path: str | Path) -> Self:
        """Read one word a line, in UTF-8, UTF-16 or Windows-1252. Raises `MalformedInput`."""
        return cls.from_words(decode(read_bytes(Path(path), MAX_FILE_BYTES)).splitlines(), Path(path).name)

    @cached_property
    def id(self) -> str:
        """The list's name and a digest of its words, as games record it."""
        return f"{self.name}:{hashlib.sha256(self.data.translate(_ONE_TIER)).hexdigest()[:12]}"

    def pack(self) -> bytes:
        """Return the list in the compressed form that the package ships."""
        header = json.dumps({length: len(shelf) for length, shelf in self.shelves.items()})
        return gzip.compress(header.encode() + b"\n" + self.data, mtime=0)

    def find(self, word: str) -> int | None:
        """Return where a word starts in `data`."""
        key, size = word.encode(), len(word)
        shelf = self.shelves.get(size, range(0))
        index = bisect_left(shelf, key, key=lambda at: self.data[at : at + size])
        return shelf[index] if index < len(shelf) and self.data.startswith(key, shelf[index]) else None

    def word_at(self, start: int) -> str:
        """Return the word that starts at a place in `data`."""
        return self.data[start : self.data.index(b"\n", start) - 1].decode()

    def tier(self, word: str) -> Tier | None:
        """Return how well a word is known, or `None` if it is not in the list."""
        word = fold(word)
        at = self.find(word)
        return None if at is None else Tier(self.data[at + len(word)] - ord("0"))

    def offensive(self) -> Iterator[str]:
        """Yield the words that bots and hints never offer."""
        end = -1
        while (end := self.data.find(b"%d" % Tier.OFFENSIVE, end + 1)) >= 0:
            yield self.data[self.data.rfind(b"\n", 0, end) + 1 : end].decode()

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.find(fold(word)) is not None

    def __len__(self) -> int:
        return sum(map(len, self.shelves.values()))

    def __iter__(self) -> Iterator[str]:
        return (self.data[at : at + length].decode() for length, shelf in self.shelves.items() for at in shelf)

    def __repr__(self) -> str:
        return f"<WordList {self.name}: {len(self)} words>"


def _offensive_among(words: set[str]) -> set[str]:
    """Return the words that a packaged list marks, but for those that are ordinary in the language of the others."""
    lists = [builtin(language) for language in LANGUAGES]
    sample = sorted(words)[:: len(words) // 200 + 1]
    own = max(lists, key=lambda it: sum(word in it for word in sample))
    marked = words.intersection(word for it in lists for word in it.offensive())
    return {word for word in marked if own.tier(word) not in range(ORDINARY + 1)}


def _flaw(word: str) -> str | None:
    if not (word.isascii() and word.isalpha()):
        return "not_letters"
    return "too_short" if len(word) < SHORTEST else "too_long" if len(word) > LONGEST else None


@cache
def builtin(language: str) -> WordList:
    """Return the packaged list for `fr` or `en`, loading it on first use."""
    header, _, data = gzip.decompress((PACKED / f"{language}.gz").read_bytes()).partition(b"\n")
    return WordList(language, {int(length): count for length, count in json.loads(header).items()}, data)
