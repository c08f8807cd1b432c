"""Rows and doubts, from sightings that are made by hand, so that each chance is known."""

import cmath
import random

import pytest

from chevalet import MalformedInput, tiles
from chevalet.photo.reading import reading_of
from harness.photos import sight, sighting

RULES = tiles.Rules()


def read(*lines, rules=RULES):
    return reading_of([sight(*lines)], rules)


def doubts(reading):
    return [(str(it.tile), it.doubt) for it in reading.doubtful]


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (["R4", "R5", {"R9": 0.6, "R6": 0.4}], "R4 R5 R6"),
        (["R8", "R7", {"R9": 0.6, "R6": 0.4}], "R8 R7 R6"),
        (["K7", {"R7": 0.55, "O7": 0.45}, "R7"], "K7 O7 R7"),
        ([{"B9": 0.5, "B6": 0.5}, {"B1": 0.5, "B7": 0.5}, "J", "B9"], "B6 B7 J B9"),
    ],
)
def test_a_meld_settles_what_the_eye_doubts(row, expected):
    reading = read(row)
    assert (str(reading.table), doubts(reading)) == (expected, [])


def test_a_clear_reading_is_never_bent_to_make_a_meld():
    reading = read(["R4", "R5", {"R9": 0.92, "R6": 0.08}])
    assert (str(reading.table), doubts(reading)) == ("R4 R5 R9", [])


@pytest.mark.parametrize(
    ("row", "tile", "other"),
    [
        ([{"R9": 0.6, "R6": 0.4}], "R9", "R6"),
        (["K7", "B7", {"R7": 0.6, "O7": 0.4}], "R7", "O7"),
        (["R4", "R5", {"R9": 0.87, "R6": 0.06}], "R6", "R9"),
        (["O5", "O7", {"O8": 0.7, "O6": 0.3}], "O8", "O6"),
        (["K1", "R5", {"R9": 0.6, "R6": 0.4}], "R9", "R6"),
    ],
    ids=["loose", "both are melds", "the meld is far-fetched", "the run is out of order", "neither is a meld"],
)
def test_what_the_rules_cannot_settle_is_marked_with_its_other_reading(row, tile, other):
    [seen] = read(row).doubtful
    assert (str(seen.tile), seen.doubt, str(seen.others[0])) == (tile, "unclear", other)


def test_a_third_copy_gives_way_if_it_is_unclear_and_is_marked_if_it_is_clear():
    assert str(read(["R7"], ["R7"], [{"R7": 0.6, "O7": 0.4}]).tiles) == "R7 R7 O7"
    assert doubts(read(["R7"], ["R7"], ["R7", "K1"])) == [("R7", "copies")] * 3
    assert doubts(read(["R7"], ["R7"], ["R7"], rules=tiles.Rules(sets=3))) == []


def test_the_house_rules_say_what_is_a_meld():
    row = ["R12", "R13", {"R7": 0.6, "R1": 0.4}]
    assert [str(read(row, rules=tiles.Rules(high_one=it)).tiles[-1]) for it in (False, True)] == ["R7", "R1"]


def test_what_may_be_no_tile_is_kept_in_a_meld_marked_if_loose_and_dropped_if_faint():
    def with_presence(presence, x):
        seen = sight(["R4", "R5"])
        seen.figures.append(sighting("R6", complex(x, 100), presence=presence))
        reading = reading_of([seen], RULES)
        return str(reading.table), doubts(reading)

    assert with_presence(0.3, 180) == ("R4 R5 R6", [])
    assert with_presence(0.6, 600) == ("R4 R5 | R6", [("R6", "unclear")])
    assert with_presence(0.3, 600) == ("R4 R5", [])


@pytest.mark.parametrize(("width", "expected"), [(190, [("R3", "cut")]), (215, [("R3", "cut")]), (230, [])])
def test_a_row_that_the_edge_may_have_cut_is_marked(width, expected):
    assert doubts(reading_of([sight(["R1", "R2", "R3"])._replace(width=width)], RULES)) == expected


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (["R1", "R2", "R3", 0.3, "R4", "R5", "R6"], "R1 R2 R3 R4 R5 R6"),
        (["R1", "R2", "R3", 0.7, "R4", "R5", "R6"], "R1 R2 R3 | R4 R5 R6"),
        (["R1", "R2", "R3", 0.3, "K5", "B5", "O5"], "R1 R2 R3 | K5 B5 O5"),
        (["R1", "R2", "R3", "K5", "B5", "O5"], "R1 R2 R3 K5 B5 O5"),
        (["R1", 0.7, "R2", "R3"], "R1 R2 R3"),
        (["R1", 1.0, "R2", "R3"], "R1 | R2 R3"),
    ],
)
def test_a_gap_ends_a_row_and_the_rules_judge_a_middling_one(row, expected):
    assert str(read(row).table) == expected


@pytest.mark.parametrize("seed", range(20))
def test_rows_are_found_at_any_angle_in_any_order_with_a_tile_upside_down(seed):
    dice, melds, figures = random.Random(seed), ["R1 R2 R3 R4 R5", "K9 J O9", "B11 B12 B13"], []
    turn = cmath.rect(1, dice.uniform(0, 7))
    for line, meld in enumerate(melds):
        flipped = dice.randrange(5)
        for at, code in enumerate(meld.split()):
            centre = 500 + 500j + turn * complex(at * 42, line * 57 + dice.uniform(-3, 3))
            figures.append(
                sighting(code, centre, turn * cmath.rect(-1 if at == flipped else 1, dice.uniform(-0.1, 0.1)))
            )
    dice.shuffle(figures)
    assert sorted(map(str, reading_of([sight()._replace(figures=figures)], RULES).table)) == sorted(melds)


def test_rows_that_lie_alike_in_two_photos_count_once_at_their_best_and_a_twin_elsewhere_counts_too():
    first = sight(["K6", {"O6": 0.6, "R6": 0.4}, "B6"], ["R1", "R2", "R3", "R4", "R1"])._replace(width=265)
    second = sight(["K6", "R6", "B6"], ["R1", "R2", "R3", "R4", "R5", "R6"], [], [], [5, "K6", "O6", "B6"])
    reading = reading_of([first, second], RULES)
    assert (str(reading.table), doubts(reading)) == ("K6 R6 B6 | R1 R2 R3 R4 R5 R6 | K6 O6 B6", [])


def test_a_row_that_may_be_another_photos_is_kept_and_marked():
    first, second = sight(["R4", "R5", "R6"], ["K1", "K2", "K3"]), sight(["R4", "R5", "R6"], ["B1", "B2", "B3"])
    reading = reading_of([first, second], RULES)
    assert str(reading.table) == "R4 R5 R6 | K1 K2 K3 | R4 R5 R6 | B1 B2 B3"
    assert [(it.photo, it.doubt) for it in reading.doubtful] == [(1, "twice")] * 3


def test_a_short_meld_is_not_lost_in_a_long_one_of_another_photo():
    for width in (1000, 215):
        reading = reading_of([sight(["R4", "R5", "R6"])._replace(width=width), sight(["R4", "R5", "R6", "R7"])], RULES)
        assert str(reading.table) == "R4 R5 R6 | R4 R5 R6 R7"


def test_a_photo_with_nothing_to_read_is_refused():
    for lines, code in (
        ([], "no_tiles"),
        ([[{"R1": 0.5, "R7": 0.5}] * 4], "blurred_photo"),
        ([["R1"] * 10], "unclear_photo"),
    ):
        with pytest.raises(MalformedInput) as refusal:
            read(*lines)
        assert refusal.value.code == code
