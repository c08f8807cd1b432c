"""A player's own matches and ratings, as that player is shown them. No other player's id is in them."""

from typing import Literal

from typing_extensions import TypedDict

from chevalet.club.ratings import Skill, is_rated
from chevalet.club.shapes import MatchSummary


class ShownSeat(TypedDict):
    """A person's seat has no name while it is open, or if they have deleted their data."""

    name: str | None
    kind: str
    face: int | None
    place: int
    total: int
    left: bool


class MyTable(TypedDict):
    """A match in which you have or had `seat`.

    `rating_change` is set once a rated match has ended. `kept` is false if the server has only its result left.
    `sheet` is set if it was played on a real table.
    """

    id: str
    game: str
    name: str | None
    circle: str | None
    tournament: str | None
    status: Literal["waiting", "playing", "round_over", "finished"]
    rounds: int
    target: int | None
    created_at: float
    finished_at: float | None
    complete: bool
    hinted: bool
    seats: list[ShownSeat]
    seat: int
    your_turn: bool
    rated: bool
    rating_change: int | None
    kept: bool
    sheet: str | None


class Rating(TypedDict):
    rating: int
    games: int
    provisional: bool


def rating_of(skill: Skill) -> Rating:
    return {"rating": skill.rating, "games": skill.games, "provisional": skill.is_provisional}


def unfinished(summary: MatchSummary, seat: int, turn: int | None) -> MyTable:
    return _table(summary, seat) | {"your_turn": turn == seat, "rated": is_rated(summary)}


def finished(summary: MatchSummary, seat: int, change: int | None, is_kept: bool) -> MyTable:
    return _table(summary, seat) | {"rated": change is not None, "rating_change": change, "kept": is_kept}


def your_turn_first(table: MyTable) -> tuple[bool, float]:
    return not table["your_turn"], -table["created_at"]


def _table(summary: MatchSummary, seat: int) -> MyTable:
    seats = [
        ShownSeat(
            name=it["name"], kind=it["kind"], face=it["face"], place=it["place"], total=it["total"], left=it["left"]
        )
        for it in summary["seats"]
    ]
    return {
        "id": summary["id"],
        "game": summary["game"],
        "name": summary["name"],
        "circle": summary["circle"],
        "tournament": summary["tournament"],
        "status": summary["status"],
        "rounds": summary["rounds"],
        "target": summary.get("target"),
        "created_at": summary["created_at"],
        "finished_at": summary["finished_at"],
        "complete": summary["complete"],
        "hinted": summary["hinted"],
        "seats": seats,
        "seat": seat,
        "your_turn": False,
        "rated": False,
        "rating_change": None,
        "kept": True,
        "sheet": summary.get("sheet"),
    }
