"""The house rules `joker_penalty` and `opening_jokers`."""

import pytest

from chevalet import Tally, tiles
from tests.helpers import reason, states_of

GAME, rack = tiles.GAME, tiles.Position.NOTATION.rack


@pytest.mark.parametrize(
    ("turn", "held", "after", "refusal"),
    [
        ("locked", "R9 R10 J", "K1 K2 K3 | R9 R10 J", "joker_in_opening"),
        ("locked", "R9 R10 R11 B1 B2 J", "K1 K2 K3 | R9 R10 R11 | B1 B2 J", "joker_in_opening"),
        ("locked", "R9 R10 R11 J", "K1 K2 K3 | R9 R10 R11", None),
        ("locked", "R9 R10 R11 J", "K1 K2 K3 J | R9 R10 R11", "table_locked"),
        ("free", "R9 R10 J", "K1 K2 K3 | R9 R10 J", "joker_in_opening"),
        ("free", "R9 R10 R11 J", "K1 K2 K3 J | R9 R10 R11", None),
        ("free", "R9 R10 R11 B1 B2 J", "K1 K2 K3 | R9 R10 R11 | B1 B2 J", None),
    ],
)
def test_an_opening_holds_no_joker(turn, held, after, refusal):
    start = tiles.Position.parse("K1 K2 K3", held, False, tiles.Rules(opening_turn=turn, opening_jokers=False))
    assert reason(tiles.check, start, after) == refusal


@pytest.mark.parametrize("bot", sorted(tiles.BOTS.keys() - {"random"}))
def test_no_bot_opens_with_a_joker(bot):
    rules = {"opening_jokers": False, "joker_count": 4, "joker_penalty": 50}
    for seed in range(2):
        for state in states_of("tiles", [bot, bot], seed, rules=rules):
            if all(state.opened):
                break
        firsts = {move.seat: move.laid for move in reversed(state.history) if move.laid}
        assert firsts and not any(laid.jokers for laid in firsts.values())


@pytest.mark.parametrize("penalty", [0, 3, 100])
def test_the_solver_counts_a_joker_for_what_it_costs(penalty):
    start = tiles.Position.parse("", "R4 R5 R6 K1 J", rules=tiles.Rules(joker_penalty=penalty))
    for play in (tiles.best_play(start, "points"), *tiles.best_plays([start], "points")):
        assert start.rules.penalty(play.laid) == 15 + penalty


def test_a_joker_that_costs_nothing_can_still_be_laid():
    start = tiles.Position.parse("R4 R5 R6", "J", rules=tiles.Rules(joker_penalty=0))
    assert tiles.best_play(start, "points").laid == tiles.best_plays([start], "points")[0].laid == rack("J")


@pytest.mark.parametrize(
    ("options", "scores", "places"),
    [
        ({"joker_penalty": 50}, (0, -55, -50), (1, 3, 2)),
        ({"joker_penalty": 50, "scoring": "zero_sum"}, (105, -55, -50), (1, 3, 2)),
        ({"joker_penalty": 0, "scoring": "zero_sum"}, (5, -5, 0), (1, 3, 2)),
    ],
)
def test_a_joker_left_costs_the_penalty_and_going_out_beats_it(options, scores, places):
    tallies = [Tally(0), Tally(rack("K5 J")), Tally(rack("J"))]
    assert GAME.score_round(GAME.rules(rules=options), tallies) == (scores, places, False)
