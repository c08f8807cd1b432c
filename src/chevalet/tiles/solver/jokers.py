"""The problems that a position stands for: one for each fate of the jokers on its table."""

from collections.abc import Iterator
from itertools import combinations, product

from chevalet.core.layout import pair_untouched
from chevalet.core.pieces import Meld, Table
from chevalet.core.state import EMPTY_TABLE
from chevalet.tiles.referee import joker_faces
from chevalet.tiles.rules import JOKER, READER, Position
from chevalet.tiles.solver.problem import JOKER_BYTE, Problem, without


def problems(position: Position, by_points: bool, own: Table = EMPTY_TABLE) -> list[Problem]:
    """Return problems whose solutions are, together, all the legal rearrangements beside the rack's `own` melds."""
    rack = without(bytes(position.rack), own.pieces)
    whole = Problem(bytes(position.table.pieces), rack, by_points, aside=own)
    return [problem for shown in _shown(own) for problem in _fates(position, whole, shown)]


def tidy_problems(position: Position, by_points: bool, own: Table = EMPTY_TABLE) -> list[Problem]:
    """Return the same, with melds to keep. Those that hold a joker are kept or given up here, in every way."""
    rack, twinned = without(bytes(position.rack), own.pieces), pair_untouched(position.table, own)
    table = [meld for at, meld in enumerate(position.table) if at not in twinned]
    plain = tuple(meld for meld in table if JOKER not in meld)
    choices = [[None, *_writings(position, meld)] for meld in table if JOKER in meld]
    found: dict[tuple[bytes, bytes, bytes, int], Problem] = {}
    for shown, chosen in product(_shown(own), product(*choices)):
        kept = [choice for choice in chosen if choice]
        aside = Table([meld for meld, _ in kept])
        must = without(bytes(position.table.pieces), aside.pieces)
        rest = Problem(must, rack, by_points, keep=plain, aside=own + aside, broken=len(chosen) - len(kept))
        for problem in _fates(position, rest, shown + b"".join([faces for _, faces in kept])):
            found.setdefault((problem.must, problem.may, problem.pinned, problem.broken), problem)
    return list(found.values())


def _shown(own: Table) -> list[bytes]:
    """Return the tiles and faces that melds from the rack show, in each reading. Any of them answers for a joker."""
    return [bytes(own.pieces + faces) for faces in sorted(joker_faces(READER, own))] if own else [b""]


def _writings(position: Position, meld: Meld) -> list[tuple[Meld, bytes]]:
    """Return the ways in which a meld can stand with the same tiles, and its jokers' faces in each."""
    same = [(meld, bytes(reading.faces)) for reading in READER.readings(meld)]
    if position.rules.jokers == "free":
        return same[:1]
    moved = [it for it in READER.readings_in_any_order(meld) if it not in READER.readings(meld)]
    return same + [(READER.write(reading), bytes(reading.faces)) for reading in moved]


def _fates(position: Position, problem: Problem, settled: bytes) -> Iterator[Problem]:
    """Pin each old face that `settled` does not show, or free it by its tile from the rack."""
    if position.rules.jokers == "free":
        yield problem
        return
    seen = set()
    for old in sorted(joker_faces(READER, position.table)):
        faces = without(bytes(old), settled)
        owned = [face for face in faces if face in problem.may]
        for count in range(len(owned), -1, -1):
            for freed in map(bytes, combinations(owned, count)):
                pinned = without(faces, freed)
                jokers = JOKER_BYTE * len(pinned)
                from_rack = freed + jokers[problem.must.count(JOKER) :]
                if (freed, pinned) not in seen and not without(from_rack, problem.may):
                    seen.add((freed, pinned))
                    must, may = without(problem.must, jokers) + freed, without(problem.may, from_rack)
                    yield problem._replace(must=must, may=may, pinned=pinned)
