"""The rounds that training learns from. Fitting needs PyTorch, which the tests do without."""

import numpy as np
import pytest

from chevalet.engine.network import shipped
from training.playing import play


@pytest.mark.parametrize("game", ["tiles", "rami"])
def test_each_row_leads_to_a_later_one_of_its_own_seat_and_a_try_follows_the_usual_action(game):
    rounds = play(game, [f"test {number}" for number in range(10)], [shipped(game).weights]).rounds
    for rows in rounds:
        following, played = np.arange(len(rows["styles"])) + rows["leads_to"], rows["was_played"]
        assert (rows["leads_to"] >= 0).all()
        assert (rows["styles"][following] == rows["styles"]).all()
        assert (rows["outcome"][following] == rows["outcome"])[played].all()
        assert (played[following] == played).all()
        assert played[rows["was_tried"].nonzero()[0] - 1].all()
        assert np.allclose(rows["outcome"][..., 0].sum(axis=1), 1)
    assert {bool(rows["was_tried"].any()) for rows in rounds} == {True, False}
    assert any(len({it.tobytes() for it in rows["outcome"][rows["was_played"]]}) > 1 for rows in rounds)
