"""Tables that are spoilt as real ones are, and the best that can be made of them by other means than the library's."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from harness.oracles.tiles import Deck, Program

Rows = list[list[str]]


def full_table(random: Random, melds: Sequence[Sequence[str]], box: Counter[str], size: int) -> Rows:
    """Take melds out of `box` until the table has `size` pieces, or no more fit."""
    table: Rows = []
    for meld in random.sample(melds, len(melds)):
        needed = Counter("?" if "(" in piece else piece for piece in meld)
        if sum(map(len, table)) < size and needed <= box and list(meld) not in table:
            table.append(list(meld))
            box -= needed
    return table


def spoilt(random: Random, table: Rows, knocked: int, strangers: Sequence[str] = ()) -> Rows:
    """Scatter some melds, add pieces that were never laid, and push the lot together in rows of one to four."""
    rows = random.sample(table, len(table))
    loose = [*strangers, *[piece for row in rows[:knocked] for piece in row]]
    del rows[:knocked]
    random.shuffle(loose)
    while loose:
        size = random.randint(1, 4)
        rows.insert(random.randint(0, len(rows)), loose[:size])
        del loose[:size]
    return rows


def most_kept(deck: Deck, valid: Rows, pieces: Sequence[str], jokers_each: int = 13) -> int | None:
    """Return how many valid melds a table of these pieces can keep, by an integer program, or None if there is none."""
    program = Program()
    program.rows |= {piece: (count, count) for piece, count in Counter(pieces).items()}
    for meld in valid:
        program.add(1, 1, Counter(meld))
    melds = deck.melds(pieces, min(jokers_each, pieces.count(deck.joker)))
    for written in sorted({tuple(sorted(it.written)) for it in melds}):
        program.add(0, 3, Counter(written))
    return program.solve() if program.columns else None


def most_words_kept(words: Sequence[str], valid: Sequence[str], letters: Counter[str]) -> int | None:
    """Return the same by trying every set of words. `valid` has jokers in small letters, and `letters` as ?."""
    for count in range(len(valid), -1, -1):
        for kept in combinations(valid, count):
            left = letters - Counter("?" if it.islower() else it for it in "".join(kept))
            others = [word for word in words if word not in map(str.upper, kept)]
            if any((Counter(text) - left).total() == left["?"] for text in _texts(others, left.total())):
                return count
    return None


def _texts(words: Sequence[str], size: int) -> Iterator[str]:
    if not size:
        yield ""
    for at, word in enumerate(words):
        if len(word) <= size:
            yield from (word + rest for rest in _texts(words[at + 1 :], size - len(word)))
