"""Every way in which the natural cards of a hand can make one meld, or join one on the table."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from chevalet.core.melds import LONGEST_RUN, SHORTEST, SUITS, Reading
from chevalet.core.pieces import Meld, Piece, Pieces, minus
from chevalet.rami.referee import own_parts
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


def room(meld: Meld) -> int:
    return (LONGEST_RUN if READER.readings(meld)[0].is_run else SUITS) - len(meld)


def available_jokers(position: Position) -> int:
    """Count the jokers of the hand, and those of the table that it could free."""
    hand = set(position.rack)
    jokers = position.rack.count(JOKER)
    for meld in position.table:
        if JOKER in meld:
            faces = {face for reading in READER.readings(meld) for face in reading.faces}
            jokers += min(meld.count(JOKER), len(faces & hand))
    return jokers


def options(position: Position, jokers: int) -> list[Option]:
    hand = set(position.rack)
    found = [*_new_runs(hand, jokers), *_new_groups(hand, jokers)]
    if not position.opened:
        in_hand, needed = position.rack.count(JOKER), max(position.rules.opening, 1)
        found = [variant for option in found for variant in _as_opening(option, in_hand, needed, jokers > in_hand)]
    for slot, meld in enumerate(position.table):
        readings = READER.readings(meld)
        if readings[0].is_run:
            for reading in readings:
                found += _run_additions(slot, reading, hand, jokers)
        else:
            found += _group_additions(slot, meld, hand)
    return found


def _reaches(rungs: Row, hand: set[Piece], jokers: int) -> list[Row]:
    """Return each way to climb `rungs` from the first, on cards of the hand and jokers, that ends on a card."""
    found: list[Row] = [()]
    for height, card in enumerate(rungs):
        if card in hand:
            climbs = [(*row, *[JOKER] * (height - len(row)), card) for row in found if height - len(row) <= jokers]
            if not climbs:
                break
            found += [row for row in climbs if row.count(JOKER) <= jokers]
    return found


def _naturals(row: Row) -> Row:
    return tuple([card for card in row if card is not JOKER])


def _new_runs(hand: set[Piece], jokers: int) -> Iterator[Option]:
    for ladder in LADDERS:
        for low in range(TOP):
            if ladder[low] in hand:
                for rest in _reaches(ladder[low + 1 : low + LONGEST_RUN], hand, jokers)[1:]:
                    row = (ladder[low], *rest)
                    if len(row) < SHORTEST:
                        row = (*row, JOKER) if low + 1 < TOP else (JOKER, *row)
                    if (used := row.count(JOKER)) <= jokers:
                        yield Option(_naturals(row), NEW, row, used, 0, LONGEST_RUN - len(row))


def _new_groups(hand: set[Piece], jokers: int) -> Iterator[Option]:
    ranks: dict[int, list[Piece]] = {}
    for card in sorted(hand):
        ranks.setdefault(card.number, []).append(card)
    for same in ranks.values():
        for size in range(SHORTEST - bool(jokers), len(same) + 1):
            used = max(0, SHORTEST - size)
            for cards in combinations(same, size):
                yield Option(cards, NEW, cards + (JOKER,) * used, used, 0, SUITS - size - used)


def _run_additions(slot: int, reading: Reading, hand: set[Piece], jokers: int) -> Iterator[Option]:
    shown, ladder = reading.shown, LADDERS[reading.shown[0].suit]
    low = shown[0].number - 1
    belows = _reaches(ladder[:low][::-1], hand, jokers)
    aboves = _reaches(ladder[low + len(shown) :], hand, jokers)
    owned = [face for face in reading.faces if face in hand]
    for count in range(len(owned) + 1):
        for swapped in combinations(owned, count):
            middle = tuple([JOKER if card in reading.faces and card not in swapped else card for card in shown])
            for below in belows:
                for above in aboves:
                    added = below + above
                    if (added or swapped) and len(added) + len(shown) <= LONGEST_RUN and added.count(JOKER) <= jokers:
                        row = below[::-1] + middle + above
                        yield Option(_naturals(added) + swapped, slot, row, added.count(JOKER), count, -len(added))


def _group_additions(slot: int, meld: Meld, hand: set[Piece]) -> Iterator[Option]:
    naturals = _naturals(meld)
    missing = [ladder[naturals[0].number - 1] for ladder in LADDERS]
    owned = [card for card in missing if card in hand and card not in naturals]
    for count in range(1, len(owned) + 1):
        freed = min(count, meld.count(JOKER))
        for cards in combinations(owned, count):
            yield Option(cards, slot, (*minus(meld, [JOKER] * freed), *cards), 0, freed, freed - count)


def _as_opening(option: Option, in_hand: int, needed: int, can_free: bool) -> Iterator[Option]:
    """Yield a new meld with each worth that it can have in an opening, as more jokers of the hand go into it."""
    if option.jokers:
        yield option
    elif needed == 1:
        yield option._replace(points=1)
        return
    best: dict[int, int] = {}
    for extra in range(min(in_hand, option.room) + 1):
        if any(points == needed for own, points in best.items() if own <= extra) or (extra and needed == 1):
            break  # A part with `extra` more jokers in it could not be worth more.
        belows = range(extra + 1 if can_free else 1)
        for reading in _padded(option.meld, extra, belows):
            for own, value in sorted(own_parts(reading).items()):
                points = min(value, needed)
                if own <= in_hand and all(points > known for fewer, known in best.items() if fewer <= own):
                    best[own] = points
                    meld, jokers, spare = READER.write(reading), option.jokers + extra, option.room - extra
                    yield Option(option.cards, NEW, meld, jokers, 0, spare, points, own)


def _padded(row: Row, extra: int, belows: range) -> Iterator[Reading]:
    """Yield the readings of a meld with `extra` more jokers, of which each of `belows` go at its low end."""
    reading = READER.readings(Meld(row))[0]
    if not reading.is_run:
        yield READER.readings(Meld(row + (JOKER,) * extra))[0]
        return
    ladder, low = LADDERS[reading.shown[0].suit], reading.shown[0].number - 1
    for start in sorted({max(0, min(low - below, len(ladder) - len(row) - extra)) for below in belows}):
        shown = Pieces(ladder[start : start + len(row) + extra])
        yield Reading(True, shown, Pieces([card for card in shown if card not in row]), 0)


def with_joker(meld: Meld) -> Meld:
    """Return a meld that has room with one more joker, and its others' faces unchanged."""
    reading = READER.readings(meld)[0]
    row = READER.write(reading)
    at_top = reading.is_run and reading.shown[-1].number == 1
    return Meld([JOKER, *row] if at_top else [*row, JOKER])
