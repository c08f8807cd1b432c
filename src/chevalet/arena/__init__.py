"""Plays bots against each other, and gives their win rates with confidence intervals."""

from chevalet.arena.contest import Standing, run

__all__ = ["Standing", "run"]
