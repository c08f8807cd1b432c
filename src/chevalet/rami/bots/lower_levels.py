"""The first three levels: players who lay all that they notice, and do not notice everything."""

from dataclasses import dataclass, replace

from chevalet.core.bots.bot import repeatable_random
from chevalet.core.pieces import Table
from chevalet.core.play import Play
from chevalet.core.state import Action, SeatView
from chevalet.rami.bots.baselines import lays_more_with_top
from chevalet.rami.bots.turn_endings import end_turn, goes_out, throws
from chevalet.rami.rules import Position
from chevalet.rami.solver.best import best_play, plain_play

PILE, ADDITIONS, EXCHANGE, PAIRS = range(4)  # What may be overlooked. Each has a random number of its own.


@dataclass(frozen=True)
class LowerLevel:
    """Each field is the share of turns in which it notices something.

    That is the top discard, the cards that fit the table's melds, a joker that it could exchange, and the pairs that
    a discard would break. It always notices a joker on the pile, and a plain way to go out with its hand.
    """

    pile: float
    additions: float
    exchanges: float
    pairs: float

    def choose(self, view: SeatView[Position]) -> Action:
        if view.phase == "draw":
            looks = view.discards[-1].is_joker or repeatable_random(view, PILE) < self.pile
            return Action.draw("discard" if looks and lays_more_with_top(view, plain_play) else "stock")
        position = view.position
        plain = plain_play(position)
        play = self._play(view, plain)
        cards = throws(view, play, plain, keeps_pairs=repeatable_random(view, PAIRS) < self.pairs)
        return end_turn(position, play, cards[0]) if cards else Action.draw()

    def _play(self, view: SeatView[Position], plain: Play | None) -> Play | None:
        position = view.position
        if goes_out(position, plain):
            return plain
        if repeatable_random(view, EXCHANGE) < self.exchanges:
            return best_play(position)
        if plain is None or position.taken or repeatable_random(view, ADDITIONS) < self.additions:
            return plain
        own = plain_play(replace(position, table=Table()))
        return own and Play(own.laid, Table(position.table + own.after), position.table)
