from dataclasses import replace

import pytest

from chevalet import Action, MalformedInput, Pieces, letters
from chevalet.core.deal import shuffled, unbox
from tests.helpers import reason

GAME = letters.GAME
rack = letters.Position.NOTATION.rack


@pytest.mark.parametrize(
    ("table", "held", "opened", "after", "expected"),
    [
        ("", "MAISONX", False, "maison", None),
        ("", "MAISONZUT", False, "MAISON | ZUT", None),
        ("", "MAINSZUT", False, "MAINS | ZUT", "opening_too_low"),
        ("ZUT", "MAISON", False, "MAISON", "table_piece_missing"),
        ("RAT", "MAISONS", False, "RATS | MAISON", "table_locked"),
        ("RAT", "E", True, "RATS", "not_in_rack"),
        ("RAT", "E", True, "ART", "nothing_laid"),
        ("RAT", "X", True, "RATX", "not_a_word"),
        ("RAT", "OU", True, "RAT | OU", "not_a_word"),
        ("RAT", "RA?", True, "RAT | RA(T)", "word_repeated"),
        ("RATS", "EL", True, "ART | SEL", None),
        ("", "OEUF", True, "Œuf", None),
        ("", "ETE", True, "été", None),
        ("MAI(S)ON", "SUT", True, "MAISON | (Z)UT", None),
        ("RAT(S)", "UT", True, "RAT | (Z)UT", "joker_not_replaced"),
        ("RAT(S)", "EL", True, "RAT | (S)EL", None),
        ("RAT(S) | ROI(S)", "SUTAI", True, "RATS | ROI | (Z)UT | (M)AI", "joker_not_replaced"),
        ("", "HOUSE", True, "WHOSE", "not_in_rack"),
        ("", "WHOSE", True, "WHOSE", "not_a_word"),
    ],
)
def test_turn(table, held, opened, after, expected):
    assert reason(letters.check, letters.Position.parse(table, held, opened), after) == expected


@pytest.mark.parametrize(
    ("table", "held", "after", "score"),
    [
        ("MAISON", "SX", "MAISONS", 7),
        ("MAISON", "S", "MAISONS", 14),
        ("MAISONS", "ELX", "MAISON | SEL", 3),
        ("MAI(S)ON", "SUTX", "MAISON | (Z)UT", 3),
        ("MAISON", "?X", "MAISON(S)", 7),
    ],
)
def test_the_longest_new_word_with_a_rack_letter_scores(table, held, after, score):
    assert letters.check(letters.Position.parse(table, held), after).score == score


@pytest.mark.parametrize(
    ("table", "held"), [("RAT?", "A"), ("RAT", "A1"), ("RAT", "???"), ("RTA", "A"), ("RAT | RAT", "A"), ("", "Z" * 5)]
)
def test_malformed_positions(table, held):
    with pytest.raises(MalformedInput):
        letters.Position.parse(table, held)


def played(held, word, pool, preset=None):
    state = GAME.deal(GAME.rules(preset), 2, "seed")
    state = replace(state, racks=(rack(held), rack("AB?")), pool=rack(pool), turn=0)
    return GAME.apply(state, 0, GAME.parse_action({"type": "play", "table": word}))


def test_the_deal():
    for seed in map(str, range(20)):
        state = GAME.deal(letters.Rules(), 4, seed)
        first = [tile for tile in shuffled(unbox(state.rules.box), seed, "start0") if not tile.is_joker][:4]
        assert first[state.turn] == min(first)
        assert ([len(it) for it in state.racks], len(state.pool)) == ([14] * 4, 56)
    with pytest.raises(MalformedInput):
        GAME.rules(seats=5)


def test_a_play_refills_to_seven_and_a_draw_takes_one():
    state = played("MAISONX", "MAISON", "ABCDEFGH")
    assert (str(state.racks[0]), state.points, state.over) == ("X A B C D E F", (6, 0), False)
    assert str(GAME.apply(state, 1, Action.draw()).racks[1]) == "A B ? G"


def test_the_round_ends_on_an_empty_pool_and_rack_or_when_all_pass():
    assert not played("MAISON", "MAISON", "A").over
    assert GAME.result(played("MAISON", "MAISON", ""))[:2] == ((12, 0), (1, 2))
    state = GAME.apply(played("MAISONX", "MAISON", ""), 1, Action.draw())
    assert not state.over
    assert GAME.result(GAME.apply(state, 0, Action.draw())).scores == (6, 0)


def test_a_race_has_no_refill_and_costs_what_is_left():
    assert played("MAISONX", "MAISON", "ABC", "race").racks[0] == rack("X")
    assert GAME.result(played("MAISON", "MAISON", "ABC", "race")).scores == (0, -12)


def test_replay_does_not_judge_words_again():
    rules = replace(letters.Rules(), words=letters.WordList.from_words(["zut"]))
    state = replace(GAME.deal(rules, 2, "seed"), racks=(rack("MAISONZUT"), Pieces()), turn=0)
    action = GAME.parse_action({"type": "play", "table": "MAISON"})
    assert reason(GAME.apply, state, 0, action) == "not_a_word"
    state = GAME.replay(state, 0, action)
    assert state.points == (6, 0)
    assert GAME.check(GAME.position(state, 0), "MAISON | ZUT").score == 3
