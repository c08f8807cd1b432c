"""What each seat has been seen to do in a round. It tells those who lay what they can from those who hoard."""

from dataclasses import dataclass

from chevalet.core.state import Move, SeatView


@dataclass(slots=True)
class Habits:
    """A *play* is a turn in which the seat laid something, and a *wait* a row of turns in which it did not."""

    turns: int = 0
    plays: int = 0
    single_plays: int = 0
    laid: int = 0
    jokers: int = 0
    first_play: int = 0
    last_play: int = 0
    largest_play: int = 0
    wait: int = 0
    first_wait: int = 0
    longest_wait: int = 0
    takes: int = 0
    has_just_taken: bool = False
    thrown_points: float = 0  # Of its latest discards. They fall as a hand gets ready.

    def note(self, move: Move, has_discard: bool) -> None:
        if has_discard and move.kind != "play":
            self.has_just_taken = move.kind == "take"
            self.takes += self.has_just_taken
            return
        self.turns += 1
        if move.piece:
            self.thrown_points = (self.thrown_points + move.piece.penalty) / 2
        if not (size := len(move.laid)):
            self.wait += 1
            self.longest_wait = max(self.longest_wait, self.wait if self.plays else 0)
            return
        if not self.plays:
            self.first_play, self.first_wait = size, self.wait
        self.plays += 1
        self.single_plays += size == 1
        self.laid += size
        self.jokers += move.laid.jokers
        self.last_play, self.largest_play, self.wait = size, max(self.largest_play, size), 0

    def facts(self) -> tuple[float, ...]:
        return (
            *(self.turns, self.plays, self.plays / (self.turns or 1), self.single_plays, self.laid, self.jokers),
            *(self.first_play, self.last_play, self.largest_play, self.wait, self.first_wait, self.longest_wait),
            *(self.takes, self.has_just_taken, self.thrown_points),
        )


def habits_in(view: SeatView, has_discard: bool) -> list[Habits]:
    habits = [Habits() for _ in view.counts]
    for move in view.history:
        habits[move.seat].note(move, has_discard)
    return habits
