import pytest

from chevalet import rami
from harness.cases import cases, position
from tests.helpers import reason


@pytest.mark.parametrize("case", cases("rami", "rami-turns"), ids=lambda case: case["what"])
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
def test_rami51_counts_aces_and_jokers_by_their_place(melds, expected):
    start = rami.Position.parse("", f"{melds} 9C", opened=False, rules=rami.Rules.build("rami51"))
    assert reason(rami.check, start, melds, "9C") == expected


def test_a_freed_joker_may_join_the_meld_that_opened():
    start = rami.Position.parse("5H JK 7H", "6H 4S 4H 4D 2C", opened=False)
    assert reason(rami.check, start, "5H 6H 7H | 4S 4H 4D JK", "2C") is None


def test_old_melds_come_first_and_a_card_must_be_thrown():
    start = rami.Position.parse("5H 6H 7H", "4S 4H 4D 2C 9C")
    assert reason(rami.check, start, "4S 4H 4D | 5H 6H 7H", "2C") == "meld_rearranged"
    assert reason(rami.check, start, "5H 6H 7H", None) == "no_card_to_discard"
    assert reason(rami.check, start, "5H 6H 7H", "KC") == "not_in_rack"
