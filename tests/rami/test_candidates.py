from dataclasses import replace

import pytest

from chevalet import Action, Pieces, rami
from chevalet.rami.kit import KIT
from tests.rami.rounds import GAME, random_round


def view_of(table, hand, opened=True, taken=None, **rules):
    position = rami.Position.parse(table, hand, opened, rami.Rules(**rules))
    state = replace(
        GAME.deal(position.rules, 2, "seed"),
        table=position.table,
        racks=(position.rack, Pieces(position.NOTATION.rack("2S 2S 4C"))),
        opened=(opened, True),
        phase="meld",
        discards=Pieces(),
        taken=taken and position.NOTATION.rack(taken)[0],
    )
    return GAME.view(state, 0)


def texts(view):
    return {kind: f"{action.table} / {action.discard}" for kind, action in KIT.engine.candidates(view).items()}


@pytest.mark.parametrize("seed", range(4))
def test_candidates_are_legal_and_in_order_and_random_picks_end_the_round(seed):
    *states, last = random_round(seed)
    for state in states:
        view = GAME.view(state, state.turn)
        found = KIT.engine.candidates(view)
        assert list(found) == [kind for kind in KIT.engine.kinds if kind in found]
        assert len(set(found.values())) == len(found) > 0
        hands = [GAME.apply(state, state.turn, action).racks[state.turn] for action in found.values()]
        if state.phase == "meld" and (play := rami.best_play(view.position)):
            assert min(map(len, hands)) == len(view.position.rack) - len(play.laid) - 1
    assert rami.candidates(GAME.view(last, last.turn)) == []


def test_there_are_two_draws_and_nothing_out_of_turn():
    state = GAME.apply(GAME.deal(rami.Rules(), 3, "seed"), 0, Action.draw())
    state = GAME.apply(state, 0, GAME.idle_action(GAME.view(state, 0)))
    assert rami.candidates(GAME.view(state, 1)) == [Action.draw(), Action.draw("discard")]
    assert rami.candidates(GAME.view(state, 0)) == rami.candidates(GAME.view(state, 2)) == []
    assert len(KIT.engine.kinds) <= 16


def test_each_kind_lays_and_throws_what_its_name_says():
    found = texts(view_of("4H 5H 6H", "7H 9S 9H 9D QC KC JK AD 3D 6S"))
    assert found["no_joker"] == "4H 5H 6H 7H | 9S 9H 9D / 6S"
    assert "JK" in found["most"]
    assert found["one_meld"] == "4H 5H 6H | 9S 9H 9D / 6S"
    assert found["additions"] == "4H 5H 6H 7H / 6S"
    assert found["hold"] == "4H 5H 6H / 6S"


def test_a_card_that_must_be_laid_is_laid_or_put_back():
    found = KIT.engine.candidates(view_of("4H 5H 6H", "9S 9H 9D KC 2D 7H", taken="7H", take_discard="to_lay"))
    assert found.pop("draw") == Action.draw()
    assert {str(action.table[0]) for action in found.values()} == {"4H 5H 6H 7H"}
    assert rami.candidates(view_of("", "9S 9H 9D KC", taken="KC", take_discard="to_lay")) == [Action.draw()]


def test_a_joker_is_thrown_only_when_nothing_else_may_be():
    assert "JK" not in {str(action.discard) for action in rami.candidates(view_of("", "JK 2D 9C"))}
    assert texts(view_of("", "JK 9C", taken="9C")) == {"hold": " / JK"}
