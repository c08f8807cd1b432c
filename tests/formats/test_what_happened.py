"""A record says what happened: which words were looked up, who made each turn, and that a round was cut short."""

import json
from pathlib import Path

import pytest

from chevalet import MalformedInput, records
from chevalet.games import KITS, make_kits
from chevalet.letters import WordList
from chevalet.match import commands
from chevalet.match.log.erasure import erase
from chevalet.match.log.record import record
from chevalet.match.log.replaying import replay
from chevalet.match.match import Match
from chevalet.match.setup import make_setup
from chevalet.study.review.rounds import review
from tests.helpers import chevalet
from tests.match.test_stakes import GUEST, HOST


def whole_rack_as_a_word():
    """Return the record of a race that is won at once, by laying the rack as it was dealt, and that word."""
    game = KITS["letters"].game
    rules = game.rules("race")
    state = next(
        it for seed in "abcdef" if (it := game.deal(rules, 2, seed)) and all(not p.is_joker for p in it.racks[it.turn])
    )
    word = "".join(map(str, state.racks[state.turn]))
    action = {"type": "play", "table": word}
    result = game.result(game.replay(state, state.turn, game.parse_action(action)))
    return word, {
        "format": records.FORMAT,
        "version": 1,
        "game": "letters",
        "rules": rules.to_json(),
        "words": game.word_list(rules),
        "seats": [{"name": "Name", "kind": "human"}] * 2,
        "rounds": [records.round_json(state, [{"seat": state.turn, "action": action}], result)],
    }


def test_words_are_looked_up_in_the_list_that_was_played_with_or_said_to_be_unchecked(tmp_path):
    (word, forged), path, words = whole_rack_as_a_word(), tmp_path / "record", tmp_path / "words.txt"
    with pytest.raises(MalformedInput, match=f"round 1, turn 1.*{word}"):
        records.loads(json.dumps(forged))
    words.write_text(f"{word}\nCHEVALET\n")
    own = make_kits(WordList.from_file(words))["letters"].game
    for named in (None, own.word_list(own.rules("race"))):
        path.write_text(json.dumps(forged | {"words": named}))
        assert review(records.load(path), 1)["words_unchecked"]
        assert "Its words were not checked" in chevalet("replay", path, "--lang", "en")[1]
    status, said = chevalet("replay", path, "--words", words, "--lang", "en")
    assert (status, "The record is valid" in said, "not checked" in said) == (0, True, False)


def log_with_a_stand_in():
    """Each draws, then a stand-in draws for the guest, and the match is ended."""
    events = [commands.create_for_players(make_setup(KITS, 2), [HOST, GUEST], None, None, None) | {"at": 0.0}]
    match = Match.created("id", events[0], KITS)
    for step in ("draw", "draw", "away", "draw", "draw", "end"):
        if step == "draw":
            change = commands.acting(match.turn, match.game.parse_action({"type": "draw"}))
        else:
            change = commands.end(match) if step == "end" else commands.stand_in(match, GUEST, 1, True, ())
        events.append(change.event | {"at": 0.0})
        match = match.after(events[-1])
    return match, events


def test_a_round_that_was_cut_short_is_there_with_its_stand_ins_turns_and_its_faces():
    match, events = log_with_a_stand_in()
    written = record(match, events)
    reviewed = review(records.loads(json.dumps(written)), 1)
    assert (written["version"], reviewed["cut_short"], reviewed["scores"]) == (2, True, list(match.results[0].scores))
    assert [it.get("by_bot", False) for it in reviewed["frames"][1:] if it["move"]["seat"] == 1] == [False, True]
    assert ([it.get("bot") for it in written["rounds"][0]["turns"]].count("level3"), reviewed["faces"]) == (1, [0, 1])
    with pytest.raises(MalformedInput, match="stop before the end"):
        records.loads(json.dumps(written | {"rounds": written["rounds"] * 2}))


def test_a_deleted_player_is_named_as_one(tmp_path):
    erased = erase(log_with_a_stand_in()[1], GUEST.id).events
    (tmp_path / "record").write_text(json.dumps(record(replay("id", KITS, None, erased, 1)[-1], erased)))
    said = chevalet("replay", tmp_path / "record", "--lang", "fr")[1]
    assert ("Ancien joueur" in said, "?" in said) == (True, False)


def test_a_record_of_version_2():
    status, said = chevalet("replay", Path(__file__).parent / "record-2-cut-short.json", "--lang", "en")
    assert (status, said.count("(played by a bot)"), "The round was cut short" in said) == (0, 1, True)
