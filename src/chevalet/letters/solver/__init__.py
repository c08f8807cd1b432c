"""The word solver. Its kernel is loaded, and compiled if need be, by the first call."""

from chevalet.letters.solver.best import best_play

__all__ = ["best_play"]
