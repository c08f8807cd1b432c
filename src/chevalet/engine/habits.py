"""What each seat has been seen to do in a round. It tells those who lay what they can from those who hoard."""

from dataclasses import dataclass

from chevalet.core.state import Move, SeatView


@dataclass(slots=True)
class Habits:
    """A *play* is a turn in which the seat laid something, and a *wait* a row of turns in which it did not.

    Once it has opened, a turn has *news* if the others have laid since its last, and a play then *answers* them.
    An *encore* follows its own play with no news between, which shows that it had kept or overlooked something.
    """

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
    pace: float = 0  # The share of its latest turns that were plays.
    news: int = 0
    answers: int = 0
    encores: int = 0
    last_table: int = 0  # The pieces that were laid when its last turn ended.
    takes: int = 0
    has_just_taken: bool = False
    thrown_points: float = 0  # Of its latest discards. They fall as a hand gets ready.

    def note(self, move: Move, has_discard: bool, on_table: int) -> None:
        if has_discard and move.kind != "play":
            self.has_just_taken = move.kind == "take"
            self.takes += self.has_just_taken
            return
        size, has_news = len(move.laid), self.plays > 0 and on_table > self.last_table
        self.turns += 1
        self.news += has_news
        self.pace, self.last_table = (3 * self.pace + (size > 0)) / 4, on_table + size
        if move.piece:
            self.thrown_points = (self.thrown_points + move.piece.penalty) / 2
        if not size:
            self.wait += 1
            self.longest_wait = max(self.longest_wait, self.wait if self.plays else 0)
            return
        if not self.plays:
            self.first_play, self.first_wait = size, self.wait
        self.answers += has_news
        self.encores += self.plays > 0 and not (has_news or self.wait)
        self.plays += 1
        self.single_plays += size == 1
        self.laid += size
        self.jokers += move.laid.jokers
        self.last_play, self.largest_play, self.wait = size, max(self.largest_play, size), 0

    def facts(self, on_table: int) -> tuple[float, ...]:
        return (
            *(self.turns, self.plays, self.plays / (self.turns or 1), self.single_plays, self.laid, self.jokers),
            *(self.first_play, self.last_play, self.largest_play, self.wait, self.first_wait, self.longest_wait),
            *(self.pace, self.news, self.answers, self.encores, max(0, on_table - self.last_table)),
            *(self.takes, self.has_just_taken, self.thrown_points),
        )


def habits_in(view: SeatView, has_discard: bool) -> list[Habits]:
    habits, on_table = [Habits() for _ in view.counts], 0
    for move in view.history:
        habits[move.seat].note(move, has_discard, on_table)
        on_table += len(move.laid)
    return habits
