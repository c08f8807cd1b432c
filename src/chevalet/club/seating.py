"""Who sits with whom at each stage of a tournament, with as few repeated meetings as a bounded search finds.

This is the social golfer problem. Seating one stage at a time can lead to a dead end, so all the stages that remain
are planned together. Each is added in turn, and players are then swapped between tables until nobody meets twice.
"""

import math
import random
from collections.abc import Iterable, Sequence
from itertools import combinations, permutations

# The tables of one stage. A table of one is a bye.
Seating = list[list[str]]
# How many swaps may be weighed for one plan. It is a count and not a time, so a seed always gives the same plan.
EFFORT = 600_000
_LEAST_EFFORT = 20_000  # For each stage on its own, even when the earlier ones have used up the rest.
# A bye is a meeting with this player, so that nobody has a second one before everybody has had a first.
_NOBODY = ""


def plan(players: Sequence[str], size: int, stages: int, past: Iterable[Sequence[str]], seed: str) -> list[Seating]:
    """Seat two or more `players` for the next `stages` stages, given the tables and byes of the stages before."""
    chance = random.Random(seed)
    names = sorted(players)
    chance.shuffle(names)
    if size == 2 and len(names) % 2:
        names.append(_NOBODY)
    index = {name: at for at, name in enumerate(names)}
    search = _Search(len(names), chance)
    for table in past:
        met = [*table, _NOBODY] if len(table) == 1 else table
        search.count(list({index[name] for name in met if name in index}), 1)
    for stage in range(stages):
        search.add(_first_guess(len(names), size, stage))
        effort = (EFFORT - search.spent) // min(stages - stage, 3)
        search.improve(search.stages[-1:], max(effort // 8, _LEAST_EFFORT))
        search.improve(search.stages, effort)
    return [
        [[names[at] for at in chance.sample(table, len(table)) if names[at] != _NOBODY] for table in tables]
        for tables in search.in_order()
    ]


def _first_guess(players: int, size: int, stage: int) -> list[list[int]]:
    """Use a pattern that is often perfect already: a round robin for pairs, or else columns that turn at each stage."""
    if size == 2:
        last = players - 1
        pairs = [[(stage + step) % last, (stage - step) % last] for step in range(1, players // 2)]
        return [[stage % last, last], *pairs]
    count = math.ceil(players / size)
    tables: list[list[int]] = [[] for _ in range(count)]
    for player in range(players):
        column, row = divmod(player, count)
        tables[(row + stage * column) % count].append(player)
    return sorted(tables, key=len, reverse=True)


class _Search:
    """A tabu search. A pair's second meeting costs 1, its third 2 more, and so on, which spreads repeats out."""

    def __init__(self, players: int, chance: random.Random) -> None:
        self.stages: list[list[list[int]]] = []
        self.spent = 0
        self._met = [[0] * players for _ in range(players)]
        self._chance = chance

    def count(self, table: Sequence[int], times: int) -> None:
        for one, other in permutations(table, 2):
            self._met[one][other] += times

    def add(self, tables: list[list[int]]) -> None:
        self.stages.append(tables)
        for table in tables:
            self.count(table, 1)

    def in_order(self) -> list[list[list[int]]]:
        """Return the stages with their repeats as late as can be, since an evening may be cut short."""
        left, self.stages = self.stages, []
        for tables in left:
            for table in tables:
                self.count(table, -1)
        while left:
            costs = [sum(self._met[a][b] for table in tables for a, b in combinations(table, 2)) for tables in left]
            self.add(left.pop(costs.index(min(costs))))
        return self.stages

    def improve(self, stages: list[list[list[int]]], effort: int) -> None:
        """Swap players within these stages until none repeats a meeting or `effort` is spent, and keep the best."""
        if len(stages[0]) == 1:
            return
        stop, cost, step = self.spent + effort, 0, 0
        since_best: list[tuple[list[int], int, list[int], int]] = []
        barred_until: dict[tuple[int, int], int] = {}
        while self.spent < stop and (clashes := self._clashes(stages)):
            step += 1
            swaps = [
                (change, self._chance.random(), stage, table, one, other_table, other)
                for stage, table, one in self._chance.sample(clashes, min(len(clashes), 8))
                for change, other_table, other in self._swaps(stages[stage], table, one)
                if cost + change < 0 or max(barred_until.get((stage, it), 0) for it in (one, other)) < step
            ]
            if not swaps:
                continue
            change, _, stage, table, one, other_table, other = min(swaps)
            self._swap(table, one, other_table, other)
            barred_until[stage, one] = step + self._chance.randint(1, 4)
            since_best.append((table, other, other_table, one))
            cost += change  # Counted from the best seating so far.
            if cost <= 0:
                cost, since_best = 0, []
        for undoing in reversed(since_best):
            self._swap(*undoing)

    def _clashes(self, stages: list[list[list[int]]]) -> list[tuple[int, list[int], int]]:
        """List the stage, table and player of each seat from which somebody is met more than once."""
        self.spent += len(stages) * len(self._met) // 2
        return [
            (stage, table, player)
            for stage, tables in enumerate(stages)
            for table in tables
            for player in table
            if self._meetings(player, table) >= len(table)
        ]

    def _swaps(self, tables: list[list[int]], table: list[int], one: int) -> list[tuple[int, list[int], int]]:
        """List what it would cost to swap `one` with each player of another table."""
        self.spent += len(self._met)
        swaps = []
        saved = self._meetings(one, table) - len(table) + 1
        for other_table in tables:
            if other_table is not table:
                shared = self._meetings(one, other_table) - saved + len(other_table) - 1
                for other in other_table:
                    own = self._meetings(other, table) - self._meetings(other, other_table)
                    swaps.append((shared + own - 2 * self._met[one][other], other_table, other))
        return swaps

    def _meetings(self, player: int, table: list[int]) -> int:
        return sum(map(self._met[player].__getitem__, table))

    def _swap(self, table: list[int], one: int, other_table: list[int], other: int) -> None:
        for changed, leaving, coming in ((table, one, other), (other_table, other, one)):
            self.count(changed, -1)
            changed[changed.index(leaving)] = coming
            self.count(changed, 1)
