"""An exhaustive search for any play at all, which may remake the whole table into any number of words."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from chevalet.core.layout import keep_places
from chevalet.core.pieces import Meld, Pieces, Table, difference, minus, piece_of
from chevalet.core.play import Play
from chevalet.letters.referee import check
from chevalet.letters.rules import JOKER, JOKERS_AS, LETTERS, Position, spelling
from chevalet.letters.solver.emptying import SCANNED_FOR_ONE, STEP, letter_counts, spelt
from chevalet.letters.solver.kernel import JOKERS, A
from chevalet.letters.solver.loose import Choice
from chevalet.letters.solver.remake import freeings
from chevalet.letters.wordlist import Tier
from chevalet.support.errors import IllegalTurn
from chevalet.support.jit import Ints


class _Task(NamedTuple):
    """New words have to use all the tiles of `needed`, and may use those of `spare`."""

    needed: Pieces
    spare: Pieces


def any_play(position: Position, vocabulary: Tier, budget: int) -> tuple[Play | None, bool]:
    """Return a play of a player who has opened if one is found, and whether the search came to its end."""
    table = position.table
    # The whole table holds every play. Its parts come first because their plays are easier to find, and to follow.
    parts = (Table(part) for size in range(1, len(table)) for part in combinations(sorted(table, key=len), size))
    for tried in (parts, [table]):
        search = _Search(position, vocabulary, budget // SCANNED_FOR_ONE)
        for part in tried:
            if search.budget <= 0:
                break
            if (made := search.remade(part)) is not None:
                try:
                    return check(position, keep_places(table, Table([*difference(table, part)[0], *made]))), True
                except IllegalTurn:  # A word that the list has lost may stand, but not with other jokers.
                    return None, False
    return None, search.budget > 0


class _Search:
    def __init__(self, position: Position, vocabulary: Tier, budget: int) -> None:
        self.position, self.vocabulary, self.budget = position, vocabulary, budget

    def remade(self, part: Table) -> list[Meld] | None:
        """Return words that use all the tiles of some table words, and at least one of the rack."""
        rack, own = self.position.rack, [spelling(word) for word in part]
        others = [word for word in map(spelling, self.position.table) if word not in own]
        have = letter_counts(Pieces([*part.pieces, *rack]))
        have[JOKERS] += part.pieces.jokers  # Any of them may be freed.
        choice = Choice(have, self.position.rules.word_list, self.vocabulary, others, own)
        self.budget -= choice.work
        for task in _tasks(part, rack):
            need, have = letter_counts(task.needed), letter_counts(Pieces([*task.needed, *task.spare]))
            chosen = self.cover(choice.moves, need[:JOKERS], have[:JOKERS], int(have[JOKERS]), len(task.needed))
            if chosen is not None:
                return _melds([choice.word(move) for move in chosen], task)
        return None

    def cover(self, moves: Ints, need: Ints, have: Ints, jokers: int, size: int) -> list[Ints] | None:
        """Choose words of `size` letters or more in all, which take all of `need` out of `have` and some jokers."""
        if size <= 0 and not need.any():
            return []
        self.budget -= STEP + len(moves)
        moves = moves[np.maximum(moves[:, :JOKERS] - have, 0).sum(axis=1) <= jokers]
        rows = np.arange(len(moves))
        if need.any():  # Some word has to hold the letter that the fewest have.
            uses = moves[:, :JOKERS][:, need > 0] > 0
            rows = np.flatnonzero(uses[:, uses.sum(axis=0).argmin()])
        is_open = np.ones(len(moves), bool)
        for at in rows[np.argsort(-np.minimum(moves[rows, :JOKERS], need).sum(axis=1), kind="stable")]:
            if self.budget <= 0:
                return None
            is_open[at], taken = False, moves[at, :JOKERS]
            left = np.maximum(need - taken, 0), np.maximum(have - taken, 0)
            jokers_left = jokers - int(np.maximum(taken - have, 0).sum())
            if (rest := self.cover(moves[is_open], *left, jokers_left, size - int(taken.sum()))) is not None:
                return [moves[at], *rest]
        return None


def _tasks(part: Table, rack: Pieces) -> Iterator[_Task]:
    """Yield tasks of which every play does one: to lay a given tile of the rack, or to free given jokers."""
    for freed in filter(None, freeings(part, rack)):
        staying = minus(part.pieces, [JOKERS_AS[letter - A] for letter in freed])
        yield _Task(Pieces([*staying, *freed, *[JOKER] * len(freed)]), minus(rack, freed))
    for tile in sorted(set(rack), reverse=True):
        yield _Task(Pieces([*part.pieces, tile]), minus(rack, [tile]))
        rack = Pieces([other for other in rack if other != tile])


def _melds(words: list[str], task: _Task) -> list[Meld]:
    """Spell words with the needed tiles. Blank jokers take the letters that the rack lacks, and then any other."""
    shown = [tile for tile in task.needed if tile != JOKER]
    letters = [piece_of(code) for code in "".join(words).encode()]
    added = minus(letters, [LETTERS[tile.number - 1] for tile in shown])
    lacking = minus(added, task.spare)
    spare = [*lacking, *minus(added, lacking)][max(len(lacking), task.needed.count(JOKER)) :]
    return [spelt(word, shown, spare) for word in words]
