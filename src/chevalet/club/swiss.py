"""Seating a stage by results: the leaders together, then the next best, and so on, but nobody twice if it can be."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, permutations

from chevalet.club.seating import Seating


def seating(best_first: Sequence[str], size: int, past: Sequence[Sequence[str]]) -> Seating:
    """Seat two or more players, given the tables and byes of the stages before. A table of one is a bye."""
    players, byes = list(best_first), []
    if size == 2 and len(players) % 2:
        had = Counter(table[0] for table in past if len(table) == 1)
        players.remove(resting := min(reversed(players), key=had.__getitem__))
        byes.append([resting])
    met = Counter(pair for table in past for pair in permutations(table, 2))
    count = math.ceil(len(players) / size)
    table_of = [rank * count // len(players) for rank in range(len(players))]
    tables = [[it for it, at in zip(players, table_of, strict=True) if at == number] for number in range(count)]
    while _swap_a_repeat_away(tables, met):
        pass
    return tables + byes


def _swap_a_repeat_away(tables: Seating, met: Counter[tuple[str, str]]) -> bool:
    """Make one swap that leaves fewer repeated meetings, between tables that are as near as can be."""

    def repeats(*some: Sequence[str]) -> int:
        return sum(met[pair] for table in some for pair in combinations(table, 2))

    for at, table in enumerate(tables):
        if not repeats(table):
            continue
        for other_at in sorted(range(len(tables)), key=lambda it: (abs(it - at), -it))[1:]:
            upper, lower = tables[min(at, other_at)], tables[max(at, other_at)]
            before = repeats(upper, lower)
            for down in reversed(range(len(upper))):
                for up in range(len(lower)):
                    upper[down], lower[up] = lower[up], upper[down]
                    if repeats(upper, lower) < before:
                        return True
                    upper[down], lower[up] = lower[up], upper[down]
    return False
