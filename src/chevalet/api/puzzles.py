"""Naming a puzzle, making it, and accepting a result."""

import re
from datetime import date
from functools import lru_cache
from typing import Annotated
from urllib.parse import urlencode

from pydantic import BaseModel, Field, StrictBool
from typing_extensions import TypedDict

from chevalet import records
from chevalet.api import bodies
from chevalet.club.puzzle_results import Kind, ListedChance, PuzzleResult, has_begun, may_be_on_time
from chevalet.games import DEFAULT_GAME, Kits, kit_for
from chevalet.kit import Kit
from chevalet.study import puzzles
from chevalet.study.puzzles import GRADES, Outcome, PuzzleJson
from chevalet.support.errors import MalformedInput, malformed, refusal
from chevalet.support.text import Language, quote

KEY = "^[0-9a-z-]{1,64}$"
SERIES_KEY = f"^[{GRADES[0]}-{GRADES[-1]}]-[0-9a-z]{{1,32}}$"


class PuzzleId(BaseModel):
    kind: Kind
    game: bodies.Game = DEFAULT_GAME
    key: Annotated[str, Field(pattern=KEY, description="A day, a series' key, or a missed chance's.")]
    language: Annotated[Language, Field(description="Of the words, at letters.")] = "en"


class NewResult(PuzzleId):
    """Unless the player gave up, `after` and `discard` are the turn that goes out."""

    outcome: Outcome
    after: bodies.Melds = ""
    discard: str | None = None
    on_time: Annotated[StrictBool, Field(description="It was the puzzle's day, on the player's own clock.")] = True
    at: Annotated[float | None, Field(ge=0, allow_inf_nan=False, description="When it was played, if not now.")] = None


class SeriesResult(BaseModel):
    game: bodies.Game = DEFAULT_GAME
    key: Annotated[str, Field(pattern=SERIES_KEY)]
    outcome: Outcome


class SeriesResults(BaseModel):
    results: Annotated[list[SeriesResult], Field(fail_fast=True, description="The oldest first.")] = []


class DailyPuzzle(PuzzleJson):
    """`link` opens it on the page."""

    day: str
    link: str


class SeriesGrade(TypedDict):
    grade: int
    highest: int


class SeriesPuzzle(PuzzleJson):
    """`link` opens it on the page, and `highest` is the highest grade that there is."""

    highest: int
    link: str


class PuzzleResults(TypedDict):
    results: list[PuzzleResult]


class MissedChances(TypedDict):
    """`more` says that some rounds have not been searched yet."""

    chances: list[ListedChance]
    more: bool


def day_of(key: str) -> date:
    """Read the key of a daily puzzle. A day has only one, or it could be counted twice."""
    try:
        if (day := date.fromisoformat(key)).isoformat() == key:
            return day
    except ValueError:
        pass
    raise malformed("bad_day", day=quote(key))


@lru_cache(maxsize=256)
def made(kit: Kit, kind: Kind, key: str, language: str) -> PuzzleJson:
    """Return the puzzle of a day, or one of the series."""
    if kind == "daily":
        return puzzles.daily(kit, day_of(key), language)
    if kind != "series" or not re.fullmatch(SERIES_KEY, key):
        raise refusal("not_found")
    grade, _, seed = key.partition("-")
    return puzzles.of_series(kit, int(grade), seed, language)


def address_of(part: str, puzzle: PuzzleJson, **query: str) -> str:
    """Return the page's address for a puzzle."""
    words = {"language": puzzle["rules"]["language"]} if "language" in puzzle["rules"] else {}
    return f"/puzzle/{part}?{urlencode({'game': puzzle['game'], **query, **words})}"


def grades_after(played: SeriesResults, kits: Kits) -> dict[str, SeriesGrade]:
    skills = dict.fromkeys(kits, puzzles.FIRST_SKILL)
    for result in played.results:
        game = kit_for(result.game, kits).game.name
        skills[game] = puzzles.next_skill(skills[game], int(result.key.partition("-")[0]), result.outcome)
    return {game: SeriesGrade(grade=puzzles.grade_for(it), highest=GRADES[-1]) for game, it in skills.items()}


def require_begun(asked: PuzzleId, now: float) -> None:
    if asked.kind == "daily" and not has_begun(day_of(asked.key), now):
        raise refusal("future_puzzle")


def accepted(kit: Kit, puzzle: PuzzleJson, sent: NewResult, now: float) -> PuzzleResult:
    """Return the result to store, if the referee accepts its turn."""
    if sent.outcome != "given_up" and not puzzles.is_solved(kit, puzzle, sent.after, sent.discard):
        raise refusal("not_solved")
    at = now if sent.at is None else min(sent.at, now)
    on_time = sent.on_time and sent.kind == "daily" and may_be_on_time(day_of(sent.key), at)
    return PuzzleResult(kind=sent.kind, game=kit.game.name, key=sent.key, outcome=sent.outcome, on_time=on_time, at=at)


def chances_missed(kit: Kit, text: str | bytes, number: int, seat: int) -> list[puzzles.MissedChance]:
    try:
        _, played = records.one_round(text, number)
    except MalformedInput:  # This round is too long to be read.
        return []
    return list(puzzles.missed_chances(kit, played, seat))
