"""A table's agreeing to accept a word that the list lacks. Every person at it has to, and bots are not asked."""

from collections.abc import Sequence
from typing import NamedTuple

from chevalet.match.seating.seats import Seat
from chevalet.match.stakes import Stake


def voters(seats: Sequence[Seat], stakes: Sequence[Stake]) -> list[int]:
    """Return the people who have a say. A stand-in excuses only somebody who asked for it themselves."""
    return [at for at, stake in enumerate(stakes) if seats[at].token and not stake.is_lent]


class Question(NamedTuple):
    """The word that the player whose turn it is has asked for. It lapses with that turn."""

    word: str
    ayes: frozenset[int]
    refused_by: int | None = None

    def answered(self, at: int, agrees: bool) -> "Question":
        if agrees:
            return Question(self.word, self.ayes | {at}, None if at == self.refused_by else self.refused_by)
        return Question(self.word, self.ayes - {at}, at)

    def awaited(self, asked: Sequence[int]) -> list[int]:
        return [at for at in asked if at not in self.ayes]
