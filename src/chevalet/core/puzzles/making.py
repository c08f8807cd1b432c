"""What the games' puzzles share: a graded way out, the search for one of a grade, and dice that never change."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, ClassVar, NamedTuple, TypeVar

from chevalet.core.play import Play
from chevalet.support.errors import malformed

T = TypeVar("T")
GRADES = range(1, 8)
# The days of a game take these grades, in no order.
DAILY_GRADES = (3, 4, 4, 5, 5, 6)


class Dice:
    """Choices that depend on the seed alone. Those of `random` may change with the version of Python."""

    def __init__(self, seed: str) -> None:
        self._seed, self._throws = seed.encode(errors="surrogatepass"), count()

    def pick(self, items: Sequence[T]) -> T:
        digest = hashlib.sha256(b"%b:%d" % (self._seed, next(self._throws))).digest()
        return items[int.from_bytes(digest[:8]) % len(items)]

    def mixed(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.pick(range(len(left)))) for _ in items]


class WayOut(NamedTuple):
    """A `play` that goes out of a `position`, and the grade of that position.

    If `is_least`, it is proven that no way out changes fewer melds of the table.
    """

    position: Any
    play: Play
    grade: int
    is_least: bool

    @property
    def changed(self) -> int:
        """How many melds of the table gain or lose a piece."""
        return len(self.play.before) - self.play.untouched


class PuzzleMaker:
    """Makes and grades the puzzles of one game."""

    ATTEMPTS: ClassVar[int]

    def way_out(self, position: Any) -> WayOut | None:
        """Return the way out that changes the least of the table, if one is found."""
        raise NotImplementedError

    def attempt(self, rules: Any, grade: int, dice: Dice) -> WayOut | None:
        """Try once for a puzzle of a grade. What comes of it may be of another grade."""
        raise NotImplementedError

    def make(self, rules: Any, grade: int, seed: str) -> WayOut:
        """Return a puzzle of a grade or, if every attempt misses it, the nearest. Raises `MalformedInput` for none."""
        others = []
        for found in self._attempts(rules, grade, Dice(f"{seed}:{grade}")):
            if found.grade == grade:
                return found
            others.append(found)
        if not others:
            raise malformed("no_puzzle")
        return min(others, key=lambda it: abs(it.grade - grade))

    def daily(self, rules: Any, day: str) -> WayOut:
        """Return the puzzle of a day."""
        return self.make(rules, Dice(f"grade of {day}").pick(DAILY_GRADES), f"day {day}")

    def _attempts(self, rules: Any, grade: int, dice: Dice) -> Iterator[WayOut]:
        for _ in range(self.ATTEMPTS):
            if (found := self.attempt(rules, grade, dice)) and found.is_least:
                yield found
