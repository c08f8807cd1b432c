"""French Rami Classique: draw, meld and discard, with two packs of cards and six jokers."""

from chevalet.rami.engine.choices import candidates
from chevalet.rami.game import GAME
from chevalet.rami.kit import KIT
from chevalet.rami.referee import check
from chevalet.rami.rules import Card, Position, Rules
from chevalet.rami.solver import best_discard, best_play
from chevalet.rami.solver.mending import mend
from chevalet.rami.state import State

BOTS = KIT.all_bots()
chances, values = KIT.engine.chances, KIT.engine.values

__all__ = [
    "BOTS",
    "GAME",
    "Card",
    "Position",
    "Rules",
    "State",
    "best_discard",
    "best_play",
    "candidates",
    "chances",
    "check",
    "mend",
    "values",
]
