"""A table may agree to accept a word that the list lacks."""

import json
from dataclasses import replace

import pytest

from chevalet import Action, ChevaletError, letters, records
from chevalet.games import KITS
from chevalet.match import commands
from chevalet.match.log.record import record
from chevalet.match.log.replaying import replay
from chevalet.match.match import Match
from chevalet.match.setup import make_setup
from chevalet.study.review.rounds import review
from chevalet.study.solve.solutions import solved_json
from tests.match.played import applied, created, detail, started, token, with_state


def table(seats=3):
    match = started("letters", seats, rounds=2)
    return with_state(match, replace(match.state, turn=0, racks=(letters.Position.parse("", "ZORGLUB").rack,) * seats))


def voted(match, seat, word="zorglub", agrees=True):
    """The first seat asks, and the others answer."""
    change = commands.vote(match, token(seat), word, agrees if seat else None)
    return applied(match, change) if change else match


def refusal(action, *arguments):
    with pytest.raises(ChevaletError) as caught:
        action(*arguments)
    return caught.value.code


def laid(match):
    return applied(match, commands.acting(0, Action.play(letters.Position.NOTATION.table("ZORGLUB"))))


def test_a_word_is_accepted_once_every_other_person_has_agreed():
    match = voted(voted(table(), 0, " Zörglub "), 1)
    assert detail(match, 2)["question"] == {"word": "ZORGLUB", "awaited": [2], "refused_by": None}
    assert refusal(laid, match) == "not_a_word"
    match = laid(voted(match, 2))
    assert (str(match.state.table), detail(match)["agreed"], detail(match)["question"]) == (
        "ZORGLUB",
        ["ZORGLUB"],
        None,
    )
    assert not match.stakes[0].was_helped
    assert match.rules.agreed == {"ZORGLUB"}  # The next deal has it too.


def test_one_refusal_is_enough_and_can_be_taken_back():
    match = voted(voted(voted(table(), 0), 1, agrees=False), 2)
    assert (detail(match)["question"]["refused_by"], refusal(laid, match)) == (1, "not_a_word")
    assert detail(voted(match, 1))["agreed"] == ["ZORGLUB"]


def test_asking_or_answering_twice_changes_nothing():
    match = voted(voted(table(), 0), 1)
    assert voted(match, 0) is voted(match, 1) is voted(match, 0, "maison") is match


def test_an_answer_counts_only_for_the_word_and_the_turn_that_it_was_given_for():
    match = voted(voted(table(), 0), 1)
    other = voted(match, 0, "zorglubs")
    assert detail(other)["question"]["awaited"] == [1, 2]
    assert refusal(voted, other, 2) == "no_question"
    assert refusal(voted, applied(match, commands.acting(0, Action.draw())), 2) == "no_question"
    assert refusal(voted, applied(match, commands.acting(0, Action.draw())), 1) == "no_question"  # On their own turn.


def test_nobody_waits_for_a_person_who_has_left_or_asked_for_a_stand_in():
    asked = voted(table(2), 0)
    for change in (commands.leave(asked, token(1), 1), commands.stand_in(asked, token(1), 1, True, {0, 1})):
        match = applied(asked, change)
        assert (detail(match)["agreed"], match.stakes[0].was_helped) == (["ZORGLUB"], True)


def test_a_hint_does_not_deny_that_an_agreed_word_can_be_laid():
    start = letters.Position.parse("", "ZXW", rules=letters.GAME.accepting(letters.Rules(), ["zxw"]))
    assert KITS["letters"].solver.hint(start).proof == "budget"


def test_a_person_on_whom_a_stand_in_was_forced_still_has_to_agree():
    match = table(2)
    match = voted(applied(match, commands.stand_in(match, token(0), 1, True, {0})), 0)
    assert (detail(match)["question"]["awaited"], detail(match)["agreed"]) == ([1], [])


def test_alone_with_bots_a_word_is_accepted_at_once_and_is_help():
    match = created("letters", ("human", "bot:level1"))
    match = voted(with_state(match, replace(match.state, turn=0)), 0)
    assert (detail(match)["agreed"], match.stakes[0].was_helped) == (["ZORGLUB"], True)


@pytest.mark.parametrize("word", ["", "zq", "z" * 31, "zor-glub", "<b>zq</b>", "ЖЖЖ"])
def test_what_cannot_be_a_word_is_refused(word):
    assert refusal(voted, table(), 0, word) == "bad_word"


def test_the_other_games_have_no_words():
    assert refusal(voted, started("tiles"), 0) == "no_words"


def test_the_log_and_the_record_replay_with_an_agreed_word():
    events = [commands.create(make_setup(KITS, 2, game="letters"), ["human", "bot:easy"], "Host", token(0))]
    events[0] |= {"at": 0.0, "seed": "words"}
    match = Match.created("id", events[0], KITS)

    def made(change):
        events.append(change.event | {"at": 0.0})
        return applied(match, change)

    if match.turn == 1:
        match = made(commands.acting(1, Action.draw()))
    word = "".join(sorted(str(tile) for tile in match.state.racks[0] if not tile.is_joker))
    match = made(commands.vote(match, token(0), word))
    match = made(commands.acting(0, Action.play(letters.Position.NOTATION.table(word))))
    while not match.state.over:
        match = made(
            commands.acting(match.turn, KITS["letters"].bots["easy"]().choose(match.game.view(match.state, match.turn)))
        )
    assert replay("id", KITS, None, events, 1)[0].state == match.state
    written = record(match, events)
    assert records.loads(json.dumps(written)).rounds[0].result == match.results[0]
    reviewed = review(records.loads(json.dumps(written)), 1)
    frame = next(it for it in reviewed["frames"] if list(word) in it["table"])
    again = {"game": "letters", "table": frame["table"], "rack": frame["racks"][1], "agreed": reviewed["agreed"]}
    assert solved_json(again, "en")["after"]
    assert written.pop("agreed") == [word]
    assert refusal(records.loads, json.dumps(written)) == "bad_record"
