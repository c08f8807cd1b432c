"""What there is to play and to learn: each game's options and lessons."""

from collections.abc import Mapping, Sequence
from typing import Any

from typing_extensions import TypedDict

from chevalet.core.game import Game
from chevalet.core.play import Goal
from chevalet.kit import Kit, Lesson
from chevalet.study.shapes import Melds, Row, RulesJson
from chevalet.support.errors import MalformedInput


class LessonJson(TypedDict):
    """A position in which `lay` pieces can be laid."""

    name: str
    table: Melds
    rack: Row
    lay: int
    opened: bool
    rules: RulesJson
    game: str


class Option(TypedDict, total=False):
    """The values that a rule takes: a range of numbers, or a list of choices."""

    min: int
    max: int
    choices: list[bool | int | str]


class SeatRules(TypedDict):
    """The rules whose usual value is not the presets' with this many seats, and the values that they then take."""

    seats: int
    rules: RulesJson
    options: dict[str, Option]


class Level(TypedDict):
    """One of the bots that the page offers, and its fixed rating at a game."""

    name: str
    rating: int


class GameInfo(TypedDict):
    seats: list[int]
    usual_seats: int
    bots: list[str]
    levels: list[Level]
    goals: list[Goal]
    presets: dict[str, RulesJson]
    options: dict[str, Option]
    by_seats: list[SeatRules]
    pieces: Row
    lessons: list[LessonJson]


def games_info(kits: Mapping[str, Kit], ratings: Mapping[str, Mapping[str, int]]) -> dict[str, GameInfo]:
    return {name: game_info(kit, ratings[name]) for name, kit in kits.items()}


def game_info(kit: Kit, ratings: Mapping[str, int]) -> GameInfo:
    """Describe a game, given the rating of each of its levels."""
    game, rules = kit.game, kit.game.position_type.RULES
    return {
        "seats": list(game.seats),
        "usual_seats": game.usual_seats,
        "bots": list(kit.bots),
        "levels": [{"name": name, "rating": rating} for name, rating in ratings.items()],
        "goals": list(kit.solver.goals),
        "presets": {name: rules.build(name).to_json() for name in rules.PRESETS},
        "options": {name: _option(allowed) for name, allowed in rules.options().items()},
        "by_seats": [it for seats in game.seats if (it := _seat_rules(game, seats))["rules"]],
        "pieces": [str(piece) for piece in rules().box],
        "lessons": [lesson_json(kit, lesson) for lesson in kit.lessons],
    }


def _option(allowed: Sequence[Any]) -> Option:
    return {"min": allowed[0], "max": allowed[-1]} if isinstance(allowed, range) else {"choices": list(allowed)}


def _seat_rules(game: Game, seats: int) -> SeatRules:
    usual = game.rules()
    changed = {name: it for name, it in game.rules(seats=seats).to_json().items() if it != getattr(usual, name)}
    allowed = {name: [it for it in usual.options()[name] if _allows(game, {name: it}, seats)] for name in changed}
    options = {name: _option(_like(usual.options()[name], it)) for name, it in allowed.items()}
    return {"seats": seats, "rules": changed, "options": options}


def _like(whole: Sequence[Any], part: list[Any]) -> Sequence[Any]:
    return range(part[0], part[-1] + 1) if isinstance(whole, range) else part


def _allows(game: Game, rules: RulesJson, seats: int) -> bool:
    try:
        game.rules(None, rules, seats)
    except MalformedInput:
        return False
    return True


def lesson_json(kit: Kit, lesson: Lesson) -> LessonJson:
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
