"""The five levels that the page offers, from the weakest up. docs/programmers/bots.md has their figures."""

from collections.abc import Callable, Mapping
from functools import partial

from chevalet.core.bots.bot import Bot
from chevalet.engine.top_level import Manners, TopLevel
from chevalet.tiles.bots.lower_levels import LowerLevel
from chevalet.tiles.engine.sight import EVALUATOR


class Level1(LowerLevel):
    """Makes one move in a turn, and loses its way on a crowded table."""

    ATTENTION = (0.0, 0.0, 0.0, 0.3)
    GLANCES = 2
    ONE_MOVE = True


class Level2(LowerLevel):
    """Makes one move in a turn, misses no plain one, and now and then borrows from a meld."""

    ATTENTION = (0.05, 0.1, 0.3)
    ONE_MOVE = True


class Level3(LowerLevel):
    """Lays all that it sees, and often rearranges two or three melds."""

    ATTENTION = (0.2, 0.45, 0.8)


class Level4(LowerLevel):
    """Sees the whole table in most rounds, and keeps its jokers to go out with."""

    ATTENTION = (0.7, 1.0, 1.0)
    KEEPS_JOKERS = True


MANNERS = Manners(laying=0.032, reserve=5, trust=0.4, doubt=0.8, wariness=1, young=30, patience=4, gift=0.011)
LEVELS: Mapping[str, Callable[[], Bot]] = {
    "level1": Level1,
    "level2": Level2,
    "level3": Level3,
    "level4": Level4,
    "level5": partial(TopLevel, EVALUATOR, MANNERS),
}
