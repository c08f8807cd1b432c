"""A solver's answer, as the command line, the solver page and hints give it."""

from typing import NotRequired

from typing_extensions import TypedDict

from chevalet.core.pieces import minus
from chevalet.core.play import Play, Proof
from chevalet.core.state import notation_of
from chevalet.games import KITS, Kits
from chevalet.study.queries import Query, read_query
from chevalet.study.shapes import Melds, Row
from chevalet.support.jsondata import typed


class PlayJson(TypedDict):
    laid: Row
    after: Melds
    discard: str | None
    untouched: int
    steps: list[str]
    score: int
    proof: Proof


class Solution(PlayJson):
    """A play, and in `frames` the table after each step. Pieces that are set aside make a last row."""

    frames: list[Melds]


class FirstHint(TypedDict):
    """`cut_short` is there when nothing was found before the search reached its limit."""

    possible: bool
    cut_short: NotRequired[bool]


class SecondHint(FirstHint):
    laid: Row


class FullHint(Solution, FirstHint):
    pass


def solve(query: Query, kits: Kits = KITS) -> Play:
    kit, position = read_query(query, kits)
    return kit.solve(position, typed(query, "goal", str, "tiles").lower())  # type: ignore[arg-type]


def play_json(play: Play, language: str = "en") -> PlayJson:
    return {
        "laid": play.laid.to_json(),
        "after": play.after.to_json(),
        "discard": notation_of(play.discard),
        "untouched": play.untouched,
        "steps": [step.sentence(language) for step in play.steps] if play.laid or play.put_back else [],
        "score": play.score,
        "proof": play.proof,
    }


def solution_json(play: Play, language: str) -> Solution:
    return {**play_json(play, language), "frames": _frames(play) if play.laid else []}


def hint_json(play: Play, stage: int, language: str) -> FirstHint | SecondHint | FullHint:
    """Say whether anything can be laid; at stage 2 also which pieces; at stage 3 also how."""
    first = FirstHint(possible=bool(play.laid))
    if not play.laid and play.proof == "budget":
        first["cut_short"] = True
    if stage == 1:
        return first
    if stage == 2:
        return SecondHint(**first, laid=play.laid.to_json())
    return FullHint(**first, **solution_json(play, language))


def _frames(play: Play) -> list[Melds]:
    table, in_play, frames = play.before, [piece.loose for piece in play.before.pieces], []
    for step in play.steps:
        table = step.apply(table)
        if step.kind != "discard":
            in_play += step.laid
        aside = minus(in_play, [piece.loose for piece in table.pieces])
        frames.append([*table.to_json(), aside.to_json()] if aside else table.to_json())
    return frames
