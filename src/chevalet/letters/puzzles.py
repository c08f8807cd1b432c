"""Puzzles of letters: everyday words on the table, and a rack that can be laid whole in everyday words."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import TYPE_CHECKING

from chevalet.core.deal import unbox
from chevalet.core.layout import keep_places
from chevalet.core.pieces import Meld, Pieces, Table, holds, piece_of
from chevalet.core.play import Play
from chevalet.core.puzzles.making import Dice, PuzzleMaker, WayOut
from chevalet.letters import past_puzzles
from chevalet.letters.puzzle_words import Trick, Vocabulary, keeps_order, vocabulary, without
from chevalet.letters.referee import check
from chevalet.letters.rules import Position, Rules, spelling
from chevalet.letters.solver.best import best_found
from chevalet.letters.wordlist import Tier

if TYPE_CHECKING:
    from chevalet.letters.solver.anagrams import Anagrams

EXTEND, SCRAMBLE, BORROW, SWAP = Vocabulary.extend, Vocabulary.scramble, Vocabulary.borrow, Vocabulary.swap
# For each grade, some ways to make a puzzle: a few tricks, each with the length of the word that it starts on.
RECIPES = {
    1: [[(EXTEND, 4)], [(EXTEND, 5)]],
    2: [[(EXTEND, 4), (EXTEND, 4)], [(EXTEND, 4), (EXTEND, 5)]],
    3: [[(SCRAMBLE, 4)]],
    4: [[(SCRAMBLE, 5)], [(SCRAMBLE, 6)], [(BORROW, 5)], [(BORROW, 6)]],
    5: [[(SCRAMBLE, 4), (SCRAMBLE, 4)], [(SCRAMBLE, 4), (EXTEND, 4)], [(SWAP, 4)]],
    6: [[(SCRAMBLE, 5), (SCRAMBLE, 4)], [(SWAP, 5)], [(SCRAMBLE, 5), (EXTEND, 4)]],
    7: [
        [(SCRAMBLE, 4)] * 3,
        [(SCRAMBLE, 5), (SCRAMBLE, 5)],
        [(SCRAMBLE, 6), (SCRAMBLE, 4)],
        [(SCRAMBLE, 6), (SCRAMBLE, 5)],
    ],
}
TABLE_SIZES = range(3, 5)
RACK_SIZES = range(2, 6)
# An S makes a plural of almost any word. And when a rack is meant for several words, letters that fit anywhere would
# let one of them take it all.
TOO_EASY = {"S"}
TOO_EASY_FOR_SEVERAL = set("AEIOSRT")
TRIES = 150  # For one trick.
DECOYS = 6  # The words that are tried on a table, to hide those that matter.
MOST_CHANGED = 3
# What the exhaustive search may do for one position, in words looked at.
WORK = 400_000


class LetterPuzzles(PuzzleMaker):
    """Grades 1 and 2 only add letters. Grades 3 and 4 remake one word, and the others more."""

    ATTEMPTS = 900

    def way_out(self, position: Position) -> WayOut | None:
        return past_puzzles.of_position(position) or _proven(position) or _unproven(position)

    def daily(self, rules: Rules, day: str) -> WayOut:
        return past_puzzles.of_day(rules, day) or super().daily(rules, day)

    def attempt(self, rules: Rules, grade: int, dice: Dice) -> WayOut | None:
        known = vocabulary(rules.word_list, rules.language)
        words, rack = _tricks(known, grade, dice)
        found = _puzzle(rules, words, rack) if len(rack) in RACK_SIZES else None
        if found is None or found.grade != grade:
            return found
        for _ in range(DECOYS):
            if len(words) == (TABLE_SIZES[0] if grade <= 3 else TABLE_SIZES[-1]):
                break
            more = dice.mixed([*words, known.any_word(dice.pick((4, 5, 6)), dice)])
            if (larger := _puzzle(rules, more, rack)) and larger.grade == grade:
                words, found = more, larger
        return found if len(words) in TABLE_SIZES else None


def _tricks(known: Vocabulary, grade: int, dice: Dice) -> Trick:
    """Return the tricks of one recipe together, or none if the words do not allow one of them."""
    words: list[str] = []
    rack = ""
    too_easy = TOO_EASY if grade in (1, 3, 4) else TOO_EASY_FOR_SEVERAL
    for trick, length in dice.pick(RECIPES[grade]):
        tried = (trick(known, length, dice) for _ in range(TRIES))
        made = next((it for it in tried if it and too_easy.isdisjoint(it.rack)), None)
        if made is None:
            return Trick([], "")
        words += made.table
        rack += made.rack
    return Trick(words, rack)


def _puzzle(rules: Rules, words: list[str], letters: str) -> WayOut | None:
    """Return a position with its proof, if it is fit to be a puzzle."""
    table, rack = Table(map(_meld, words)), Pieces(sorted(_meld(letters)))
    if not all(words) or len(set(words)) < len(words) or not holds(unbox(rules.box), table.pieces + rack):
        return None
    found = _proven(Position(table, rack, True, rules))
    if found is None or not found.changed or not found.is_least:
        return None
    # Rare words may allow plain additions where everyday ones do not. Such a puzzle would be harder than its grade.
    return found if _graded_as_it_is(found.position, found.play).grade == found.grade else None


def _proven(position: Position) -> WayOut | None:
    """Return a way out in everyday words, if no word of the whole list allows one that changes less of the table."""
    from chevalet.letters.solver.anagrams import Anagrams

    if not position.opened or position.rack.jokers or position.table.pieces.jokers:
        return None
    rules, words, rack = position.rules, [spelling(word) for word in position.table], spelling(position.rack)
    search = Anagrams(rules.word_list, WORK)
    least = None
    for part in _parts(words):
        if search.is_spent or (least is not None and _size(part) > least):
            break
        letters, kept = rack + "".join(part), [word for word in words if word not in part]
        if search.cover(letters, kept) is None:
            continue
        least = _size(part)
        if made := search.cover(letters, kept, vocabulary(rules.word_list, rules.language).words):
            play = check(position, keep_places(position.table, Table(map(_meld, kept + made))))
            grade = _grade(*least, _is_plain(search, words, rack))
            return WayOut(position, play, grade, not search.is_spent)
    return None


def _unproven(position: Position) -> WayOut | None:
    """Return a way out in common words that the bots' solver finds, which knows jokers and openings."""
    racing = Position(position.table, position.rack, position.opened, replace(position.rules, refill=0))
    for tier in (Tier.EVERYDAY, Tier.COMMON):  # In a race, the best play lays the most.
        found = best_found(racing, tier)
        if found and len(found.laid) == len(position.rack):
            return _graded_as_it_is(position, check(position, found.after))
    return None


def _graded_as_it_is(position: Position, play: Play) -> WayOut:
    gone = [spelling(word) for word in play.before if word not in play.after]
    fresh = [spelling(word) for word in play.after if word not in play.before]
    is_plain = all(any(keeps_order(old, new) for new in fresh) for old in gone)
    return WayOut(position, play, _grade(*_size(gone), is_plain), is_least=not gone)


def _grade(words: int, letters: int, is_plain: bool) -> int:
    if is_plain:
        return 1 if words <= 1 else 2
    if words == 1:
        return 3 if letters <= 4 else 4
    if words == 2 and letters <= 9:
        return 5 if letters <= 8 else 6
    return 7


def _parts(words: list[str]) -> Iterator[list[str]]:
    """Yield the parts of a table, by their count of words and then of letters."""
    for count in range(MOST_CHANGED + 1):
        yield from sorted(map(list, combinations(words, count)), key=_size)


def _size(words: list[str]) -> tuple[int, int]:
    return len(words), sum(map(len, words))


def _is_plain(search: "Anagrams", words: list[str], rack: str) -> bool:
    """Say whether the rack can be laid by putting letters into words that keep their order, and in words of its own."""
    racks = {rack}
    for word in words:
        additions = {without(it, word) for it in search.within(rack + word) if keeps_order(word, it)}
        racks |= {
            rest for it in racks for added in additions if len(rest := without(it, added)) == len(it) - len(added)
        }
    return any(not left or search.cover(left, words) for left in sorted(racks) if not search.is_spent)


def _meld(word: str) -> Meld:
    return Meld(map(piece_of, word.encode()))
