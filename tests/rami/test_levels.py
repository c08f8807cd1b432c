from random import Random

import pytest

from chevalet import Action, Move, rami
from chevalet.core.bots.bot import LEVEL_NAMES
from chevalet.rami.bots.levels import LEVELS
from chevalet.rami.engine.sight import STALE
from tests.rami.rounds import GAME, hand, random_deal, state_of

FILLER = "2D 5D 8D JD 3C 6C 9C QC"  # A hand that is far from going out.


def choice(level, *cards, phase="meld", **changes):
    return LEVELS[level]().choose(GAME.view(state_of(*cards, phase=phase, **changes), 0))


def turns_of(state, bots):
    """Yield each view of a round, with the action made in it and the state that follows."""
    while not state.over:
        assert len(state.history) < 2000, "the round does not end"
        view = GAME.view(state, state.turn)
        action = bots[state.turn].choose(view)
        state = GAME.apply(state, state.turn, action)
        yield view, action, state


@pytest.mark.parametrize("level", LEVEL_NAMES)
def test_a_level_has_manners_and_plays_no_nonsense_under_any_rules(level):
    laid = held = 0
    for seed in range(8):
        dealt = random_deal(seed)
        for view, action, state in turns_of(dealt, [LEVELS[level]()] * len(dealt.racks)):
            move = state.history[-1]
            assert not (move.kind == "draw" and move.piece), "a card was taken only to be put back"
            if action.discard and not state.over:
                assert not action.discard.is_joker
                assert action.discard != view.position.taken
            laid += bool(move.laid)
            held += bool(action.discard and not move.laid and rami.best_play(view.position))
    assert laid > held


def test_the_same_view_gives_the_same_action_to_a_new_bot():
    names = Random(0).sample(LEVEL_NAMES, 5)
    for view, action, _ in turns_of(GAME.deal(rami.Rules(), 5, "same"), [LEVELS[name]() for name in names]):
        assert LEVELS[names[view.seat]]().choose(view) == action


@pytest.mark.parametrize("level", LEVEL_NAMES)
def test_every_level_goes_out_when_it_plainly_can_and_takes_a_joker(level):
    assert len(choice(level, "4H 5H 6H", "7H 9S 9H JK KC", FILLER).table.pieces) == 7
    assert choice(level, "4H 5H 6H", "9S 2H KC", FILLER, "JK", phase="draw") == Action.draw("discard")


@pytest.mark.parametrize("level", LEVEL_NAMES[3:])
def test_the_top_levels_keep_a_joker_while_the_end_is_far(level):
    assert not choice(level, "4H 5H 6H", "9S 9H JK KC 2S 4D 6S QH", FILLER).table.pieces.jokers


def test_the_fourth_level_lays_its_joker_when_an_opponent_is_nearly_out():
    assert choice("level4", "4H 5H 6H", "9S 9H JK KC 2S 4D 6S QH", "2D 5D").table.pieces.jokers


def test_the_top_level_opens_rather_than_be_caught_closed():
    changes = {"rules": rami.Rules.build("traditional"), "opened": (False, True)}
    action = choice("level5", "4H 5H 6H", "10S JS QS KD KH KC 2D 5C 8D 9H", "3C", **changes)
    assert len(action.table.pieces) == 9


def test_the_top_level_does_not_throw_the_card_that_an_opponent_waits_for():
    two = hand("2D")[0]
    history = [move for card in hand("KS KH") for move in (Move(1, "take", piece=card), Move(1, "play", piece=two))]
    cards = ("4H 5H 6H", "KD 2S 8C 5D", "KS KH QD")
    assert str(choice("level4", *cards, history=(*history, Move(0, "draw"))).discard) == "KD"
    assert str(choice("level5", *cards, history=(*history, Move(0, "draw"))).discard) != "KD"


def test_the_top_level_draws_when_everybody_has_long_only_taken_and_thrown():
    card = hand("9D")[0]
    turn = [Move(seat, kind, piece=card) for seat in (0, 1) for kind in ("take", "play")]
    cards = ("4H 5H 6H", "9S 9H KC 2S 4D 7C", FILLER, "9D")
    assert choice("level5", *cards, phase="draw", history=tuple(turn)) == Action.draw("discard")
    assert choice("level5", *cards, phase="draw", history=tuple(turn * STALE)) == Action.draw()
