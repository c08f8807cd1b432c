"""Tile rummy: numbered tiles in runs and groups, on a table that anyone may rearrange."""

from chevalet.tiles.engine.choices import candidates
from chevalet.tiles.game import GAME
from chevalet.tiles.kit import KIT
from chevalet.tiles.referee import check
from chevalet.tiles.rules import Position, Rules, Tile
from chevalet.tiles.solver import best_play, best_plays
from chevalet.tiles.solver.mending import mend

BOTS = KIT.all_bots()
chances, values = KIT.engine.chances, KIT.engine.values

__all__ = [
    "BOTS",
    "GAME",
    "Position",
    "Rules",
    "Tile",
    "best_play",
    "best_plays",
    "candidates",
    "chances",
    "check",
    "mend",
    "values",
]
