"""The rummy family: referees, solvers and bots for `tiles`, `rami` and `letters`."""

from chevalet import letters, rami, tiles
from chevalet.core.bots import Bot
from chevalet.core.errors import IllegalTurn, MalformedInput
from chevalet.core.pieces import Meld, Piece, Pieces, Table
from chevalet.core.position import Play
from chevalet.core.state import Action, Move, Result, SeatView, State
from chevalet.core.steps import Step

__all__ = [
    "Action",
    "Bot",
    "IllegalTurn",
    "MalformedInput",
    "Meld",
    "Move",
    "Piece",
    "Pieces",
    "Play",
    "Result",
    "SeatView",
    "State",
    "Step",
    "Table",
    "letters",
    "rami",
    "tiles",
]
