import pytest

from chevalet import IllegalTurn, tiles
from harness.oracles.cases import cases, position
from tests.helpers import reason


@pytest.mark.parametrize("case", cases("tiles", "tile-turns", "house-turns"), ids=lambda case: case["what"])
def test_case(case):
    assert reason(tiles.check, position(case), case["after"]) == case["expect"].get("reason")


@pytest.mark.parametrize(
    ("table", "rack", "after", "expected"),
    [
        ("R1 R2 R3", "K11 B11 O11 R4", "R1 R2 R3 R4 | K11 B11 O11", None),
        ("R1 R2 R3", "K9 B9 O9 R4", "R1 R2 R3 R4 | K9 B9 O9", "table_locked"),
        ("R9 R10 R11 R12", "K12 B12", "R9 R10 R11 | K12 B12 R12", "table_locked"),
        ("R1 R2 R3", "K9 B9 O9", "R1 R2 R3 | K9 B9 O9", "opening_too_low"),
        ("R5 R6 R7 R8", "K5 B5 R5 K5 B5", "R6 R7 R8 | K5 B5 R5 | K5 B5 R5", "table_locked"),
    ],
)
def test_a_free_opening_turn_still_needs_melds_from_the_rack(table, rack, after, expected):
    start = tiles.Position.parse(table, rack, opened=False, rules=tiles.Rules(opening_turn="free"))
    assert reason(tiles.check, start, after) == expected


def test_an_opening_may_not_slide_a_table_joker_even_if_jokers_are_free():
    start = tiles.Position.parse("R4 R5 J", "K11 B11 O11", opened=False, rules=tiles.Rules(jokers="free"))
    assert reason(tiles.check, start, "J R4 R5 | K11 B11 O11") == "table_locked"
    assert reason(tiles.check, start, "K11 B11 O11 | J R5 R4") is None


def test_jokers_alone_are_no_meld():
    start = tiles.Position.parse("", "J J J R1", rules=tiles.Rules(sets=3, joker_count=4))
    assert reason(tiles.check, start, "J J J") == "invalid_meld"
    assert reason(tiles.check, start, "R1 J J J") is None


@pytest.mark.parametrize(
    ("meld", "english", "french"),
    [
        ("R3 R5 R6", "The run R3 R5 R6 lacks R4", "Il manque R4 à la suite R3 R5 R6"),
        (
            "R6 K6 K6",
            "R6 K6 K6 holds K6 twice: no meld has the same piece twice",
            "R6 K6 K6 contient deux fois K6 : pas de doublon dans une combinaison",
        ),
    ],
)
def test_a_refusal_names_the_tiles(meld, english, french):
    with pytest.raises(IllegalTurn) as refusal:
        tiles.check(tiles.Position.parse("", meld), meld)
    assert (str(refusal.value), refusal.value.message("fr")) == (english, french)
