"""What each format version stored has to open, whole, for ever. Never change the files beside this one."""

import copy
import json
import shutil
from pathlib import Path

import pytest

from chevalet import MalformedInput, records
from chevalet.games import KITS
from chevalet.match.events import read_event
from chevalet.match.log.record import record
from chevalet.match.match import Match
from chevalet.study.review.rounds import review
from harness.servers.server import Seat, Server
from tests.helpers import chevalet

HERE = Path(__file__).parent
RECORD = json.loads((HERE / "record-1-tiles.json").read_text(encoding="utf-8"))


def replay(path):
    return chevalet("replay", path, "--lang", "en")


def without_bots(written):
    """The samples are from before records had a `length`, and marked what a bot played in a person's place."""
    written = {name: it for name, it in written.items() if name != "length"}
    for turn in (turn for it in written["rounds"] for turn in it["turns"]):
        turn.pop("bot", None)
    return written


@pytest.mark.parametrize("game", KITS)
def test_records_of_version_1(game):
    status, said = replay(HERE / f"record-1-{game}.json")
    assert (status, "The record is valid: 1 round" in said.splitlines()[-2:]) == (0, True)


def test_records_with_house_rules():
    status, said = replay(HERE / "record-1-house-rami.json")
    assert (status, "2. Host puts back" in said, "Host -200, Bot 2 0" in said) == (0, True, True)
    dealt, *later = records.load(HERE / "record-1-house-tiles.json").rounds[0].states
    assert (dealt.rules.high_one, len(later[1].racks[0])) == (True, 17)


def test_a_review_grades_a_turn_with_a_card_put_back_once():
    reviewed = review(records.load(HERE / "record-1-house-rami.json"), 1)
    graded = [(it["move"]["kind"], it["best"] is not None) for it in reviewed["frames"][1:4]]
    assert (graded, reviewed["doubled"]) == ([("take", False), ("draw", False), ("play", True)], True)


def test_a_database_of_version_0001(tmp_path):
    shutil.copy(HERE / "database-0001.sqlite3", tmp_path / "db")
    with Server(str(tmp_path / "db")) as server:
        for game, stored in json.loads((HERE / "database-0001.json").read_text(encoding="utf-8")).items():
            seat = Seat(server, stored["view"]["id"], stored["token"])
            view = seat.view()
            assert {name: view[name] for name in stored["view"]} == stored["view"]
            assert without_bots(seat.send("GET", "/record").json()) == json.loads(
                (HERE / f"record-1-{game}.json").read_text(encoding="utf-8")
            )
            assert seat.play_round()["status"] == "finished"


def test_a_log_and_a_record_in_which_people_came_and_went():
    stored = [json.loads(line) for line in (HERE / "events-0001-people.jsonl").read_text(encoding="utf-8").splitlines()]
    events = [read_event(event, version) for version, event in enumerate(stored, 1)]
    assert events == stored
    match = Match.created("id", events[0], KITS)
    for event in events[1:]:
        match = match.after(event)
    assert (match.status, match.host, len({it["kind"] for it in match.notices})) == ("finished", 1, 7)
    path = HERE / "record-1-holders.json"
    written = record(match, events)
    # The sample is from before records marked the timer's actions.
    marks = [turn.pop("timeout", False) for it in written["rounds"] for turn in it["turns"]]
    assert marks == [it.get("timeout", False) for it in events if it["type"] == "action"]
    assert any(marks)
    assert without_bots(written) == json.loads(path.read_text(encoding="utf-8"))
    names = [it.names for it in records.load(path).rounds]
    assert names == [["Host", "Leaver", "Player 3"], ["Bot 1", "Leaver", "Bot 3"]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_an_editor(tmp_path, encoding):
    (tmp_path / "record").write_text(
        json.dumps(RECORD, indent=2).replace('"draw"', '" Draw"'), encoding=encoding, newline="\r\n"
    )
    assert records.load(tmp_path / "record") == records.loads(json.dumps(RECORD))


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        (("rounds", 0, "turns", 4, "action"), {"type": "play", "table": "R1"}, "round 1, turn 5"),
        (("rounds", 0, "turns", 2, "seat"), 9, "round 1, turn 3: It is not your turn"),
        (("rounds", 0, "turns", 0), None, "round 1, turn 1"),
        (("rounds", 0, "turns"), [], "turn 1: the turns stop"),
        (("rounds", 0, "seed"), "other", "does not match the hash"),
        (("rounds", 0, "racks", 0), "R1", "not those that the seed deals"),
        (("rounds", 0, "scores"), [1, 2], "the scores"),
        (("rounds", 0, "seats"), [{"name": "Host", "kind": "human"}], "round 1: The field “seats”"),
        (("rounds", 0, "seats"), [], "round 1: The field “seats”"),
        (("rounds", 0, "seats"), [{}, {}], "round 1: The field “name” is missing"),
        (("rounds", 0, "turns", 1, "seat"), "0", "round 1, turn 2: The field “seat” has the wrong type"),
        (("seats",), 3, "“seats” has the wrong type: expected array"),
        (("rounds", 0, "scores", 1), "0", r"“scores\[1\]” has the wrong type: expected integer"),
        (("rounds", 0, "turns"), [{"seat": 0, "action": {}}] * 5001, "round 1: the limit is 5000"),
        (("rules", "opening"), [], "opening"),
        (("version",), 3, "format version 3"),
        (("rounds",), [{}] * 31, "the limit is 30"),
        (("seats",), [], "2 to 6 players"),
        (("format",), "other", "not a Chevalet game record"),
    ],
)
def test_damage_is_named(tmp_path, path, value, named):
    part = damaged = copy.deepcopy(RECORD)
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = value
    with pytest.raises(MalformedInput, match=named):
        records.loads(json.dumps(damaged))


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-be"])
def test_names_keep_their_accents(encoding):
    named = RECORD | {"seats": [seat | {"name": "Hélène"} for seat in RECORD["seats"]]}
    assert set(records.loads(json.dumps(named, ensure_ascii=False).encode(encoding)).names) == {"Hélène"}


@pytest.mark.parametrize("field", ["version", "opening", "type", "racks"])
@pytest.mark.parametrize("depth", [190, 1010])
def test_a_value_of_any_depth_is_refused_in_words(field, depth):
    text = json.dumps(RECORD).replace(f'"{field}": ', '"was": ', 1)
    with pytest.raises(MalformedInput):
        records.loads(text.replace('"was": ', f'"{field}": {"[" * depth}{"]" * depth}, "was_too": ', 1))


def test_racks_may_be_arrays_and_what_is_optional_may_be_null():
    written = copy.deepcopy(RECORD)
    first = written["rounds"][0]
    first |= {"racks": [rack.split() for rack in first["racks"]], "seats": None}
    first["turns"][0]["timeout"] = None
    assert records.loads(json.dumps(written)) == records.loads(json.dumps(RECORD))


def test_one_round_is_read_whatever_the_others_hold():
    text = json.dumps(RECORD | {"rounds": [RECORD["rounds"][0], None]})
    assert records.one_round(text, 1)[1].states == records.loads(json.dumps(RECORD)).rounds[0].states
    with pytest.raises(MalformedInput, match=r"round 2: The field “rounds\[1\]” has the wrong type: expected object"):
        records.loads(text)


def test_replay_refuses_a_cut_file(tmp_path):
    (tmp_path / "cut").write_text(json.dumps(RECORD)[:500])
    status, said = replay(tmp_path / "cut")
    assert (status, said.startswith("This is not JSON")) == (2, True)
