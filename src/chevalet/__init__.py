"""The rummy family: referees, solvers and bots for `tiles`, `rami` and `letters`."""

from chevalet import letters, rami, tiles
from chevalet.core.bots.bot import Bot
from chevalet.core.game import Game
from chevalet.core.pieces import Meld, Piece, Pieces, Table
from chevalet.core.play import Play
from chevalet.core.solver.mending import Mending
from chevalet.core.state import Action, MatchScore, Move, Result, SeatView, State
from chevalet.core.steps import Step
from chevalet.core.tally import Tally
from chevalet.engine.evaluator import Value
from chevalet.support.errors import ChevaletError, IllegalTurn, MalformedInput

__version__ = "0.2.0"

__all__ = [
    "Action",
    "Bot",
    "ChevaletError",
    "Game",
    "IllegalTurn",
    "MalformedInput",
    "MatchScore",
    "Meld",
    "Mending",
    "Move",
    "Piece",
    "Pieces",
    "Play",
    "Result",
    "SeatView",
    "State",
    "Step",
    "Table",
    "Tally",
    "Value",
    "__version__",
    "letters",
    "rami",
    "tiles",
]
