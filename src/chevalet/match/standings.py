"""Who is winning a match."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from chevalet.core.state import Result, places


class Standing(TypedDict):
    seat: int
    place: int
    total: int


def totals(results: Sequence[Result], seats: int) -> list[int]:
    return [sum([result.scores[seat] for result in results]) for seat in range(seats)]


def has_reached(target: int | None, scores: Sequence[int]) -> bool:
    """Say whether a total, up or down, has reached the target."""
    return target is not None and any(abs(total) >= target for total in scores)


def standings(scores: Sequence[int]) -> list[Standing]:
    """Rank the seats by their total scores, best first. Those who tie share a place, and keep the seats' order."""
    ranked = sorted(zip(places(scores), range(len(scores)), strict=True))
    return [{"seat": seat, "place": place, "total": scores[seat]} for place, seat in ranked]
