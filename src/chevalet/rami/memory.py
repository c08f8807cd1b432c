"""What a seat can work out from the moves that everybody saw."""

from collections.abc import Sequence
from typing import NamedTuple

from chevalet.core.deal import unseen
from chevalet.core.pieces import Piece, Pieces, minus
from chevalet.core.state import NO_PIECES, Move, SeatView
from chevalet.rami.rules import Position

RESHUFFLES = 2


class Stock(NamedTuple):
    """The stock in use: how many were made before it, and the index in the history of the first move that used it.

    After a reshuffle, `cards` is what it was made of. A view does not recall the card that started the pile, so if
    nobody took that one it is missing, and `lacks_one` says so.
    """

    reshuffles: int = 0
    since: int = 0
    cards: Pieces = NO_PIECES
    lacks_one: bool = False


class Hidden(NamedTuple):
    """Where the cards that a seat does not see may be.

    `held` has what each seat is known to hold, which for the seat itself is its hand. The cards `in_hands` are in
    somebody's hand, and those `anywhere` may also be in the stock.
    """

    held: tuple[Pieces, ...]
    in_hands: Pieces
    anywhere: Pieces
    stock: Stock


def turn_in(view: SeatView[Position]) -> int | None:
    if 0 in view.counts or (view.phase == "draw" and not view.pool):
        return None
    return next_seat(view)


def next_seat(view: SeatView[Position]) -> int:
    """Return the seat that has to act, or that would if the round were not over."""
    if not view.history:
        return view.seat
    last = view.history[-1]
    return (last.seat + (last.kind == "play")) % len(view.counts)


def hidden_from(view: SeatView[Position]) -> Hidden:
    position, stock = view.position, stock_in(view)
    free = Pieces(unseen(position.rules.box, position.rack, position.table.pieces, view.discards))
    held = []
    for seat, count in enumerate(view.counts):
        if seat == view.seat:
            held.append(position.rack)
            continue
        cards = seen_to_hold(view.history, seat)
        cards = minus(cards, minus(cards, free))  # A state that was set up by hand may not agree with its history.
        held.append(Pieces(cards[:count]))
        free = minus(free, held[-1])
    in_hands = minus(free, stock.cards) if stock.reshuffles else NO_PIECES
    return Hidden(tuple(held), in_hands, minus(free, in_hands), stock)


def seen_to_hold(history: Sequence[Move], seat: int) -> Pieces:
    """Return the cards that a seat took from the pile and surely still holds.

    When it lays or throws a copy of one, that may be the twin, but nobody can tell.
    """
    held, taken = NO_PIECES, None
    for move in history:
        if move.seat != seat:
            continue
        if move.kind == "take" and move.piece:
            held = Pieces([*held, move.piece])
        elif move.kind == "play" and taken and move.piece == taken and taken not in move.laid:
            held = Pieces([taken])  # That is only allowed from a hand of nothing but copies of the card.
        elif move.piece:
            held = minus(held, [*move.laid, move.piece])
        taken = move.piece if move.kind == "take" else None
    return held


def stock_in(view: SeatView[Position]) -> Stock:
    """Count the stock down through the history, to find when it was made again and from what."""
    rules, stock = view.position.rules, Stock()
    size = sum(rules.box.values()) - len(view.counts) * rules.hand_size - 1
    pile: list[Piece | None] = [None]
    for index, move in enumerate(view.history, 1):
        if move.kind == "take":
            del pile[-1:]
        elif move.piece:
            pile.append(move.piece)
        size -= move.kind == "draw"
        has_gone_out = index == len(view.history) and 0 in view.counts
        if move.kind == "play" and not size and not has_gone_out and stock.reshuffles < RESHUFFLES and len(pile) > 1:
            stock = Stock(stock.reshuffles + 1, index, Pieces(filter(None, pile[:-1])), None in pile)
            size, pile = len(pile) - 1, pile[-1:]
    return stock
