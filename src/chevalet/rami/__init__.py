"""French Rami Classique: draw, meld and discard, with two packs of cards and six jokers."""

from chevalet.rami.game import GAME
from chevalet.rami.referee import check
from chevalet.rami.rules import Card, Position, Rules
from chevalet.rami.solver import best_discard, best_play

__all__ = ["GAME", "Card", "Position", "Rules", "best_discard", "best_play", "check"]
