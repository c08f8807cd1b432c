"""The bodies of requests, as the OpenAPI schema describes them."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, StrictBool, StrictInt
from typing_extensions import TypedDict

from chevalet.club.shapes import FACES
from chevalet.games import DEFAULT_GAME, KITS, Kits
from chevalet.match.seating.names import MAX_CHAT_TEXT, MAX_NAME, clean_name
from chevalet.match.setup import MAX_TARGET, Hosting, Setup, make_setup
from chevalet.match.views.shapes import ReactionName
from chevalet.records import MAX_ROUNDS

# A list stops at its first bad item, or is short: an error for each of thousands would hold every table up.
Row = str | Annotated[list[str], Field(fail_fast=True)]
Melds = str | Annotated[list[Row], Field(fail_fast=True)]
Game = Annotated[str, Field(examples=list(KITS))]
Name = Annotated[
    str | None, Field(description=f"1 to {MAX_NAME} characters. Without it, the seat is numbered.", examples=["Host"])
]
PlayerName = Annotated[str | None, Field(description=f"1 to {MAX_NAME} characters.", examples=["Player"])]
Title = Annotated[str, Field(description=f"1 to {MAX_NAME} characters.", examples=["Tuesday club"])]
WEEK = 7 * 86400


def _flat(rules: dict[str, Any]) -> dict[str, Any]:
    """No rule takes an array or an object, and the refusal need not quote one that may be a thousand deep."""
    return {name: "…" if isinstance(value, list | dict) else value for name, value in rules.items()}


Rules = Annotated[dict[str, Any], AfterValidator(_flat)]


class TableSetup(BaseModel):
    game: Game = DEFAULT_GAME
    preset: str | None = None
    rules: Rules | None = None
    rounds: Annotated[StrictInt, Field(ge=1, le=MAX_ROUNDS)] | None = Field(None, description="By default, one.")
    target: Annotated[StrictInt, Field(ge=1, le=MAX_TARGET)] | None = Field(
        None, description=f"In place of `rounds`: play until a total, up or down, reaches it, or {MAX_ROUNDS} rounds."
    )
    turn_seconds: Annotated[float, Field(ge=0, le=WEEK, allow_inf_nan=False)] | None = None
    bot_seconds: Annotated[float, Field(ge=0, le=60, allow_inf_nan=False)] | None = None
    hints: StrictBool = True
    rated: StrictBool = Field(True, description="If not, it counts for no rating and no season.")

    def for_seats(self, seats: int, kits: Kits) -> Setup:
        return make_setup(kits, seats, **self.model_dump(include=set(TableSetup.model_fields)))


class TableOptions(TableSetup):
    """In a change of setup, those of `table_name`, `circle` and `manual_start` that are left out stay as they are."""

    table_name: Annotated[str | None, Field(description=f"Up to {MAX_NAME} characters.")] = None
    circle: Annotated[str | None, Field(pattern="^[0-9A-Za-z_-]{1,32}$")] = None
    manual_start: StrictBool = False

    def hosting_after(self, old: Hosting) -> Hosting:
        given = self.model_fields_set
        name = clean_name(self.table_name) if self.table_name and self.table_name.strip() else None
        return old._replace(
            name=name if "table_name" in given else old.name,
            circle=self.circle if "circle" in given else old.circle,
            manual_start=self.manual_start if "manual_start" in given else old.manual_start,
        )


class NewTable(TableOptions):
    seats: Annotated[list[str], Field(fail_fast=True, examples=[["human", "bot:easy"]])]
    name: Name = None
    neighbours: Annotated[list[Name], Field(fail_fast=True)] = Field(
        [], description="A name for each other human seat, if all share your screen. You then play for each in turn."
    )


class Join(BaseModel):
    name: Name = None


class Ready(BaseModel):
    round: StrictInt


class Action(BaseModel):
    type: Literal["play", "draw", "next_round"]
    table: Melds | None = None
    discard: str | None = None
    source: Literal["stock", "discard"] | None = Field(None, alias="from")


class Turn(BaseModel):
    version: StrictInt
    action: Action


class SeatKind(BaseModel):
    kind: Annotated[str, Field(examples=["bot:medium", "human"])]
    version: StrictInt | None = None


class StandIn(BaseModel):
    active: StrictBool


class Claim(BaseModel):
    token: str


class Pause(BaseModel):
    paused: StrictBool


class Say(BaseModel):
    text: Annotated[str, Field(description=f"1 to {MAX_CHAT_TEXT} characters.", examples=["Hello"])]
    key: Annotated[str | None, Field(max_length=200, description="With the same key, it is said only once.")] = None


class Hint(BaseModel):
    stage: Annotated[StrictInt, Field(ge=1, le=3)] = 3


class Vote(BaseModel):
    word: Annotated[str, Field(max_length=100, examples=["chevalet"])]
    agrees: StrictBool | None = Field(None, description="An answer. Without it, you ask for the word.")


class Reaction(BaseModel):
    reaction: ReactionName


class Query(BaseModel):
    game: Game = DEFAULT_GAME
    preset: str | None = None
    rules: Rules | None = None
    opened: StrictBool = True
    table: Melds = ""
    rack: Annotated[Row, Field(examples=["R5 K9 B9 O9"])]
    taken: str | None = None
    goal: Literal["tiles", "points"] = "tiles"
    agreed: Annotated[list[str], Field(fail_fast=True, description="Words to accept besides the list's.")] = []


class Solve(Query):
    simpler: StrictBool = Field(False, description="Also look for a play of five steps or fewer.")


class Spoilt(BaseModel):
    game: Game = DEFAULT_GAME
    preset: str | None = None
    rules: Rules | None = None
    table: Annotated[Melds, Field(examples=["R1 K5 R2 B5 R3 O5"])]


class SeenTurn(Spoilt):
    table: Melds = ""
    after: Annotated[Melds, Field(examples=["R4 R5 R6"])]
    opened: StrictBool = Field(True, description="Whether the player had opened before this turn.")
    taken: str | None = None
    discard: str | None = None


class Word(BaseModel):
    game: Game = "letters"
    preset: str | None = None
    rules: Rules | None = None
    word: Annotated[str, Field(max_length=100, examples=["chevalet"])]


class TypedPieces(BaseModel):
    game: Game = DEFAULT_GAME
    texts: Annotated[
        list[Annotated[str, Field(max_length=500)]], Field(max_length=40, fail_fast=True, examples=[["red 4 5 6"]])
    ]


Figure = Annotated[float, Field(ge=-10_000, le=10_000)]
Figures = Annotated[list[Figure], Field(min_length=25, max_length=25, fail_fast=True)]


def _with_chances(figures: list[float]) -> list[float]:
    if not all(0 <= it <= 1 for it in figures[6:]):
        raise ValueError("a chance goes from 0 to 1")
    return figures


class Sight(TypedDict):
    """The size of the picture that the photo reader's model was given, and the rows that it gave back."""

    width: Annotated[StrictInt, Field(ge=1, le=10_000)]
    height: Annotated[StrictInt, Field(ge=1, le=10_000)]
    figures: Annotated[list[Annotated[Figures, AfterValidator(_with_chances)]], Field(max_length=220, fail_fast=True)]


class Sights(BaseModel):
    rules: Rules | None = None
    sights: Annotated[list[Sight], Field(min_length=1, max_length=3, fail_fast=True)]


class Draft(Query):
    after: Annotated[list[Row], Field(fail_fast=True)]
    discard: str | None = None


class GuidedActions(BaseModel):
    game: Game = DEFAULT_GAME
    name: str = "round"
    actions: Annotated[list[Action], Field(fail_fast=True, max_length=100, description="Since the deal.")] = []


class ProfileChange(BaseModel):
    name: PlayerName = None
    face: Annotated[StrictInt, Field(ge=0, lt=FACES)] | None = None
