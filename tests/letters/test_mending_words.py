import pytest

from chevalet import letters


@pytest.mark.parametrize(
    ("table", "after"),
    [
        ("CHA | T | MAISO | N", "CHAT MAISON"),
        ("N | T | MAISO | CHA", "CHAT MAISON"),
        ("CHIE | N | TAB | LE", "CHIEN TABLE"),
        ("MILL | IONS | SOM | BRE", "MILLIONS SOMBRE"),
        ("PORT | E | CHA | T", "CHAT PORTE"),
        ("CHATN | MAISO", "CHAT MAISON"),
        ("CHA | T | JARDIN | MAI(S)O | N", "CHAT JARDIN MAI(S)ON"),
        ("VOI | TURE | POI | SSON | JA | RDIN", "JARDIN POISSON VOITURE"),
    ],
)
def test_scraps_are_kept_whole_and_in_order(table, after):
    assert sorted(map(str, letters.mend(table).after)) == after.split()


def test_two_broken_words_are_mended_in_two_moves():
    assert len(letters.mend("CHA | T | MAISO | N").steps) == 2


def test_a_joker_fills_the_gap_and_moves_nothing_else():
    words = sorted(map(str, letters.mend("CHA | ? | MAISO | N").after))
    assert (words[0][:4], words[1]) == ("CHA(", "MAISON")
