"""The bots that look no further than this turn.

None loops on the discard pile: each takes the top card only when it then lays more, and a round has only so many
cards to lay.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from chevalet.core.bots.bot import repeatable_random
from chevalet.core.pieces import Meld, Piece, Pieces, minus
from chevalet.core.play import Play
from chevalet.core.state import Action, SeatView
from chevalet.rami.bots.opening_plan import has_hard_opening, spare_cards
from chevalet.rami.referee import discardable, must_lay_taken
from chevalet.rami.rules import CARDS, READER, Position, Rules
from chevalet.rami.solver.best import best_play, plain_play


def with_top_discard(view: SeatView[Position]) -> Position:
    position = view.position
    return replace(position, rack=Pieces([*position.rack, view.discards[-1]]), taken=view.discards[-1])


def count(play: Play | None) -> int:
    return len(play.laid) if play else 0


def lays_more_with_top(view: SeatView[Position], solve: Callable[[Position], Play | None]) -> bool:
    play = solve(with_top_discard(view))
    return play is not None and view.discards[-1] in play.laid and count(play) > count(solve(view.position))


def gap(card: Piece, other: Piece) -> int:
    """Return how far apart two ranks are in a run, with the ace at whichever end is nearer."""
    low, high = sorted((card.number, other.number))
    return min(high - low, 14 - high) if low == 1 else high - low


def are_partners(card: Piece, other: Piece) -> bool:
    """Say whether two natural cards are a pair or a near-run."""
    return card != other and (card.number == other.number or (card.suit == other.suit and gap(card, other) <= 2))


@cache
def completions(one: Piece, other: Piece) -> list[Piece]:
    """Return the cards that would make a meld with two partners."""
    kin = [card for card in CARDS if card.number == one.number or card.suit == one.suit]
    return [card for card in kin if READER.readings(Meld([one, other, card]))]


class Greedy:
    """Takes the discard when it then lays more, lays the most, and throws its costliest card that has no partner."""

    def choose(self, view: SeatView[Position]) -> Action:
        if view.phase == "draw":
            return Action.draw("discard" if self.wants_discard(view) else "stock")
        position = view.position
        play = self.play(position)
        if play:
            return self.end_turn(view, play)
        if must_lay_taken(position):
            return Action.draw()
        # With `opening` as the only house rule it makes no plan: results against the baselines must stay comparable.
        plans = has_hard_opening(position) and position.rules != Rules(opening=position.rules.opening)
        card = self.discard_before_opening(view) if plans else self.discard(view, position.rack)
        return Action.play(position.table, card)

    def end_turn(self, view: SeatView[Position], play: Play) -> Action:
        """Return the action for a turn in which `play` is possible."""
        return Action.play(play.after, self.discard(view, minus(view.position.rack, play.laid)))

    def discard_before_opening(self, view: SeatView[Position]) -> Piece:
        return spare_cards(view)[0]

    def play(self, position: Position) -> Play | None:
        return best_play(position)

    def wants_discard(self, view: SeatView[Position]) -> bool:
        return lays_more_with_top(view, self.play)

    def discard(self, view: SeatView[Position], left: Pieces) -> Piece:
        naturals = [card for card in left if not card.is_joker]

        def uselessness(card: Piece) -> tuple[bool, bool, int, Piece]:
            return not card.is_joker, not any(are_partners(card, other) for other in naturals), card.penalty, card

        return max(discardable(view.position, left), key=uselessness)


class Medium(Greedy):
    """Plays like `Greedy`, but never thinks of exchanging a joker."""

    def play(self, position: Position) -> Play | None:
        return plain_play(position)


class Easy(Medium):
    """Often forgets to look at the discard pile, and often throws its costliest card whatever it goes with."""

    def wants_discard(self, view: SeatView[Position]) -> bool:
        return repeatable_random(view) < 0.3 and super().wants_discard(view)

    def discard_before_opening(self, view: SeatView[Position]) -> Piece:
        if repeatable_random(view) < 0.75:
            return super().discard_before_opening(view)
        return max(spare_cards(view), key=lambda card: (card.penalty, card))

    def discard(self, view: SeatView[Position], left: Pieces) -> Piece:
        if repeatable_random(view) < 0.5:
            return super().discard(view, left)
        return max(discardable(view.position, left), key=lambda card: (not card.is_joker, card.penalty, card))
