"""The five levels that the page offers, from the weakest to the strongest.

Points add up over a whole round, so a bot that always saw a little more than another would nearly always win. A level
therefore has plain turns and inspired ones, as a person does, and a higher level has more of the inspired ones.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial

from chevalet.core.bots.bot import Bot, play_or_draw, repeatable_random
from chevalet.core.play import Play
from chevalet.core.state import Action, SeatView
from chevalet.letters.rules import Position
from chevalet.letters.solver.best import best_found, merit, near
from chevalet.letters.wordlist import Tier

_INSPIRATION = -1  # A topic of `repeatable_random`. Those from 0 up are the table's words.


@dataclass(frozen=True)
class Level:
    """A player who is `inspired` on a share of its turns, and then finds the solver's exact play in its `vocabulary`.

    On the other turns it makes a plain play, for which it `notices` only a share of the table's words.
    """

    inspired: float
    vocabulary: Tier = Tier.EVERYDAY
    notices: float = 1

    def choose(self, view: SeatView[Position]) -> Action:
        position = view.position
        if repeatable_random(view, _INSPIRATION) < self.inspired:
            return play_or_draw(best_found(position, self.vocabulary, budget=0))
        noticed = [at for at in range(len(position.table)) if repeatable_random(view, at) < self.notices]
        return play_or_draw(plain_play(position, noticed))


def plain_play(position: Position, places: Iterable[int]) -> Play | None:
    """Return the best everyday word that the rack makes alone, or at the ends of a table word at `places`."""
    from chevalet.letters.bots.additions import best_addition  # It loads NumPy.

    own = near(position, Tier.EVERYDAY, not position.rules.is_race, pairs=False, table=False).play()
    return max(filter(None, [own, best_addition(position, Tier.EVERYDAY, places)]), key=merit, default=None)


LEVELS: Mapping[str, Callable[[], Bot]] = {
    "level1": partial(Level, inspired=0, notices=0.6),
    "level2": partial(Level, inspired=0.12),
    "level3": partial(Level, inspired=0.235, vocabulary=Tier.COMMON),
    "level4": partial(Level, inspired=0.465, vocabulary=Tier.COMMON),
    "level5": partial(Level, inspired=0.77, vocabulary=Tier.COMMON),
}
