"""Judges the melds and the discard of a turn of rami."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from chevalet.core.checks import pieces_laid, require_valid_melds
from chevalet.core.melds import SHORTEST, Reading
from chevalet.core.notation.reading import TableInput
from chevalet.core.pieces import Meld, Piece, Pieces, Table, holds, minus
from chevalet.core.play import Play
from chevalet.rami.rules import READER, Position
from chevalet.rami.state import State
from chevalet.support.errors import illegal, wrong_game
from chevalet.support.text import Text


def check(position: Position, after: Table | TableInput, discard: Piece | str | None = None) -> Play:
    """Return the play that leads to `after` and throws `discard`.

    Raises `IllegalTurn` for the first rule that the turn breaks, and `MalformedInput` for text that cannot be read.
    """
    if not isinstance(position, Position):
        raise wrong_game(position, Position)
    after = after if isinstance(after, Table) else position.parse_after(after)
    card = position.NOTATION.piece(discard, Text("where.discard")) if isinstance(discard, str) else discard
    laid = pieces_laid(position, after)
    left = minus(position.rack, laid)
    if card is not None and card not in left:
        raise illegal("not_in_rack", pieces=card, count=1)
    require_valid_melds(position, after)
    if not position.opened:
        require_opening(position, after, laid)
    require_cards_in_place(position.table, after)
    if card is None:
        raise illegal("no_card_to_discard-choose" if left else "no_card_to_discard")
    if must_lay_taken(position) and position.taken not in laid:
        raise illegal("taken_not_laid", piece=position.taken)
    if card not in discardable(position, left):
        raise illegal("discard_just_taken", piece=card)
    return with_opening(position, Play(laid, after, position.table, card))


def with_opening(position: Position, play: Play) -> Play:
    """Note in a play the melds that have to come first, if it opens and goes on to the table."""
    if position.opened or play.after[: len(play.before)] == play.before:
        return play
    return play._replace(opening=opening_melds(position, play.after))


def require_opening(position: Position, after: Table, laid: Pieces) -> None:
    total, rules = opening_total(position, after), position.rules
    is_worth_enough = total >= max(rules.opening, 1)
    own_melds = (meld for meld in after[len(position.table) :] if holds(laid, meld))
    if is_worth_enough and (not rules.pure_run or any(map(is_pure_run, own_melds))):
        return
    for old, new in zip(position.table, [*after, *[Meld()] * len(position.table)], strict=False):
        if len(new) != len(old) or not holds(new, old) or not grows_into(old, new):
            raise illegal("table_locked-rami", meld=old)
    if is_worth_enough:
        raise illegal("no_pure_run")
    if laid:
        raise illegal("opening_too_low", total=total, needed=rules.opening)


def is_pure_run(meld: Meld) -> bool:
    return not meld.jokers and any(reading.is_run for reading in READER.readings(meld))


def must_lay_taken(position: Position | State) -> bool:
    """Say whether the player holds a card from the discard pile that they have to lay, or else put back."""
    return position.taken is not None and position.rules.take_discard == "to_lay"


def opening_total(position: Position, after: Table) -> int:
    return _worth(opening_melds(position, after))


def opening_melds(position: Position, after: Table) -> Table:
    """Return the new melds as they came from the hand, before any table joker joined them."""
    laid = minus(after.pieces, position.table.pieces)
    best = [Table()] * (laid.jokers + 1)  # By the number of jokers from the hand that were used.
    for meld in after[len(position.table) :]:
        if holds(laid, [card for card in meld if not card.is_joker]):
            parts = [part for reading in position.rules.reader.readings(meld) for part in _own_parts(reading)]
            best = [
                max([melds, *(Table([*best[used - it.jokers], it]) for it in parts if it.jokers <= used)], key=_worth)
                for used, melds in enumerate(best)
            ]
    return best[-1]


def _worth(melds: Table) -> int:
    return sum(map(READER.value, melds))


@lru_cache(maxsize=8192)
def _own_parts(reading: Reading) -> list[Meld]:
    row = READER.write(reading)
    return [Meld(row[part]) for _, part in stretches(row)]


def stretches(row: Sequence[Piece]) -> Iterator[tuple[int, slice]]:
    """Yield the melds within one that is written in order, each with its count of jokers."""
    # A group is written with its natural cards first, so its best parts are unbroken stretches too. The best stretch
    # stops only at a joker, or at an end of the meld.
    stops = [-1, *[at for at, card in enumerate(row) if card.is_joker], len(row)]
    for first, last in combinations(range(len(stops)), 2):
        jokers, low, high = last - first - 1, stops[first] + 1, stops[last]
        if high - low >= SHORTEST and high - low - jokers >= READER.naturals:
            yield jokers, slice(low, high)


def grows_into(old: Meld, new: Meld) -> bool:
    """Say whether `new` is `old` with cards added, and jokers replaced by the cards that they stood for."""
    return old == new or (
        all(card.is_joker or card in new for card in old)
        and any(set(was.shown) <= set(now.shown) for was in READER.readings(old) for now in READER.readings(new))
    )


def require_cards_in_place(before: Table, after: Table) -> None:
    for index, old in enumerate(before):
        if index >= len(after) or not grows_into(old, after[index]):
            moved = any(grows_into(old, new) for new in after)
            raise illegal("meld_rearranged-order" if moved else "meld_rearranged", meld=old)


def discardable(position: Position, left: Pieces) -> Pieces:
    """Return the cards of `left`, what the melds leave of the hand, that may be thrown."""
    taken = position.taken
    if taken is None:
        return left
    copies = left.count(taken)
    if copies < position.rack.count(taken) or copies == len(left) > 1:
        return left
    return Pieces([card for card in left if card != taken])
