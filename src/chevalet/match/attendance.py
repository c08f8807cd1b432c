"""Who answers for each seat's result, and how much of the match they played themselves. Ratings rest on it."""

from collections.abc import Sequence
from typing import NamedTuple

from chevalet.core.state import put
from chevalet.match.seating.seats import Loss, Seat


class Person(NamedTuple):
    """The last person who had a seat since the deal, and how they lost it if they did."""

    name: str | None
    player: str | None
    face: int | None
    loss: Loss | None = None


class Attendance(NamedTuple):
    """`people` and the counts of moves have an entry for each seat, from the first deal on."""

    people: tuple[Person | None, ...] = ()
    moves_by_hand: tuple[int, ...] = ()  # The timer's moves are among them.
    moves_by_bot: tuple[int, ...] = ()  # Those that a bot made for a person who had not left.
    yet_to_move: frozenset[int] = frozenset()  # In a rematch, the seats whose people have made no move of their own.
    swapped: frozenset[int] = frozenset()  # The seats that have changed their kind since the first deal.
    was_hinted: bool = False

    def begun(self, seats: Sequence[Seat]) -> "Attendance":
        no_moves = (0,) * len(seats)
        return self._replace(people=people_in(seats), moves_by_hand=no_moves, moves_by_bot=no_moves)

    def moved(self, at: int, by_bot: bool, by_timer: bool) -> "Attendance":
        person = self.people[at]
        if person is None or person.loss == "left":
            return self
        if by_bot:
            return self._replace(moves_by_bot=put(self.moves_by_bot, at, self.moves_by_bot[at] + 1))
        is_own = person.loss is None and not by_timer  # And so not made by the bearer of a new link.
        waited = self.yet_to_move - {at} if is_own else self.yet_to_move
        return self._replace(moves_by_hand=put(self.moves_by_hand, at, self.moves_by_hand[at] + 1), yet_to_move=waited)

    def reseated(self, at: int, old: Seat, new: Seat, loss: Loss | None) -> "Attendance":
        if not self.people:
            return self
        people = put(self.people, at, self._answering(at, old, new, loss)) if loss else self.people
        return self._replace(people=people, swapped=self.swapped | {at} if new.kind != old.kind else self.swapped)

    def _answering(self, at: int, old: Seat, new: Seat, loss: Loss) -> Person | None:
        """Return who answers for a seat once it has become `new`."""
        person = self.people[at]
        # Nobody answers for two seats, or a host could put themselves in their opponent's place.
        others = {it.player for seat, it in enumerate(self.people) if it and it.player and seat != at}
        # A player cannot shed a losing game against other players by passing their seat to a new player of their own.
        is_passed_on = loss == "moved" and old.player and others and person and person.player != new.player
        if new.player and new.player not in others and not is_passed_on:
            return Person(new.name, new.player, new.face)
        is_same_holder = loss == "moved" and new.player == old.player
        # Only their first loss of the seat is theirs: they have not left if a later holder does.
        return person._replace(loss=loss) if person and person.loss is None and not is_same_holder else person


def people_in(seats: Sequence[Seat]) -> tuple[Person | None, ...]:
    return tuple(Person(seat.name, seat.player, seat.face) if seat.token else None for seat in seats)
