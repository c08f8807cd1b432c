"""What each new meld can count towards an opening."""

from collections.abc import Iterator, Sequence

from chevalet.core.melds import SHORTEST
from chevalet.rami.referee import stretches
from chevalet.rami.rules import JOKER, LADDERS, READER, Position
from chevalet.rami.solver.options import NEW, TOP, Option, Row, is_run


def as_opening(position: Position, choices: list[Option], jokers: int) -> list[Option]:
    """Return the options with the points that they bring to the opening, or none if it is out of reach."""
    in_hand, needed = position.rack.count(JOKER), max(position.rules.opening, 1)
    melds = [option for option in choices if option.slot == NEW]
    pure = []
    if position.rules.pure_run:
        runs = [option for option in melds if not option.jokers and is_run(option.meld)]
        pure = [run._replace(room=0, points=min(_value(run.meld), needed), is_pure=True) for run in runs]
        if not pure:
            return []
    if not melds or _most_points(position) < needed:
        return []
    worths = [variant for option in melds for variant in _variants(option, in_hand, jokers, needed)]
    return [*pure, *worths, *choices[len(melds) :]]


def _most_points(position: Position) -> int:
    return sum([READER.values[TOP] if card is JOKER else card.penalty for card in position.rack])


def _low_end(run: Row) -> int:
    """Return the rung of the ladder at which the run of an option starts."""
    return TOP + 1 - SHORTEST if run[0] is JOKER else run[0].number - 1


def _value(run: Row) -> int:
    low = _low_end(run)
    return sum(READER.values[low : low + len(run)])


def _variants(option: Option, in_hand: int, jokers: int, needed: int) -> Iterator[Option]:
    """Yield a new meld with each worth that it can have in an opening, as more jokers of the hand go into it."""
    if option.jokers:
        yield option
    elif needed == 1:
        yield option._replace(points=1)
        return
    best = [0] * (in_hand + 1)  # The most points so far with up to that many jokers of the hand.
    for extra in range(min(in_hand, option.room, jokers - option.jokers) + 1):
        if best[extra] == needed or (extra and needed == 1):
            break  # A part with `extra` more jokers in it could not be worth more.
        for meld, values in _padded(option.meld, extra, can_free=jokers > in_hand):
            for own, value in enumerate(_part_values(meld, values)[: in_hand + 1]):
                points = min(value, needed)
                if points > best[own]:
                    best[own:] = [max(points, known) for known in best[own:]]
                    yield Option(option.cards, NEW, meld, option.jokers + extra, 0, option.room - extra, points, own)


def _padded(row: Row, extra: int, can_free: bool) -> Iterator[tuple[Row, tuple[int, ...]]]:
    """Yield a meld with `extra` more jokers, and what each of its cards is worth.

    Jokers are worth most at the high end of a run. The low end matters only if a freed joker may stand between the two.
    """
    size = len(row) + extra
    if not is_run(row):
        yield row + (JOKER,) * extra, (row[0].penalty,) * size
        return
    low, belows = _low_end(row), range(extra + 1 if can_free else 1)
    for start in sorted({max(0, min(low - below, len(LADDERS[0]) - size)) for below in belows}):
        below = low - start
        yield (JOKER,) * below + row + (JOKER,) * (extra - below), tuple(READER.values[start : start + size])


def _part_values(row: Row, values: Sequence[int]) -> list[int]:
    """Return, for each count of jokers, the best value of a meld within this one that has that many, or 0."""
    best = [0] * (sum([card.is_joker for card in row]) + 1)
    for jokers, part in stretches(row):
        best[jokers] = max(best[jokers], sum(values[part]))
    return best
