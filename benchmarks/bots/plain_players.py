"""The plain player of each game, whom the levels and their ratings are measured against."""

from chevalet import Action, SeatView
from chevalet.core.bots.bot import play_or_draw
from chevalet.letters.bots.levels import Level
from chevalet.rami.bots import baselines as rami_bots
from chevalet.tiles.bots.baselines import plain_play


class PlainTiles:
    """Lays melds from its rack and additions, and misses none."""

    def choose(self, view: SeatView) -> Action:
        return play_or_draw(plain_play(view.position))


class PlainRami(rami_bots.Medium):
    """Draws from the stock, and lays melds and additions."""

    def wants_discard(self, view: SeatView) -> bool:
        return False


class PlainLetters(Level):
    """Lays an everyday word from its rack, or makes one by adding to the ends of a table word, and misses none."""
