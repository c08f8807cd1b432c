"""Tile rummy with words, in French or English."""

from chevalet.letters.engine.choices import candidates
from chevalet.letters.game import GAME
from chevalet.letters.kit import KIT
from chevalet.letters.referee import check
from chevalet.letters.rules import Letter, Position, Rules
from chevalet.letters.solver import best_play
from chevalet.letters.solver.mending import mend
from chevalet.letters.wordlist import Tier, WordList

BOTS = KIT.all_bots()

__all__ = [
    "BOTS",
    "GAME",
    "Letter",
    "Position",
    "Rules",
    "Tier",
    "WordList",
    "best_play",
    "candidates",
    "check",
    "mend",
]
