import json
import re
from xml.etree import ElementTree

import pytest

from chevalet import letters, rami, tiles
from chevalet.core.notation import drawing
from chevalet.games import KITS
from tests.helpers import states_of


def faces(value):
    """Return the pieces of a picture, which has to be well formed."""
    return [it for it in ElementTree.fromstring(value._repr_html_()).iter() if it.get("role") == "img"]


def names(value):
    return " ".join(face.get("aria-label") for face in faces(value))


def test_positions_tables_and_racks_show_their_pieces_in_order():
    position = tiles.Position.parse("R4 J R6 | K9 B9 O9", "R5 K13", opened=False)
    assert names(position) == "R4 J R6 K9 B9 O9 R5 K13"
    assert (names(position.table), names(position.rack)) == ("R4 J R6 K9 B9 O9", "R5 K13")
    assert "not opened" in position._repr_html_()
    assert names(tiles.Position.parse()) == ""


@pytest.mark.parametrize("game", [tiles, rami, letters])
def test_pieces_differ_without_their_colours(game):
    box = game.Rules().box
    assert len({"".join(face.itertext()) for face in faces(game.Position.parse(rack=list(box)))}) == len(box)


def test_a_play_marks_the_pieces_that_came_from_the_rack():
    play = tiles.check(tiles.Position.parse("B6 B7 B8 | K8 R8 O8", "B8"), "B6 B7 B8 | K8 R8 O8 B8")
    assert [at for at, face in enumerate(faces(play)) if "border-bottom" in face.get("style")] == [12]
    assert names(rami.check(rami.Position.parse("", "5H 6H 7H 2C"), "5H 6H 7H", "2C")) == "5H 6H 7H 2C"


def test_text_is_escaped():
    assert ElementTree.fromstring(drawing.caption("<b> & more")).text == "<b> & more"


@pytest.mark.parametrize("game", KITS)
def test_a_view_draws_itself_and_gives_plain_json(game):
    state = list(states_of(game, ["easy", "easy"], 1))[12]
    view = KITS[game].game.view(state, 0)
    assert len(faces(view)) == len(state.table.pieces) + len(state.racks[0]) + bool(view.discards)
    assert not re.search("src=|href=|url\\(|<script|<style", view._repr_html_())
    data = view.to_json()
    assert repr(json.loads(json.dumps(data))) == repr(data)
    assert (tuple(data), data["counts"], len(data["history"])) == (view._fields, list(view.counts), 12)
    rules = KITS[game].game.rules(None, data["position"].pop("rules"))
    assert type(view.position).parse(**data["position"], rules=rules) == view.position
