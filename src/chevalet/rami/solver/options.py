"""Every way in which the natural cards of a hand can make one meld, or join one on the table.

A hand with many cards of one suit and many jokers has thousands of long runs. Its `short` options leave out each run
that could be laid as two melds, since those lay the same cards.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations
from typing import NamedTuple

from chevalet.core.melds import LONGEST_RUN, SHORTEST, SUITS, Reading
from chevalet.core.pieces import Meld, Piece, minus
from chevalet.rami.rules import JOKER, LADDERS, READER, Position

NEW = -1
TOP = len(LADDERS[0]) - 1
Row = tuple[Piece, ...]


class Option(NamedTuple):
    """`cards` from the hand turn the table's meld `slot` (or nothing) into `meld`, with no joker to spare."""

    cards: Row
    slot: int
    meld: Row
    jokers: int  # Those that it takes.
    freed: int  # Those that it gives back.
    room: int  # The change in how many spare jokers the table can take.
    points: int = 0  # Towards the opening, with `own_jokers` from the hand.
    own_jokers: int = 0
    is_pure: bool = False  # It is the opening's pure run, so it takes no spare joker.


def is_run(meld: Row) -> bool:
    """Say whether a valid meld is a run."""
    first, second = _naturals(meld)[:2]
    return first.suit == second.suit


@lru_cache(maxsize=8192)
def room(meld: Row, most_jokers: int) -> int:
    """Count the jokers that can be added to a valid meld."""
    return min((LONGEST_RUN if is_run(meld) else SUITS) - len(meld), most_jokers - meld.count(JOKER))


def available_jokers(position: Position) -> int:
    """Count the jokers of the hand, and those of the table that it could free."""
    hand = set(position.rack)
    jokers = position.rack.count(JOKER)
    for meld in position.table:
        if JOKER in meld:
            faces = {face for reading in READER.readings(meld) for face in reading.faces}
            jokers += min(meld.count(JOKER), len(faces & hand))
    return jokers


def options(position: Position, jokers: int, short: bool = False) -> Iterator[Option]:
    """Yield the new melds and then the additions, each of which takes up to `jokers` jokers."""
    hand, most_jokers = set(position.rack), position.rules.reader.most_jokers
    jokers = min(jokers, most_jokers)
    has_meld = False
    for option in chain(_new_runs(hand, jokers, most_jokers, short), _new_groups(hand, jokers, most_jokers)):
        has_meld = True
        yield option
    if not (has_meld or position.opened):
        return
    for slot, meld in enumerate(position.table):
        readings = READER.readings(meld)
        if readings[0].is_run:
            for reading in readings:
                yield from _run_additions(slot, reading, hand, jokers, most_jokers, short)
        else:
            yield from _group_additions(slot, meld, hand, most_jokers)


def _reaches(rungs: Row, hand: set[Piece], jokers: int, most_cards: int) -> list[Row]:
    """Return each way to climb `rungs` from the first, on cards of the hand and jokers, that ends on a card."""
    found: list[Row] = [()]
    for height, card in enumerate(rungs):
        if card in hand:
            # A row that has fewer cards than this would need too many jokers to come this high.
            fewest = height - jokers
            climbs = [row for row in found if fewest <= len(row) - row.count(JOKER) < most_cards]
            if not climbs:
                break
            found += [(*row, *[JOKER] * (height - len(row)), card) for row in climbs]
    return found


def _naturals(row: Row) -> Row:
    return tuple([card for card in row if card is not JOKER])


def _is_meld(stretch: Row) -> bool:
    """Say whether a stretch of a run could stand alone."""
    return len(stretch) >= max(SHORTEST, stretch.count(JOKER) + READER.naturals)


def _can_be_cut(run: Row) -> bool:
    return any(_is_meld(run[:cut]) and _is_meld(run[cut:]) for cut in range(SHORTEST, len(run) - SHORTEST + 1))


def _new_runs(hand: set[Piece], jokers: int, most_jokers: int, short: bool) -> Iterator[Option]:
    most_cards = 2 * SHORTEST - 1 if short else LONGEST_RUN
    for ladder in LADDERS:
        for low in range(TOP):
            if ladder[low] in hand and not hand.isdisjoint(ladder[low + 1 : low + jokers + 2]):
                for rest in _reaches(ladder[low + 1 : low + LONGEST_RUN], hand, jokers, most_cards - 1)[1:]:
                    row = (ladder[low], *rest)
                    if len(row) < SHORTEST:
                        row = (*row, JOKER) if low + 1 < TOP else (JOKER, *row)
                    if (used := row.count(JOKER)) <= jokers and not (short and _can_be_cut(row)):
                        yield Option(_naturals(row), NEW, row, used, 0, min(LONGEST_RUN - len(row), most_jokers - used))


def _new_groups(hand: set[Piece], jokers: int, most_jokers: int) -> Iterator[Option]:
    ranks: dict[int, list[Piece]] = {}
    for card in sorted(hand):
        ranks.setdefault(card.number, []).append(card)
    for same in ranks.values():
        for size in range(SHORTEST - bool(jokers), len(same) + 1):
            used = max(0, SHORTEST - size)
            for cards in combinations(same, size):
                yield Option(cards, NEW, cards + (JOKER,) * used, used, 0, min(SUITS - size, most_jokers) - used)


def _extensions(rungs: Row, hand: set[Piece], jokers: int, short: bool) -> list[Row]:
    if hand.isdisjoint(rungs[: jokers + 1]):
        return [()]
    if short:
        return [row for row in _reaches(rungs, hand, jokers, READER.naturals) if not _is_meld(row)]
    return _reaches(rungs, hand, jokers, LONGEST_RUN)


def _run_additions(
    slot: int, reading: Reading, hand: set[Piece], jokers: int, most_jokers: int, short: bool
) -> Iterator[Option]:
    shown, ladder = reading.shown, LADDERS[reading.shown[0].suit]
    low = shown[0].number - 1
    belows = _extensions(ladder[:low][::-1], hand, jokers, short)
    aboves = _extensions(ladder[low + len(shown) :], hand, jokers, short)
    owned = [face for face in reading.faces if face in hand]
    if not owned and belows == aboves == [()]:
        return
    room_before = min(LONGEST_RUN - len(shown), most_jokers - len(reading.faces))
    for count in range(len(owned) + 1):
        for swapped in combinations(owned, count):
            middle = tuple([JOKER if card in reading.faces and card not in swapped else card for card in shown])
            for below in belows:
                for above in aboves:
                    added = below + above
                    if (added or swapped) and (used := added.count(JOKER)) <= jokers:
                        row = below[::-1] + middle + above
                        room_after = min(LONGEST_RUN - len(row), most_jokers - row.count(JOKER))
                        if room_after >= 0:
                            yield Option(_naturals(added) + swapped, slot, row, used, count, room_after - room_before)


def _group_additions(slot: int, meld: Meld, hand: set[Piece], most_jokers: int) -> Iterator[Option]:
    naturals = _naturals(meld)
    missing = [ladder[naturals[0].number - 1] for ladder in LADDERS]
    owned = [card for card in missing if card in hand and card not in naturals]
    for count in range(1, len(owned) + 1):
        freed = min(count, meld.count(JOKER))
        for cards in combinations(owned, count):
            row = (*minus(meld, [JOKER] * freed), *cards)
            yield Option(cards, slot, row, 0, freed, room(row, most_jokers) - room(meld, most_jokers))


def with_joker(meld: Meld) -> Meld:
    """Return a meld that has room with one more joker, and its others' faces unchanged."""
    reading = READER.readings(meld)[0]
    row = READER.write(reading)
    at_top = reading.is_run and reading.shown[-1].number == 1
    return Meld([JOKER, *row] if at_top else [*row, JOKER])
