"""Seating a tournament."""

from collections import Counter
from itertools import combinations

import pytest

from chevalet.club import seating
from chevalet.club.seating import plan
from tests.helpers import repeats


def names(count):
    return [f"p{number}" for number in range(count)]


def tables_of(stages):
    return [table for stage in stages for table in stage]


def table_sizes(players, size):
    return sorted(map(len, plan(names(players), size, 1, [], "a")[0]), reverse=True)


def most_meetings(tables):
    return max(Counter(frozenset(pair) for table in tables for pair in combinations(table, 2)).values())


def test_tables_have_the_chosen_size_or_one_fewer_wherever_the_numbers_allow():
    for size in range(2, 7):
        for players in range(2, 201):
            sizes = table_sizes(players, size)
            is_possible = any((players - full * size) % (size - 1) == 0 for full in range(players // size + 1))
            assert sum(sizes) == players
            assert max(sizes) - min(sizes) <= 1
            assert (set(sizes) <= {size, size - 1}) == is_possible, (players, size)
    assert table_sizes(5, 4) == [3, 2]


@pytest.mark.parametrize(
    ("players", "size", "stages"),
    [(16, 4, 3), (24, 4, 4), (16, 4, 5), (24, 4, 5), (23, 4, 4), (9, 3, 4), (8, 2, 7), (25, 5, 6), (200, 4, 20)],
)
def test_nobody_meets_twice(players, size, stages):
    for seed in "abcde":
        planned = plan(names(players), size, stages, [], seed)
        assert [sorted(it for table in stage for it in table) for stage in planned] == [sorted(names(players))] * stages
        assert all(sorted(map(len, stage), reverse=True) == table_sizes(players, size) for stage in planned)
        assert most_meetings(tables_of(planned)) == 1


def test_repeats_that_cannot_be_avoided_are_as_few_as_can_be(monkeypatch):
    monkeypatch.setattr(seating, "EFFORT", 20_000)
    # Two tables of four can at best be split two and two, which repeats two pairs at each.
    assert repeats(tables_of(plan(names(8), 4, 2, [], "a"))) == 4
    assert repeats(tables_of(plan(names(4), 6, 2, [], "a"))) == 6
    assert most_meetings(tables_of(plan(names(4), 2, 6, [], "a"))) == 2


def test_everybody_has_one_bye_before_anybody_has_two():
    planned = plan(names(7), 2, 7, [], "a")
    assert sorted(table[0] for table in tables_of(planned) if len(table) == 1) == names(7)
    assert repeats(tables_of(planned)) == 0


def test_a_new_plan_takes_account_of_the_stages_that_were_played():
    past = tables_of(plan(names(20), 4, 4, [], "a")[:2])
    assert most_meetings(past + tables_of(plan([*names(20)[1:], "late", "later"], 4, 2, past, "b"))) == 1
    past = tables_of(plan(names(5), 2, 2, [], "a"))
    byes = [table[0] for table in past + tables_of(plan(names(5), 2, 3, past, "b")) if len(table) == 1]
    assert sorted(byes) == names(5)


def test_the_seed_decides_the_draw():
    assert plan(names(16), 4, 2, [], "a") == plan(names(16)[::-1], 4, 2, [], "a") != plan(names(16), 4, 2, [], "b")
