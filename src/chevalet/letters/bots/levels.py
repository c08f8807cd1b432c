"""The five levels that the page offers, from the weakest to the strongest.

A level plays every turn in the same way. It differs from the next by the words that it knows, and by what it sees.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from chevalet.core.bots.bot import Bot, play_or_draw
from chevalet.core.layout import keep_places
from chevalet.core.state import Action, SeatView
from chevalet.letters.rules import Position
from chevalet.letters.solver.best import best_found, merit, near
from chevalet.letters.wordlist import ORDINARY, Tier


@dataclass(frozen=True)
class Level:
    """Makes the best word of its `vocabulary` from its rack, or by adding to the ends of one of the table's.

    It looks at the `glances` newest words of the table, or at all. It can also take apart the `studies` newest,
    and with `pairs` it makes two words at once.
    """

    vocabulary: Tier = Tier.EVERYDAY
    glances: int | None = None
    studies: int = 0
    pairs: bool = False

    def choose(self, view: SeatView[Position]) -> Action:
        from chevalet.letters.bots.additions import best_addition  # It loads NumPy.

        position = view.position
        newest = range(len(position.table) if position.opened else 0)[::-1]
        remaker = near(position, self.vocabulary, not position.rules.is_race, self.pairs, table=False)
        for at in newest[: self.studies]:
            remaker.consider((at,))
        plays = [remaker.play(), best_addition(position, self.vocabulary, sorted(newest[: self.glances]))]
        best = max(filter(None, plays), key=merit, default=None)
        return play_or_draw(best and best._replace(after=keep_places(position.table, best.after)))


class Level5:
    """Sees the whole table in ordinary words. The least budget lets it make a second move after its best one."""

    def choose(self, view: SeatView[Position]) -> Action:
        return play_or_draw(best_found(view.position, ORDINARY, budget=1))


LEVELS: Mapping[str, Callable[[], Bot]] = {
    "level1": partial(Level, glances=4),
    "level2": partial(Level, studies=4),
    "level3": partial(Level, studies=2, pairs=True),
    "level4": partial(Level, Tier.COMMON, studies=6, pairs=True),
    "level5": Level5,
}
