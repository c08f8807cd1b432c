"""How the series of puzzles follows a player's skill, so that they solve about three in four."""

from math import exp
from typing import Literal

from chevalet.core.puzzles.making import GRADES

Outcome = Literal["solved", "helped", "given_up"]

FIRST_SKILL = 2.0
# A skill is the grade at which a player's odds of solving a puzzle are these: three to one.
ODDS = 3
STEP = 1.2
CREDIT: dict[Outcome, float] = {"solved": 1.0, "helped": 0.5, "given_up": 0.0}


def grade_for(skill: float) -> int:
    """Return the grade of the next puzzle for a player."""
    return int(_within_grades(skill) + 0.5)


def next_skill(skill: float, grade: int, outcome: Outcome) -> float:
    """Return a player's skill after a puzzle. It moves by how far the outcome is from what was expected of them.

    At the player's own grade, that is 0.3 up if they solved it, 0.3 down with help, and 0.9 down if they gave up.
    """
    skill = _within_grades(skill)
    expected = ODDS / (ODDS + exp(grade - skill))
    return round(_within_grades(skill + STEP * (CREDIT[outcome] - expected)), 2)


def _within_grades(skill: float) -> float:
    return float(min(max(skill, GRADES[0]), GRADES[-1]))
