"""What is kept of a player's puzzles, and how much of it."""

from datetime import UTC, date, datetime, time
from typing import Literal

from typing_extensions import TypedDict

from chevalet.study.puzzles import MissedChance, Outcome

Kind = Literal["daily", "series", "missed"]

# Of each game. A missed chance's result goes when the chance does.
MOST_RESULTS: dict[Kind, int] = {"daily": 1100, "series": 100}
MOST_CHANCES = 100
SEARCHED_MATCHES = 50  # Only this many of a player's latest are searched for missed chances.
HOUR = 3600
# A day begins somewhere 14 hours before it does in UTC, and ends somewhere 36 hours after that.
BEGINS, ENDS = -14 * HOUR, 36 * HOUR
GRACE = HOUR  # For a puzzle that was begun before midnight.


class PuzzleResult(TypedDict):
    """`key` is a day, a series' grade and seed, or a missed chance's. `on_time` says that it was played on its day."""

    kind: Kind
    game: str
    key: str
    outcome: Outcome
    on_time: bool
    at: float


class ListedChance(TypedDict):
    """A turn on which the player could have gone out by laying `lay` pieces, in a match that ended at `played_at`."""

    key: str
    game: str
    played_at: float
    lay: int


class MissedPuzzle(MissedChance):
    key: str
    played_at: float


def listed(chance: MissedPuzzle) -> ListedChance:
    return ListedChance(key=chance["key"], game=chance["game"], played_at=chance["played_at"], lay=chance["lay"])


def has_begun(day: date, now: float) -> bool:
    """Say whether a day has begun in any time zone."""
    return now >= _midnight(day) + BEGINS


def may_be_on_time(day: date, at: float) -> bool:
    """Say whether a result at that moment could be on its day, in any time zone."""
    return at <= _midnight(day) + ENDS + GRACE


def _midnight(day: date) -> float:
    return datetime.combine(day, time(), UTC).timestamp()
