from dataclasses import replace

import pytest

from chevalet import Action, MalformedInput, Pieces, tiles
from chevalet.core.deal import shuffled, unbox
from chevalet.games import KITS
from chevalet.study import puzzles
from chevalet.tiles.rules import READER
from tests.helpers import reason

GAME = tiles.GAME
rack = tiles.Position.NOTATION.rack


def ending(*racks, preset=None):
    state = GAME.deal(GAME.rules(preset), len(racks), "seed")
    return replace(state, racks=tuple(map(rack, racks)), pool=Pieces(), turn=0, opened=(True,) * len(racks))


def test_the_highest_draw_starts_and_each_takes_fourteen():
    for seed in range(40):
        state = GAME.deal(tiles.Rules(), 4, str(seed))
        first = [tile.number for tile in shuffled(unbox(state.rules.box), str(seed), "start0") if not tile.is_joker][:4]
        assert not any(tile.is_joker for tile in state.start_draw)
        assert first[state.turn] == max(first)
        tied = [tile.number for tile, number in zip(state.start_draw, first, strict=True) if number == max(first)]
        assert tied.count(state.start_draw[state.turn].number) == 1
        assert ([len(it) for it in state.racks], len(state.pool)) == ([14] * 4, 50)
    assert {GAME.deal(tiles.Rules(), 4, str(seed)).turn for seed in range(40)} == {0, 1, 2, 3}


def test_five_players_get_three_sets():
    rules = GAME.rules(seats=5)
    assert (rules.sets, rules.joker_count, len(GAME.deal(rules, 5, "s").pool)) == (3, 4, 90)
    for seats, options in ((5, {"sets": 2}), (1, None), (7, None)):
        with pytest.raises(MalformedInput):
            GAME.rules(rules=options, seats=seats)


@pytest.mark.parametrize(("preset", "scores"), [("classic", (0, -37, -3)), ("official", (40, -37, -3))])
def test_going_out(preset, scores):
    state = ending("R1 R2 R3", "J K7", "B3", preset=preset)
    result = GAME.result(GAME.apply(state, 0, GAME.parse_action({"type": "play", "table": "R1 R2 R3"})))
    assert (result.scores, result.places, result.blocked) == (scores, (1, 3, 2), False)


@pytest.mark.parametrize(("preset", "scores"), [("classic", (-9, 0, -30)), ("official", (-5, 31, -26))])
def test_a_round_is_blocked_once_all_pass(preset, scores):
    state = ending("R9", "K4", "J", preset=preset)
    for seat in range(3):
        assert GAME.result(state) is None
        state = GAME.apply(state, seat, Action.draw())
    assert (GAME.result(state).scores, GAME.result(state).winners) == (scores, (1,))
    assert reason(GAME.apply, state, 0, Action.draw()) == "round_over"


def test_only_the_player_whose_turn_it_is_may_act():
    assert reason(GAME.apply, ending("R9", "K4"), 1, Action.draw()) == "not_your_turn"


@pytest.mark.parametrize(
    ("row", "added", "rows"),
    [
        ("R4 R5 R6 R3", "R3", "R3 R4 R5 R6"),
        ("R4 R5 J R3", "R3", "R3 R4 R5 J"),
        ("B6 B7 B8 B9 B10 B8", "B8", "B6 B7 B8 | B8 B9 B10"),
        ("R4 J R6 R5", "R5", "R4 R5 R6 | J"),
        ("K7 R7 J O7", "O7", "K7 R7 O7 | J"),
        ("B1 B2 B3 B5 B6 B7", "", "B1 B2 B3 | B5 B6 B7"),
        ("B1 K9", "K9", "B1 K9"),
        ("J R5 R7 J", "R7", "J R5 J R7"),
        ("J R7 R5 J", "R7", "J R5 J R7"),
        ("R5 R6 R7 R8 J R7", "R7", "R5 R6 R7 | R7 R8 J"),
    ],
)
def test_a_drop_orders_splits_or_frees_a_joker(row, added, rows):
    meld = tiles.Position.NOTATION.table(row)[0]
    assert " | ".join(map(str, GAME.arrange(meld, rack(added)))) == rows


@pytest.mark.parametrize("day", ["2026-01-01", "2026-06-15", "2031-12-31"])
def test_the_daily_puzzle_is_the_same_for_all_and_needs_rearranging(day):
    puzzle = puzzles.daily(KITS["tiles"], day)
    play = tiles.best_play(tiles.Position.parse(puzzle["table"], puzzle["rack"]), tidy=True)
    assert puzzle == puzzles.daily(KITS["tiles"], day) != puzzles.daily(KITS["tiles"], "2025-01-01")
    assert len(play.laid) == len(puzzle["rack"]) == puzzle["lay"]
    assert len(play.before) - play.untouched >= 2
    assert all(map(READER.readings, play.before))
