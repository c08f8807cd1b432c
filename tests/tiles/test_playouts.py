import random

import pytest

from chevalet import Action, IllegalTurn, MalformedInput, Move, rami, tiles
from chevalet.core.tally import penalties_of, tallies_of
from chevalet.tiles.engine.boards import actions_from
from tests.helpers import states_of

GAME = tiles.GAME
rack = tiles.Position.NOTATION.rack


@pytest.mark.parametrize("seed", range(30))
def test_sampled_playouts_replay_through_the_referee(seed):
    generator = random.Random(seed)
    options = {name: generator.choice(allowed) for name, allowed in tiles.Rules.options().items()}
    options |= {"jokers": generator.choice(["swap", "free"]), "joker_count": generator.choice([0, 2, 2])}
    options["joker_penalty"] = generator.choice([1, 30, 100])
    middle = generator.choice(list(states_of("tiles", ["greedy"] * generator.randint(2, 4), seed, rules=options)))
    state = GAME.sample(GAME.view(middle, middle.turn), str(seed))
    actions, penalties = actions_from(state)
    for action in actions:
        state = GAME.apply(state, state.turn, action)
    assert state.over
    assert penalties == penalties_of(tallies_of(state), state.rules, state.rules.unopened_penalty)


def view_of(table, own, other, history=()):
    """Return seat 0's view, in which the other seat has so many tiles."""
    position = tiles.Position.parse(table, own)
    pool = 106 - len(position.table.pieces) - len(position.rack) - other
    dealt = GAME.view(GAME.deal(position.rules, 2, "seed"), 0)
    counts = (len(position.rack), other)
    return dealt._replace(position=position, counts=counts, opened=(True, True), pool=pool, history=history)


def test_going_out_wins_for_sure_and_drawing_does_not():
    view = view_of("R1 R2 R3 | K5 K6 K7 K8", "R4 K9", other=1)
    draw, most, *_ = tiles.values(view)
    assert tiles.chances(view) == (1, 0)
    assert (most.chance, most.penalty, draw.action) == (1, 0, Action.draw())
    lead, error = most.lead_over(draw)
    assert lead == pytest.approx(1 - draw.chance)
    assert error == pytest.approx((draw.chance * lead / 199) ** 0.5, rel=0.05)
    assert lead > 3 * error > 0


def test_the_same_action_gets_the_same_deals():
    one, other = tiles.values(view_of("R1 R2 R3", "R4 K9 B2 O7", other=4), [Action.draw()] * 2)
    assert one.wins == other.wins
    assert 0 < one.chance < 1


def test_a_seat_that_has_just_laid_all_it_could_is_not_dealt_a_tile_that_fits():
    table = " | ".join(f"{colour}2-11" for colour in "KRBO")
    stuck = (Move(1, "play", rack("K2 K3 K4")), Move(0, "draw"), Move(1, "play", rack("K5")))
    knowing, guessing = (tiles.chances(view_of(table, "K13", 1, history), 400)[1] for history in (stuck, ()))
    assert knowing < guessing - 0.15


def test_a_finished_round_has_its_winner():
    view = view_of("R1 R2 R3", "K9", other=0, history=(Move(1, "play", rack("R1 R2 R3")),))
    assert (tiles.chances(view, 5), tiles.values(view)) == ((0, 1), [])
    passes = view_of("R1 R2 R3", "K1", 3, (Move(0, "pass"), Move(1, "pass")))._replace(pool=0)
    assert tiles.chances(passes, 5) == (1, 0)


def test_bad_arguments_are_refused():
    view = view_of("R1 R2 R3", "K9", other=3)
    for playouts in (0, 100_001, 2.5):
        with pytest.raises(MalformedInput, match="from 1 to 100000"):
            tiles.chances(view, playouts)
    with pytest.raises(IllegalTurn):
        tiles.values(view, [Action.play(view.position.parse_after("R1 R2 R3 R4"))])
    other = rami.GAME.view(rami.GAME.deal(rami.Rules(), 2, "seed"), 0)
    for call in (tiles.chances, tiles.candidates, GAME.sample):
        with pytest.raises(MalformedInput, match=r"Expected tiles\.Rules"):
            call(other)
