"""The strong bot. docs/programmers/bots.md says why it plays as it does.

Melds on the table let the others lay off and take jokers, so `Hard` keeps its own in hand until it can go out. It
throws the card that costs it the fewest outs, and avoids feeding the next player.
"""

from collections import Counter
from itertools import combinations

from chevalet.core.bots.bot import fewest_of_others, taken_and_kept
from chevalet.core.pieces import Piece, Pieces, minus
from chevalet.core.play import Play
from chevalet.core.state import Action, SeatView
from chevalet.rami.bots.baselines import Greedy, are_partners, completions
from chevalet.rami.referee import discardable, must_lay_taken
from chevalet.rami.rules import Position

# What a discard is worth, in outs: for each card of the next player's that it goes with, and each penalty point.
FEEDING = 1.0
PENALTY = 0.05


class Hard(Greedy):
    # With an opponent down to this many cards, the hand's penalty matters more than the surprise.
    DANGER = 3
    # It is one card more for each of this many points that `unopened_penalty` would cost beyond an opening.
    POINTS_A_CARD = 40

    def end_turn(self, view: SeatView[Position], play: Play) -> Action:
        position = view.position
        left = minus(position.rack, play.laid)
        card = self.discard(view, left)
        may_hold = not must_lay_taken(position) and card in discardable(position, position.rack)
        if may_hold and len(left) > 1 and not self.is_in_danger(view, left):
            return Action.play(position.table, card)
        return Action.play(play.after, card)

    def is_in_danger(self, view: SeatView[Position], left: Pieces) -> bool:
        """Say whether the round may end so soon that the melds should be laid, which would leave `left` in hand."""
        position = view.position
        at_stake = 0 if position.opened else max(0, position.rules.unopened_penalty - left.penalty)
        danger = self.DANGER + at_stake // self.POINTS_A_CARD
        return fewest_of_others(view) <= danger or view.pool < len(view.counts)

    def discard(self, view: SeatView[Position], left: Pieces) -> Piece:
        seen = Counter([*view.position.rack, *view.position.table.pieces, *view.discards])
        held = taken_and_kept(view, (view.seat + 1) % len(view.counts))
        seen.update(held)
        pairs = {pair: completions(*pair) for pair in combinations(sorted(set(left)), 2) if are_partners(*pair)}

        def merit(card: Piece) -> tuple[bool, float, Piece]:
            is_spare = left.count(card) > 1
            outs = {out for pair, cards in pairs.items() if is_spare or card not in pair for out in cards}
            feeding = sum(are_partners(card, other) for other in held)
            worth = sum(max(0, 2 - seen[out]) for out in outs) - FEEDING * feeding + PENALTY * card.penalty
            return not card.is_joker, worth, card

        return max(discardable(view.position, left), key=merit)
