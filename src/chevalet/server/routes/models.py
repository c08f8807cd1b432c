"""The bodies of requests and answers, as the OpenAPI schema describes them."""

from typing import Annotated, Any, Literal

import orjson
from fastapi import Request, Response
from pydantic import BaseModel, Field, StrictBool, StrictInt

from chevalet.games import DEFAULT_GAME, KITS, kit_for
from chevalet.records import MAX_ROUNDS
from chevalet.server.refusals import language_of
from chevalet.server.room import Setup
from chevalet.server.settings import MAX_NAME

Row = str | list[str]
Melds = str | list[Row]
Game = Annotated[str, Field(examples=list(KITS))]
Name = Annotated[str, Field(description=f"1 to {MAX_NAME} characters.", examples=["Host"])]
WEEK = 7 * 86400


class Refusal(BaseModel):
    reason: str
    message: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal} for status in (401, 403, 404, 409, 413, 422, 429, 503)
}


class TableSetup(BaseModel):
    game: Game = DEFAULT_GAME
    preset: str | None = None
    rules: dict[str, Any] | None = None
    rounds: Annotated[StrictInt, Field(ge=1, le=MAX_ROUNDS)] | None = 1
    turn_seconds: Annotated[float, Field(ge=0, le=WEEK, allow_inf_nan=False)] | None = None
    bot_seconds: Annotated[float, Field(ge=0, le=60, allow_inf_nan=False)] | None = None
    hints: StrictBool = True

    def setup(self, seats: int, words: object) -> Setup:
        game = kit_for(self.game).game
        rules = game.with_words(game.rules(self.preset, self.rules, seats), words)
        pause = 1.2 if self.bot_seconds is None else self.bot_seconds
        timer = self.turn_seconds or None
        return Setup(game.name, rules.to_json(), self.rounds or 1, timer, pause, self.hints, game.word_list(rules))


class NewTable(TableSetup):
    seats: Annotated[list[str], Field(examples=[["human", "bot:easy"]])]
    name: Name


class Created(BaseModel):
    id: str
    token: str
    invite: str


class Join(BaseModel):
    name: Name


class Token(BaseModel):
    token: str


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


class StandIn(BaseModel):
    active: StrictBool


class Hint(BaseModel):
    stage: Annotated[StrictInt, Field(ge=1, le=3)] = 3


class Reaction(BaseModel):
    reaction: Literal["bravo", "wow", "laugh", "think", "oops", "thanks"]


class Query(BaseModel):
    game: Game = DEFAULT_GAME
    preset: str | None = None
    rules: dict[str, Any] | None = None
    opened: StrictBool = True
    table: Melds = ""
    rack: Annotated[Row, Field(examples=["R5 K9 B9 O9"])]
    taken: str | None = None
    goal: Literal["tiles", "points"] = "tiles"


class Draft(Query):
    after: list[Row]
    touched: list[StrictInt] = Field([], description="The rows of `after` that a piece just joined or left.")
    added: Row = Field("", description="What joined the first of them.")
    discard: str | None = None


class Seat(BaseModel):
    name: str | None
    kind: str
    pieces: int
    opened: bool
    score: int
    stand_in: str | None
    hints: int


class View(BaseModel):
    id: str
    game: str
    status: Literal["waiting", "playing", "round_over", "finished"]
    version: int
    round: int
    rounds: int
    turn: int | None
    you: int | None
    rack: list[str]
    taken: str | None
    table: list[list[str]]
    pool: int
    seats: list[Seat]
    discard_top: str | None
    phase: Literal["draw", "meld"] | None
    rules: dict[str, Any]
    seconds_left: float | None
    seed_hash: str | None
    result: dict[str, Any] | None


def answer(value: object) -> Response:
    return Response(orjson.dumps(value), media_type="application/json")


def language(request: Request) -> str:
    return language_of(request.headers.get("accept-language"))
