"""A challenge: a match of two that seats both from the start, and is dealt only if the second accepts."""

from typing import Literal, NamedTuple

from chevalet.match.setup import Setup

CHALLENGER, CHALLENGED = 0, 1  # Their seats.
HOUR, DAY, WEEK = 3600, 86400, 7 * 86400
ChallengeState = Literal["open", "declined", "withdrawn", "lapsed"]


def is_slow(setup: Setup) -> bool:
    return (setup["turn_seconds"] or 0) >= HOUR


def paced(setup: Setup, slow: bool) -> Setup:
    """Keep a setup's timer if it suits that pace. If not, a slow game has a day for each turn, and a live one none."""
    return setup if is_slow(setup) == slow else {**setup, "turn_seconds": DAY if slow else None}


class Challenge(NamedTuple):
    """It is over once `lapses_at` is None. One that was declined lasts until its challenger has heard so and left."""

    state: ChallengeState
    lapses_at: float | None

    @classmethod
    def made(cls, setup: Setup, now: float) -> "Challenge":
        return cls("open", now + (WEEK if is_slow(setup) else HOUR))

    def left_by(self, seat: int, now: float) -> "Challenge":
        is_refusal = self.state == "open" and seat == CHALLENGED
        return Challenge("declined", now + WEEK) if is_refusal else self.ended("withdrawn")

    def ended(self, how: ChallengeState) -> "Challenge":
        return Challenge(how if self.state == "open" else self.state, None)
