"""The page reads runs and groups itself. This holds its reading to the referee's, on thousands of rows."""

import json
import subprocess
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from chevalet import Meld, Pieces, rami, tiles

ROWS = 4000
USUAL_FAULTS = {"lone_joker", "short", "twin", "crowded", "mixed", "long", "gap"}
FAULTS = {*USUAL_FAULTS, "naturals", "jokers", "corner", "corner_after_top"}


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


def as_python_reads(game, rules, row, added):
    reader = rules.reader
    fault = reader.fault(row)
    fields = fault and {name: it if name == "count" else str(it) for name, it in fault.fields.items()}
    return {
        "fault": fault and {"key": fault.key.removeprefix("meld."), "fields": fields},
        "faces": [list(map(str, it)) for it in game.faces(row, rules)],
        "value": 0 if fault else reader.value(row),
        "rows": [part.to_json() for part in game.arrange(row, added, rules)],
    }


@pytest.mark.parametrize(
    ("game", "options", "faults"),
    [
        (tiles.GAME, {}, {"naturals", "corner"}),
        (tiles.GAME, {"high_one": True}, {"naturals", "corner_after_top"}),
        (rami.GAME, {}, {"naturals", "corner_after_top"}),
        (rami.GAME, {"jokers_per_meld": "one"}, {"jokers", "corner_after_top"}),
    ],
    ids=["tiles", "high_one", "rami", "one_joker"],
)
def test_the_page_reads_and_arranges_rows_as_the_referee_does(game, options, faults):
    """The page is given only the options that differ, as in a match from before the others existed."""
    random, rules = Random(1), game.rules(rules=options)
    drops = [random_drop(random, rules.reader) for _ in range(ROWS)]
    asked = [{"game": game.name, "rules": options, "row": row.to_json(), "added": it.to_json()} for row, it in drops]
    script = Path(__file__).with_name("read_rows.js")
    answers = json.loads(subprocess.check_output(["node", script], input=json.dumps(asked), text=True))
    for (row, added), answer in zip(drops, answers, strict=True):
        assert answer == as_python_reads(game, rules, row, added), f"{row}, with {added} added"
    seen = Counter(it["fault"]["key"] if it["fault"] else "meld" for it in answers)
    assert seen.keys() == {*USUAL_FAULTS, *faults, "meld"}
    assert seen["meld"] > ROWS / 12
    assert sum(len(it["rows"]) > 1 for it in answers) > 20
