"""Tile rummy: numbered tiles in runs and groups, on a table that anyone may rearrange."""

from chevalet.tiles.game import GAME
from chevalet.tiles.referee import check
from chevalet.tiles.rules import Position, Rules, Tile
from chevalet.tiles.solver import best_play, best_plays

__all__ = ["GAME", "Position", "Rules", "Tile", "best_play", "best_plays", "check"]
