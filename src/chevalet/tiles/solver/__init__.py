"""The exact solver. Its kernel is loaded, and compiled if need be, by the first call."""

from chevalet.tiles.solver.batch import best_plays
from chevalet.tiles.solver.best import best_play

__all__ = ["best_play", "best_plays"]
