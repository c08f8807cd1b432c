"""What a match is worth in a season or a tournament, and who leads: by wins, then by points."""

from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple, TypeVar

from chevalet.club.circles import Ranked
from chevalet.club.shapes import SeatSummary

R = TypeVar("R", bound=Ranked)


class Score(NamedTuple):
    won: bool
    points: int


def scores(seats: Sequence[SeatSummary], forfeited: Container[int] = ()) -> list[Score]:
    """Score each seat of a finished match. The best of those who stayed win, and the others keep only a loss."""
    stayed = [not (seat["left"] or seat.get("sat_out")) and at not in forfeited for at, seat in enumerate(seats)]
    best = min((seat["place"] for seat, stays in zip(seats, stayed, strict=True) if stays), default=None)
    return [
        Score(seat["place"] == best, seat["total"]) if stays else Score(False, min(seat["total"], 0))
        for seat, stays in zip(seats, stayed, strict=True)
    ]


def ranked(lines: Iterable[R]) -> list[R]:
    """Put lines in order, best first, and set the `place` of each."""
    ordered = sorted(lines, key=lambda it: (-it["wins"], -it["points"], it["name"].casefold(), it["player"]))
    places: dict[tuple[int, int], int] = {}
    for position, line in enumerate(ordered, 1):
        line["place"] = places.setdefault((line["wins"], line["points"]), position)
    return ordered
