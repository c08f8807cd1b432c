"""Bots that exist to be measured against: a plain player, and `hard` with one idea changed."""

from dataclasses import replace

from chevalet import Action, Piece, Pieces, SeatView, tiles
from chevalet.core.bots.bot import play_or_draw
from chevalet.letters.bots import levels as letter_levels
from chevalet.rami.bots import baselines as rami_bots
from chevalet.rami.bots import hard as rami_hard
from chevalet.tiles.bots import hard as tiles_hard
from chevalet.tiles.bots.baselines import plain_play


class PlainTiles:
    """Lays melds from its rack and additions, and misses none."""

    def choose(self, view: SeatView) -> Action:
        return play_or_draw(plain_play(view.position))


class PlainRami(rami_bots.Medium):
    """Draws from the stock, and lays melds and additions."""

    def wants_discard(self, view: SeatView) -> bool:
        return False


class PlainLetters:
    """Lays an everyday word from its rack, or makes one by adding to the ends of a table word, and misses none."""

    def choose(self, view: SeatView) -> Action:
        return play_or_draw(letter_levels.plain_play(view.position, range(len(view.position.table))))


class KeepsJokers:
    """Greedy, but lays a joker only to go out."""

    def choose(self, view: SeatView) -> Action:
        rack, most = view.position.rack, tiles.best_play(view.position)
        if most is None or len(most.laid) == len(rack) or view.pool <= 2:
            return play_or_draw(most)
        return play_or_draw(tiles.best_play(replace(view.position, rack=Pieces(it for it in rack if not it.is_joker))))


class LaysLeast(tiles_hard.Hard):
    """Lays one tile where `Hard` would draw, if no more than `STUCK` tiles cannot be laid."""

    STUCK = 200

    def choose(self, view: SeatView) -> Action:
        action, most = super().choose(view), tiles.best_play(view.position)
        if action == Action.draw() and most and len(view.position.rack) - len(most.laid) <= self.STUCK:
            return Action.play(tiles_hard.thinnest(view.position, most).after)
        return action


class LaysWhenClose(LaysLeast):
    STUCK = 1


class FearlessTiles(tiles_hard.Hard):
    DANGER = 0


class FearlessRami(rami_hard.Hard):
    DANGER = 0


class BolderRami(rami_hard.Hard):
    DANGER = 2


class OnlyCountsOuts(rami_hard.Hard):
    DANGER = 99


class OnlyHolds(rami_hard.Hard):
    def discard(self, view: SeatView, left: Pieces) -> Piece:
        return rami_bots.Greedy().discard(view, left)
