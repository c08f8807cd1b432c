"""The fixed rating of each level of bot, at each game.

`python -m benchmarks.bots.ladder` derives them from the ladder in docs/programmers/bots.md. A player who lays only
plain melds and additions stands at a newcomer's rating, and each level where its results against the one below put it.
"""

from collections.abc import Mapping

BOT_RATINGS: Mapping[str, Mapping[str, int]] = {
    "tiles": {"level1": 980, "level2": 1190, "level3": 1400, "level4": 1610, "level5": 1810},
    "rami": {"level1": 970, "level2": 1050, "level3": 1120, "level4": 1190, "level5": 1300},
    "letters": {"level1": 960, "level2": 1360, "level3": 1790, "level4": 2330, "level5": 2710},
}


def rating_of_kind(game: str, kind: str) -> int | None:
    """Return the rating of a seat's kind, if it is a level of bot."""
    return BOT_RATINGS.get(game, {}).get(kind.removeprefix("bot:"))
