import pickle
from random import Random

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
        (tiles, "J R5 R6, R2 R3 R4", "J R5 R6 | R2 R3 R4"),
        (tiles, "r1-3, r4-6,\nk1, k2, k3 | b1 b2 b3, b4", "R1 R2 R3 | R4 R5 R6 | K1 K2 K3 | B1 B2 B3 B4"),
        (tiles, "r1-3, *, r5-7", "R1 R2 R3 J R5 R6 R7"),
        (tiles, "red 1 red 2, red 3 red 4", "R1 R2 R3 R4"),
        (tiles, "(r1 r2 r3)(r4 r5 r6) {y1-3} / k1-3", "R1 R2 R3 | R4 R5 R6 | O1 O2 O3 | K1 K2 K3"),
        (tiles, """[["R1", "R2", "R3"], ['K5','B5','O5']]""", "R1 R2 R3 | K5 B5 O5"),
        (rami, "dame de cœur, roi de cœur, as de cœur / 5s-7s, 8s-ts", "QH KH AH | 5S 6S 7S | 8S 9S 10S"),
        (tiles, "red 4 5 6 | 4, 5, joker, 7 bleus | k 1 2 3, 7 8 9", "R4 R5 R6 | B4 B5 J B7 | K1 K2 K3 | K7 K8 K9"),
        (tiles, "7 red blue black, joker red 2 3 / rouge, bleu, noir 9", "R7 B7 K7 | J R2 R3 | R9 B9 K9"),
        (rami, "7 8 9 de cœur | V D R pique | as de pique, cœur, trèfle", "7H 8H 9H | JS QS KS | AS AH AC"),
        (rami, "7 8 9 D | J Q K of clubs", "7D 8D 9D | JC QC KC"),
        (letters, "[mai(s)on] [zut] / oui", "MAI(S)ON | ZUT | OUI"),
        (letters, "M A I S O N, Z U T", "MAISON | ZUT"),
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
        ("", "\x1b[31m", "unknown_piece", "“\ufffd”"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_malformed_input_is_named_and_placed(table, rack, code, named):
    with pytest.raises(MalformedInput) as error:
        tiles.Position.parse(table, rack)
    assert (error.value.code, named in str(error.value)) == (code, True)


@pytest.mark.parametrize(
    ("game", "typed", "clean"),
    [
        (tiles, "y7 7Y * 🃏 Red1 1noir 🔵2", "O7 O7 J J R1 K1 B2"),
        (tiles, "7 rouge 8 noires, sept BLEUE yellow thirteen", "R7 K8 B7 O13"),
        (tiles, "r1-3 b1–b3 1-2k o12..13", "R1 R2 R3 B1 B2 B3 K1 K2 O12 O13"),
        (tiles, "rouge 1-2 noir 7, 1-2 bleus, 8 jaune-9 jaune", "R1 R2 K7 B1 B2 O8 O9"),
        (tiles, "[R1, R2] / (J)", "R1 R2 J"),
        (rami, "TH 1s ♠5 H10 d7 ♥D 7❤️ ♣️ K *", "10H AS 5S 10H 7D QH 7H KC JK"),
        (rami, "as de pique, queen of hearts dix de carreau, 2 trefles, AS DE CŒUR", "AS QH 10D 2C AH"),
        (rami, "AS DD DC RS 7♥", "AS QD QC KS 7H"),
        (rami, "AS 7 H", "AS 7H"),
        (rami, "V D R H", "JD KH"),
        (rami, "5h-7h QS-AS AC-3 dame-as de carreau", "5H 6H 7H QS KS AS AC 2C 3C QD KD AD"),
        (letters, "[é, a*]", "E A ?"),
    ],
)
def test_racks_as_people_type_them(game, typed, clean):
    assert str(game.Position.parse(rack=typed).rack) == clean


@pytest.mark.parametrize(
    ("game", "table", "code", "said"),
    [
        (tiles, "7 rouge 8", "unknown_piece", "“8” in meld 1 of the table is only half a piece"),
        (tiles, "red 4 5 6 blue 7", "unknown_piece", "only half a piece"),
        (tiles, "7, rouge", "unknown_piece", "“red 7, red 8”"),
        (tiles, "7 vert", "unknown_piece", "“vert”"),
        (tiles, "7J", "unknown_piece", "O or Y orange, J joker"),
        (tiles, "none", "unknown_piece", "“none”"),
        (tiles, "R1 R2 R3 - R7 R8 R9", "unknown_piece", "| between melds"),
        (tiles, "R12-1", "unknown_piece", "goes upwards"),
        (tiles, "R5-K7", "unknown_piece", "“R5-K7”"),
        (tiles, "R1-3-5", "unknown_piece", "“R1-3-5”"),
        (tiles, "R1-J", "unknown_piece", "as in R1-5"),
        (tiles, "1-5", "unknown_piece", "“1-5”"),
        (tiles, "R1 R2 R3, R4 R5 R6, R7 R8", "ambiguous_commas", "put | between melds"),
        (tiles, "r1-13 " * 40, "too_large", "512"),
        (tiles, "r1-13, " * 40, "too_large", "512"),
        (tiles, "J|" * 513, "too_large", "512"),
        (rami, "R7", "unknown_piece", "S spades, H hearts, D diamonds, C clubs"),
        (rami, "HD", "unknown_piece", "“HD”"),
        (rami, "kings", "unknown_piece", "“kings”"),
        (rami, "dame de cœur, roi de cœur, as", "unknown_piece", "“as” in the table is only half"),
        (rami, "AH-AH", "unknown_piece", "as in 5H-9H"),
        (rami, "KH-2H", "unknown_piece", "goes upwards"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_could_mean_two_things_is_refused_with_a_way_to_write_it(game, table, code, said):
    with pytest.raises(MalformedInput) as error:
        game.Position.parse(table)
    assert error.value.code == code
    assert said in str(error.value)


def test_an_unknown_card_is_explained_in_french():
    with pytest.raises(MalformedInput) as error:
        rami.Position.parse(rack="7P")
    assert "S pique, H cœur, D carreau, C trèfle" in error.value.message("fr")


@pytest.mark.parametrize("game", [tiles, rami, letters])
def test_any_jumble_is_refused_or_read_as_what_it_prints(game):
    scraps = [*"--,,|/[]()*'    ♥\u0301", "..", "r1", "5", "J", "as", "de", "rouge", "cœur", "9h", "D", "r5-9", "(s)"]
    notation, random, read = game.Position.NOTATION, Random(1), 0
    for _ in range(5000):
        try:
            table = notation.table("".join(random.choices(scraps, k=random.randint(1, 7))))
        except MalformedInput:
            continue
        assert notation.table(str(table)) == table
        read += bool(table)
    assert read > 50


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
