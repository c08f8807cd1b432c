"""What a player is shown of themselves."""

from typing_extensions import TypedDict

from chevalet.club.circles import CircleSummary
from chevalet.club.my_tables import LostSeat, MyTable, Rating
from chevalet.club.shapes import Player

LATEST_FINISHED = 10
LARGEST_PAGE = 100
MOST_POINTS = 500


class Profile(TypedDict):
    id: str
    name: str
    face: int


class LinkUse(TypedDict):
    """A device signed in as you with a link from the server's owner. `device` is its id, unless it is signed out."""

    at: float
    name: str
    device: str | None


class Me(Profile):
    """`tables` has every unfinished match, your turn first, and then the latest ten finished ones.

    `ratings` has the games at which you have played a rated match. `others` are the other players of the page's cookie.
    `link_uses` are the recent ones by other devices. `temporary_address` says that the address which you asked ends
    when the server stops, and `barred` that the server's owner has barred you.
    """

    tables: list[MyTable]
    lost_seats: list[LostSeat]
    ratings: dict[str, Rating]
    circles: list[CircleSummary]
    others: list[Profile]
    link_uses: list[LinkUse]
    temporary_address: bool
    barred: bool


class History(TypedDict):
    """`next` is the `before` of the next page, if there is one."""

    matches: list[MyTable]
    next: str | None


class RatingPoint(TypedDict):
    """Your rating after the match `table`, which was your rated match number `games`."""

    table: str
    at: float
    rating: int
    games: int


class RatingChart(Rating):
    points: list[RatingPoint]


def profile(player: Player) -> Profile:
    return {"id": player.id, "name": player.name, "face": player.face}
