"""Plays that add letters to the ends of a table word, and move nothing."""

from collections.abc import Iterable, Iterator

import numpy as np

from chevalet.core.pieces import Meld, Piece, Table
from chevalet.core.play import Play
from chevalet.core.state import put
from chevalet.letters.referee import check
from chevalet.letters.rules import JOKERS_AS, LETTERS, Position, spelling
from chevalet.letters.solver.best import merit
from chevalet.letters.solver.emptying import letter_counts
from chevalet.letters.solver.kernel import JOKERS, A, extensions
from chevalet.letters.solver.remake import index_of
from chevalet.letters.wordlist import Tier


def best_addition(position: Position, vocabulary: Tier, places: Iterable[int]) -> Play | None:
    """Return the best way to lengthen one of the table's words at these indices, as PORT becomes REPORTS."""
    if not position.opened:
        return None
    plays = [check(position, Table(put(position.table, *it))) for it in _longest_words(position, vocabulary, places)]
    return max(plays, key=merit, default=None)


def _longest_words(position: Position, vocabulary: Tier, places: Iterable[int]) -> Iterator[tuple[int, Meld]]:
    """Yield each of the places whose word can grow, with the longest word that it can grow into."""
    words, rack = position.rules.word_list, letter_counts(position.rack)
    data, index = np.frombuffer(words.data, np.uint8), index_of(words, vocabulary)
    starts = [words.find(spelling(word)) for word in position.table]
    on_table = np.array([start for start in starts if start is not None], np.int64)
    for at in places:
        base = position.table[at]
        need, stem = letter_counts(base), spelling(base).encode()
        for start in extensions(data, index, np.array([need, need + rack]), on_table)[:, JOKERS].tolist():
            head, found, tail = words.data[start : words.data.index(b"\n", start) - 1].partition(stem)
            if found:
                left = list(position.rack)
                yield at, Meld([*_spell(head, left), *base, *_spell(tail, left)])
                break


def _spell(text: bytes, rack: list[Piece]) -> Iterator[Piece]:
    """Take each letter out of `rack`, or use a joker for one that it lacks."""
    for code in text:
        tile = LETTERS[code - A]
        if tile in rack:
            rack.remove(tile)
            yield tile
        else:
            yield JOKERS_AS[code - A]
