"""A player's own matches and ratings, as that player is shown them. No other player's id is in them."""

from collections.abc import Iterable
from typing import NotRequired

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from chevalet.club.ratings import Skill, is_rated
from chevalet.club.shapes import Challenging, Heading, MatchSummary


class ShownSeat(TypedDict):
    """A person's seat has no name while it is open, or if they have deleted their data."""

    name: str | None
    kind: str
    face: int | None
    place: int
    total: int
    left: bool


class MyTable(Heading, Challenging):
    """A match in which you have or had `seat`.

    Once it has ended, it is `rated` if it changed your rating, by `rating_change` and to `rating`.
    `kept` is false if the server has only its result left. `sheet` is set if it was played on a real table.
    `together` is there if its people share your screen.
    """

    target: int | None
    created_at: float
    finished_at: float | None
    complete: bool
    hinted: bool
    seats: list[ShownSeat]
    seat: int
    your_turn: bool
    rated: bool
    rating: int | None
    rating_change: int | None
    kept: bool
    sheet: str | None
    together: NotRequired[bool]


class LostSeat(Heading):
    """An unfinished match in which your seat was taken from you, or went to another player by a link."""

    created_at: float
    loss: str


_SHOWN = TypeAdapter(MyTable)  # It drops whatever `MyTable` and `ShownSeat` do not name.
_LOST = TypeAdapter(LostSeat)


class Rating(TypedDict):
    rating: int
    games: int
    provisional: bool


def rating_of(skill: Skill) -> Rating:
    return {"rating": skill.rating, "games": skill.games, "provisional": skill.is_provisional}


def unfinished(summary: MatchSummary, seat: int, turn: int | None) -> MyTable:
    rated = is_rated(summary) and not summary["seats"][seat].get("unrated")
    return _table(summary, seat=seat, your_turn=turn == seat, rated=rated, rating=None, rating_change=None, kept=True)


def in_order(going: Iterable[MyTable]) -> list[MyTable]:
    """Put first the challenges to answer, then the matches that wait for the player's turn, and then the newest."""
    return sorted(going, key=lambda it: (it.get("challenged") != it["seat"], not it["your_turn"], -it["created_at"]))


def finished(summary: MatchSummary, seat: int, rating: int | None, change: int | None, is_kept: bool) -> MyTable:
    rated = change is not None
    return _table(summary, seat=seat, your_turn=False, rated=rated, rating=rating, rating_change=change, kept=is_kept)


def lost(summary: MatchSummary, loss: str) -> LostSeat:
    return _LOST.validate_python({**summary, "loss": loss})


def _table(summary: MatchSummary, **mine: object) -> MyTable:
    return _SHOWN.validate_python({"target": None, "sheet": None, **summary, **mine})
