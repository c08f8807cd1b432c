"""One move: some table words and the rack, remade into one or two words."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

import numpy as np

from chevalet.core.pieces import Meld, Piece, Pieces, Table, holds, minus, piece_of
from chevalet.core.play import Play
from chevalet.letters.referee import check, joker_tiles
from chevalet.letters.rules import JOKER, JOKERS_AS, LETTERS, Position, spelling
from chevalet.letters.solver.kernel import JOKERS, A, remake
from chevalet.letters.wordlist import Tier, WordList
from chevalet.support.errors import IllegalTurn
from chevalet.support.jit import Ints


@lru_cache(maxsize=8)
def index_of(words: WordList, vocabulary: Tier) -> Ints:
    """Return the kernel's index of the words that are known at least as well as `vocabulary`."""
    data = np.frombuffer(words.data, np.uint8)
    tiers = {
        length: data[shelf.start + length : shelf.stop : shelf.step] - ord("0")
        for length, shelf in words.shelves.items()
    }
    index = np.empty((sum(np.count_nonzero(it <= vocabulary) for it in tiers.values()), 4), np.int32)
    filled = 0
    for length, shelf in reversed(words.shelves.items()):
        for tier in range(vocabulary + 1):
            starts = shelf.start + shelf.step * np.flatnonzero(tiers[length] == tier)
            rows = index[filled : filled + len(starts)]
            rows[:, 0], rows[:, 1:] = starts, (length, tier, 0)
            for offset in range(length):
                rows[:, 3] |= np.int32(1) << (data[starts + offset] - A).astype(np.int32)
            filled += len(starts)
    return index  # type: ignore[return-value]


class Remaker:
    """Keeps the best of the moves that it is asked to try in one position, and counts its work."""

    def __init__(self, position: Position, vocabulary: Tier, by_score: bool, pairs: bool = True) -> None:
        self.position, self.by_score, self.pairs = position, by_score, pairs
        self.words = position.rules.word_list
        self.data, self.index = np.frombuffer(self.words.data, np.uint8), index_of(self.words, vocabulary)
        self.starts = [self.words.find(spelling(word)) for word in position.table]
        self.worth = self.work = 0
        self.found: tuple[tuple[int, ...], list[bytes]] | None = None

    def consider(self, taken: tuple[int, ...]) -> None:
        """Try remaking the table's words at these indices."""
        position = self.position
        base = Table([position.table[at] for at in taken])
        starts = [(-1 if start is None else start, at in taken) for at, start in enumerate(self.starts)]
        for pool, freeing in _pools(base, position.rack):
            self.worth, first, second, work = remake(
                self.data,
                self.index,
                pool,
                freeing,
                len(base.pieces),
                np.array([start for start, is_taken in starts if not is_taken], np.int64),
                np.array([start for start, is_taken in starts if is_taken], np.int64),
                0 if position.opened else position.rules.opening,
                self.by_score,
                self.pairs,
                self.worth,
            )
            self.work += work
            if first >= 0:
                data = self.words.data
                self.found = taken, [data[at : data.index(b"\n", at) - 1] for at in (first, second) if at >= 0]

    def play(self) -> Play | None:
        """Return the best move so far, with as few jokers as it needs, placed where it scores the most."""
        if self.found is None:
            return None
        taken, words = self.found
        table, best = self.position.table, None
        tiles = Pieces([tile.loose for at in taken for tile in table[at]] + [*self.position.rack])
        for melds in _spellings(words, tiles):
            after = Table([*(word for at, word in enumerate(table) if at not in taken), *melds])
            try:
                play = check(self.position, after)
            except IllegalTurn:
                continue
            if best is None or play.score > best.score:
                best = play
            if play.score >= self.worth // (128 * 8):
                break
        return best


def freeings(base: Table, rack: Pieces) -> list[tuple[Piece, ...]]:
    """Return each choice of rack letters that free jokers of some table words, the empty one first."""
    faces = [LETTERS[joker.number - 1] for joker in joker_tiles(base)]
    choices = {chosen for count in range(len(faces) + 1) for chosen in combinations(faces, count)}
    return [freed for freed in sorted(choices) if holds(rack, freed)]


def _pools(base: Table, rack: Pieces) -> Iterator[tuple[Ints, int]]:
    """Yield what must and may be used, for each choice of the jokers to free, with a mask of the letters that do."""
    shown = b"".join([spelling(word).encode() for word in base])
    for freed in freeings(base, rack):
        need = shown + bytes([JOKER] * len(freed))
        pool = np.zeros((2, JOKERS + 1), np.int64)
        for row, codes in enumerate((need, need + bytes(minus(rack, freed)))):
            for code in codes:
                pool[row, JOKERS if code == JOKER else code - A] += 1
        yield pool, sum({1 << letter - A for letter in freed})


def _spellings(words: list[bytes], tiles: Pieces) -> Iterator[list[Meld]]:
    """Yield each way to spell the words with `tiles`, those with the fewest jokers first."""
    letters = [piece_of(code) for word in words for code in word]
    lacking = minus(letters, tiles)
    for count in range(len(lacking), tiles.count(JOKER) + 1):
        for places in combinations(range(len(letters)), count):
            if holds([letters[at] for at in places], lacking):
                row = [JOKERS_AS[it - A] if at in places else it for at, it in enumerate(letters)]
                yield [Meld(part) for part in (row[: len(words[0])], row[len(words[0]) :]) if part]
