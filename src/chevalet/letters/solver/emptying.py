"""A search for a play that lays the whole rack, in any number of new, ordinary words.

Each word is made of rack tiles alone, or of rack tiles and all the tiles of one table word. A *move* is one such word,
as a row of numbers: how many of each letter it takes from the rack, where the word starts in the list, and the index
of its table word.
"""

import numpy as np

from chevalet.core.layout import keep_places
from chevalet.core.pieces import Meld, Piece, Pieces, Table
from chevalet.core.play import Play
from chevalet.letters.referee import check
from chevalet.letters.rules import JOKER, JOKERS_AS, LETTERS, Position, spelling
from chevalet.letters.solver.kernel import JOKERS, A, extensions
from chevalet.letters.solver.remake import index_of
from chevalet.letters.wordlist import ORDINARY
from chevalet.support.jit import Ints

WORD, BASE = JOKERS, JOKERS + 1  # The columns of a move after its letters.
NO_BASE = -1
# The work allowed, in moves looked at. It is not a time, so answers are repeatable.
BUDGET = 1_000_000
STEP = 200  # The work of one step of the search, besides the moves that it looks at.
SCANNED_FOR_ONE = 40  # The words of the list that can be passed over for the work of one move.


def emptying_play(position: Position, budget: int = BUDGET) -> Play | None:
    """Return a play of such words that lays the whole rack. If there is one, only the budget can hide it."""
    rack = letter_counts(position.rack)
    shortest = 0 if position.opened else position.rules.opening
    chosen = Search(budget).cover(_moves(position), rack[:JOKERS], int(rack[JOKERS]), shortest)
    return check(position, _table_after(position, chosen)) if chosen else None


class Search:
    def __init__(self, budget: int) -> None:
        self.budget = budget

    def cover(self, moves: Ints, letters: Ints, jokers: int, shortest: int = 0) -> list[Ints] | None:
        """Choose moves that take exactly these letters and jokers. One of them takes `shortest` tiles or more."""
        if not jokers and not letters.any():
            return []
        self.budget -= STEP + len(moves)
        moves = moves[np.maximum(moves[:, :JOKERS] - letters, 0).sum(axis=1) <= jokers]
        is_open = np.ones(len(moves), bool)
        for at in self.first_moves(moves[:, :JOKERS], letters, shortest):
            if self.budget <= 0:
                return None
            move, taken = moves[at], moves[at, :JOKERS]
            is_open[at] = False  # If this move leads nowhere, the later ones need not try it again.
            fits = is_open & (moves[:, WORD] != move[WORD])
            if move[BASE] != NO_BASE:
                fits &= moves[:, BASE] != move[BASE]
            jokers_left = jokers - int(np.maximum(taken - letters, 0).sum())
            rest = self.cover(moves[fits], np.maximum(letters - taken, 0), jokers_left)
            if rest is not None:
                return [move, *rest]
        return None

    def first_moves(self, taken: Ints, letters: Ints, shortest: int) -> Ints:
        return needed_moves(taken, letters, shortest)


def needed_moves(taken: Ints, letters: Ints, shortest: int) -> Ints:
    """Return some moves, the longest first, of which every answer has one: those for the hardest letter to lay."""
    sizes = taken.sum(axis=1)
    uses = taken[:, letters > 0] > 0
    if not uses.any(axis=0).all():
        return np.empty(0, np.int64)
    if shortest or not letters.any():
        rows = np.flatnonzero(sizes >= shortest)
    else:
        rows = np.flatnonzero(uses[:, uses.sum(axis=0).argmin()])
    return rows[np.argsort(-sizes[rows], kind="stable")]


def letter_counts(tiles: Pieces) -> Ints:
    """Return how many of each letter the tiles show, and last how many jokers show none."""
    columns = [JOKERS if tile == JOKER else tile.number - 1 for tile in tiles]
    return np.bincount(np.array(columns, np.intp), minlength=JOKERS + 1).astype(np.int64)  # A browser has 32 bits.


def _moves(position: Position) -> Ints:
    words, rack = position.rules.word_list, letter_counts(position.rack)
    data, index = np.frombuffer(words.data, np.uint8), index_of(words, ORDINARY)
    starts = [words.find(spelling(word)) for word in position.table]
    banned = np.array([start for start in starts if start is not None], np.int64)
    bases = [(NO_BASE, Meld()), *enumerate(position.table if position.opened else ())]
    blocks = []
    for at, base in bases:
        need = letter_counts(base)
        found = extensions(data, index, np.array([need, need + rack]), banned)
        blocks.append(np.column_stack([found, np.full(len(found), at)]))
    return np.concatenate(blocks)


def _table_after(position: Position, moves: list[Ints]) -> Table:
    words, rack = position.rules.word_list, list(position.rack)
    bases = [move[BASE] for move in moves]
    melds = [word for at, word in enumerate(position.table) if at not in bases]
    for move in moves:
        base = [] if move[BASE] == NO_BASE else list(position.table[move[BASE]])
        melds.append(spelt(words.word_at(move[WORD]), base, rack))
    return keep_places(position.table, Table(melds))


def spelt(word: str, base: list[Piece], rack: list[Piece]) -> Meld:
    """Spell a word with tiles that are taken out of `base` and `rack`."""
    return Meld([_take(ord(letter) - A, base, rack) for letter in word])


def _take(letter: int, base: list[Piece], rack: list[Piece]) -> Piece:
    """Take a letter from the table word, where a joker keeps its face, or else from the rack, or else use a joker."""
    for tiles, tile in ((base, LETTERS[letter]), (base, JOKERS_AS[letter]), (rack, LETTERS[letter])):
        if tile in tiles:
            tiles.remove(tile)
            return tile
    return JOKERS_AS[letter]
