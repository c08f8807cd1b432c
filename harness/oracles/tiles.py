"""Plain integer programs for tiles and rami, on text alone. They share no code with the solvers or the referees."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import coo_array

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


class Program:
    """Maximise a gain over integer columns, within named rows."""

    seconds = 0.0  # Spent in the MILP solver, by all programs.

    def __init__(self) -> None:
        self.columns: list[tuple[int, int, Mapping[Any, int]]] = []
        self.rows: dict[Any, tuple[float, float]] = defaultdict(lambda: (0, 0))

    def add(self, gain: int, most: int, terms: Mapping[Any, int]) -> None:
        self.columns.append((gain, most, terms))

    def solve(self) -> int | None:
        names = {
            name: at for at, name in enumerate({*self.rows, *(name for *_, terms in self.columns for name in terms)})
        }
        cells = [
            (factor, names[name], column)
            for column, (*_, terms) in enumerate(self.columns)
            for name, factor in terms.items()
            if factor
        ]
        factors, rows, columns = np.array(cells, dtype=np.int32).reshape(-1, 3).T
        matrix = coo_array((factors, (rows, columns)), shape=(len(names), len(self.columns)))
        low, high = zip(*(self.rows[name] for name in names), strict=True)
        gains, most = (np.array([column[at] for column in self.columns]) for at in range(2))
        started = time.perf_counter()
        found = milp(
            -gains,
            constraints=LinearConstraint(matrix, low, high),
            integrality=1,
            bounds=Bounds(0, most),
            options={"mip_rel_gap": 0},
        )
        Program.seconds += time.perf_counter() - started
        return round(-found.fun) if found.success else None


class Meld(NamedTuple):
    shown: tuple[str, ...]
    written: tuple[str, ...]
    values: tuple[int, ...]
    is_run: bool

    @property
    def faces(self) -> list[str]:
        return [face for face, piece in zip(self.shown, self.written, strict=True) if face != piece]


class Deck(NamedTuple):
    ladders: list[list[str]]
    values: list[int]
    joker: str
    naturals: int

    def penalty(self, piece: str) -> int:
        if piece == self.joker:
            return 30 if self.joker == "J" else 20
        return max(
            value for ladder in self.ladders for it, value in zip(ladder, self.values, strict=True) if it == piece
        )

    def melds(self, pieces: Sequence[str], jokers: int) -> Iterator[Meld]:
        """Yield every meld that can be made of `pieces` and that many jokers."""
        spans = [
            slice(low, high) for low, high in combinations(range(len(self.values) + 1), 2) if 3 <= high - low <= 13
        ]
        shapes = [(tuple(ladder[span]), tuple(self.values[span]), True) for ladder in self.ladders for span in spans]
        for same in list(zip(*self.ladders, strict=True))[:13]:
            shapes += [(it, (self.penalty(it[0]),) * size, False) for size in (3, 4) for it in combinations(same, size)]
        for shown, values, is_run in shapes:
            owned = [piece for piece in shown if piece in pieces]
            for count in range(max(self.naturals, len(shown) - jokers), len(owned) + 1):
                for naturals in combinations(owned, count):
                    yield Meld(shown, tuple(it if it in naturals else self.joker for it in shown), values, is_run)

    def readings(self, row: Sequence[str]) -> list[Meld]:
        fits = [it for it in self.melds(row, row.count(self.joker)) if sorted(it.written) == sorted(row)]
        runs = [it for it in fits if it.is_run]
        fixed = [it for order in (tuple(row), tuple(row)[::-1]) for it in runs if it.written == order]
        return (fixed[:1] or runs) + [it for it in fits if not it.is_run]


TILES = Deck([[f"{colour}{n}" for n in range(1, 14)] for colour in "KRBO"], list(range(1, 14)), "J", 1)
HIGH_ONE_TILES = Deck([[*ladder, ladder[0]] for ladder in TILES.ladders], [*TILES.values, 1], "J", 1)
CARDS = Deck([[rank + suit for rank in [*RANKS, "A"]] for suit in "SHDC"], [*range(1, 11), 10, 10, 10, 11], "JK", 2)


def _offer_places(program: Program, meld: Meld, olds: Sequence[Meld]) -> dict[Any, int]:
    """Let each locked meld that fits stand within a copy of `meld`. Return the places that one copy offers."""
    places: dict[Any, int] = {}
    for number, old in enumerate(olds):
        if set(old.shown) <= set(meld.shown) and set(old.written) <= {*meld.written, "J"}:
            taken = {(meld, tile): -1 for tile in old.shown}
            replaced = {("unclaimed", face): -1 for face in old.faces if face not in meld.faces}
            program.add(0, 1, {("stands", number): 1, **taken, **replaced})
            places |= dict.fromkeys(taken, 1)
    program.rows |= dict.fromkeys(places, (0, np.inf))
    return places


def best_tiles(
    table: list[list[str]], rack: list[str], opened: bool, rules: Mapping[str, object], goal: str
) -> tuple[int, int]:
    """Return the most tiles or points that can be laid, and then the most melds left untouched."""
    deck = HIGH_ONE_TILES if rules["high_one"] else TILES
    locked = not opened and rules["opening_turn"] == "locked"
    movable = [] if locked else table
    down = Counter(tile for row in movable for tile in row)
    melds = list(deck.melds([*down, *rack], down["J"] + rack.count("J")))
    fates = [deck.readings(row) for row in movable if "J" in row and rules["jokers"] != "free"]
    best = 0
    for olds in product(*fates):
        program = Program()
        program.rows |= {tile: (count, count) for tile, count in down.items()}
        program.rows |= {
            ("face", it): (sum(old.faces.count(it) for old in olds), np.inf) for row in TILES.ladders for it in row
        }
        program.rows |= {("own", tile): (0, np.inf) for tile in [*down, *rack]}
        program.rows["opening"] = (0 if opened else max(1, int(str(rules["opening"]))), np.inf)
        for tile, count in Counter(rack).items():
            program.rows["unclaimed", tile] = (0, np.inf)
            terms: dict[Any, int] = {tile: -1, ("own", tile): 1, ("unclaimed", tile): 1}
            terms |= {("face", tile): 1} if tile != "J" else {}
            points = int(str(rules["joker_penalty"])) if tile == "J" else TILES.penalty(tile)
            program.add(100 * (points if goal == "points" else 1), count, terms)
        for key, count in Counter(tuple(sorted(row)) for row in movable).items():
            program.add(1, count, {key: -1})
        for number, old in enumerate(olds):
            if rules["jokers"] == "locked":  # The meld is freed, unless it stands within another.
                program.rows["stands", number] = (1, 1)
                program.add(0, 1, {("stands", number): 1, **{("unclaimed", face): -1 for face in old.faces}})
        for meld in melds:
            program.rows[key := tuple(sorted(meld.written))] = (0, np.inf)
            terms = {**Counter(meld.written), **{("face", face): 1 for face in meld.faces}, key: 1}
            if rules["jokers"] == "locked":
                terms |= _offer_places(program, meld, olds)
            if not locked:
                program.add(0, 4, terms)
            if not opened and (rules["opening_jokers"] or not meld.faces):
                own = {("own", tile): -count for tile, count in Counter(meld.written).items()}
                program.add(0, 4, {**terms, **own, "opening": sum(meld.values)})
        best = max(best, (program.columns and program.solve()) or 0)
    return best // 100, len(table) if locked or best < 100 else best % 100
