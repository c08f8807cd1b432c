"""The house rule `jokers=locked`: a meld that holds a joker may only grow, until its jokers are replaced."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from chevalet.core.melds import MeldReader, Reading
from chevalet.core.pieces import Meld, Piece, Pieces, Table, holds, minus
from chevalet.tiles.rules import JOKER

# A tile laid from the rack, or a place in a meld of the new table. Each can answer for one old meld only.
Claim = Piece | tuple[int, Piece]


def broken_joker_meld(reader: MeldReader, before: Table, after: Table, laid: Pieces) -> Meld | None:
    """Return a meld of `before` whose pieces were parted while it still held a joker, if there is one."""
    locked = [meld for meld in before if JOKER in meld]
    if Counter(locked) <= Counter(after):
        return None
    # A meld with no joker left in it has had them all replaced, so only those with a joker can hold a locked meld.
    choices = product(*[reader.readings(meld) for meld in after if JOKER in meld])
    most = max(_count_whole(reader, locked, hosts, _on_offer(hosts, laid)) for hosts in choices)
    return locked[most] if most < len(locked) else None


def could_hold(host: Reading, locked: Reading) -> bool:
    """Say whether a meld shows all that a locked one did, with no joker where that had a tile."""
    return holds(host.shown, locked.shown) and all(face in locked.faces for face in host.faces if face in locked.shown)


def _on_offer(hosts: Sequence[Reading], laid: Pieces) -> Counter[Claim]:
    return Counter([*laid, *[(at, tile) for at, host in enumerate(hosts) for tile in host.shown]])


def _count_whole(reader: MeldReader, locked: list[Meld], hosts: Sequence[Reading], left: Counter[Claim]) -> int:
    """Count how many of `locked`, from the first, can be accounted for together."""
    if not locked:
        return 0
    ways = [claims for claims in map(Counter, _ways(reader, locked[0], hosts)) if claims <= left]
    return max((1 + _count_whole(reader, locked[1:], hosts, left - claims) for claims in ways), default=0)


def _ways(reader: MeldReader, meld: Meld, hosts: Sequence[Reading]) -> Iterator[list[Claim]]:
    """Yield what it takes for a meld to have been freed, and to stand within each host that could hold it."""
    for reading in reader.readings(meld):
        yield list(reading.faces)
        for at, host in enumerate(hosts):
            if could_hold(host, reading):
                yield [*minus(reading.faces, host.faces), *[(at, tile) for tile in reading.shown]]
