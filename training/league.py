"""Who plays whom, at what table and under what rules, in a round of the league."""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from chevalet import Bot, State
from chevalet.core.rules import BaseRules
from chevalet.games import KITS
from training.hoarders import any_hoarder

# How often each style, and each number of seats, comes up.
STYLES = {
    **{"level1": 6, "level2": 6, "level3": 7, "level4": 9, "level5": 9},
    **{"easy": 3, "medium": 4, "greedy": 24, "hard": 10, "hoarder": 22},
}
SEATS = {"tiles": {2: 64, 3: 9, 4: 19, 5: 4, 6: 4}, "rami": {2: 60, 3: 24, 4: 8, 5: 4, 6: 4}}
HOUSE_RULES: Mapping[str, Mapping[str, Sequence[object]]] = {
    "tiles": {
        "opening": (0, 20, 25, 40, 50),
        "opening_turn": ("free",),
        "jokers": ("free", "free", "locked"),
        "joker_count": (0, 1, 3, 4),
        "high_one": (True,),
        "unopened_penalty": (50, 100, 200),
        "joker_penalty": (0, 25, 50, 100),
        "opening_jokers": (False,),
        "sets": (3,),
    },
    "rami": {
        "opening": (30, 40, 51, 51, 71),
        "pure_run": (True,),
        "jokers_per_meld": ("one",),
        "take_discard": ("to_lay",),
        "joker_count": (0, 2, 4, 4),
        "hand_size": (14,),
        "rami_sec": (True,),
        "unopened_penalty": (50, 100, 200),
    },
}
USUAL_RULES, TRADITIONAL, CHANGED = 0.62, 0.18, 0.25  # Shares of rounds, and of the options in the other rounds.


class Table(NamedTuple):
    """A dealt round, with each seat's style and bot."""

    state: State
    styles: list[str]
    bots: list[Bot]


def pick(dice: random.Random, shares: Mapping[Any, float]) -> Any:
    return dice.choices(list(shares), list(shares.values()))[0]


def any_rules(game: str, seats: int, dice: random.Random) -> BaseRules:
    luck, make = dice.random(), KITS[game].game.rules
    changed = {name: dice.choice(values) for name, values in HOUSE_RULES[game].items() if dice.random() < CHANGED}
    preset = "traditional" if game == "rami" and luck > 1 - TRADITIONAL else None
    rules: BaseRules = make(preset, {} if preset or luck < USUAL_RULES else changed, seats)
    return rules


def any_styles(game: str, dice: random.Random, shares: Mapping[str, int] = STYLES) -> list[str]:
    """Return each seat's style. Half the time, all but the first share one."""
    first, *others = [pick(dice, shares) for _ in range(pick(dice, SEATS[game]))]
    return [first, *(others if dice.random() < 0.5 else others[:1] * len(others))]


def any_table(game: str, seed: str, top_level: Callable[[], Bot], styles: list[str] | None = None) -> Table:
    dice, kit = random.Random(seed), KITS[game]
    seats = len(styles := styles or any_styles(game, dice))
    state = kit.game.deal(any_rules(game, seats, dice), seats, seed, dice.randint(1, seats))
    return Table(state, styles, bots_for(game, styles, top_level, dice))


def bots_for(game: str, styles: Sequence[str], top_level: Callable[[], Bot], dice: random.Random) -> list[Bot]:
    makers = {**KITS[game].bots, "level5": top_level}
    return [any_hoarder(game, dice) if style == "hoarder" else makers[style]() for style in styles]
