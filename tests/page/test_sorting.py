"""The page's sort finds the melds of a rack that are worth the most. This holds it to a search of every way."""

import json
import subprocess
from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from chevalet import Meld, rami, tiles


def random_rack(random, reader):
    """Nine pieces that are close together, so that runs and groups compete for them."""
    low = random.randrange(len(reader.ladders[0]) - 3)
    near = [piece for ladder in reader.ladders for piece in ladder[low : low + 4]] * 2
    return random.sample([*near, reader.joker, reader.joker], 9)


def most_points(reader, rack):
    @cache
    def worth(pieces):
        naturals = [it for it in pieces if not it.is_joker]
        jokers = [it for it in pieces if it.is_joker]
        # Written with a joker inside, a row is read in its highest way.
        meld = Meld([*naturals[1:], *jokers, *naturals[:1]])
        return 0 if reader.fault(meld) else reader.value(meld)

    @cache
    def best(left):
        if len(left) < 3:
            return 0
        rest, totals = left[1:], [best(left[1:])]
        for count in range(2, len(left)):
            for others in combinations(rest, count):
                if points := worth((left[0], *others)):
                    totals.append(points + best(tuple((Counter(rest) - Counter(others)).elements())))
        return max(totals)

    return best(tuple(sorted(rack)))


@pytest.mark.parametrize("game", [tiles.GAME, rami.GAME], ids=["tiles", "rami"])
def test_a_sorted_rack_shows_its_best_melds(game):
    random, reader = Random(1), game.rules().reader
    racks = [random_rack(random, reader) for _ in range(60)]
    asked = [{"game": game.name, "rack": " ".join(map(str, rack))} for rack in racks]
    script = Path(__file__).with_name("sort_racks.js")
    answers = json.loads(subprocess.check_output(["node", script], input=json.dumps(asked), text=True))
    for rack, melds in zip(racks, answers, strict=True):
        table = game.position_type.NOTATION.table(melds)
        assert sum(map(reader.value, table)) == most_points(reader, rack), f"{rack} gave {table}"
    assert sum(len(melds) > 1 for melds in answers) > 10
