"""Puzzles as JSON: a day's, the series', and a player's missed chances. In each, the task is to go out."""

from datetime import date
from typing import Any

from chevalet.core.notation.reading import TableInput
from chevalet.core.puzzles.making import GRADES, WayOut
from chevalet.core.state import notation_of
from chevalet.kit import Kit
from chevalet.records import Round
from chevalet.study.catalogue import LessonJson
from chevalet.study.puzzles import missed
from chevalet.study.solve.solutions import Solution, solution_json
from chevalet.support.errors import IllegalTurn, malformed
from chevalet.support.text import quote

NAMES = dict(zip(GRADES, ("easy", "easy", "easy", "medium", "medium", "hard", "hard"), strict=True))


class PuzzleJson(LessonJson):
    """A position to go out of: `lay` is the whole rack, less the discard at rami. `name` is easy, medium or hard.

    A way out changes `changed` melds of the table and, if `least` is true, it is proven that none changes fewer. Only
    in a missed chance can `opened` be false, or `taken` name the card that came from the discard pile. `least` may be
    false there too, and on a past day of letters, whose word list has grown since.
    """

    grade: int
    changed: int
    least: bool
    taken: str | None


class MissedChance(PuzzleJson):
    """`action` is the number in the round, from 1, of what the player did instead."""

    action: int


def daily(kit: Kit, day: str | date, language: str = "en") -> PuzzleJson:
    """Return the puzzle of a day, such as `2026-12-31`. `language` is that of the words, at letters.

    Raises `MalformedInput` for what is not a day, and with the code `no_puzzle` for a word list that allows none.
    """
    try:
        day = date.fromisoformat(str(day)).isoformat()
    except ValueError:
        raise malformed("bad_day", day=quote(day)) from None
    return _puzzle_json(kit, kit.puzzles.daily(_rules(kit, language), day))


def of_series(kit: Kit, grade: int, seed: str, language: str = "en") -> PuzzleJson:
    """Return the puzzle of a seed at one of `GRADES`. If that grade cannot be made, it has the nearest that can.

    Raises `MalformedInput` for another grade, and with the code `no_puzzle` for a word list that allows none.
    """
    if grade not in GRADES:
        raise malformed("bad_grade", low=GRADES[0], high=GRADES[-1])
    return _puzzle_json(kit, kit.puzzles.make(_rules(kit, language), int(grade), f"series {seed}"))


def missed_chances(kit: Kit, played: Round, seat: int) -> list[MissedChance]:
    """Return the turns on which a person could have gone out and did not: the first of each stretch of such turns.

    A seat that a bot held has none. The turns of the timer and of a stand-in are left out.
    """
    return [{**_puzzle_json(kit, way), "action": at} for at, way in missed.missed(kit, played, seat)]


def position_of(kit: Kit, puzzle: PuzzleJson) -> Any:
    """Return a puzzle as a position of its game."""
    rules = kit.game.rules(None, puzzle["rules"])
    return kit.game.position_type.read(puzzle["table"], puzzle["rack"], puzzle["opened"], rules, puzzle["taken"])


def is_solved(kit: Kit, puzzle: PuzzleJson, after: TableInput, discard: str | None = None) -> bool:
    """Say whether the referee accepts a turn, and it goes out. Raises `MalformedInput` for what cannot be read."""
    position = position_of(kit, puzzle)
    try:
        play = kit.game.check(position, position.parse_after(after), kit.game.parse_discard(discard))
    except IllegalTurn:
        return False
    return len(play.laid) == puzzle["lay"]


def solution(kit: Kit, puzzle: PuzzleJson, language: str = "en") -> Solution:
    """Return the way out that a puzzle was graded by, with its steps in `language`. A plain hint may not go out.

    Raises `MalformedInput` if there is none any more, because the word list has changed.
    """
    way = kit.puzzles.way_out(position_of(kit, puzzle))
    if way is None:
        raise malformed("no_puzzle")
    return solution_json(way.play, language)


def _rules(kit: Kit, language: str) -> Any:
    has_language = "language" in kit.game.position_type.RULES.options()
    return kit.game.rules(None, {"language": language} if has_language else None)


def _puzzle_json(kit: Kit, way: WayOut) -> PuzzleJson:
    position = way.position
    return {
        "name": NAMES[way.grade],
        "table": position.table.to_json(),
        "rack": position.rack.to_json(),
        "lay": len(way.play.laid),
        "opened": position.opened,
        "rules": position.rules.to_json(),
        "game": kit.game.name,
        "grade": way.grade,
        "changed": way.changed,
        "least": way.is_least,
        "taken": notation_of(position.taken),
    }
