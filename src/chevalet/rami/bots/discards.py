"""Which cards a hand can best do without."""

from collections import Counter
from itertools import combinations

from chevalet.core.pieces import Piece, Pieces, minus
from chevalet.core.state import SeatView
from chevalet.rami.bots.baselines import are_partners, completions
from chevalet.rami.bots.opening_plan import has_hard_opening, spare_cards
from chevalet.rami.memory import seen_to_hold
from chevalet.rami.rules import Position


def by_use(view: SeatView[Position], left: Pieces, melded: Pieces, has_laid: bool = False) -> list[Piece]:
    """Return the different cards of `left`, the least useful first.

    Jokers come last, and before them the cards `melded`, which could be laid. A loose card is as useful as the unseen
    cards that would make a meld with it; of two that are alike, the costlier comes first.
    """
    position = view.position
    loose = minus(left, melded)
    seen = Counter([*position.rack, *position.table.pieces, *view.discards])
    pairs = [pair for pair in combinations(sorted(set(loose)), 2) if are_partners(*pair)]

    def use(card: Piece) -> tuple[bool, bool, int, int, Piece]:
        kept = [pair for pair in pairs if card not in pair or loose.count(card) > 1]
        outs = {out for pair in kept for out in completions(*pair)}
        return card.is_joker, card not in loose, -sum(2 - seen[out] for out in outs), -card.penalty, card

    cards = sorted(set(left), key=use)
    if has_hard_opening(position) and not (melded or has_laid):
        return list(dict.fromkeys([*spare_cards(view), *cards]))
    return cards


def costliest(cards: list[Piece], melded: Pieces) -> list[Piece]:
    """Return the same cards with the costliest loose one first."""
    return sorted(cards, key=lambda card: (card.is_joker, card in melded, -card.penalty))


def safest(view: SeatView[Position], cards: list[Piece], melded: Pieces) -> list[Piece]:
    """Return the same cards, first those that go least with what the next player took, and most with what it threw."""
    seat = (view.seat + 1) % len(view.counts)
    held = seen_to_hold(view.history, seat)
    thrown = [move.piece for move in view.history if move.seat == seat and move.kind == "play" and move.piece]

    def risk(card: Piece) -> tuple[bool, bool, int, int]:
        feeds = sum(are_partners(card, other) for other in held)
        return card.is_joker, card in melded, feeds, -sum(card.number == other.number for other in thrown)

    return sorted(cards, key=risk)
