from dataclasses import replace

import pytest

from chevalet import Action, IllegalTurn, MalformedInput, tiles
from chevalet.games import KITS
from tests.helpers import reason
from tests.tiles.test_game import ending

GAME = tiles.GAME
LOCKED = tiles.Rules(jokers="locked", sets=3, joker_count=4)


@pytest.mark.parametrize(
    ("table", "rack", "after", "expected"),
    [
        ("R4 J R6 R7", "K7 B7 J", "R4 J R6 J | K7 B7 R7", "joker_meld_broken"),  # A joker takes the place of its R7.
        ("R4 J R6 R7 | R7 R8 R9 R10", "K7 B7", "R4 J R6 R7 | R8 R9 R10 | K7 B7 R7", None),
        ("R1 J R3 R4 R5 R6", "R7", "R1 J R3 | R4 R5 R6 R7", "joker_meld_broken"),
        ("K7 B7 J", "R7", "K7 B7 R7 J", None),
        ("B2 J J B5", "B3 K9 R9", "B2 B3 J B5 | K9 R9 J", None),
        ("R4 J R6", "R7", "R4 R6 R7 | J", "invalid_meld"),
        ("R4 R5 J", "R2", "R2 J R4 R5", "joker_not_replaced"),
        # One meld cannot answer for two, nor one tile for two jokers.
        ("R4 J R6 R7 | R4 J R6 R7", "K7 B7", "R4 J R6 R7 | R4 J R6 | K7 B7 R7", "joker_meld_broken"),
        ("R4 J R6 R7 | K5 B5 J O5", "R5 K7 B7", "R4 J R6 | K7 B7 R7 | K5 B5 O5 J | R5", "invalid_meld"),
        (
            "R4 J R6 R7 | K5 B5 J O5",
            "R5 K7 B7 O6 O7",
            "R4 R5 R6 | K7 B7 R7 J | K5 B5 J | O5 O6 O7",
            "joker_meld_broken",
        ),
    ],
)
def test_locked_melds(table, rack, after, expected):
    assert reason(tiles.check, tiles.Position.parse(table, rack, rules=LOCKED), after) == expected


def test_the_locked_meld_that_was_broken_is_named():
    start = tiles.Position.parse("K1 J K3 | J B2 B3 B4 B5", "K5 O5", rules=LOCKED)
    with pytest.raises(IllegalTurn, match=r"^J B2 B3 B4 B5 must stay together"):
        tiles.check(start, "K1 J K3 | J B2 B3 B4 | K5 B5 O5")


@pytest.mark.parametrize(("meld", "value"), [("R12 R13 J", 26), ("J R12 R13", 36), ("J J R1", 26), ("R1 R13 R12", 26)])
def test_a_one_after_thirteen_is_worth_one(meld, value):
    start = tiles.Position.parse("", meld, False, tiles.Rules(high_one=True))
    assert GAME.opening_total(start, start.parse_after(meld)) == value


def test_jokers_reach_an_opening_by_leading_to_a_one():
    start = tiles.Position.parse("", "J J B1", False, tiles.Rules(opening=26, high_one=True))
    assert str(tiles.best_play(start).after) == "J J B1"


@pytest.mark.parametrize(
    ("table", "rack", "laid"),
    [
        ("", "R1-13 R1", 14),
        ("R1 R2 R3 J R5 R6", "R7-13 R1", 8),
        ("R3 R4 J R6 R7 R8 R9 R10 R11 R12", "R1 R2 R13 R1", 3),
        ("R1 R2 R3 R4 J R6 R7 R8 R9 R10 R11 R12 R13", "R1 J", 0),
        ("K1 J K3", "J J J", 3),
    ],
)
def test_no_run_goes_from_one_to_one_and_no_locked_run_is_cut(table, rack, laid):
    start = tiles.Position.parse(table, rack, rules=GAME.rules(rules=LOCKED.to_json() | {"high_one": True}))
    play = KITS["tiles"].solver.solve(start)
    assert len(tiles.check(start, play.after).laid if play.laid else ()) == laid


@pytest.mark.parametrize(("timeout_draw", "pool", "drawn"), [(1, 9, 1), (3, 9, 3), (3, 2, 2), (3, 0, 0)])
def test_the_timer_draws_its_penalty_and_a_player_one_tile(timeout_draw, pool, drawn):
    state = GAME.deal(tiles.Rules(timeout_draw=timeout_draw), 2, "seed")
    state, seat = replace(state, pool=state.pool[:pool]), state.turn
    timed_out = GAME.apply(state, seat, GAME.parse_action(GAME.idle_action(GAME.view(state, seat)).to_json()))
    assert timed_out.racks[seat][14:] == state.pool[:drawn]
    assert len(GAME.apply(state, seat, Action.draw()).racks[seat]) == 14 + bool(pool)


@pytest.mark.parametrize(("scoring", "scores"), [("penalty", (0, -100, -3)), ("zero_sum", (103, -100, -3))])
def test_a_player_who_never_opened_pays_the_penalty_instead(scoring, scores):
    state = ending("R1 R2 R3", "J K7", "B3")
    state = replace(state, rules=tiles.Rules(unopened_penalty=100, scoring=scoring), opened=(True, False, True))
    assert GAME.result(GAME.apply(state, 0, GAME.parse_action({"type": "play", "table": "R1 R2 R3"}))).scores == scores


@pytest.mark.parametrize("value", [20.0, "20.0", " 20,00 ", "20"])
def test_a_whole_number_may_have_a_decimal_point(value):
    assert repr(tiles.Rules.build(rules={"opening": value}).opening) == repr(tiles.Rules(opening=20.0).opening) == "20"


@pytest.mark.parametrize(("value", "meant"), [("Yes", True), ("oui", True), (1, True), ("FALSE", False), (0.0, False)])
def test_a_switch_as_people_type_it(value, meant):
    assert tiles.Rules.build(rules={"high_one": value}).high_one is meant


@pytest.mark.parametrize(
    "rules", [{"opening": 20.5}, {"opening": True}, {"opening": float("inf")}, {"high_one": 2}, {"timeout_draw": 2}]
)
def test_other_values_are_refused(rules):
    with pytest.raises(MalformedInput, match="cannot be"):
        tiles.Rules.build(rules=rules)
