"""The best melds and discard for a hand."""

from dataclasses import replace
from itertools import islice

from chevalet.core.pieces import Meld, Piece, Pieces, Table, minus
from chevalet.core.play import Goal, Play, require_default_goal
from chevalet.rami.referee import discardable, must_lay_taken, with_opening
from chevalet.rami.rules import JOKER, Position
from chevalet.rami.solver.opening import as_opening
from chevalet.rami.solver.options import NEW, Option, available_jokers, options, room, with_joker
from chevalet.support.errors import malformed, wrong_game
from chevalet.support.ration import allowed

# A hand has 14 or 15 cards after the draw. The search is exponential in the hand, and its packing holds 20.
LARGEST_HAND = 20
# A hand that has more options than this is searched with its short ones.
MANY_OPTIONS = 600
# What one search may do, in the kernel's units. A count, unlike a clock, gives every machine the same answer.
WORK = 72_000_000

# A play, if one was found, and whether the search was complete.
Found = tuple[Play | None, bool]


def best_play(position: Position, goal: Goal = "tiles", tidy: bool = False) -> Play | None:
    """Return a play that lays the most cards, then leaves the least penalty; or None if it is proven that none lays.

    Cards never leave their melds, so every play is tidy. The search is bounded: if it stops early, the play's `proof`
    is `budget`, and if nothing was found by then, it lays nothing and is false.
    Raises `MalformedInput` for a hand of more than 20 cards.
    """
    play, is_exact = _find(position, goal)
    return play if is_exact else (play or _nothing_laid(position))._replace(proof="budget")


def best_turn(position: Position, goal: Goal = "tiles") -> Play:
    """Return the best play, or else the turn that lays nothing. Either way `proof` says whether the search finished."""
    play, is_exact = _find(position, goal)
    play = play or _nothing_laid(position)
    return play if is_exact else play._replace(proof="budget")


def _nothing_laid(position: Position) -> Play:
    """Return a discard, or the return of a card that may only be taken to be laid."""
    put_back = position.taken if must_lay_taken(position) else None
    return Play(Pieces(), position.table, position.table, best_discard(position), put_back=put_back)


def plain_play(position: Position) -> Play | None:
    """Return the best play that exchanges no joker."""
    jokers = position.rack.count(JOKER)
    choices, _ = _list_options(position, jokers)
    return _best_of(position, [option for option in choices if not option.freed], jokers, allowed(WORK))[0]


def best_discard(position: Position, laid: Pieces | None = None) -> Piece | None:
    """Return the costliest card that may be thrown once `laid` has left the hand, or None if none may."""
    if not isinstance(position, Position):
        raise wrong_game(position, Position)
    if must_lay_taken(position) and position.taken not in (laid or ()):
        return None
    cards = discardable(position, minus(position.rack, laid or ()))
    return max(cards, key=lambda card: (card.penalty, card), default=None)


def _find(position: Position, goal: Goal) -> Found:
    if not isinstance(position, Position):
        raise wrong_game(position, Position)
    require_default_goal(goal)
    if len(position.rack) > LARGEST_HAND:
        raise malformed("too_large-hand", limit=LARGEST_HAND)
    jokers = available_jokers(position)
    choices, are_short = _list_options(position, jokers)
    play, is_exact = _best_of(position, choices, jokers, allowed(WORK))
    if is_exact and are_short and not position.opened and jokers > position.rack.count(JOKER):
        is_exact = _needs_no_long_run(position, play, choices, jokers)
    return play, is_exact


def _list_options(position: Position, jokers: int) -> tuple[list[Option], bool]:
    """Return a hand's options, and whether they are only the short ones."""
    choices = list(islice(options(position, jokers), MANY_OPTIONS + 1))
    if len(choices) <= MANY_OPTIONS:
        return choices, False
    return list(options(position, jokers, short=True)), True


def _needs_no_long_run(position: Position, play: Play | None, choices: list[Option], jokers: int) -> bool:
    """Say whether an opening of short options is surely the best.

    In a run that holds a freed joker only one stretch counts towards the opening, and a cut may fall inside it.
    """
    if play is None and not must_lay_taken(position):
        return True  # The stretches that count would be an opening by themselves.
    unhindered, is_exact = _best_of(replace(position, opened=True), choices, jokers, allowed(WORK // 4))
    return is_exact and _merit(play) == _merit(unhindered)


def _merit(play: Play | None) -> tuple[int, int]:
    if play is None or play.discard is None:
        return 0, 0
    return len(play.laid), play.laid.penalty + play.discard.penalty


def _best_of(position: Position, choices: list[Option], jokers: int, work: int) -> Found:
    """Search for the best play that is made of `choices`."""
    if not position.opened:
        choices = as_opening(position, choices, jokers)
    if not choices and not (position.opened and JOKER in position.rack):
        return None, True
    chosen, spare, is_exact = _search(position, choices, jokers, work)
    return None if chosen is None else _lay(position, chosen, spare), is_exact


def _lay(position: Position, chosen: list[Option], spare: int) -> Play:
    """Return the play that makes the `chosen` options, and adds `spare` jokers where there is room."""
    melds, pure_slots, most_jokers = list(position.table), [], position.rules.reader.most_jokers
    for option in chosen:
        if option.is_pure:
            pure_slots.append(len(melds))
        if option.slot == NEW:
            melds.append(Meld(option.meld))
        else:
            melds[option.slot] = Meld(option.meld)
    for _ in range(spare):
        roomy = [slot for slot, meld in enumerate(melds) if room(meld, most_jokers) and slot not in pure_slots]
        slot = min(roomy, key=lambda it: melds[it] in position.table)
        melds[slot] = with_joker(melds[slot])
    from_hand = sum(option.jokers - option.freed for option in chosen) + spare
    laid = Pieces([card for option in chosen for card in option.cards] + [JOKER] * from_hand)
    return with_opening(position, Play(laid, Table(melds), position.table, best_discard(position, laid)))


def _search(position: Position, choices: list[Option], jokers: int, work: int) -> tuple[list[Option] | None, int, bool]:
    import numpy as np

    from chevalet.rami.solver.kernel import PURE, choose

    rack, taken, rules = position.rack, position.taken, position.rules
    cards = sorted(set(rack) - {JOKER})
    if must_lay_taken(position):
        cards.sort(key=lambda card: card != taken)  # Decided first, it rules out the most.
    index = {card: at for at, card in enumerate(cards)}
    bit = {card: 1 << 3 * at for card, at in index.items()}.__getitem__
    place = index.__getitem__
    choices = sorted(
        choices, key=lambda it: (min(map(place, it.cards)), -it.points, it.jokers - it.freed - len(it.cards))
    )
    cells: list[int] = []
    for it in choices:
        cells += (min(map(place, it.cards)), sum(map(bit, it.cards)), (1 << it.slot + 1) >> 1, *it[3:])
    out, most_jokers = np.empty(LARGEST_HAND, np.int64), rules.reader.most_jokers
    size, spare, is_exact = choose(
        np.array(cells, np.int64).reshape(-1, PURE + 1),
        bytes([card.penalty for card in cards]),
        sum([bit(card) for card in rack if card is not JOKER]),
        rack.count(JOKER),
        jokers,
        sum([room(meld, most_jokers) for meld in position.table]),
        0 if position.opened else max(rules.opening, 1),
        rules.pure_run and not position.opened,
        index.get(taken or JOKER, -1),
        rack.count(taken),
        taken.penalty if taken else 0,
        must_lay_taken(position),
        work,
        out,
    )
    return None if size < 0 else [choices[row] for row in out[:size]], spare, is_exact
