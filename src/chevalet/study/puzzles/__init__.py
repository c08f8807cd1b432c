"""Puzzles: a day's, the series', and a player's missed chances. In each, the task is to go out."""

from chevalet.core.puzzles.making import GRADES
from chevalet.study.puzzles.offers import (
    MissedChance,
    PuzzleJson,
    daily,
    is_solved,
    missed_chances,
    of_series,
    position_of,
    solution,
)
from chevalet.study.puzzles.skill import FIRST_SKILL, Outcome, grade_for, next_skill

__all__ = [
    "FIRST_SKILL",
    "GRADES",
    "MissedChance",
    "Outcome",
    "PuzzleJson",
    "daily",
    "grade_for",
    "is_solved",
    "missed_chances",
    "next_skill",
    "of_series",
    "position_of",
    "solution",
]
