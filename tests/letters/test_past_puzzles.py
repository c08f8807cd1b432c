from datetime import date, timedelta

import pytest

from chevalet.games import KITS, make_kits
from chevalet.letters import Position, Rules, WordList, past_puzzles
from chevalet.study import puzzles

KIT = KITS["letters"]


@pytest.mark.parametrize(
    ("language", "day", "grade", "table", "rack", "after"),
    [  # As the lists of 0.1.0 made them.
        ("fr", "2024-01-01", 4, "POINTE | CHIENS | CLAN | ORIENT", "C N", "POINTE | CHIENS | CLAN | CONTENIR"),
        ("fr", "2025-06-15", 3, "PERDUE | BOIS | DOSE", "E L", "PERDUE | BOIS | DESOLE"),
        ("fr", "2026-01-03", 4, "MINEUR | AJOUTE | VOIS | NOMBRE", "I I", "MINEUR | AJOUTE | VOIS | ROBE | MINI"),
        ("fr", "2027-01-07", 3, "ANGE | ROSE | LEQUEL", "E I", "ANGE | SOIREE | LEQUEL"),
        ("en", "2024-01-01", 4, "FUSION | RAILS | AMUSES | QUEUE", "E I W", "FUSION | SAIL | AMUSES | QUEUE | WIRE"),
        ("en", "2025-06-15", 3, "TILE | BREEDS | LETHAL", "A R", "RETAIL | BREEDS | LETHAL"),
        ("en", "2026-12-31", 4, "INANE | SHOOK | STALL | WEARS", "E G N", "INANE | SHOOK | TELL | WEARS | SANG"),
        ("en", "2027-01-07", 3, "PASS | RODE | BEST", "K W", "PASS | WORKED | BEST"),
    ],
)
def test_a_past_day_has_the_puzzle_and_the_solution_that_it_had(language, day, grade, table, rack, after):
    puzzle = puzzles.daily(KIT, day, language)
    assert (puzzle["grade"], puzzle["rack"]) == (grade, rack.split())
    assert puzzle["table"] == [list(word) for word in table.split(" | ")]
    assert puzzles.solution(KIT, puzzle)["after"] == [list(word) for word in after.split(" | ")]


@pytest.mark.parametrize("language", ["fr", "en"])
def test_every_day_of_the_archive_is_kept_and_can_be_solved(language):
    rules, lines = Rules(language), past_puzzles.kept(language)
    days = [line.partition(";")[0] for line in lines]
    assert days == [str(date(2024, 1, 1) + timedelta(count)) for count in range(len(days))]
    assert days[-1] >= "2027-01-07"
    for day, line in zip(days, lines, strict=True):
        way = KIT.puzzles.daily(rules, day)
        assert (len(way.play.laid), past_puzzles.line_of(day, way)) == (len(way.position.rack), line)


def test_a_kept_solution_is_for_its_own_position_and_list():
    way = KIT.puzzles.daily(Rules("en"), "2026-12-31")
    assert past_puzzles.of_position(way.position) == way
    assert past_puzzles.of_position(Position(way.position.table, way.position.rack, False, Rules("en"))) is None
    own = make_kits(WordList.from_words(["cat", "dog"]))["letters"].game.rules(None, {"language": "en"})
    assert past_puzzles.of_day(own, "2026-12-31") is None
