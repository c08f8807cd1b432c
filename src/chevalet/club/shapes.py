"""What a match tells the club about itself, and who a player is."""

from typing import Literal, NamedTuple, NotRequired

from typing_extensions import TypedDict

FACES = 24
Status = Literal["waiting", "playing", "round_over", "finished"]


class Player(NamedTuple):
    """`face` is one of the page's drawings, from 0 to `FACES` less one."""

    id: str
    name: str
    face: int


class SeatSummary(TypedDict):
    """A seat, under the name of the last person who had it, if one did. An open seat has no name.

    `place` and `total` are over the rounds that have ended. `left` is true if that person gave the seat up.
    `sat_out` is there if this is a rematch, and they lost the seat or it ended before they made a move of their own.
    `absent` is there if a bot made most of that person's moves, or they left before their first.
    `swapped` is there if this is a bot that took another's place after the deal.
    """

    name: str | None
    kind: str
    player: str | None
    face: int | None
    place: int
    total: int
    left: bool
    sat_out: NotRequired[bool]
    absent: NotRequired[bool]
    swapped: NotRequired[bool]


class Heading(TypedDict):
    id: str
    game: str
    name: str | None
    circle: str | None
    tournament: str | None
    status: Status
    rounds: int


class MatchSummary(Heading):
    """`finished_at` is set once the match has ended. It is `complete` if it was played to its end.

    `scores` has a row for each round that was played to its end. Older results lack it.
    `sheet` is there if this was played on a real table. It is then the id too, and there is no match.
    """

    target: NotRequired[int | None]
    created_at: float
    finished_at: float | None
    complete: bool
    hinted: bool
    seats: list[SeatSummary]
    scores: NotRequired[list[list[int]]]
    sheet: NotRequired[str]
