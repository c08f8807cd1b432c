"""Finds the best one or two words that a pool of letters makes.

An index has one row for each word, longest first: where it starts in the list's bytes, its length, its tier, and a
mask with one bit for each letter that it has. The masks dismiss most words before their letters are counted.
"""

import numpy as np

from chevalet.support.jit import Bytes, Ints, compiled_as, entry, inline, spend

START, LENGTH, TIER, MASK = range(4)
NEED, HAVE = range(2)
JOKERS = 26  # The column of a pool after the letters.
LONGEST = 30
A = 65
SPELLING = 16  # The work of counting one word's letters, where testing its mask is 1.


@inline
def worth(score: int, tiles: int, tier: int) -> int:
    """Orders plays: by score, then by tiles laid, then by how well the rarer word is known."""
    return (score * 128 + tiles) * 8 + 7 - tier


@inline
def _within(mask: int, jokers: int) -> bool:
    for _ in range(jokers):
        mask &= mask - 1
    return mask == 0


@inline
def _mask(counts: Ints) -> int:
    mask = 0
    for letter in range(JOKERS):
        mask |= int(counts[letter] > 0) << letter
    return mask


@inline
def _spell(data: Bytes, word: Ints, pool: Ints, rest: Ints) -> int:
    """Write to `rest` the pool less a word. Return how many needed letters it took, or -1 if it cannot be spelt."""
    spend(30)
    for letter in range(JOKERS + 1):
        rest[NEED, letter], rest[HAVE, letter] = pool[NEED, letter], pool[HAVE, letter]
    met = 0
    for at in range(word[START], word[START] + word[LENGTH]):
        letter = data[at] - A
        met += rest[NEED, letter] > 0
        rest[NEED, letter] -= 1
        rest[HAVE, letter if rest[HAVE, letter] else JOKERS] -= 1
    return met if rest[HAVE, JOKERS] >= 0 else -1


def _word_by_word(data: Bytes, index: Ints, pool: Ints, size: int, banned: Ints, rest: Ints, rows: Ints) -> int:
    count, absent = 0, ~_mask(pool[HAVE])
    for row in range(len(index)):
        fits = index[row, LENGTH] <= size and _within(index[row, MASK] & absent, pool[HAVE, JOKERS])
        if fits and _spell(data, index[row], pool, rest) >= 0:
            for start in banned:
                fits = fits and start != index[row, START]
            rows[count] = row
            count += fits
    return count


@compiled_as(_word_by_word)
def _spellable(data: Bytes, index: Ints, pool: Ints, size: int, banned: Ints, rest: Ints, rows: Ints) -> int:
    spend(500 + len(index) // 100)
    jokers, lacking = pool[HAVE, JOKERS], index[:, MASK] & ~_mask(pool[HAVE])
    for _ in range(jokers):
        lacking &= lacking - 1
    found = np.flatnonzero((lacking == 0) & (index[:, LENGTH] <= size))
    starts, lengths = index[found, START], index[found, LENGTH]
    left = np.tile(pool[HAVE, :JOKERS].astype(np.int16), (len(found), 1))
    for offset in range(lengths.max(initial=0)):
        longer = np.flatnonzero(lengths > offset)
        left[longer, data[starts[longer] + offset] - A] -= 1
    found = found[(left.clip(max=0).sum(axis=1) >= -jokers) & ~np.isin(starts, banned)]
    rows[: len(found)] = found
    return len(found)


@inline
def _holds_rack_tile(mask: int, pool: Ints, rest: Ints, freeing: int, extras: int) -> bool:
    """Whether a rack tile can go in the word with these letters, when all the words leave `rest` of the pool."""
    if mask & freeing:
        return True
    for letter in range(JOKERS):
        on_rack = pool[HAVE, letter] > pool[NEED, letter] or pool[HAVE, JOKERS] > pool[NEED, JOKERS]
        if on_rack and mask >> letter & 1 and rest[NEED, letter] < 0 and extras > pool[NEED, JOKERS]:
            return True
    return False


@entry()
def remake(
    data: Bytes,
    index: Ints,
    pool: Ints,
    freeing: int,
    from_table: int,
    banned: Ints,
    old: Ints,
    shortest: int,
    by_score: bool,
    pairs: bool,
    floor: int,
) -> tuple[int, int, int, int]:
    """Find words that use all that `pool` needs, and are worth more than `floor`.

    `freeing` masks the rack letters that free a joker, and `from_table` of the pool's tiles are the table's. No word
    of `banned` is used, none of `old` scores, and the first has `shortest` letters at least. Return the worth, the
    words' starts (-1 for none), and a measure of the work done.
    """
    size, needed = pool[HAVE].sum(), pool[NEED, :JOKERS].sum()
    rest, last, rows = np.empty_like(pool), np.empty_like(pool), np.empty(len(index) + 1, np.int64)
    words = index[rows[: _spellable(data, index, pool, size, banned, rest, rows)]]
    masks = words[:, MASK].copy()
    shelves = np.searchsorted(-words[:, LENGTH], -np.arange(-1, LONGEST + 1))  # Length n is [n + 1] up to [n].
    best, first, second, work = floor, -1, -1, len(index) + 4 * SPELLING * len(words)

    spend(2 * len(words))
    for one in range(len(words)):
        length, tier = words[one, LENGTH], words[one, TIER]
        gain = length if by_score else 0
        for start in old:
            gain = 0 if start == words[one, START] else gain
        if length < shortest or worth(2 * gain, size - from_table, tier) <= best:
            continue
        work += 2 * SPELLING
        lacking = needed - _spell(data, words[one], pool, rest)
        needs, absent = _mask(rest[NEED]), ~_mask(rest[HAVE])
        for other in range(min(size - length, LONGEST) if pairs else 0, lacking - 1, -1):
            tiles, extras = length + other - from_table, length + other - needed
            most = gain * (2 if length + other == size else 1)
            if tiles < 1 or extras < pool[NEED, JOKERS] or worth(most, tiles, tier) <= best:
                break
            if other == 0:
                found = worth(most if _holds_rack_tile(masks[one], pool, rest, freeing, extras) else 0, tiles, tier)
                if found > best:
                    best, first, second = found, words[one, START], -1
                break
            wanted = ~absent if length + other == size else needs
            work += shelves[other] - shelves[other + 1]
            spend((shelves[other] - shelves[other + 1]) // 2)
            for two in range(shelves[other + 1], shelves[other]):
                if masks[two] & wanted != wanted or not _within(masks[two] & absent, rest[HAVE, JOKERS]):
                    continue
                work += SPELLING
                if two != one and _spell(data, words[two], rest, last) == lacking:
                    score = most if _holds_rack_tile(masks[one], pool, last, freeing, extras) else 0
                    found = worth(score, tiles, max(tier, words[two, TIER]))
                    if found > best:
                        best, first, second = found, words[one, START], words[two, START]
    return best, first, second, work


@entry()
def extensions(data: Bytes, index: Ints, pool: Ints, banned: Ints) -> Ints:
    """Find the words that use all that `pool` needs and something more, other than those of `banned`.

    Return a row for each: how many of each letter it adds to those needed, and last where it starts.
    """
    needed, needs = pool[NEED].sum(), _mask(pool[NEED])
    rest, rows = np.empty_like(pool), np.empty(len(index) + 1, np.int64)
    spellable = _spellable(data, index, pool, pool[HAVE].sum(), banned, rest, rows)
    spend(spellable)
    found, count = np.empty((spellable, JOKERS + 1), np.int64), 0
    for at in range(spellable):
        word = index[rows[at]]
        if word[LENGTH] > needed and word[MASK] & needs == needs and _spell(data, word, pool, rest) == needed:
            for letter in range(JOKERS):
                found[count, letter] = -rest[NEED, letter]
            found[count, JOKERS] = word[START]
            count += 1
    return found[:count]
