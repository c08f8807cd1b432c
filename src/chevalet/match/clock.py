"""The times that a match's timers and bots count from. They come from its events, and never from a real clock."""

from typing import NamedTuple


class Clock(NamedTuple):
    acted_at: float = 0
    turn_began_at: float = 0
    paused_at: float | None = None
    unready: frozenset[int] = frozenset()  # The people whose timers wait for this round's deal to reach them.
    was_timed: bool = False  # Whether a stand-in took this turn over from a person, whose time has therefore begun.

    def dealt(self, unready: frozenset[int], now: float) -> "Clock":
        return Clock(now, now, self.paused_at, unready)

    def reached(self, seat: int, turn: int | None, now: float) -> "Clock":
        """Stop waiting for the deal to reach a seat. If it is that seat's turn, its time starts now."""
        if seat not in self.unready:
            return self
        return self._replace(unready=self.unready - {seat}, turn_began_at=now if seat == turn else self.turn_began_at)

    def acted(self, ends_turn: bool, ends_round: bool, now: float) -> "Clock":
        unready = frozenset[int]() if ends_round else self.unready
        if ends_turn:
            return Clock(now, now, self.paused_at, unready)
        return self._replace(acted_at=now, unready=unready)

    def handed_over(self, seat: int, turn: int | None, from_bot: bool, to_bot: bool, now: float) -> "Clock":
        """Follow a change of seat. A person's time is not renewed by lending their turn to a bot and taking it back."""
        changed = self.reached(seat, turn, now) if to_bot else self
        if seat != turn:
            return changed
        if from_bot and not self.was_timed:
            return changed._replace(turn_began_at=now)
        return changed._replace(was_timed=True) if to_bot and seat not in self.unready else changed

    def resumed(self, now: float) -> "Clock":
        """Give the turn its whole time again."""
        return self._replace(turn_began_at=now, acted_at=min(self.acted_at, now))

    def unpaused(self, now: float) -> "Clock":
        """Let the timer and the bot's wait go on from where they stopped."""
        if self.paused_at is None:
            return self
        turn_began_at = now - max(0, self.paused_at - self.turn_began_at)
        acted_at = now - max(0, self.paused_at - self.acted_at)
        return self._replace(paused_at=None, turn_began_at=turn_began_at, acted_at=acted_at)

    def stopped(self) -> "Clock":
        return self._replace(paused_at=None, unready=frozenset())
