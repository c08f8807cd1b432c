"""A table's agreeing to accept a word that the list lacks. Every person at it has to, and bots are not asked."""

from collections.abc import Sequence
from typing import NamedTuple

from chevalet.match.seating.seats import Seat


class Question(NamedTuple):
    """The word that the player whose turn it is has asked for. It lapses with that turn."""

    word: str
    ayes: frozenset[int]
    refused_by: int | None = None

    def answered(self, at: int, agrees: bool) -> "Question":
        if agrees:
            return Question(self.word, self.ayes | {at}, None if at == self.refused_by else self.refused_by)
        return Question(self.word, self.ayes - {at}, at)

    def awaited(self, seats: Sequence[Seat]) -> list[int]:
        """Return the people who have not agreed. One for whom a bot stands in is among them."""
        return [at for at, seat in enumerate(seats) if seat.token and at not in self.ayes]
