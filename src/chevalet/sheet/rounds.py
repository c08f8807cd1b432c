"""One round as a real table counts it, scored by the game itself."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel, Field, StrictBool, StrictInt
from typing_extensions import TypedDict

from chevalet.core.game import Game
from chevalet.core.pieces import Pieces
from chevalet.core.rules import BaseRules
from chevalet.core.tally import Tally
from chevalet.support.errors import malformed
from chevalet.support.text import Text


class EnteredHand(BaseModel):
    """Give `left` or `total`. Nothing left, or a total of 0, is the player who went out."""

    left: str | Annotated[list[str], Field(fail_fast=True)] | None = Field(
        None, description="The pieces that the player still holds."
    )
    total: StrictInt | None = Field(None, description="What they are worth, before any doubling.", examples=[12])
    opened: StrictBool = True
    points: StrictInt = Field(0, description="What the player's words scored, at letters.")


class SheetHand(TypedDict):
    """`left` is null if only a total was given, and `total` too if the pieces were not counted."""

    left: list[str] | None
    total: int | None
    opened: bool
    points: int


class RoundScores(TypedDict):
    """`totals` has what each player's pieces are worth, and `scores` what goes on the sheet."""

    totals: list[int | None]
    scores: list[int]
    places: list[int]
    blocked: bool


class SheetRound(RoundScores):
    """`revision` is the id of the edit that last wrote the round."""

    id: str
    revision: str
    hands: list[SheetHand]
    doubled: bool


def called(names: Sequence[str | None]) -> list[object]:
    """Return what a refusal calls each player."""
    return [name or Text("where.player", number=number) for number, name in enumerate(names, 1)]


def read_hands(game: Game, rules: BaseRules, hands: Sequence[EnteredHand], names: Sequence[object]) -> list[Tally]:
    if len(hands) != len(names):
        raise malformed("bad_tally-players", count=len(names))
    return [_tally(game, rules, hand, name) for hand, name in zip(hands, names, strict=True)]


def _tally(game: Game, rules: BaseRules, hand: EnteredHand, name: object) -> Tally:
    if hand.left is None:
        return Tally(hand.total, hand.opened, hand.points)
    row = game.position_type.NOTATION.row(hand.left, Text("where.left", name=name))
    left = Pieces(piece.loose for piece in row)
    if hand.total not in (None, rules.penalty(left)):
        raise malformed("bad_tally-both", name=name, worth=rules.penalty(left))
    return Tally(left, hand.opened, hand.points)


def score(
    game: Game, rules: BaseRules, tallies: Sequence[Tally], doubled: bool, names: Sequence[object]
) -> RoundScores:
    result = game.score_round(rules, tallies, doubled, names)
    return {
        "totals": [it.worth_under(rules) for it in tallies],
        "scores": list(result.scores),
        "places": list(result.places),
        "blocked": result.blocked,
    }


def hand_json(tally: Tally, rules: BaseRules) -> SheetHand:
    left = tally.left.to_json() if isinstance(tally.left, Pieces) else None
    return {"left": left, "total": tally.worth_under(rules), "opened": tally.opened, "points": tally.points}
