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
    """A seat, under the name of whoever was dealt it. An open seat has no name.

    `place` and `total` are over the rounds that have ended. `left` is true if its person gave the seat up or never
    came back to it, and `outstayed` then counts those who left before them. `intruder` is the seat that took this
    one or forced a bot on it. The other fields are there if true:

    - `unrated`: the match is not rated, or this seat was dealt to a guest or to a bot that has no rating;
    - `sat_out`: this is a rematch, or its player's own challenge, which they never opened;
    - `absent`: a bot made most of its moves;
    - `helped`: its person took a hint, let another play, or took another's seat;
    - `displaced`: somebody else took the seat from its person;
    - `swapped`: this is a bot that took another's place after the deal.
    """

    name: str | None
    kind: str
    player: str | None
    face: int | None
    place: int
    total: int
    left: bool
    outstayed: NotRequired[int]
    unrated: NotRequired[bool]
    sat_out: NotRequired[bool]
    absent: NotRequired[bool]
    helped: NotRequired[bool]
    displaced: NotRequired[bool]
    intruder: NotRequired[int]
    swapped: NotRequired[bool]


class Heading(TypedDict):
    id: str
    game: str
    name: str | None
    circle: str | None
    tournament: str | None
    status: Status
    rounds: int


class Challenging(TypedDict, total=False):
    """A challenge that has not been accepted says whether its game is `slow`.

    `challenged` is the seat that has yet to answer. If it has said no, `declined_by` has its player's name instead.
    """

    slow: bool
    challenged: int
    declined_by: str


class MatchSummary(Heading, Challenging):
    """`finished_at` is set once the match has ended. It is `complete` if it was played to its end.

    `scores` has a row for each round that was played to its end. Older results lack it.
    `sheet` is there if this was played on a real table. It is then the id too, and there is no match.
    `together` is there if its people shared one screen. `host` is that seat, until the match ends. Older lists lack it.
    """

    target: NotRequired[int | None]
    created_at: float
    finished_at: float | None
    complete: bool
    hinted: bool
    seats: list[SeatSummary]
    scores: NotRequired[list[list[int]]]
    sheet: NotRequired[str]
    together: NotRequired[bool]
    host: NotRequired[int]
