"""The page reads runs and groups itself. This holds its reading to the referee's, on thousands of rows."""

import json
import subprocess
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from chevalet import Meld, Pieces, rami, tiles
from chevalet.rami.rules import READER as CARDS
from chevalet.study.drafts import faces_json
from chevalet.tiles.rules import READER as TILES

ROWS = 6000
FAULTS = {"lone_joker", "short", "naturals", "twin", "crowded", "mixed", "long", "corner", "gap"}


def random_drop(random, reader):
    """Return a row that is a meld or nearly one, and the pieces that were just dropped in it."""
    ladder = random.choice(reader.ladders)
    if random.random() < 0.35:
        rung = random.randrange(13)
        row = [it[rung] for it in random.sample(reader.ladders, random.randint(1, 4))]
    else:
        low = random.randrange(len(ladder))
        row = list((ladder[:13] * 3)[low : low + random.choice([1, 2, 3, 3, 4, 4, 5, 6, 8, 13])])
    near = [*ladder, *row, *row, reader.joker, reader.joker, *(it[row[0].number - 1] for it in reader.ladders)]
    rarity = random.choice([0, 0.2, 0.5])
    row = [reader.joker if random.random() < rarity else piece for piece in row]
    if random.random() < 0.15:
        row = random.choice([row[::-1], random.sample(row, len(row))])
    added = random.choices(near, k=random.choice([0, 1, 1, 1, 2]))
    at = random.randint(0, len(row))
    if not added and len(row) > 1:
        del row[random.randrange(len(row))]
    return Meld([*row[:at], *added, *row[at:]]), Pieces(added)


def as_python_reads(game, reader, row, added):
    fault = reader.fault(row)
    fields = fault and {name: it if name == "count" else str(it) for name, it in fault.fields.items()}
    return {
        "fault": fault and {"key": fault.key.removeprefix("meld."), "fields": fields},
        "faces": faces_json(game, game.rules(), row),
        "value": 0 if fault else reader.value(row),
        "rows": [part.to_json() for part in game.arrange(row, added)],
    }


@pytest.mark.parametrize(("game", "reader"), [(tiles.GAME, TILES), (rami.GAME, CARDS)], ids=["tiles", "rami"])
def test_the_page_reads_and_arranges_rows_as_the_referee_does(game, reader):
    random, rules = Random(1), game.rules().to_json()
    drops = [random_drop(random, reader) for _ in range(ROWS)]
    asked = [{"game": game.name, "rules": rules, "row": row.to_json(), "added": it.to_json()} for row, it in drops]
    script = Path(__file__).with_name("read_rows.js")
    answers = json.loads(subprocess.check_output(["node", script], input=json.dumps(asked), text=True))
    for (row, added), answer in zip(drops, answers, strict=True):
        assert answer == as_python_reads(game, reader, row, added), f"{row}, with {added} added"
    seen = Counter(it["fault"]["key"] if it["fault"] else "meld" for it in answers)
    assert seen.keys() == {*FAULTS, "meld"}
    assert seen["meld"] > ROWS / 8
    assert sum(len(it["rows"]) > 1 for it in answers) > 100
