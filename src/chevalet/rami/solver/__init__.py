"""The exact solver. Its kernel is loaded, and compiled if need be, by the first call."""

from chevalet.rami.solver.best import best_discard, best_play

__all__ = ["best_discard", "best_play"]
