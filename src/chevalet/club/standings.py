"""What a match is worth in a season or a tournament, and who leads."""

import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from chevalet.club.circles import LEAST_MATCHES, Entrant, Ranked, SeasonLine
from chevalet.club.duels import duels, was_absent
from chevalet.club.shapes import SeatSummary

R = TypeVar("R", bound=Ranked)
_JOINED_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d"})


class Score(NamedTuple):
    won: bool
    points: int


class Credit(NamedTuple):
    """What a match adds to a member's season. `ahead` is the share of the other members that they finished ahead of."""

    played: int
    wins: int
    points: int
    ahead: float


class Placing(NamedTuple):
    """A player's part in a stage. `total` is None until their table has ended."""

    player: str | None
    stage: int
    won: bool
    total: int | None
    is_bye: bool = False
    is_forfeited: bool = False


def has_played(seat: SeatSummary) -> bool:
    return not (seat["left"] or seat.get("sat_out") or was_absent(seat))


def scores(seats: Sequence[SeatSummary]) -> list[Score]:
    """Score each seat of a finished match. The best of those who played win, and the others keep only a loss.

    Nobody wins who finished behind a seat that they had meddled with, unless its player had left.
    """
    best = min((seat["place"] for seat in seats if has_played(seat)), default=0)
    beaten = {it.get("intruder") for it in seats if it["place"] < best and not it["left"]}
    return [
        Score(seat["place"] == best and at not in beaten, seat["total"])
        if has_played(seat)
        else Score(False, min(seat["total"], 0))
        for at, seat in enumerate(seats)
    ]


def credits(seats: list[SeatSummary], members: Collection[int]) -> dict[int, Credit]:
    """Return what a match gives to the seats of members, if it proves anything between them. Hints are allowed."""
    met = {at: duels(seats, at, members, was_absent) for at in members}
    return {
        at: Credit(1, int(score.won), score.points, sum(met[at].values()) / len(met[at]))
        for at, score in enumerate(scores(seats))
        if met.get(at)
    }


def of_season(lines: Iterable[SeasonLine]) -> list[SeasonLine]:
    """Rank each game apart, by the share of opponents beaten, so that playing often is worth nothing in itself."""
    games: dict[str, list[SeasonLine]] = {}
    for line in lines:
        games.setdefault(line["game"], []).append(line)
    most_played = sorted(games, key=lambda game: (-sum(it["played"] for it in games[game]), game))
    ranked = [
        _ranked(games[it], lambda it: (it["percent"],), lambda it: it["played"] >= LEAST_MATCHES) for it in most_played
    ]
    return [line for lines in ranked for line in lines]


def of_tournament(entrants: Mapping[str, Entrant], placings: Iterable[Placing]) -> list[Entrant]:
    """Add up the stages for entrants whose totals are 0, and rank them by wins and then by points.

    A stage that somebody missed or left counts as the worst result in it, and a bye as the worst of its wins.
    """
    stages: dict[int, list[Placing]] = {}
    for placing in placings:
        stages.setdefault(placing.stage, []).append(placing)
    for stage in stages.values():
        ended = [(it.won, it.total) for it in stage if it.total is not None and not it.is_bye]
        worst = min((total for _, total in ended), default=0)
        worst_win = min((total for won, total in ended if won), default=0)
        # Two players who have been made one keep the worse of two results.
        best_first = sorted(stage, key=lambda it: (it.won, it.total or 0), reverse=True)
        seated = {it.player: it for it in best_first if not it.is_forfeited}
        for player, line in entrants.items():
            if (own := seated.get(player)) is None:
                line["points"] += worst
            elif own.total is not None:
                line["played"] += not own.is_bye
                line["wins"] += own.won
                line["points"] += worst_win if own.is_bye else own.total
    return _ranked(entrants.values(), lambda it: (it["wins"], it["points"]), _has_begun)


def _has_begun(entrant: Entrant) -> bool:
    """A bye is a beginning for somebody who is there to play the next stage."""
    return entrant["played"] > 0 or (entrant["wins"] > 0 and entrant["present"])


def _ranked(lines: Iterable[R], merit: Callable[[R], tuple[int, ...]], has_place: Callable[[R], bool]) -> list[R]:
    """Put lines in order and set their places. Those who have none come last."""
    by_name = sorted(lines, key=lambda it: (alphabetical(it["name"]), it["name"], it["player"]))
    ordered = sorted(by_name, key=lambda it: (has_place(it), merit(it)), reverse=True)
    places: dict[tuple[int, ...], int] = {}
    for position, line in enumerate(ordered, 1):
        line["place"] = places.setdefault(merit(line), position) if has_place(line) else None
    return ordered


def alphabetical(name: str) -> str:
    """French and English both sort a letter with an accent where it would be without."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_JOINED_LETTERS)
    return "".join(it for it in letters if not unicodedata.combining(it))
