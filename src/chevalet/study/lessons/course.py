"""A game's course, and each exercise's own answer."""

from collections.abc import Mapping
from typing import Any

from typing_extensions import TypedDict

from chevalet.kit import GuidedRound, Kit, Lesson
from chevalet.study.catalogue import LessonJson, lesson_json
from chevalet.study.solve.solutions import Solution, solution_json
from chevalet.support.errors import IllegalTurn


class CourseStep(TypedDict):
    """An `exercise`, or without one a guided round. An exercise has no `answer` if the host's word list refuses it."""

    name: str
    exercise: LessonJson | None
    answer: Solution | None


def course_json(kit: Kit, language: str) -> list[CourseStep]:
    """Return the steps of a course. `language` is that of the hints and, at letters, of the words."""
    return [_step_json(kit, step, language) for step in kit.courses[language]]


def rules_in(kit: Kit, language: str, rules: Mapping[str, object] = {}) -> Any:
    """Return some rules, with the words in `language` if the game has any."""
    has_words = "language" in kit.game.position_type.RULES.options()
    return kit.game.rules(rules={**rules, "language": language} if has_words else rules)


def _step_json(kit: Kit, step: Lesson | GuidedRound, language: str) -> CourseStep:
    if isinstance(step, GuidedRound):
        return {"name": step.name, "exercise": None, "answer": None}
    game, rules = kit.game, rules_in(kit, language, step.rules)
    position = game.position_type.read(step.table, step.rack, step.opened, rules, None)
    try:
        play = game.check(position, position.parse_after(step.answer), game.parse_discard(step.discard))
    except IllegalTurn:
        play = None
    exercise = lesson_json(kit, step._replace(rules=rules.to_json()))
    return {"name": step.name, "exercise": exercise, "answer": solution_json(play, language) if play else None}
