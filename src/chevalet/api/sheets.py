"""Starting a score sheet, and scoring a round that is on none."""

from typing import Annotated

from pydantic import BaseModel, Field, StrictBool

from chevalet.api import bodies
from chevalet.api.bodies import Title
from chevalet.games import DEFAULT_GAME, Kits, kit_for
from chevalet.match.seating.names import clean_name
from chevalet.match.setup import make_setup
from chevalet.sheet import edits, rounds
from chevalet.sheet.rounds import RoundScores
from chevalet.sheet.sheet import ID_PATTERN, Line, ScoreSheet, blank
from chevalet.support.errors import refusal


class SheetRules(BaseModel):
    game: bodies.Game = DEFAULT_GAME
    preset: str | None = None
    rules: bodies.Rules | None = None


class NamedPlayer(BaseModel):
    name: Title
    player: str | None = Field(None, description="Their id, if they are a member of the sheet's circle.")


class NewSheet(SheetRules):
    """With neither `rounds` nor `target`, the sheet has no set end."""

    name: Title | None = None
    players: Annotated[list[NamedPlayer], Field(max_length=edits.MOST_PLAYERS)]
    circle: str | None = None
    rounds: edits.Rounds | None = None
    target: edits.Target | None = None
    turn_seconds: edits.TurnSeconds | None = None
    follows: str | None = Field(
        None, pattern=ID_PATTERN, description="A finished sheet that you keep, whose `next` this one becomes."
    )


class RoundToScore(SheetRules):
    hands: edits.Hands
    doubled: StrictBool = False
    names: Annotated[list[Title], Field(max_length=edits.MOST_PLAYERS)] = Field(
        [], description="What a refusal calls the players. Without them, they are numbered."
    )


def scored(body: RoundToScore, kits: Kits) -> RoundScores:
    game = kit_for(body.game, kits).game
    rules = game.rules(body.preset, body.rules, len(body.hands))
    names = rounds.called([clean_name(it) for it in body.names] or [None] * len(body.hands))
    return rounds.score(game, rules, rounds.read_hands(game, rules, body.hands, names), body.doubled, names)


def started(sheet_id: str, body: NewSheet, kits: Kits, now: float) -> ScoreSheet:
    lines = [Line(clean_name(it.name), it.player) for it in body.players]
    setup = make_setup(
        kits, len(lines), game=body.game, preset=body.preset, rules=body.rules, turn_seconds=body.turn_seconds
    )
    sheet = blank(sheet_id, setup, None if body.name is None else clean_name(body.name), lines, now)
    sheet = edits.with_goal(sheet, body.rounds, body.target)._replace(circle_id=body.circle)
    if len(set(sheet.members)) < len(sheet.members):
        raise refusal("entered_twice")
    return sheet
