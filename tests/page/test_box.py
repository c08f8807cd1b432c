"""The solver page counts the copies that are left by itself, so it is held to the rules."""

import json
import subprocess
from pathlib import Path

import pytest

from chevalet.games import KITS
from chevalet.study.solve.queries import read_query
from chevalet.support.errors import MalformedInput


def test_the_page_has_the_box_of_every_game_under_every_option():
    cases = [
        (name, kit.game.rules(rules={option: value}))
        for name, kit in KITS.items()
        for option, allowed in kit.game.rules().options().items()
        for value in {allowed[0], allowed[-1]}
    ]
    asked = [{"game": name, "rules": rules.to_json(), "pieces": list(map(str, rules.box))} for name, rules in cases]
    script = Path(__file__).with_name("read_boxes.js")
    done = subprocess.run(["node", script], input=json.dumps(asked), capture_output=True, text=True, check=True)
    for (_, rules), query, box in zip(cases, asked, json.loads(done.stdout), strict=True):
        assert [copies for copies, _ in box] == list(rules.box.values())
        for code, (_, limit) in zip(query["pieces"], box, strict=True):
            read_query(query | {"rack": [code] * limit})
            with pytest.raises(MalformedInput, match="too many"):
                read_query(query | {"rack": [code] * (limit + 1)})
