import random

import pytest

from chevalet.club import swiss
from tests.helpers import repeats


def test_the_leaders_meet_unless_they_have_and_the_last_without_a_bye_rests():
    assert swiss.seating("abcde", 2, []) == [["a", "b"], ["c", "d"], ["e"]]
    assert swiss.seating("abcde", 2, ["ab", "cd", "e"]) == [["a", "c"], ["b", "e"], ["d"]]
    assert swiss.seating("abcdefg", 4, []) == [list("abcd"), list("efg")]


@pytest.mark.parametrize(("count", "size", "stages"), [(8, 2, 3), (21, 2, 5), (32, 4, 3), (200, 4, 6)])
def test_everybody_is_seated_and_nobody_meets_twice_in_a_usual_evening(count, size, stages):
    chance, wins, past = random.Random(1), dict.fromkeys(map(str, range(count)), 0), []
    for _ in range(stages):
        tables = swiss.seating(sorted(wins, key=lambda it: -wins[it]), size, past)
        assert sorted(it for table in tables for it in table) == sorted(wins)
        for table in tables:
            wins[chance.choice(table)] += 1
        past += tables
    assert repeats(past) == 0
