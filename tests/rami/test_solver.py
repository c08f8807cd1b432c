import json
from random import Random

import pytest

from chevalet import MalformedInput, rami
from chevalet.core.pieces import minus
from chevalet.games import KITS
from chevalet.rami.rules import CARDS
from chevalet.rami.solver import best
from chevalet.study.solve.solutions import hint_json
from harness.oracles.cases import cases, position
from harness.oracles.rami import best_rami
from harness.oracles.rami_positions import random_position
from tests.helpers import assert_steps_lead_to, chevalet, reason

KIT = KITS["rami"]
TRADITIONAL = rami.Rules.build("traditional")


def outcome(start, play):
    """Have the referee check a play. Return how many cards it lays, and the penalty that it leaves."""
    if play.put_back:
        assert (play.put_back, play.laid, play.discard, play.after) == (start.taken, (), None, start.table)
        assert start.rules.take_discard == "to_lay"
    else:
        assert sorted(rami.check(start, play.after, play.discard).laid) == sorted(play.laid)
        assert_steps_lead_to(play, start.rack)
    return len(play.laid), minus(start.rack, [*play.laid, play.discard]).penalty


def solved(start):
    play = KIT.solver.solve(start)
    assert play.proof == "exact"
    return outcome(start, play)


def oracle(start):
    taken = start.taken and str(start.taken)
    return best_rami(start.table.to_json(), start.rack.to_json(), start.opened, start.rules.to_json(), taken)


def test_every_case():
    listed = cases("rami", "rami-plays", "tricky-plays", "house-plays")
    assert len(listed) == 413
    for case in listed:
        assert solved(position(case)) == (case["expect"]["most_pieces"], case["expect"]["penalty_left"]), case


def test_equals_the_integer_program_under_any_rules():
    for seed in range(200):
        start = random_position(Random(seed), largest_hand=11)
        assert solved(start) == oracle(start), start


def test_short_options_find_as_good_a_play_as_all_of_them(monkeypatch):
    starts = [random_position(Random(seed)) for seed in range(1000)]
    monkeypatch.setattr(best, "MANY_OPTIONS", 10**6)
    expected = [solved(start) for start in starts]
    monkeypatch.setattr(best, "MANY_OPTIONS", 0)
    plays = [KIT.solver.solve(start) for start in starts]
    for start, play, right in zip(starts, plays, expected, strict=True):
        assert outcome(start, play) == right or play.proof == "budget", start
    assert sum(play.proof == "exact" for play in plays) > 950


def test_hands_of_one_suit_are_solved_exactly():
    goes_out, cannot_open = map(position, cases("rami", "slow"))
    assert solved(goes_out) == (19, 0)
    assert solved(cannot_open)[0] == 0


def test_a_search_that_is_cut_short_gives_a_legal_play_and_says_so(monkeypatch):
    start = rami.Position.parse("", "2S 3S 4S 4H 4D 5H 6H 9C KD", opened=False)
    assert solved(start)[0] == 6
    monkeypatch.setattr(best, "WORK", 200)
    play = rami.best_play(start)
    assert (play.proof, outcome(start, play)[0] > 0) == ("budget", True)
    monkeypatch.setattr(best, "WORK", 0)
    assert not rami.best_play(start)
    for play in (rami.best_play(start), KIT.solver.solve(start), KIT.solver.hint(start), KIT.solver.quick_play(start)):
        assert (play.proof, outcome(start, play)[0]) == ("budget", 0)


def test_a_spare_joker_stays_out_of_the_pure_run():
    start = rami.Position.parse("", "4H 5H 6H KS KH KD KC JK 2C", opened=False, rules=TRADITIONAL)
    assert solved(start) == (7, 2)


def test_with_nothing_to_lay_there_is_no_play_but_a_discard():
    start = rami.Position.parse("", "AS 9H 4D", taken="AS")
    assert (rami.best_play(start), str(rami.best_discard(start))) == (None, "9H")


def test_a_taken_card_that_cannot_be_laid_is_to_be_put_back():
    start = rami.Position.parse("", "3S 4S 5S QD 2C", rules=TRADITIONAL, taken="QD")
    advice = "Put QD back on the discard pile, and draw from the stock"
    assert (rami.best_play(start), rami.best_discard(start)) == (None, None)
    hint = hint_json(KIT.solver.hint(start), 3, "en")
    assert (hint["possible"], hint["discard"], hint["steps"]) == (False, None, [advice])
    arguments = ["--game", "rami", "--preset", "traditional", "--rack", start.rack, "--taken", "QD", "--lang", "en"]
    status, printed = chevalet("solve", *arguments, "--json")
    assert (status, json.loads(printed)["steps"]) == (0, [advice])


def test_the_lesson_of_51_cannot_be_done_with_its_groups():
    lesson = next(it for it in KIT.lessons if it.name == "opening51")
    start = rami.Position.parse(lesson.table, lesson.rack, lesson.opened, rami.Rules.build(rules=lesson.rules))
    assert reason(rami.check, start, "KS KH KD | 9S 9H 9D", "2C") == "no_pure_run"
    assert reason(rami.check, start, "KS KH KD | 7H 8H 9H", "2C") is None


def test_a_hand_past_the_limit_is_refused():
    with pytest.raises(MalformedInput, match="20"):
        rami.best_play(rami.Position.parse("", CARDS[:21]))
