"""What the members of a circle are shown of it and of its tournaments, and the limits on both."""

from typing import Any, Literal

from typing_extensions import TypedDict

MAX_MEMBERS = 500
CIRCLES_PER_PLAYER = 20
MAX_INVITES = 20
STOPPED_INVITES_KEPT = 1000
MAX_SEASONS = 1000
MAX_TOURNAMENTS = 5000
FEWEST_ENTRANTS = 4
MOST_ENTRANTS = 200
MAX_STAGES = 20
LEAST_MATCHES = 5  # Of one game, for a place in a season.
# A member is here for this long after a look at the circle or one of its tournaments was noted.
HERE_SECONDS = 75
NOTE_SECONDS = 30
MAX_CHALLENGES_A_DAY = 20  # Between two players. A day begins at midnight UTC.
MAX_VAIN_CHALLENGES = 3  # Those among them that one player made, and that were never accepted.
MAX_CHALLENGES_WAITING = 10  # For one player's answer.
EVENING_SECONDS = 4 * 3600  # An evening is past this long after its start.
FURTHEST_EVENING_DAYS = 730

# The fields of a table's setup, as they were sent. Rules may depend on the number of seats, so none is filled in.
SetupFields = dict[str, Any]
Pairing = Literal["draw", "results"]
TournamentStatus = Literal["waiting", "playing", "stage_over", "finished"]


class CircleSummary(TypedDict):
    """`organiser` says whether the caller is one, and `members` how many there are.

    `evening_at` is when the next evening begins, if one is set and is not past.
    """

    id: str
    name: str
    organiser: bool
    members: int
    evening_at: float | None


class Member(TypedDict):
    id: str
    name: str
    face: int
    organiser: bool
    here: bool


class Ranked(TypedDict):
    """A line of the standings of a season or a tournament. Equals share a place, and too few matches give none."""

    player: str
    name: str
    face: int
    place: int | None
    played: int
    wins: int
    points: int


class SeasonLine(Ranked):
    """A member's season at one game. `percent` is how many of the other members at their tables they beat."""

    game: str
    percent: int


class Season(TypedDict):
    number: int
    name: str | None
    started_at: float


class SeasonStandings(Season):
    standings: list[SeasonLine]


class Entrant(Ranked):
    """Only those who are `present` are seated at the next stage."""

    present: bool


class TournamentSummary(TypedDict):
    """`stage` is 0 before the first. `your_table` is the caller's match in this stage, until it ends.

    If that table is scored on a sheet, `your_sheet` is set in its place.
    """

    id: str
    name: str | None
    game: str
    status: TournamentStatus
    stage: int
    stages: int
    created_at: float
    your_table: str | None
    your_sheet: str | None


class TournamentSeat(TypedDict):
    """`total` is set once the table has ended. A player who deleted their data leaves no id, name or face."""

    player: str | None
    name: str | None
    face: int | None
    total: int | None
    won: bool


class TournamentTable(TypedDict):
    """`players` has the ids of those in `seats`. `sheet` is set if it is played with real pieces, and not online."""

    id: str
    number: int
    status: Literal["playing", "finished"]
    players: list[str]
    seats: list[TournamentSeat]
    sheet: str | None


class Stage(TypedDict):
    """`byes` has the player who sits this stage out, if one does."""

    stage: int
    tables: list[TournamentTable]
    byes: list[str]


class Tournament(TournamentSummary):
    """`tables` and `byes` are those of the latest stage. `you` is the caller's id."""

    circle: str
    circle_name: str
    you: str
    organiser: bool
    table_size: int
    pairing: Pairing
    tables: list[TournamentTable]
    byes: list[str]
    standings: list[Entrant]
