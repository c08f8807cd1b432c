"""Which cards a bot keeps while it waits for an opening that asks for points or a pure run."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

from chevalet.core.melds import SHORTEST
from chevalet.core.pieces import Meld, Piece, Pieces, Table, holds, minus
from chevalet.core.state import SeatView
from chevalet.rami.referee import discardable, is_pure_run
from chevalet.rami.rules import CARDS, JOKER, LADDERS, READER, Position
from chevalet.rami.solver.options import options

# What a pure run that is still to come is expected to add to the opening, and how much more it is wanted than points.
RUN_POINTS = 18
RUN_BONUS = 40
# How a meld that is complete, and the second copy of a card, compare with a meld that lacks one card of which one
# copy is unseen.
COMPLETE = 4
TWIN = 0.2

_RUNS = [Meld(ladder[low : low + SHORTEST]) for ladder in LADDERS for low in range(len(ladder) - SHORTEST + 1)]
_GROUPS = [Meld(three) for rank in range(13) for three in combinations(CARDS[rank::13], SHORTEST)]
_THREES = {card: [meld for meld in (*_RUNS, *_GROUPS) if card in meld] for card in CARDS}


def has_hard_opening(position: Position) -> bool:
    """Say whether the opening is still to be made, and asks for points or a pure run."""
    return not position.opened and (position.rules.opening > 0 or position.rules.pure_run)


def spare_cards(view: SeatView[Position]) -> list[Piece]:
    """Return the cards that the opening can do without, the least promising first. There is always one."""
    position = view.position
    kept, lacks_run = _melds_to_keep(position)
    allowed = discardable(position, position.rack)
    naturals = [card for card in allowed if card is not JOKER]
    spare = minus(naturals, kept) or naturals
    seen = Counter([*position.rack, *position.table.pieces, *view.discards])

    def promise(card: Piece) -> tuple[float, int, Piece]:
        total = 0.0
        for meld in _THREES[card]:
            missing = minus(meld, position.rack)
            if len(missing) < 2:
                chances = max(0, 2 - seen[missing[0]]) if missing else COMPLETE
                total += chances * (READER.value(meld) + RUN_BONUS if lacks_run and is_pure_run(meld) else meld.penalty)
        return total * (TWIN if position.rack.count(card) > 1 else 1), card.penalty, card

    return sorted(spare, key=promise) or list(allowed)


def _melds_to_keep(position: Position) -> tuple[Pieces, bool]:
    """Return the cards of the melds that the opening is built on, and whether it still lacks its pure run."""
    alone = replace(position, table=Table())
    melds = [Meld(option.meld) for option in options(alone, min(1, position.rack.count(JOKER)))]
    melds.sort(key=lambda meld: (meld.jokers, -READER.value(meld)))
    run = next(filter(is_pure_run, melds), None) if position.rules.pure_run else None
    lacks_run = position.rules.pure_run and run is None
    kept, points = Pieces(run or ()), READER.value(run) if run else RUN_POINTS * lacks_run
    for meld in melds:
        if points < position.rules.opening and holds(position.rack, [*kept, *meld]):
            kept, points = Pieces([*kept, *meld]), points + READER.value(meld)
    return kept, lacks_run
