import pytest

from chevalet.core.pieces import Pieces, Table
from chevalet.core.play import Play
from chevalet.study.solve.solutions import hint_json


@pytest.mark.parametrize("stage", [1, 2, 3])
@pytest.mark.parametrize(("proof", "cut_short"), [("exact", None), ("budget", True)])
def test_a_hint_says_when_the_search_stopped_before_it_found_anything(stage, proof, cut_short):
    hint = hint_json(Play(Pieces(), Table(), Table(), proof=proof), stage, "en")
    assert (hint["possible"], hint.get("cut_short")) == (False, cut_short)
