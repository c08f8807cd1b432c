"""Plays bots against each other, and gives their win rates with confidence intervals."""

from chevalet.arena.contest import run
from chevalet.arena.results import Results, RoundResult, Standing
from chevalet.arena.rounds import Forfeit

__all__ = ["Forfeit", "Results", "RoundResult", "Standing", "run"]
