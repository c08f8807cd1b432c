"""The problems of a position under `jokers=locked`, where a meld with a joker is freed or else is a *block*."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from chevalet.core.melds import SUITS, Reading
from chevalet.core.pieces import Meld, Pieces, minus
from chevalet.tiles.locked_jokers import could_hold
from chevalet.tiles.rules import JOKER, Position
from chevalet.tiles.solver.problem import FATE_VISITS, Budget, Problem, without


class Fates(NamedTuple):
    """What becomes of some of the table's locked melds.

    `replaced` are the faces that the rack has to lay. `places` are those taken in settled melds, by index and tile.
    """

    replaced: bytes = b""
    blocks: tuple[Reading, ...] = ()
    places: frozenset[tuple[int, int]] = frozenset()


def locked_fates(
    position: Position, problem: Problem, laid: Pieces, hosts: Sequence[Reading], budget: Budget
) -> Iterator[Problem]:
    """Yield the problem for each fate. The tiles `laid` and the melds `hosts` are settled already."""
    from_rack = problem.may + bytes(laid)
    found = [Fates()]
    for meld in position.table:
        if JOKER in meld and budget.pays(FATE_VISITS * len(found)):
            found = [more for fates in found for more in _with_meld(position, fates, meld, hosts, from_rack)]
    for fates in found:
        if budget.pays(FATE_VISITS) and (rest := _problem(problem, fates, laid)):
            yield rest


def _with_meld(
    position: Position, fates: Fates, meld: Meld, hosts: Sequence[Reading], from_rack: bytes
) -> Iterator[Fates]:
    """Yield each way to add the fate of one more meld: within a settled meld, freed, or a block."""
    left = without(from_rack, fates.replaced)
    for reading in position.rules.reader.readings(meld):
        for at, host in enumerate(hosts):
            places, replaced = {(at, tile) for tile in reading.shown}, bytes(minus(reading.faces, host.faces))
            if could_hold(host, reading) and not places & fates.places and not without(replaced, left):
                yield Fates(fates.replaced + replaced, fates.blocks, fates.places | places)
        owned = [face for face in reading.faces if face in left]
        for count in range(len(owned), -1, -1):
            for chosen in combinations(owned, count):
                faces = minus(reading.faces, chosen)
                blocks = (*fates.blocks, reading._replace(faces=faces)) if faces else fates.blocks
                yield Fates(fates.replaced + bytes(chosen), blocks, fates.places)


def _problem(problem: Problem, fates: Fates, laid: Pieces) -> Problem | None:
    """Return what is left to meld, or None if the blocks need tiles that are settled elsewhere."""
    replaced, reader = without(fates.replaced, laid), problem.reader
    must, may = problem.must + replaced, without(problem.may, replaced)
    tiles = b"".join([bytes(reader.write(block)) for block in fates.blocks])
    if without(tiles, must + may):
        return None
    full = [block for block in fates.blocks if not block.is_run and len(block.shown) == SUITS]
    blocks = tuple(block for block in fates.blocks if block not in full)
    aside = (*problem.aside, *map(reader.write, full))
    return problem._replace(must=must, may=may, blocks=blocks, aside=aside).using(tiles)
