"""How the five levels end a turn: which card they throw, and how they go out."""

from chevalet.core.pieces import Piece, minus
from chevalet.core.play import Play
from chevalet.core.state import NO_PIECES, Action, SeatView
from chevalet.rami.bots.baselines import are_partners, count
from chevalet.rami.bots.opening_plan import has_hard_opening, spare_cards
from chevalet.rami.referee import discardable, must_lay_taken
from chevalet.rami.rules import Position


def goes_out(position: Position, play: Play | None) -> bool:
    return play is not None and count(play) == len(position.rack) - 1


def throws(view: SeatView[Position], play: Play | None, most: Play | None, keeps_pairs: bool = True) -> list[Piece]:
    """Return the cards that may be thrown after `play`, the least useful first. `most` is all that could be laid.

    Those are the costliest cards that go with no other. A joker, or a twin of the card just taken, is there only if
    nothing else is. There is no card at all if the one taken has to be put back.
    """
    position, laid = view.position, play.laid if play else NO_PIECES
    if must_lay_taken(position) and position.taken not in laid:
        return []
    left = minus(position.rack, laid)
    allowed = [card for card in discardable(position, left) if not card.is_joker] or discardable(position, left)
    allowed = [card for card in allowed if card != position.taken] or allowed
    if not most and not play and has_hard_opening(position):
        spare = [card for card in dict.fromkeys(spare_cards(view)) if card in allowed]
        if spare:
            return spare if keeps_pairs else sorted(spare[:3], key=lambda card: -card.penalty)
    loose = minus(left, minus(most.laid if most else NO_PIECES, laid))

    def use(card: Piece) -> tuple[bool, bool, int, Piece]:
        has_partner = any(are_partners(card, other) for other in loose if not other.is_joker)
        return card not in loose, keeps_pairs and has_partner and loose.count(card) == 1, -card.penalty, card

    return sorted(set(allowed), key=use)


def end_turn(position: Position, play: Play | None, card: Piece) -> Action:
    return Action.play(play.after if play else position.table, card)
