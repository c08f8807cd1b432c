import pickle

import pytest

from chevalet import IllegalTurn, MalformedInput, letters, rami, tiles


@pytest.mark.parametrize(
    ("game", "typed", "clean"),
    [
        (tiles, "r4,j , 6R;\r\n\n n9\tb9  9o |", "R4 J R6 | K9 B9 O9"),
        (tiles, "\ufeffR4\u00a0R5 Ｒ6", "R4 R5 R6"),
        (tiles, [["R4", "j", "R6"], "K9 B9 O9"], "R4 J R6 | K9 B9 O9"),
        (rami, "5♥️ jk 7♥; k♠ R♥ kd", "5H JK 7H | KS KH KD"),
        (letters, "mai(s)on, zut\nŒ u f", "MAI(S)ON | ZUT | OEUF"),
        (letters, [["M", "A", "I", "(S)"]], "MAI(S)"),
    ],
)
def test_tables_as_people_type_them(game, typed, clean):
    assert str(game.Position.parse(typed).table) == clean


@pytest.mark.parametrize(
    ("table", "rack", "code", "named"),
    [
        ("R1 R2 R3 | R4 R14 R6", "", "unknown_piece", "“R14” in meld 2"),
        ("", "R1 X", "unknown_piece", "“X” in the rack"),
        ("R1 R2 R3 | R1 R2 R3", "R3", "too_many_copies", "R3 too many in the rack"),
        (
            "R1 R2 R3 | R5 R7 R8",
            "",
            "invalid_table",
            "Meld 2 of the table is invalid already: The run R5 R7 R8 lacks R6",
        ),
        ([[1, 2]], "", "wrong_type", "meld 1"),
        ([[["R1"]]], "", "wrong_type", "meld 1"),
        ("", {"R1": 1}, "wrong_type", "the rack"),
        ("", "R1 " * 5000, "too_large", "8192"),
        ("", "\x1b[31m", "unknown_piece", "“\ufffd[31m”"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_malformed_input_is_named_and_placed(table, rack, code, named):
    with pytest.raises(MalformedInput) as error:
        tiles.Position.parse(table, rack)
    assert (error.value.code, named in str(error.value)) == (code, True)


def test_the_two_errors_are_different_value_errors():
    assert issubclass(MalformedInput, ValueError)
    assert issubclass(IllegalTurn, ValueError)
    assert not issubclass(IllegalTurn, MalformedInput)
    assert not issubclass(MalformedInput, IllegalTurn)


@pytest.mark.parametrize(
    "rules", [{"jokers": "wild"}, {"opening": -1}, {"opening": True}, {"opening": "²"}, {"colour": 1}]
)
def test_bad_rules(rules):
    with pytest.raises(MalformedInput, match=next(iter(rules))):
        tiles.Rules.build(rules=rules)


def test_positions_and_errors_cross_processes():
    start = tiles.Position.parse("R4 J R6", "R5")
    copy = pickle.loads(pickle.dumps(start))
    assert copy == start
    assert copy.rack[0] is start.rack[0]
    with pytest.raises(IllegalTurn) as error:
        tiles.check(start, "R4 J R6")
    assert str(pickle.loads(pickle.dumps(error.value))) == str(error.value)
