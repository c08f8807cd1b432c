"""The five levels of tiles. How strong they are is measured by `benchmarks.bots.levels`."""

import random
from itertools import chain, pairwise
from statistics import median

import pytest

from chevalet import Action, MatchScore, Move, Pieces, SeatView, tiles
from chevalet.tiles.bots.levels import LEVELS
from tests.helpers import states_of

GROUPS = " | ".join(f"K{number} R{number} B{number} O{number}" for number in (1, 1, 2, 2, 3, 3, 4, 4))
CROWDED = f"{GROUPS} | B10 B11 B12 | R6 R7 R8"


def view_of(table, rack, pool=30, other=3, history=()):
    """Return the view of an opened player, whose opponent holds `other` tiles."""
    position = tiles.Position.parse(table, rack)
    return SeatView(0, position, (len(position.rack), other), (True, True), (0, 0), pool, None, Pieces(), history)


def laid_by(level, view):
    action = LEVELS[level]().choose(view)
    if action == Action.draw():
        return ""
    return str(Pieces(sorted(tiles.GAME.check(view.position, action.table).laid)))


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_goes_out_with_the_melds_of_its_rack(level):
    assert laid_by(level, view_of(GROUPS, "K7 K8 J R12 B12 O12")) == "K7 K8 R12 B12 O12 J"


@pytest.mark.parametrize("bot", ["easy", "medium", "level1", "level2", "level3", "level4"])
@pytest.mark.parametrize("tile", ["J", "R1"])
def test_no_bot_adds_to_a_run_of_thirteen_when_a_one_may_follow(bot, tile):
    run, rules = " ".join(f"R{number}" for number in range(1, 14)), tiles.Rules(high_one=True)
    position = tiles.Position.parse(run, f"{tile} K5 O9", rules=rules)
    action = tiles.BOTS[bot]().choose(view_of(run, f"{tile} K5 O9")._replace(position=position))
    assert action == Action.draw() or len(tiles.GAME.check(position, action.table).after) > 1


def test_the_first_two_levels_make_one_move_in_a_turn_until_the_pool_is_empty():
    table, rack = "R1 R2 R3", "R4 K7 K8 K9 O13"
    assert [laid_by(level, view_of(table, rack)) for level in ("level1", "level2")] == ["K7 K8 K9"] * 2
    assert laid_by("level3", view_of(table, rack)) == "R4 K7 K8 K9"
    assert laid_by("level2", view_of(table, rack, pool=0)) == "R4 K7 K8 K9"


def test_the_fourth_level_keeps_a_joker_until_the_pool_is_empty():
    assert laid_by("level4", view_of("R1 R2 R3", "J R4 K9 O13")) == "R4"
    assert laid_by("level4", view_of("R1 R2 R3", "J R4 K9 O13", pool=0)) == "R4 J"


def after_ten_turns(rack, other, plays):
    """Both seats opened at once. The other one then laid a tile on so many of its turns, and drew on the rest."""
    one, opening = (tiles.Position.parse("", it).rack for it in ("K1", "B10 B11 B12"))
    theirs = [Move(1, "play", one) if turn >= 10 - plays else Move(1, "draw") for turn in range(10)]
    ours = [Move(0, "play", one) if turn % 2 else Move(0, "draw") for turn in range(10)]
    history = (Move(0, "play", opening), Move(1, "play", opening), *chain(*zip(ours, theirs, strict=True)))
    return view_of(CROWDED, rack, 45, other, history)


def test_the_top_level_keeps_only_its_reserve_from_an_open_player_and_everything_from_a_hoarder():
    rack = "O7 B9 K6 K7 K8 K9 K10 K11 K12 K13 R13 O11"
    assert len(laid_by("level5", after_ten_turns(rack, 9, plays=6)).split()) >= 9 - LEVELS["level5"]().manners.reserve
    assert laid_by("level5", after_ten_turns(rack, 21, plays=0)) == ""


def test_the_top_level_stops_laying_when_an_open_player_turns_hoarder():
    view = after_ten_turns("O7 B9 K6 K7 K8 K9 K10 K11 K12 K13 R13 O11", 11, plays=10)
    waits = (Move(0, "draw"), Move(1, "draw"))
    assert [bool(laid_by("level5", view._replace(history=view.history + waits * it))) for it in (1, 4)] == [True, False]


def test_the_top_level_sheds_points_to_protect_a_lead_and_plays_for_the_round_when_behind():
    def penalty_left(totals):
        lost = 0
        for seed in range(12):
            for state in list(states_of("tiles", ["level4", "greedy"], seed))[-9:-1]:
                view = tiles.GAME.view(state, state.turn)
                action = LEVELS["level5"]().choose(view._replace(match=MatchScore(totals[:: 1 - 2 * view.seat], 0)))
                lost += tiles.GAME.apply(state, state.turn, action).racks[state.turn].penalty
        return lost

    assert penalty_left((0, -25)) < penalty_left((-5, 0))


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
