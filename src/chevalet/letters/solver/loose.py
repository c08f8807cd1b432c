"""Searches for different words that use up some loose tiles: any such words, and those closest to some rows."""

from collections.abc import Sequence

import numpy as np

from chevalet.core.pieces import Meld, Pieces
from chevalet.letters.rules import LETTERS
from chevalet.letters.solver.emptying import (
    BASE,
    NO_BASE,
    SCANNED_FOR_ONE,
    STEP,
    WORD,
    Search,
    letter_counts,
    needed_moves,
    spelt,
)
from chevalet.letters.solver.kernel import JOKERS, A, extensions
from chevalet.letters.solver.remake import index_of
from chevalet.letters.wordlist import Tier, WordList
from chevalet.support.jit import Ints

PIECE = 8  # What one more piece in a word costs, where one tier rarer costs 1.


class Choice:
    """The words of `vocabulary` that some tiles can spell, and those of `also`, but none of `banned`.

    Each is a row of `moves`, as in `emptying`. `work` is what it took to find them.
    """

    def __init__(
        self, have: Ints, words: WordList, vocabulary: Tier, banned: Sequence[str], also: Sequence[str]
    ) -> None:
        self.words, self._also = words, also
        index = index_of(words, vocabulary)
        starts = np.array([at for word in (*banned, *also) if (at := words.find(word)) is not None], np.int64)
        found = extensions(np.frombuffer(words.data, np.uint8), index, np.array([0 * have, have]), starts)
        self.moves: Ints = np.full((len(found) + len(also), BASE + 1), NO_BASE, np.int64)
        self.moves[: len(found), :BASE] = found
        for at, word in enumerate(also):  # They need not be in the list, so they count from its end.
            self.moves[len(found) + at, :BASE] = [*[word.count(str(it)) for it in LETTERS], ~at]
        self.work = STEP + len(index) // SCANNED_FOR_ONE + len(self.moves)

    def word(self, move: Ints) -> str:
        start = int(move[WORD])
        return self._also[~start] if start < 0 else self.words.word_at(start)

    def melds(self, moves: Sequence[Ints], tiles: Pieces) -> list[Meld]:
        left = list(tiles)
        return [spelt(self.word(move), [], left) for move in moves]


def any_words(tiles: Pieces, choice: Choice, budget: int) -> tuple[list[Meld] | None, int]:
    """Return words that use up the tiles, if any are found, and the work done."""
    search, have = _LongSearch(budget - choice.work), letter_counts(tiles)
    chosen = search.cover(choice.moves, have[:JOKERS], int(have[JOKERS]))
    return None if chosen is None else choice.melds(chosen, tiles), budget - search.budget


def closest_words(tiles: Pieces, choice: Choice, rows: Sequence[str], budget: int) -> list[Meld] | None:
    """Return words that use up the tiles, and are put together from the fewest pieces of `rows` that was found."""
    search, have = _CheapestSearch(budget), letter_counts(tiles)
    search.extend([], np.column_stack([choice.moves, _costs(choice, rows)]), have[:JOKERS], int(have[JOKERS]))
    return None if search.best is None else choice.melds(search.best, tiles)


def _costs(choice: Choice, rows: Sequence[str]) -> Ints:
    """Price each word by its tier and its pieces. A piece goes on while its last three letters are so in a row."""
    follows = np.zeros((JOKERS + 1,) * 3, bool)  # The index `JOKERS` stands for the start of a piece.
    for row in rows:
        letters = [JOKERS, *[code - A for code in row.encode() if code >= A]]
        for before, last, letter in zip(letters, letters[1:], letters[2:], strict=False):
            follows[[before, JOKERS], last, letter] = True
    data, starts = np.frombuffer(choice.words.data, np.uint8), choice.moves[:, WORD].clip(min=0)
    sizes = np.where(choice.moves[:, WORD] < 0, 0, choice.moves[:, :JOKERS].sum(axis=1))  # A whole row is one piece.
    costs: Ints = PIECE + np.where(sizes > 0, data[starts + sizes] - ord("0"), 0).astype(np.int64)
    befores = np.full(len(starts), JOKERS)
    for offset in range(1, sizes.max(initial=0)):
        at = np.flatnonzero(sizes > offset)
        lasts = data[starts[at] + offset - 1] - A
        goes_on = follows[befores[at], lasts, data[starts[at] + offset] - A]
        costs[at] += PIECE * ~goes_on
        befores[at] = np.where(goes_on, lasts, JOKERS)
    return costs


class _LongSearch(Search):
    """For many tiles. A wrong start is never undone, so it tries first the word that leaves the easiest letters."""

    def first_moves(self, taken: Ints, letters: Ints, shortest: int) -> Ints:
        rows = needed_moves(taken, letters, shortest)
        left, usual = np.maximum(letters - taken[rows], 0), taken.sum(axis=0) + 1
        expected = (left.sum(axis=1, keepdims=True) + 1) * usual / usual.sum()
        return rows[np.argsort((left * left / expected).sum(axis=1) - left.sum(axis=1), kind="stable")]


class _CheapestSearch:
    """Branch and bound, over moves whose last column is their cost."""

    def __init__(self, budget: int) -> None:
        self.budget, self.cost = budget, np.inf
        self.best: list[Ints] | None = None

    def extend(self, chosen: list[Ints], moves: Ints, letters: Ints, jokers: int) -> None:
        cost, left = sum([move[-1] for move in chosen]), letters.sum() + jokers
        if not left and cost < self.cost:
            self.best, self.cost = chosen, cost
        self.budget -= STEP + len(moves)
        moves = moves[np.maximum(moves[:, :JOKERS] - letters, 0).sum(axis=1) <= jokers]
        sizes = moves[:, :JOKERS].sum(axis=1)
        rates, is_open = moves[:, -1] / sizes, np.ones(len(moves), bool)
        rows, lowest = needed_moves(moves[:, :JOKERS], letters, 0), rates.min(initial=np.inf)
        for at in rows[np.argsort(rates[rows], kind="stable")]:
            if self.budget <= 0:
                return
            is_open[at], taken = False, moves[at, :JOKERS]
            if cost + moves[at, -1] + lowest * (left - sizes[at]) < self.cost:
                jokers_left = jokers - int(np.maximum(taken - letters, 0).sum())
                self.extend([*chosen, moves[at]], moves[is_open], np.maximum(letters - taken, 0), jokers_left)
