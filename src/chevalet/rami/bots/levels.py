"""The five levels that the page offers, from the weakest up. docs/programmers/bots.md says how they compare."""

from collections.abc import Callable, Mapping
from functools import partial

from chevalet.core.bots.bot import Bot
from chevalet.engine.top_level import Manners, TopLevel
from chevalet.rami.bots.level4 import Level4
from chevalet.rami.bots.lower_levels import LowerLevel
from chevalet.rami.engine.sight import EVALUATOR

LEVELS: Mapping[str, Callable[[], Bot]] = {
    "level1": partial(LowerLevel, pile=0, additions=0.5, exchanges=0, pairs=0),
    "level2": partial(LowerLevel, pile=0.6, additions=0.85, exchanges=0, pairs=0.8),
    "level3": partial(LowerLevel, pile=0.9, additions=1, exchanges=0.5, pairs=1),
    "level4": Level4,
    "level5": partial(TopLevel, EVALUATOR, Manners(laying=0.054, trust=0.4, doubt=0.6, wariness=1)),
}
