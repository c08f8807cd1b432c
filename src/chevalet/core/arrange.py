"""What becomes of a row of numbered pieces when a player drops pieces in it, or takes some out."""

from itertools import pairwise

from chevalet.core.melds import SHORTEST, MeldReader
from chevalet.core.pieces import Meld, Pieces, minus


def exchange(reader: MeldReader, meld: Meld, added: Pieces) -> list[Meld] | None:
    """Return the meld and its freed joker, if the one piece `added` can only be what that joker stood for."""
    if len(added) != 1 or added[0] not in meld:
        return None
    base = Meld(minus(meld, added))
    for reading in reader.readings(base):
        if added[0] in reading.faces and (reading.is_run or not reader.readings(meld)):
            return [reader.write(reading._replace(faces=minus(reading.faces, added))), Meld([reader.joker])]
    return None


def split(reader: MeldReader, meld: Meld, added: Pieces) -> list[Meld] | None:
    """Return the two runs that a twin dropped in a run, or a piece taken from its middle, leaves."""
    base = Meld(minus(meld, added))
    if len(added) == 1 and added[0] in base and not added[0].is_joker:
        runs = [reader.write(reading) for reading in reader.readings(base) if reading.is_run]
        at = runs[0].index(added[0]) if runs else 0
        return [Meld(runs[0][: at + 1]), Meld(runs[0][at:])] if 0 < at < len(base) - 1 else None
    rungs = [(index, piece) for index, piece in enumerate(meld) if not piece.is_joker]
    if added or len(meld) < SHORTEST or len({piece.suit for _, piece in rungs}) > 1:
        return None
    cuts = [right for (left, low), (right, high) in pairwise(rungs) if high.number - low.number > right - left]
    return [Meld(meld[: cuts[0]]), Meld(meld[cuts[0] :])] if len(cuts) == 1 and 1 < cuts[0] < len(meld) - 1 else None
