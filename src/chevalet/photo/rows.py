"""Gathering the tiles that lie side by side into rows."""

from collections.abc import Callable, Sequence
from itertools import combinations, pairwise

from chevalet.photo.sightings import Sighting

Row = list[Sighting]
# From one centre to the next, in widths. Between the first and the last, the rules help to say where a row ends.
TOUCHING, USUAL_GAP, FARTHEST = 1.2, 1.5, 1.9
STAGGER = 0.36  # In heights.


def _distance(one: Sighting, other: Sighting) -> float:
    return (abs(one.way_to(other).real) + abs(other.way_to(one).real)) / 2


def _is_beside(one: Sighting, other: Sighting) -> bool:
    if abs(other.centre - one.centre) > FARTHEST * abs(one.across) + STAGGER * abs(one.down):
        return False  # As nearly every pair is, and this is quicker to tell.
    ways = one.way_to(other), other.way_to(one)
    return all(0.5 < abs(it.real) < FARTHEST and abs(it.imag) < STAGGER for it in ways)


def _chains(sightings: Sequence[Sighting]) -> list[Row]:
    """Join the closest neighbours first. A tile has at most one on each side."""
    chain_of = {it: [it] for it in sightings}
    used: set[tuple[Sighting, bool]] = set()
    neighbours = [pair for pair in combinations(sightings, 2) if _is_beside(*pair)]
    for one, other in sorted(neighbours, key=lambda pair: _distance(*pair)):
        sides = {(one, one.way_to(other).real > 0), (other, other.way_to(one).real > 0)}
        first, second = chain_of[one], chain_of[other]
        if first is not second and not sides & used:
            used |= sides
            joined = first[:: 1 if first[-1] is one else -1] + second[:: 1 if second[0] is other else -1]
            chain_of |= dict.fromkeys(joined, joined)
    return [chain for it, chain in chain_of.items() if chain[0] is it]


def _in_melds(rows: Sequence[Row], is_meld: Callable[[Row], bool]) -> int:
    return sum(len(it) for it in rows if is_meld(it))


def _parted(chain: Row, is_meld: Callable[[Row], bool]) -> list[Row]:
    """Cut a chain at its widest gap if that leaves more tiles in melds, or as many and the gap is a wide one."""
    gap, at = max(((_distance(*pair), at) for at, pair in enumerate(pairwise(chain), 1)), default=(0, 0))
    if gap < TOUCHING:
        return [chain]
    parts = _parted(chain[:at], is_meld) + _parted(chain[at:], is_meld)
    gain = _in_melds(parts, is_meld) - _in_melds([chain], is_meld)
    return parts if gain > 0 or (gain == 0 and gap > USUAL_GAP) else [chain]


def _left_to_right(row: Row) -> Row:
    """A row reads as most of its tiles do, since any of them may lie upside down."""
    way = row[-1].centre - row[0].centre
    return row if sum((way / it.across).real for it in row) >= 0 else row[::-1]


def rows_of(sightings: Sequence[Sighting], is_meld: Callable[[Row], bool]) -> list[Row]:
    """Return the rows of one photo, line by line from its top. A loose tile is a row of one."""
    rows = [_left_to_right(row) for chain in _chains(sightings) for row in _parted(chain, is_meld)]
    lines: list[list[Row]] = []
    for row in sorted(rows, key=lambda it: it[0].centre.imag):
        if lines and row[0].centre.imag - lines[-1][0][0].centre.imag < abs(row[0].down) * 0.6:
            lines[-1].append(row)
        else:
            lines.append([row])
    return [row for line in lines for row in sorted(line, key=lambda it: it[0].centre.real)]
