"""Bots against bots, with intervals."""

from chevalet.arena.contest import Standing, run

__all__ = ["Standing", "run"]
