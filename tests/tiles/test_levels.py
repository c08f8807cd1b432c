"""The five levels of tiles. How strong they are is measured by `benchmarks.bots.levels`."""

import random
from itertools import pairwise
from statistics import median

import pytest

from chevalet import Action, Pieces, SeatView, tiles
from chevalet.tiles.bots.level5 import Level5, Outlook
from chevalet.tiles.bots.levels import LEVELS
from tests.helpers import states_of

GROUPS = " | ".join(f"K{number} R{number} B{number} O{number}" for number in (1, 1, 2, 2, 3, 3, 4, 4))
CROWDED = f"{GROUPS} | B10 B11 B12 | R6 R7 R8"


def view_of(table, rack, pool=30, other=3):
    """Return the view of an opened player, whose opponent holds `other` tiles."""
    position = tiles.Position.parse(table, rack)
    return SeatView(0, position, (len(position.rack), other), (True, True), (0, 0), pool, None, Pieces(), ())


def laid_by(level, view):
    action = LEVELS[level]().choose(view)
    if action == Action.draw():
        return ""
    return str(Pieces(sorted(tiles.GAME.check(view.position, action.table).laid)))


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_goes_out_with_the_melds_of_its_rack(level):
    assert laid_by(level, view_of(GROUPS, "K7 K8 J R12 B12 O12")) == "K7 K8 R12 B12 O12 J"


def test_the_first_two_levels_make_one_move_in_a_turn_until_the_pool_is_empty():
    table, rack = "R1 R2 R3", "R4 K7 K8 K9 O13"
    assert [laid_by(level, view_of(table, rack)) for level in ("level1", "level2")] == ["K7 K8 K9"] * 2
    assert laid_by("level3", view_of(table, rack)) == "R4 K7 K8 K9"
    assert laid_by("level2", view_of(table, rack, pool=0)) == "R4 K7 K8 K9"


@pytest.mark.parametrize("level", ["level4", "level5"])
def test_the_strong_levels_keep_a_joker_until_the_pool_is_empty(level):
    assert laid_by(level, view_of("R1 R2 R3", "J R4 K9 O13")) == "R4"
    assert laid_by(level, view_of("R1 R2 R3", "J R4 K9 O13", pool=0)) == "R4 J"


def test_a_gift_is_an_unseen_tile_that_a_step_makes_room_for():
    position = tiles.Position.parse("R1 R2 R3 | K9 R9 B9", "R4 R5 O13")
    outlook = Outlook(position)
    assert list(map(str, outlook.steps(position.rack))) == ["R4"]
    assert outlook.gifts(outlook.steps(position.rack)[0]) == 1  # The other R5.


def test_level5_lays_the_tile_that_helps_nobody_and_keeps_the_one_that_would():
    assert laid_by("level5", view_of(CROWDED, "O7 R9 B13")) == "B13"


def test_level5_draws_rather_than_help_only_when_an_opponent_is_close_to_going_out():
    assert laid_by("level5", view_of(CROWDED, "O7 R9")) == ""
    assert laid_by("level5", view_of(CROWDED, "O7 R9", other=9)) == "R9"


def test_level5_keeps_no_more_than_its_reserve():
    rack = "O7 R9 K6 K7 K8 K9 K10 K11 K12 K13 O11 O12 O13"
    assert len(laid_by("level5", view_of(CROWDED, rack)).split()) >= len(rack.split()) - 1 - Level5.RESERVE


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_has_manners_and_its_choice_follows_from_its_view(level):
    laid = held = 0
    last_plays = []
    for seed in range(9):
        states = list(states_of("tiles", [level] * 4, seed))
        for state, after in pairwise(states):
            view = tiles.GAME.view(state, state.turn)
            laid += bool(after.history[-1].laid)
            held += not after.history[-1].laid and tiles.best_play(view.position) is not None
            if seed == 0:
                assert tiles.GAME.apply(state, state.turn, LEVELS[level]().choose(view)) == after
        last_plays.append(len(states[-1].history[-1].laid))
    assert laid >= held
    assert median(last_plays) <= 8


@pytest.mark.parametrize("seed", range(15))
def test_the_levels_play_legally_under_random_house_rules(seed):
    generator, seats = random.Random(seed), 2 + seed % 5
    options = {name: generator.choice(allowed) for name, allowed in tiles.GAME.rules().options().items()}
    options |= {"jokers": ("swap", "free", "locked")[seed % 3], **({"sets": 3} if seats > 4 else {})}
    bots = ["level5", *generator.choices(list(LEVELS), k=seats - 1)]
    *_, last = states_of("tiles", bots, seed, rules=options)
    assert tiles.GAME.result(last).winners
