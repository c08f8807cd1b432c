"""Scoring a match for a season or a tournament, and the spreadsheet of the standings."""

import csv
import io

import pytest

from chevalet.club.spreadsheet import standings_csv
from chevalet.club.standings import Placing, credits, of_season, of_tournament, scores


def seat(place, total, left=False):
    return {"place": place, "total": total, "left": left}


def line(name, wins=1, points=-5):
    return {"player": name, "name": name, "place": 1, "wins": wins, "points": points, "played": 2}


def cells(data, separator):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))


def test_those_who_share_the_first_place_all_win():
    assert scores([seat(1, 4), seat(3, -8), seat(1, 4)]) == [(True, 4), (False, -8), (True, 4)]


def test_a_player_who_left_or_was_absent_wins_nothing_and_keeps_a_loss():
    seats = [seat(1, 30, left=True), seat(2, -5), seat(3, -10), seat(4, -15, left=True)]
    assert scores(seats) == [(False, 0), (True, -5), (False, -10), (False, -15)]
    seats[1]["absent"] = True
    assert [it.won for it in scores(seats)] == [False, False, True, False]


def test_nobody_wins_by_forcing_a_bot_on_a_seat_that_then_beats_them():
    seats = [seat(2, -40), seat(1, 0) | {"absent": True, "intruder": 0}]
    assert (scores(seats)[0].won, credits(seats, [0, 1])) == (False, {0: (1, 0, -40, 0)})
    assert scores([seats[0], seats[1] | {"left": True}])[0].won


def tournament(names, *stages):
    """Each stage has `(won, total)` for those who were seated in it."""
    entrants = {it: line(it, 0, 0) | {"played": 0, "present": True} for it in names}
    placings = [Placing(name, number, *it) for number, stage in enumerate(stages) for name, it in stage.items()]
    return [
        tuple(it[key] for key in ("name", "place", "played", "wins", "points"))
        for it in of_tournament(entrants, placings)
    ]


def test_a_missed_stage_is_its_worst_result_and_whoever_never_played_has_no_place():
    first = {"a": (True, 0), "b": (False, -20), "c": (True, 0), "d": (False, -50)}
    second = {"a": (True, 0), "b": (False, -10), "c": (False, -30), "late": (False, -5), "d": (False, 0, False, True)}
    assert tournament(["never", "late", "a", "b", "c", "d"], first, second) == [
        ("a", 1, 2, 2, 0),
        ("c", 2, 2, 1, -30),
        ("b", 3, 2, 0, -30),
        ("late", 4, 1, 0, -55),
        ("d", 5, 1, 0, -80),
        ("never", None, 0, 0, -80),
    ]


def test_a_bye_beats_nobody_who_won_at_a_table():
    stages = {"a": (True, -8), "b": (False, -20), "c": (True, 0, True)}, dict.fromkeys("abc", (False, -1))
    assert tournament("abc", *stages) == [("a", 1, 2, 1, -9), ("c", 1, 1, 1, -9), ("b", 3, 2, 0, -21)]


def test_a_first_bye_has_a_place_and_a_merged_player_the_worse_of_two_results():
    assert tournament("ab", {"a": (False, -5), "b": (True, 0, True)})[0][:2] == ("b", 1)
    twice = [Placing("a", 1, False, -9), Placing("a", 1, True, 0)]
    assert [of_tournament({"a": line("a", 0, 0)}, it)[0]["points"] for it in (twice, twice[::-1])] == [-9, -9]


def test_equals_are_listed_as_a_dictionary_would():
    names = ["Zoé", "Œdipe", "Émile", "eric", "Odile", "Edith", "Olga"]
    assert [it[0] for it in tournament(names)] == ["Edith", "Émile", "eric", "Odile", "Œdipe", "Olga", "Zoé"]


def test_a_season_ranks_each_game_by_playing_well_and_not_by_playing_often():
    rows = [("often", "tiles", 40, 45), ("well", "tiles", 6, 80), ("once", "tiles", 1, 100), ("often", "rami", 5, 10)]
    lines = [
        line(name, played // 2) | {"game": game, "played": played, "percent": share}
        for name, game, played, share in rows
    ]
    assert [(it["game"], it["name"], it["place"]) for it in of_season(lines)] == [
        ("tiles", "well", 1),
        ("tiles", "often", 2),
        ("tiles", "once", None),
        ("rami", "often", 1),
    ]


def test_the_share_is_of_the_other_members_whatever_the_size_of_the_table():
    seats = [seat(place, -place) for place in (1, 2, 3, 3)]
    assert {at: it.ahead for at, it in credits(seats, [1, 2, 3]).items()} == {1: 1, 2: 0.25, 3: 0.25}
    assert credits(seats, [0]) == {}


@pytest.mark.parametrize(("language", "separator", "wins"), [("en", ",", "wins"), ("fr", ";", "victoires")])
def test_the_spreadsheet_has_the_separator_of_its_language(language, separator, wins):
    data = standings_csv([line('Équipe "A"; B, C')], language)
    assert data.startswith(b"\xef\xbb\xbf")
    assert data.endswith(b"\r\n")
    heading, row = cells(data, separator)
    assert heading[2] == wins
    assert row == ["1", 'Équipe "A"; B, C', "1", "-5", "2"]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(1)", "\uff1d1", "007", "1/2", "1e3"])
def test_a_name_stays_text(name):
    assert cells(standings_csv([line(name)], "en"), ",")[1][1] == f"'{name}"


@pytest.mark.parametrize("name", ["a,=1+1", "a;=1+1", 'a;"=1+1', "a, =1+1"])
def test_so_it_does_in_a_spreadsheet_of_the_other_language(name):
    for language, separator in [("en", ";"), ("fr", ",")]:
        row = cells(standings_csv([line(name)], language), separator)[1]
        assert not any(cell.lstrip(' "').startswith("=") for cell in row)
