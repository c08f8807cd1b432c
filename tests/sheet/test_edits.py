"""Where a new round goes, when two devices write on one sheet."""

import pytest

from chevalet.games import KITS
from chevalet.match.setup import make_setup
from chevalet.sheet.edits import RoundEdit, apply
from chevalet.sheet.sheet import Line, blank
from chevalet.support.errors import ChevaletError


def with_round(sheet, letter, number=None, **neighbours):
    sides = {side: it * 8 for side, it in neighbours.items()}
    hands = [{"total": 0}, {"total": 5}]
    return apply(
        sheet, RoundEdit(id=letter * 9, type="round", round=letter * 8, hands=hands, number=number, **sides), KITS
    )


def sheet_of(letters):
    sheet = blank("0" * 32, make_setup(KITS, 2, game="tiles"), None, [Line("Anne"), Line("Luc")], 0)
    for letter in letters:
        sheet = with_round(sheet, letter)
    return sheet


@pytest.mark.parametrize(
    ("there", "place", "expected"),
    [
        ("abc", {"number": 1, "before": "a"}, "Nabc"),
        ("abc", {"number": 3, "after": "b", "before": "c"}, "abNc"),
        # The device saw abc, and another has changed the sheet somewhere else.
        ("xabc", {"number": 3, "after": "b", "before": "c"}, "xabNc"),
        ("xabc", {"number": 4, "after": "c"}, "xabcN"),
        ("abcx", {"number": 3, "after": "b", "before": "c"}, "abNcx"),
        ("ac", {"number": 3, "after": "b", "before": "c"}, "aNc"),
        ("ac", {"number": 2, "after": "a", "before": "b"}, "aNc"),
    ],
)
def test_a_round_goes_between_the_neighbours_that_its_device_saw(there, place, expected):
    rounds = with_round(sheet_of(there), "N", **place).content["rounds"]
    assert "".join(it["id"][0] for it in rounds) == expected


@pytest.mark.parametrize(
    ("there", "place", "filled"),
    [
        ("xabc", {"number": 1, "before": "a"}, 1),
        ("abxc", {"number": 3, "after": "b", "before": "c"}, 3),
        ("bxc", {"number": 3, "after": "b", "before": "c"}, 2),
        ("bcx", {"number": 4, "after": "c"}, 3),
        ("abcx", {"number": 4}, 4),
    ],
)
def test_a_place_that_another_device_has_filled_is_a_conflict(there, place, filled):
    with pytest.raises(ChevaletError, match=f"Round {filled} has already been entered"):
        with_round(sheet_of(there), "N", **place)
