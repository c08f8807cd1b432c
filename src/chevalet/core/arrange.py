"""What becomes of a row of numbered pieces when a player drops pieces in it, or takes some out.

The page does the same in `games/arrange.js`, so that no drop waits for the network. A test holds the two together.
"""

from itertools import pairwise

from chevalet.core.melds import SHORTEST, MeldReader
from chevalet.core.pieces import Meld, Pieces, minus


def arrange(reader: MeldReader, meld: Meld, added: Pieces, may_split: bool) -> list[Meld]:
    """Return the row in order; or with a freed joker beside it; or, if runs may be split, as two runs."""
    before = _before(reader, meld, added)
    if rows := _exchange(reader, meld, before, added):
        return rows
    if reader.readings(meld) or not may_split:
        return [reader.in_order(meld, before)]
    return (_split_at_twin(reader, before, added) if added else _split_at_gap(meld)) or [meld]


def _before(reader: MeldReader, meld: Meld, added: Pieces) -> Meld:
    """Return the row without what was added. Of two twins, the one that stands out of order is the new one."""
    rows = [Meld(meld[:at] + meld[at + 1 :]) for at in range(len(meld)) if (meld[at],) == added]
    return next(filter(reader.is_in_order, rows), Meld(minus(meld, added)))


def _exchange(reader: MeldReader, meld: Meld, before: Meld, added: Pieces) -> list[Meld] | None:
    """Return the meld and its freed joker, if the one piece `added` is what that joker stood for."""
    if len(added) != 1 or added[0] not in meld:
        return None
    for reading in reader.readings(before):
        if added[0] in reading.faces:
            return [reader.write(reading._replace(faces=minus(reading.faces, added))), Meld([reader.joker])]
    return None


def _split_at_twin(reader: MeldReader, before: Meld, added: Pieces) -> list[Meld] | None:
    runs = [reader.write(reading) for reading in reader.readings(before) if reading.is_run]
    if len(added) != 1 or added[0].is_joker or not runs or added[0] not in runs[0][1:-1]:
        return None
    at = runs[0].index(added[0])
    return [Meld(runs[0][: at + 1]), Meld(runs[0][at:])]


def _split_at_gap(meld: Meld) -> list[Meld] | None:
    rungs = [(index, piece) for index, piece in enumerate(meld) if not piece.is_joker]
    if len(meld) < SHORTEST or len({piece.suit for _, piece in rungs}) > 1:
        return None
    cuts = [right for (left, low), (right, high) in pairwise(rungs) if high.number - low.number > right - left]
    return [Meld(meld[: cuts[0]]), Meld(meld[cuts[0] :])] if len(cuts) == 1 and 1 < cuts[0] < len(meld) - 1 else None
