"""The fixed rating of each level of bot, at each game."""

from collections.abc import Mapping

BOT_RATINGS: Mapping[str, Mapping[str, int]] = {
    "tiles": {"level1": 800, "level2": 900, "level3": 1000, "level4": 1100, "level5": 1200},
    "rami": {"level1": 800, "level2": 900, "level3": 1000, "level4": 1100, "level5": 1200},
    "letters": {"level1": 800, "level2": 900, "level3": 1000, "level4": 1100, "level5": 1200},
}
