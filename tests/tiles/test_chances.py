import pytest

from chevalet import Action, IllegalTurn, MalformedInput, Move, Pieces, rami, tiles
from chevalet.tiles.engine.fitting import ALL, fitting, mask_of, movable
from chevalet.tiles.rules import TILES
from tests.helpers import states_of

GAME = tiles.GAME
rack = tiles.Position.NOTATION.rack


@pytest.mark.parametrize("rules", [{}, {"jokers": "free"}, {"jokers": "locked"}, {"high_one": True}])
def test_the_tiles_that_fit_are_those_that_the_solver_lays(rules):
    right = wrong = 0
    for state in list(states_of("tiles", ["greedy"] * 3, 1, rules=rules))[3::3]:
        positions = [tiles.Position(state.table, Pieces([tile]), True, state.rules) for tile in TILES]
        laid = mask_of([it.rack[0] for it in positions if tiles.best_play(it)])
        melded, faces, ends = movable(state.table, state.rules)
        fits = faces | ends | fitting(melded, ALL, state.rules.high_one)
        right, wrong = right + (fits & laid).bit_count(), wrong + (fits ^ laid).bit_count()
        assert fits == laid or state.table.pieces.jokers
    assert wrong <= right / 20


def view_of(table, own, other, history=()):
    """Return seat 0's view, in which the other seat has so many tiles."""
    position = tiles.Position.parse(table, own)
    pool = 106 - len(position.table.pieces) - len(position.rack) - other
    dealt = GAME.view(GAME.deal(position.rules, 2, "seed"), 0)
    counts = (len(position.rack), other)
    return dealt._replace(position=position, counts=counts, opened=(True, True), pool=pool, history=history)


def test_a_seat_whose_style_is_told_is_not_judged_by_its_own_past_plays():
    def chance(laid, players):
        history = (Move(0, "play", rack(laid)), Move(1, "play", rack("K7 K8 K9")), Move(0, "draw"), Move(1, "draw"))
        return tiles.chances(view_of("R3 R4 R5 R6 | K7 K8 K9", "B1 B9 O12", 5, history), players=players)[0]

    assert chance("R3 R4 R5 R6", ["level1", None]) == chance("R3 R4 R5 J", ["level1", None])
    assert chance("R3 R4 R5 R6", None) != chance("R3 R4 R5 J", None)


def test_going_out_wins_for_sure_and_drawing_does_not():
    view = view_of("R1 R2 R3 | K5 K6 K7 K8", "R4 K9", other=1)
    draw, most, *_ = tiles.values(view)
    assert (most.chance, most.penalty, draw.action) == (1, 0, Action.draw())
    lead, error = most.lead_over(draw)
    assert lead == pytest.approx(1 - draw.chance)
    assert lead > 3 * error > 0


def test_the_score_follows_the_rule_of_scoring():
    view = view_of("R1 R2 R3", "R4", other=5)
    zero_sum = view._replace(position=tiles.Position.parse("R1 R2 R3", "R4", rules=tiles.Rules(scoring="zero_sum")))
    assert tiles.values(view)[1].score == 0
    assert 15 < tiles.values(zero_sum)[1].score < 80


def test_a_finished_round_has_its_winner():
    view = view_of("R1 R2 R3", "K9", other=0, history=(Move(1, "play", rack("R1 R2 R3")),))
    assert (tiles.chances(view), tiles.values(view)) == ((0, 1), [])
    passes = view_of("R1 R2 R3", "K1", 3, (Move(0, "pass"), Move(1, "pass")))._replace(pool=0)
    assert tiles.chances(passes) == (1, 0)


def test_bad_arguments_are_refused():
    view = view_of("R1 R2 R3", "K9", other=3)
    with pytest.raises(IllegalTurn):
        tiles.values(view, [Action.play(view.position.parse_after("R1 R2 R3 R4"))])
    other = rami.GAME.view(rami.GAME.deal(rami.Rules(), 2, "seed"), 0)
    for call in (tiles.chances, tiles.candidates, GAME.sample):
        with pytest.raises(MalformedInput, match=r"Expected tiles\.Rules"):
            call(other)
