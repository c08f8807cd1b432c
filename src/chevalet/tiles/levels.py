"""The five levels that the page offers, from the weakest to the strongest."""

from collections.abc import Callable, Mapping

from chevalet.core.bots import Bot
from chevalet.tiles.bots import Easy, Greedy, Medium

LEVELS: Mapping[str, Callable[[], Bot]] = {
    "level1": Easy,
    "level2": Medium,
    "level3": Medium,
    "level4": Greedy,
    "level5": Greedy,
}
