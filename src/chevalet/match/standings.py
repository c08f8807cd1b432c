"""Who is winning a match."""

from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from chevalet.core.rules import BaseRules
from chevalet.core.state import Result, places


class Standing(TypedDict):
    """`wins` counts the rounds that the seat won. It is there under the rule `ranking=wins`."""

    seat: int
    place: int
    total: int
    wins: NotRequired[int]


def totals(results: Sequence[Result], seats: int) -> list[int]:
    return [sum([result.scores[seat] for result in results]) for seat in range(seats)]


def has_reached(target: int | None, scores: Sequence[int]) -> bool:
    """Say whether a total, up or down, has reached the target."""
    return target is not None and any(abs(total) >= target for total in scores)


def ranks(results: Sequence[Result], seats: int, rules: BaseRules) -> tuple[int, ...]:
    """Return each seat's place in the match: by its total, or by its rounds won and then its total."""
    return places(list(zip(_wins(results, seats, rules), totals(results, seats), strict=True)))


def standings(results: Sequence[Result], seats: int, rules: BaseRules) -> list[Standing]:
    """List the seats, best first. Those who tie share a place, and keep the seats' order."""
    columns = zip(ranks(results, seats, rules), totals(results, seats), strict=True)
    lines = [Standing(seat=seat, place=place, total=total) for seat, (place, total) in enumerate(columns)]
    if rules.ranking == "wins":
        for line, wins in zip(lines, _wins(results, seats, rules), strict=True):
            line["wins"] = wins
    return sorted(lines, key=lambda line: line["place"])


def _wins(results: Sequence[Result], seats: int, rules: BaseRules) -> list[int]:
    """Count each seat's rounds won, where they count. A round that is tied is won by all who tie."""
    counted = results if rules.ranking == "wins" else ()
    return [sum([result.places[seat] == 1 for result in counted]) for seat in range(seats)]
