"""The five levels that the page offers, from the weakest to the strongest. docs/bots.md says how they compare."""

from collections.abc import Callable, Mapping
from functools import partial

from chevalet.core.bots import Bot
from chevalet.rami.casual import Casual
from chevalet.rami.planner import Planner
from chevalet.rami.thrifty import Thrifty

LEVELS: Mapping[str, Callable[[], Bot]] = {
    "level1": partial(Casual, pile=0, additions=0.5, exchanges=0, pairs=0),
    "level2": partial(Casual, pile=0.6, additions=0.85, exchanges=0, pairs=0.8),
    "level3": partial(Casual, pile=0.9, additions=1, exchanges=0.5, pairs=1),
    "level4": Thrifty,
    "level5": Planner,
}
