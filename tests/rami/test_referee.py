import pytest

from chevalet import rami
from harness.oracles.cases import cases, position
from tests.helpers import reason


@pytest.mark.parametrize("case", cases("rami", "rami-turns", "house-turns"), ids=lambda case: case["what"])
def test_case(case):
    assert reason(rami.check, position(case), case["after"], case["discard"]) == case["expect"].get("reason")


@pytest.mark.parametrize(
    ("melds", "expected"),
    [
        ("QS KS AS | 10H 10D 10C", None),
        ("AS AH AD | 6H 6D 6C", None),
        ("AS 2S 3S | JH QH KH | 5H 5D 5C", None),
        ("AS 2S 3S | JH QH KH | 4H 4D 4C", "opening_too_low"),
        ("KS KH JK | 7H 7D 7C", None),
    ],
)
def test_an_opening_counts_aces_and_jokers_by_their_place(melds, expected):
    start = rami.Position.parse("", f"{melds} 9C", opened=False, rules=rami.Rules(opening=51))
    assert reason(rami.check, start, melds, "9C") == expected


def test_a_freed_joker_may_join_the_meld_that_opened():
    start = rami.Position.parse("5H JK 7H", "6H 4S 4H 4D 2C", opened=False)
    assert reason(rami.check, start, "5H 6H 7H | 4S 4H 4D JK", "2C") is None


def test_old_melds_come_first_and_a_card_must_be_thrown():
    start = rami.Position.parse("5H 6H 7H", "4S 4H 4D 2C 9C")
    assert reason(rami.check, start, "4S 4H 4D | 5H 6H 7H", "2C") == "meld_rearranged"
    assert reason(rami.check, start, "5H 6H 7H", None) == "no_card_to_discard"
    assert reason(rami.check, start, "5H 6H 7H", "KC") == "not_in_rack"


def traditional(table, hand, opened=False, taken=None):
    return rami.Position.parse(table, hand, opened, rami.Rules.build("traditional"), taken)


@pytest.mark.parametrize(
    ("after", "discard", "expected"),
    [
        ("4D 5D 6D | KS KH JK JK", "2C", "invalid_meld"),
        ("4D 5D 6D 7D | KS KH KD | 9S 9H 9D", "2C", "table_locked"),
        ("4D 5D JK | KS KH KD | 9S 9H JK | 6D 7D 8D", "2C", "table_locked"),
        ("4D 5D 6D | KS KH KD", "2C", "opening_too_low"),
        ("4D 5D 6D | KS KH KD | 9S 9H 9D", None, "no_pure_run"),
        ("4D 5D 6D | KS KH KD | 7D 8D 9D JK", "2C", "no_pure_run"),
        ("4D 5D 6D | KS KH KD | 7D 8D 9D", None, "no_card_to_discard"),
        ("4D 5D 6D | KS KH KD | 7D 8D 9D", "9S", "taken_not_laid"),
        ("4D 5D 6D", "2C", "taken_not_laid"),
        ("4D 5D 6D | 9S 9H JK | KS KH KD | 7D 8D 9D", "2C", None),
    ],
)
def test_the_first_of_the_house_rules_reasons_is_given(after, discard, expected):
    start = traditional("4D 5D 6D", "KS KH KD 9S 9H 9D 7D 8D JK JK 2C", taken="9S")
    assert reason(rami.check, start, after, discard) == expected


def test_a_run_that_borrows_a_table_card_is_no_pure_run():
    start = traditional("3D 4D 5D 6D", "KS KH KD 9S 9H 9C 7D 8D 2C")
    assert reason(rami.check, start, "3D 4D 5D | KS KH KD | 9S 9H 9C | 6D 7D 8D", "2C") == "table_locked"


def test_once_one_copy_of_the_taken_card_is_laid_its_twin_may_be_thrown():
    assert reason(rami.check, traditional("5H 6H 7H", "8H 8H 2C", True, "8H"), "5H 6H 7H 8H", "8H") is None


def test_a_taken_joker_is_not_laid_by_moving_one_from_the_table():
    start = traditional("5H JK 7H", "6H JK 2C", True, "JK")
    assert reason(rami.check, start, "5H 6H 7H JK", "2C") == "taken_not_laid"


def test_a_row_with_two_jokers_counts_nothing_where_one_is_the_most():
    start = traditional("", "KS KH JK JK 7D 8D 9D 2C")
    assert rami.GAME.opening_total(start, start.parse_after("KS KH JK JK | 7D 8D 9D")) == 24
