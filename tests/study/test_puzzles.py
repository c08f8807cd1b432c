import json
import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from math import exp
from pathlib import Path

import pytest

from chevalet import Action, MalformedInput, Pieces, Table, records, tiles
from chevalet.core.state import put
from chevalet.games import KITS, make_kits
from chevalet.letters.wordlist import Tier, WordList, builtin
from chevalet.rami.puzzles import has_trap
from chevalet.study import puzzles
from chevalet.tiles.puzzles import is_plain
from harness.servers.recorded import missing_wins, record_of

CASES = Path(__file__).parents[1] / "cases"
GAMES = [("tiles", "en"), ("rami", "en"), ("letters", "en"), ("letters", "fr")]
DAYS = ["0001-01-01", "2026-12-29", "2027-01-01", "2027-06-15", "9999-12-31"]
SEEDS = ["a", "b"]


@cache
def series(game, language):
    kit = KITS[game]
    return [puzzles.of_series(kit, grade, seed, language) for grade in puzzles.GRADES for seed in SEEDS]


@cache
def days(game, language):
    return [puzzles.daily(KITS[game], day, language) for day in DAYS]


def line(puzzle):
    position = puzzles.position_of(KITS[puzzle["game"]], puzzle)
    return f"{puzzle['game']}; {puzzle['grade']}; {puzzle['changed']}; {position.table}; {position.rack}"


def way_out(game, table, rack, rules=None):
    kit = KITS[game]
    return kit.puzzles.way_out(kit.game.position_type.parse(table, rack, rules=kit.game.rules(None, rules)))


def test_a_days_puzzle_of_tiles_is_that_of_the_first_release():
    lines = (CASES / "daily-tiles.txt").read_text().splitlines()
    assert len(lines) == 100
    for day, name, table, rack in (it.split("; ") for it in lines):
        puzzle = puzzles.daily(KITS["tiles"], day)
        assert (puzzle["name"], puzzle["rack"], puzzle["lay"]) == (name, rack.split(), len(rack.split()))
        assert puzzle["table"] == [meld.split() for meld in table.split("|")]
        assert puzzle["least"]


def test_days_and_seeds_keep_their_puzzles():
    """Players' archives depend on these. If this fails, mend the code and not the file."""
    made = [line(puzzle) for game in GAMES for puzzle in days(*game) + series(*game)]
    assert made == (CASES / "puzzles.txt").read_text().splitlines()
    assert len(set(made)) == len(made)


@pytest.mark.parametrize(("game", "language"), GAMES)
def test_each_puzzle_has_its_grade_fits_a_phone_and_is_solved_by_its_solution(game, language):
    kit = KITS[game]
    assert [it["grade"] for it in series(game, language)] == [grade for grade in puzzles.GRADES for _ in SEEDS]
    for puzzle in json.loads(json.dumps(days(game, language) + series(game, language))):
        kit.game.position_type.parse(puzzle["table"], puzzle["rack"], rules=kit.game.rules(None, puzzle["rules"]))
        solution = puzzles.solution(kit, puzzle)
        assert puzzles.is_solved(kit, puzzle, solution["after"], solution["discard"])
        assert not puzzles.is_solved(kit, puzzle, puzzle["table"], solution["discard"])
        assert puzzle["lay"] == len(puzzle["rack"]) - kit.game.has_discard
        assert puzzle["least"] and puzzle["changed"] == len(puzzle["table"]) - solution["untouched"] > 0
        assert sum(map(len, puzzle["table"])) <= 40 and len(puzzle["rack"]) <= 14


@pytest.mark.parametrize("game", ["tiles", "rami"])
def test_no_smaller_part_of_the_table_is_enough(game):
    kit = KITS[game]
    for puzzle in days(game, "en") + series(game, "en"):
        position = puzzles.position_of(kit, puzzle)
        for part in combinations(position.table, puzzle["changed"] - 1):
            assert len(kit.solver.quick_play(replace(position, table=Table(part))).laid) < puzzle["lay"]


def test_above_the_first_grade_a_hand_of_rami_has_a_move_that_tempts_and_spoils_it():
    assert all(has_trap(puzzles.position_of(KITS["rami"], it)) for it in series("rami", "en") if it["grade"] > 1)
    assert has_trap(way_out("rami", "4H 5H 6H", "7H 7S 7D KC").position)
    assert not has_trap(way_out("rami", "4H 5H 6H", "7H 9S 9D 9C KC").position)


@pytest.mark.parametrize(
    ("game", "table", "rack", "grade", "changed"),
    [
        ("tiles", "R4 R5 R6 | K9 B9 O9", "R7 R8 R9", 1, 0),
        ("tiles", "R4 R5 R6 | K9 B9 O9", "R3 R9", 1, 2),
        ("tiles", "B6 B7 B8 B9 B10", "B8", 2, 1),
        ("tiles", "R4 J R6", "R5 K9 B9", 2, 1),
        ("tiles", "K8 R8 B8 O8 | O9 O10 O11 O12", "O7", 3, 2),
        ("rami", "4H 5H 6H | QS QH QD", "7H QC 2S", 1, 2),
        ("rami", "4H 5H 6H | QS QH QD | 8C 9C 10C", "7H QC 7C 2S", 2, 3),
        ("rami", "5H JK 7H | 4S 5S 6S", "6H 9S 9D 2C", 3, 1),
        ("rami", "5H JK 7H | 4S 5S 6S", "6H 9S 9D 7S 2C", 4, 2),
        ("letters", "PLAN | QUIZ", "E T", 1, 1),
        ("letters", "EACH | EVER", "B F", 2, 2),
        ("letters", "CAGE | QUIZ", "N Y", 3, 1),
        ("letters", "REFORM | QUIZ", "L Y", 4, 1),
        ("letters", "TOSS | WISE | CLIPS | TRAP", "C V", 5, 2),
    ],
)
def test_grades(game, table, rack, grade, changed):
    way = way_out(game, table, rack, {"language": "en"} if game == "letters" else None)
    assert (way.grade, way.changed, way.is_least) == (grade, changed, True)


def test_plain_additions_are_found_where_laying_the_racks_own_melds_first_would_hide_them():
    assert is_plain(tiles.Position.parse("R2 R3 R4 | K2 K3 K4", "R5 R6 K5 B5 B6 B7"))
    assert is_plain(tiles.Position.parse("R2 R3 R4", "J R6"))
    assert not is_plain(tiles.Position.parse("R2 R3 R4", "R1 K4 B4"))


def can_be_spelt(letters, words):
    if not letters:
        return True
    first = min(letters)
    words = [word for word in words if word <= letters]
    return any(can_be_spelt(letters - word, words) for word in words if first in word)


def test_no_word_of_the_list_lets_fewer_words_change():
    listed = builtin("en")
    for puzzle in series("letters", "en")[::2]:
        table, rack = ["".join(word) for word in puzzle["table"]], "".join(puzzle["rack"])
        shown = set("".join(table) + rack)
        near = [word for word in listed if shown.issuperset(word) and listed.tier(word) != Tier.OFFENSIVE]
        words = [Counter(word) for word in near if word not in table]
        for part in combinations(table, puzzle["changed"] - 1):
            assert not can_be_spelt(Counter(rack + "".join(part)), words)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_letters_show_and_ask_for_everyday_words(language):
    for puzzle in days("letters", language)[-2:] + series("letters", language):  # The days that are not kept.
        words = puzzle["table"] + puzzles.solution(KITS["letters"], puzzle)["after"]
        assert {builtin(language).tier("".join(word)) for word in words} == {Tier.EVERYDAY}
        assert puzzle["rules"]["language"] == language


def test_a_hosts_list_makes_the_puzzles_or_is_refused():
    words = ["plan", "planet", "rain", "train", "trains", "brain", "brains", "quiz", "late", "plates"]
    kit = make_kits(WordList.from_words(words))["letters"]
    puzzle = puzzles.of_series(kit, 1, "host")
    after = puzzles.solution(kit, puzzle)["after"]
    assert {"".join(word).lower() for word in puzzle["table"] + after} <= set(words)
    assert puzzles.is_solved(kit, puzzle, after)
    poor = make_kits(WordList.from_words(["cat", "dog"]))["letters"]
    for ask in (lambda: puzzles.of_series(poor, 3, "host"), lambda: puzzles.solution(poor, puzzle)):
        with pytest.raises(MalformedInput, match="No puzzle can be made with this word list"):
            ask()


def test_a_hosts_large_list_gives_its_everyday_words_whatever_the_language_asked_for():
    french = builtin("fr")
    tiers = {word: Tier.EVERYDAY for word in french if len(word) <= 6}
    kit = make_kits(WordList.from_tiers("host", tiers))["letters"]
    puzzle = puzzles.of_series(kit, 3, "host", "en")
    words = puzzle["table"] + puzzles.solution(kit, puzzle)["after"]
    assert {french.tier("".join(word)) for word in words} == {Tier.EVERYDAY}


def test_a_legal_turn_that_does_not_go_out_solves_nothing():
    kit = KITS["rami"]
    puzzle = {**series("rami", "en")[0], "table": [["4H", "5H", "6H"]], "rack": ["3H", "7H", "KC"], "lay": 2}
    assert puzzles.is_solved(kit, puzzle, "3H 4H 5H 6H 7H", "KC")
    assert not puzzles.is_solved(kit, puzzle, "4H 5H 6H 7H", "KC")
    assert not puzzles.is_solved(kit, puzzle, "3H 4H 5H 6H 7H")
    assert not puzzles.is_solved(kit, {**puzzle, "taken": "KC"}, "3H 4H 5H 6H 7H", "KC")
    with pytest.raises(MalformedInput):
        puzzles.is_solved(kit, puzzle, "3H 4H banana", "KC")


def test_bad_input_is_refused_and_any_seed_will_do():
    kit = KITS["letters"]
    with pytest.raises(MalformedInput, match="not a day"):
        puzzles.daily(kit, "2027-02-30")
    with pytest.raises(MalformedInput, match="from 1 to 7"):
        puzzles.of_series(kit, 8, "a")
    with pytest.raises(MalformedInput):
        puzzles.daily(kit, "2027-02-03", "de")
    assert all(puzzles.of_series(kit, 1, seed)["grade"] == 1 for seed in ("", "é\ud800", "x" * 1000))


@pytest.mark.parametrize("ability", [2.5, 4, 6])
@pytest.mark.parametrize("steepness", [0.7, 2])
def test_the_series_settles_where_a_player_solves_three_in_four(ability, steepness):
    luck, skill, solved = random.Random(1), puzzles.FIRST_SKILL, 0
    for _ in range(2000):
        grade = puzzles.grade_for(skill)
        wins = luck.random() < 3 / (3 + exp(steepness * (grade - ability)))
        skill, solved = puzzles.next_skill(skill, grade, "solved" if wins else "given_up"), solved + wins
    assert 0.7 < solved / 2000 < 0.8


def test_skill_moves_by_the_outcome_and_stays_among_the_grades():
    assert [puzzles.next_skill(4, 4, it) for it in ("solved", "helped", "given_up")] == [4.3, 3.7, 3.1]
    assert puzzles.next_skill(4, 1, "solved") < 4.3 < puzzles.next_skill(4, 7, "solved")
    assert (puzzles.next_skill(1, 1, "given_up"), puzzles.next_skill(7, 7, "solved")) == (1, 7)
    assert [puzzles.grade_for(it) for it in (-3, 1.49, 1.5, 99)] == [1, 1, 2, 7]


def idled(game, table, rack, turns=1, rules=None, opened=True, **state):
    """Return a round in which the first of two seats holds `rack`, and both do nothing for some turns."""
    referee = KITS[game].game
    notation, dealt = referee.position_type.NOTATION, referee.deal(referee.rules(None, rules), 2, "idle")
    piles = {name: notation.rack(pieces) for name, pieces in state.items()}
    racks = put(dealt.racks, 0, notation.rack(rack))
    states = [replace(dealt, table=notation.table(table), racks=racks, opened=(opened, True), turn=0, **piles)]
    for _ in range(2 * turns * (1 + referee.has_discard)):
        now = states[-1]
        states.append(referee.apply(now, now.turn, referee.idle_action(referee.view(now, now.turn))))
    return records.Round(states, None, ["A", "B"], ["human", "human"])


def chances(game, played, **more):
    found = puzzles.missed_chances(KITS[game], played, 0, **more)
    for chance in found:
        solution = puzzles.solution(KITS[game], chance)
        assert puzzles.is_solved(KITS[game], chance, solution["after"], solution["discard"])
    return [(it["action"], " ".join(it["rack"]), it["taken"]) for it in found]


def test_a_stretch_of_turns_is_one_chance():
    played = idled("tiles", "R4 R5 R6", "R7", turns=5, pool="R8 K1 R9 K1 K13 K2 B13 K2 O13 K3")
    assert chances("tiles", played) == [(1, "R7", None)]
    played = idled("tiles", "R4 R5 R6", "R7", turns=5, pool="R9 K1 R8 K1 K13 K2 B13 K2 O13 K3")
    assert chances("tiles", played) == [(1, "R7", None), (5, "R7 R9 R8", None)]


def test_the_turns_of_a_timer_a_stand_in_or_a_bot_are_not_the_players():
    played = idled("tiles", "R4 R5 R6", "R7", turns=3, pool="R8 K1 R9 K1 K13 K2")
    played = played._replace(timeouts=frozenset({1}))
    assert chances("tiles", played) == [(3, "R7 R8", None)]
    assert chances("tiles", played._replace(by_bots=frozenset({3}))) == [(5, "R7 R8 R9", None)]
    played = played._replace(kinds=["bot:medium", "human"])
    assert chances("tiles", played) == []
    with pytest.raises(MalformedInput, match="no seat 2"):
        puzzles.missed_chances(KITS["tiles"], played, 2)


def test_a_chance_follows_the_rules_of_the_match():
    assert not chances("tiles", idled("tiles", "R4 R5 R6", "K1 K2 K3", opened=False))
    assert chances("tiles", idled("tiles", "R4 R5 R6", "K1 K2 K3", opened=False, rules={"opening": 6}))
    assert not chances("tiles", idled("tiles", "R4 R5 R6 J", "K9 B9"))
    assert chances("tiles", idled("tiles", "R4 R5 R6 J", "K9 B9", rules={"jokers": "free"}))
    low = {"pool": "KC KD KH", "discards": "9D", "opened": False}
    assert chances("rami", idled("rami", "", "2S 3S 4S", **low)) == [(2, "2S 3S 4S KC", None)]
    assert not chances("rami", idled("rami", "", "2S 3S 4S", rules={"opening": 51}, **low))


def test_at_rami_the_discard_that_was_left_is_a_chance_and_an_unseen_card_is_not():
    assert chances("rami", idled("rami", "", "2S 3S 9H", pool="KC KD KH", discards="4S")) == [(1, "2S 3S 9H 4S", "4S")]
    assert not chances("rami", idled("rami", "", "2S 3S 9H", pool="KC 4S KH", discards="4S 9D"))
    played = idled("rami", "", "2S 3S 9H", pool="4S KD KH", discards="QD")
    game, start = KITS["rami"].game, played.states[0]
    taken = game.apply(start, 0, Action.draw("discard"))
    played.states[1:] = [
        taken,
        game.apply(taken, 0, game.idle_action(game.view(taken, 0))._replace(discard=taken.racks[0][0])),
    ]
    assert not chances("rami", played)


def test_at_letters_an_empty_rack_goes_out_only_if_it_is_not_refilled():
    english = {"language": "en"}
    assert not chances("letters", idled("letters", "CAGE", "N Y", rules=english))
    assert chances("letters", idled("letters", "CAGE", "N Y", rules=english, pool=Pieces())) == [(1, "N Y", None)]
    assert chances("letters", idled("letters", "C(A)GE", "N Y", rules={**english, "refill": 0})) == [(1, "N Y", None)]


@pytest.mark.parametrize("game", ["tiles", "rami"])
def test_a_recorded_round_gives_its_missed_chances_and_not_the_turn_that_won(game):
    kit, choose = KITS[game], missing_wins(game)
    rounds = [records.one_round(json.dumps(record_of(game, 2, seed, choose)), 1)[1] for seed in "aeg"]
    found = [(played, it) for played in rounds for it in puzzles.missed_chances(kit, played, 0)]
    assert found
    for played, chance in found:
        before = played.states[chance["action"] - 1]
        assert before.turn == 0 and chance["table"] == before.table.to_json()
        assert Counter(chance["rack"]) - Counter(before.racks[0].to_json()) <= Counter([chance["taken"]])
        assert played.states[chance["action"]].racks[0]
    assert game == "rami" or not any(puzzles.missed_chances(kit, played, 1) for played in rounds)
