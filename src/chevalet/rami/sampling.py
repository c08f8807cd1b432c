"""A state of rami that a seat cannot tell from the true one."""

from dataclasses import replace

from chevalet.core.deal import shuffled
from chevalet.core.pieces import Pieces, minus
from chevalet.core.state import SeatView
from chevalet.rami.memory import Hidden, hidden_from, next_seat, turn_in
from chevalet.rami.rules import READER, Position
from chevalet.rami.state import State


def sample(view: SeatView[Position], seed: str) -> State:
    position, history, hidden = view.position, view.history, hidden_from(view)
    hands, stock = _deal(view, hidden, seed)
    turn, first = next_seat(view), history[0].seat if history else view.seat
    taken = history[-1].piece if history and history[-1].kind == "take" else None
    state = State(position.rules, seed, hands, stock, turn, view.opened, view.points, position.table, history)
    return replace(
        state,
        over=turn_in(view) is None,
        dealer=(first - 1) % len(hands),
        phase=view.phase or "draw",
        discards=view.discards,
        taken=position.taken if turn == view.seat else taken,
        owners=_owners(view),
        reshuffles=hidden.stock.reshuffles,
        doubled=_is_doubled(view),
    )


def _deal(view: SeatView[Position], hidden: Hidden, seed: str) -> tuple[tuple[Pieces, ...], Pieces]:
    """Return the hands and the stock. What has left a reshuffled stock goes first to the seats that drew from it."""
    old = shuffled(hidden.in_hands, seed, "sample hands")
    forgotten = max(hidden.stock.lacks_one, view.pool - len(hidden.anywhere))
    fresh = shuffled([*hidden.anywhere, *old[:forgotten]], seed, "sample")
    drawn_slots, dealt_slots = [], []
    for seat, count in enumerate(view.counts):
        missing = count - len(hidden.held[seat])
        draws = sum(move.seat == seat and move.kind == "draw" for move in view.history[hidden.stock.since :])
        drawn_slots += [seat] * min(draws, missing)
        dealt_slots += [seat] * (missing - min(draws, missing))
    slots = [*shuffled(drawn_slots, seed, "sample drawn"), *shuffled(dealt_slots, seed, "sample dealt")]
    # A state that was set up by hand may count more cards than the box holds. Then the stock is short.
    pool = max(0, min(view.pool, len(hidden.in_hands) + len(hidden.anywhere) - len(slots)))
    hands = [list(held) for held in hidden.held]
    for seat, card in zip(slots, [*fresh[pool:], *old[forgotten:]], strict=False):
        hands[seat].insert(0, card)
    return tuple(map(Pieces, hands)), Pieces(fresh[:pool])


def _owners(view: SeatView[Position]) -> tuple[int, ...]:
    """Guess who laid each meld. The history says which cards were laid, but not where; no rule depends on it."""
    plays = [(move.seat, move.laid) for move in view.history if move.laid]
    owners = []
    for meld in view.position.table:
        naturals = {card for card in meld if not card.is_joker}
        while len(plays) > 1 and len(naturals.intersection(plays[0][1])) < READER.naturals:
            del plays[0]
        seat, laid = plays[0] if plays else (view.seat, Pieces())
        owners.append(seat)
        plays[:1] = [(seat, minus(laid, naturals))]
    return tuple(owners)


def _is_doubled(view: SeatView[Position]) -> bool:
    if not view.position.rules.rami_sec or 0 not in view.counts:
        return False
    winner = view.counts.index(0)
    return sum(move.seat == winner and bool(move.laid) for move in view.history) == 1
