"""The fixed rating of each level of bot, at each game.

`python -m benchmarks.bots.ladder` derives them from the ladder in docs/programmers/bots.md. A player who lays only
plain melds and additions stands at a newcomer's rating, and each level where its results against the one below put it.
"""

from collections.abc import Mapping

BOT_RATINGS: Mapping[str, Mapping[str, int]] = {
    "tiles": {"level1": 910, "level2": 1800, "level3": 2630, "level4": 3490, "level5": 4130},
    "rami": {"level1": 900, "level2": 1250, "level3": 1570, "level4": 1900, "level5": 2280},
    "letters": {"level1": 790, "level2": 1680, "level3": 2680, "level4": 3700, "level5": 4600},
}
