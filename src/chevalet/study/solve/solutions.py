"""A solver's answer, as the command line, the solver page and hints give it."""

from typing import NotRequired, cast

from typing_extensions import TypedDict

from chevalet.core.pieces import Table, loose, minus
from chevalet.core.play import Goal, Play, Proof
from chevalet.core.state import notation_of
from chevalet.core.steps import Kind, Step
from chevalet.games import KITS, Kits
from chevalet.study.shapes import Melds, Row
from chevalet.study.solve.queries import Query, read_query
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


class StepJson(TypedDict):
    """One step as data: the melds `source` become the melds `result`, and `laid` comes from the rack."""

    kind: Kind
    source: Melds
    result: Melds
    pieces: Row
    laid: Row


class DrawnPlay(Solution):
    moves: list[StepJson]


class Solved(DrawnPlay):
    """The best play. `simpler` is there if it was asked for, the best takes over five steps, and one was found."""

    simpler: NotRequired[DrawnPlay]


class FirstHint(TypedDict):
    """`cut_short` is there when nothing was found before the search reached its limit."""

    possible: bool
    cut_short: NotRequired[bool]


class SecondHint(FirstHint):
    laid: Row


class FullHint(Solution, FirstHint):
    pass


def goal_of(query: Query) -> Goal:
    return cast(Goal, typed(query, "goal", str, "tiles").lower())


def solved_json(query: Query, language: str, kits: Kits = KITS) -> Solved:
    kit, position = read_query(query, kits)
    best = kit.solver.solve(position, goal_of(query))
    solved = cast(Solved, _drawn(best, language))
    if typed(query, "simpler", bool, False) and (simpler := kit.solver.simpler_play(position, best, goal_of(query))):
        solved["simpler"] = _drawn(simpler, language)
    return solved


def _steps(play: Play) -> list[Step]:
    return play.steps if play.laid or play.put_back else []


def play_json(play: Play, language: str) -> PlayJson:
    return {
        "laid": play.laid.to_json(),
        "after": play.after.to_json(),
        "discard": notation_of(play.discard),
        "untouched": play.untouched,
        "steps": [step.sentence(language) for step in _steps(play)],
        "score": play.score,
        "proof": play.proof,
    }


def solution_json(play: Play, language: str) -> Solution:
    return {**play_json(play, language), "frames": frames_json(play.before, play.steps) if play.laid else []}


def _drawn(play: Play, language: str) -> DrawnPlay:
    return {**solution_json(play, language), "moves": moves_json(_steps(play))}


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


def moves_json(steps: list[Step]) -> list[StepJson]:
    return [cast(StepJson, step.to_json()) for step in steps]


def frames_json(table: Table, steps: list[Step]) -> list[Melds]:
    in_play, frames = list(loose(table.pieces)), []
    for step in steps:
        table = step.apply(table)
        if step.kind != "discard":
            in_play += step.laid
        aside = minus(in_play, loose(table.pieces))
        frames.append([*table.to_json(), aside.to_json()] if aside else table.to_json())
    return frames
