"""The best melds and discard for a hand."""

from chevalet.core.pieces import Meld, Piece, Pieces, Table, minus
from chevalet.core.play import Goal, Play, require_default_goal
from chevalet.rami.referee import discardable
from chevalet.rami.rules import JOKER, Position
from chevalet.rami.solver.options import NEW, Option, available_jokers, options, room, with_joker
from chevalet.support.errors import malformed, wrong_game

# A hand has 14 cards after the draw. The search is exponential in the hand, and its packing holds 20.
LARGEST_HAND = 20


def best_play(position: Position, goal: Goal = "tiles", tidy: bool = False) -> Play | None:
    """Return a play that lays the most cards, then leaves the least penalty; or None if nothing can be laid.

    Cards never leave their melds, so every play is tidy. Raises `MalformedInput` for a hand of more than 20 cards.
    """
    if not isinstance(position, Position):
        raise wrong_game(position, Position)
    require_default_goal(goal)
    if len(position.rack) > LARGEST_HAND:
        raise malformed("too_large-hand", limit=LARGEST_HAND)
    jokers = available_jokers(position)
    return best_of(position, options(position, jokers), jokers)


def best_discard(position: Position, laid: Pieces | None = None) -> Piece | None:
    """Return the costliest card that may be thrown once `laid` has left the hand."""
    if not isinstance(position, Position):
        raise wrong_game(position, Position)
    cards = discardable(position, minus(position.rack, laid or ()))
    return max(cards, key=lambda card: (card.penalty, card), default=None)


def best_of(position: Position, choices: list[Option], jokers: int) -> Play | None:
    """Return the best play that is made of `choices`."""
    if not choices and JOKER not in position.rack:
        return None
    found = _search(position, choices, jokers)
    if found is None:
        return None
    chosen, spare = found
    melds = list(position.table)
    for option in chosen:
        if option.slot == NEW:
            melds.append(Meld(option.meld))
        else:
            melds[option.slot] = Meld(option.meld)
    for _ in range(spare):
        roomy = [slot for slot, meld in enumerate(melds) if room(meld)]
        slot = min(roomy, key=lambda it: melds[it] in position.table)
        melds[slot] = with_joker(melds[slot])
    from_hand = sum(option.jokers - option.freed for option in chosen) + spare
    laid = Pieces([card for option in chosen for card in option.cards] + [JOKER] * from_hand)
    return Play(laid, Table(melds), position.table, best_discard(position, laid))


def _search(position: Position, choices: list[Option], jokers: int) -> tuple[list[Option], int] | None:
    import numpy as np

    from chevalet.rami.solver.kernel import choose

    rack, taken = position.rack, position.taken
    cards = sorted(set(rack) - {JOKER})
    index = {card: at for at, card in enumerate(cards)}
    bit = {card: 1 << 3 * at for card, at in index.items()}.__getitem__
    choices = sorted(choices, key=lambda it: (min(it.cards), -it.points, it.jokers - it.freed - len(it.cards)))
    rows = [(index[min(it.cards)], sum(map(bit, it.cards)), (1 << it.slot + 1) >> 1, *it[3:]) for it in choices]
    out = np.empty(LARGEST_HAND, np.int64)
    size, spare = choose(
        np.array(rows, np.int64).reshape(-1, 8),
        bytes([card.penalty for card in cards]),
        sum([bit(card) for card in rack if card is not JOKER]),
        rack.count(JOKER),
        jokers,
        sum(map(room, position.table)),
        0 if position.opened else max(position.rules.opening, 1),
        index.get(taken or JOKER, -1),
        rack.count(taken),
        taken.penalty if taken else 0,
        out,
    )
    return None if size < 0 else ([choices[row] for row in out[:size]], spare)
