"""The problems that a position stands for: one for each fate of the jokers on its table."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations, product

from chevalet.core.layout import pair_untouched
from chevalet.core.melds import MeldReader, Reading
from chevalet.core.pieces import Meld, Table
from chevalet.core.state import EMPTY_TABLE
from chevalet.tiles.referee import joker_faces
from chevalet.tiles.rules import JOKER, Position
from chevalet.tiles.solver.locked_jokers import locked_fates
from chevalet.tiles.solver.problem import FATE_VISITS, JOKER_BYTE, Budget, Problem, without


def problems(position: Position, joker_worth: int, budget: Budget, own: Table = EMPTY_TABLE) -> list[Problem]:
    """Return problems whose solutions are, together, all the legal rearrangements beside the rack's `own` melds."""
    rack = without(bytes(position.rack), own.pieces)
    whole = Problem(bytes(position.table.pieces), rack, joker_worth, position.rules.high_one, aside=own)
    if not own:
        return list(_fates(position, whole, own, (), budget))
    found = [it for hosts in _readings(position, own) for it in _fates(position, whole, own, hosts, budget)]
    return list(dict.fromkeys(found))


def tidy_problems(position: Position, joker_worth: int, budget: Budget, own: Table = EMPTY_TABLE) -> list[Problem]:
    """Return the same, with melds to keep. Those that hold a joker are kept or given up here, in every way."""
    if not own and JOKER not in (tiles := bytes(chain.from_iterable(position.table))):
        whole = Problem(tiles, bytes(position.rack), joker_worth, position.rules.high_one, keep=position.table)
        return [whole] if budget.pays(FATE_VISITS) else []
    rack, twinned = without(bytes(position.rack), own.pieces), pair_untouched(position.table, own)
    table = [meld for at, meld in enumerate(position.table) if at not in twinned]
    plain = tuple(meld for meld in table if JOKER not in meld)
    choices = [[None, *_writings(position, meld)] for meld in table if JOKER in meld]
    tiles, high_one = bytes(position.table.pieces), position.rules.high_one
    found: dict[object, Problem] = {}
    for own_hosts, chosen in product(_readings(position, own), product(*choices)):
        if not budget.pays(FATE_VISITS):
            break
        kept = [choice for choice in chosen if choice]
        aside, hosts = Table([meld for meld, _ in kept]), [*own_hosts, *[reading for _, reading in kept]]
        must, broken = without(tiles, aside.pieces), len(chosen) - len(kept)
        rest = Problem(must, rack, joker_worth, high_one, keep=plain, aside=own + aside, broken=broken)
        for problem in _fates(position, rest, own, hosts, budget):
            found.setdefault((problem.must, problem.may, problem.pinned, problem.blocks, problem.broken), problem)
    return list(found.values())


def _readings(position: Position, own: Table) -> Iterator[tuple[Reading, ...]]:
    """Yield each way to read the melds from the rack that hold a joker, if that bears on the table's jokers."""
    rules = position.rules
    matters = own and rules.jokers != "free" and JOKER in position.table.pieces
    return product(*[rules.reader.readings(meld) for meld in own if JOKER in meld and matters])


def _writings(position: Position, meld: Meld) -> list[tuple[Meld, Reading]]:
    """Return the ways in which a meld can stand with the same tiles, and how it reads in each."""
    reader = position.rules.reader
    same = [(meld, reading) for reading in reader.readings(meld)]
    if position.rules.jokers == "free":
        return same[:1]
    moved = [it for it in reader.readings_in_any_order(meld) if it not in reader.readings(meld)]
    return same + [(reader.write(reading), reading) for reading in moved]


def _fates(
    position: Position, problem: Problem, own: Table, hosts: Sequence[Reading], budget: Budget
) -> Iterator[Problem]:
    """`hosts` are the readings of the melds with jokers that are settled already."""
    if position.rules.jokers == "free":
        return iter([problem])
    if position.rules.jokers == "locked":
        return locked_fates(position, problem, own.pieces, hosts, budget)
    settled = bytes(own.pieces) + b"".join([bytes(host.faces) for host in hosts])
    return _swap_fates(position, problem, settled, budget)


@lru_cache(maxsize=1024)
def _old_faces(reader: MeldReader, melds: tuple[Meld, ...]) -> list[bytes]:
    return [bytes(faces) for faces in sorted(joker_faces(reader, melds))]


def _swap_fates(position: Position, problem: Problem, settled: bytes, budget: Budget) -> Iterator[Problem]:
    """Pin each old face that `settled` does not show, or free it by its tile from the rack."""
    seen = set()
    for old in _old_faces(position.rules.reader, tuple([meld for meld in position.table if JOKER in meld])):
        faces = without(old, settled)
        owned = [face for face in faces if face in problem.may]
        for count in range(len(owned), -1, -1):
            for freed in map(bytes, combinations(owned, count)):
                if not budget.pays(FATE_VISITS):
                    return
                pinned = without(faces, freed)
                jokers = JOKER_BYTE * len(pinned)
                from_rack = freed + jokers[problem.must.count(JOKER) :]
                if (freed, pinned) not in seen and not without(from_rack, problem.may):
                    seen.add((freed, pinned))
                    must, may = without(problem.must, jokers) + freed, without(problem.may, from_rack)
                    yield problem._replace(must=must, may=may, pinned=pinned)
