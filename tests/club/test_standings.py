"""Scoring a match for a season or a tournament, and the spreadsheet of the standings."""

import csv
import io

import pytest

from chevalet.club.spreadsheet import standings_csv
from chevalet.club.standings import ranked, scores


def seat(place, total, left=False):
    return {"place": place, "total": total, "left": left}


def line(name, wins=1, points=-5):
    return {"player": name, "name": name, "place": 1, "wins": wins, "points": points}


def cells(data, separator):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))


def test_those_who_share_the_first_place_all_win():
    assert scores([seat(1, 4), seat(3, -8), seat(1, 4)]) == [(True, 4), (False, -8), (True, 4)]


def test_a_player_who_left_or_was_absent_wins_nothing_and_keeps_a_loss():
    seats = [seat(1, 30, left=True), seat(2, -5), seat(3, -10), seat(4, -15, left=True)]
    assert scores(seats) == [(False, 0), (True, -5), (False, -10), (False, -15)]
    assert [it.won for it in scores(seats, forfeited=[1])] == [False, False, True, False]
    assert not any(it.won for it in scores(seats, forfeited=[1, 2]))


def test_wins_come_before_points_and_equals_share_a_place():
    lines = ranked([line("d", 0, 900), line("c", 1, 5), line("B", 1, 5), line("a", 2, -50), line("e", 1, 6)])
    assert [(it["name"], it["place"]) for it in lines] == [("a", 1), ("e", 2), ("B", 3), ("c", 3), ("d", 5)]


@pytest.mark.parametrize(("language", "separator", "wins"), [("en", ",", "wins"), ("fr", ";", "victoires")])
def test_the_spreadsheet_has_the_separator_of_its_language(language, separator, wins):
    data = standings_csv([line('Équipe "A"; B, C')], language)
    assert data.startswith(b"\xef\xbb\xbf")
    assert data.endswith(b"\r\n")
    heading, row = cells(data, separator)
    assert heading[2] == wins
    assert row == ["1", 'Équipe "A"; B, C', "1", "-5"]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(1)", "\uff1d1", "007", "1/2", "1e3"])
def test_a_name_stays_text(name):
    assert cells(standings_csv([line(name)], "en"), ",")[1][1] == f"'{name}"


@pytest.mark.parametrize("name", ["a,=1+1", "a;=1+1", 'a;"=1+1', "a, =1+1"])
def test_so_it_does_in_a_spreadsheet_of_the_other_language(name):
    for language, separator in [("en", ";"), ("fr", ",")]:
        row = cells(standings_csv([line(name)], language), separator)[1]
        assert not any(cell.lstrip(' "').startswith("=") for cell in row)
