"""What there is to play and to learn: each game's options and lessons, and the daily puzzle."""

from functools import lru_cache

from typing_extensions import TypedDict

from chevalet.core.kit import Kit, Lesson
from chevalet.core.play import Goal
from chevalet.games import KITS
from chevalet.study.shapes import Melds, Row, RulesJson


class LessonJson(TypedDict):
    """A position in which `lay` pieces can be laid."""

    name: str
    table: Melds
    rack: Row
    lay: int
    opened: bool
    rules: RulesJson
    game: str


class Puzzle(LessonJson):
    """Its `name` is its grade."""

    day: str


class Option(TypedDict, total=False):
    """The values that a rule takes: a range of numbers, or a list of choices."""

    min: int
    max: int
    choices: list[str]


class GameInfo(TypedDict):
    seats: list[int]
    usual_seats: int
    bots: list[str]
    goals: list[Goal]
    presets: dict[str, RulesJson]
    options: dict[str, Option]
    pieces: Row
    lessons: list[LessonJson]


def game_info(kit: Kit) -> GameInfo:
    game, rules = kit.game, kit.game.position_type.RULES
    return {
        "seats": list(game.seats),
        "usual_seats": game.usual_seats,
        "bots": list(kit.bots),
        "goals": list(kit.goals),
        "presets": {name: rules.build(name).to_json() for name in rules.PRESETS},
        "options": {name: _option(allowed) for name, allowed in rules.options().items()},
        "pieces": [str(piece) for piece in rules().box],
        "lessons": [_lesson(kit, lesson) for lesson in kit.lessons],
    }


@lru_cache(maxsize=8)
def daily_puzzle(day: str) -> Puzzle:
    kit, lesson = next((kit, lesson) for kit in KITS.values() if (lesson := kit.puzzle(day)))
    return {**_lesson(kit, lesson), "day": day}


def _option(allowed: range | tuple[str, ...]) -> Option:
    return {"min": allowed[0], "max": allowed[-1]} if isinstance(allowed, range) else {"choices": list(allowed)}


def _lesson(kit: Kit, lesson: Lesson) -> LessonJson:
    notation = kit.game.position_type.NOTATION
    return {
        "name": lesson.name,
        "table": notation.table(lesson.table).to_json(),
        "rack": notation.rack(lesson.rack).to_json(),
        "lay": lesson.lay,
        "opened": lesson.opened,
        "rules": kit.game.rules(rules=lesson.rules).to_json(),
        "game": kit.game.name,
    }
