"""The routes that settle an argument at a real table."""

import pytest

from harness.servers.server import Server

RAMI = {"game": "rami", "table": "5H 6H 7H | 9S 9D 9C"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """These routes store nothing, so one kind of database is enough."""
    with Server(str(tmp_path_factory.mktemp("arguments") / "db")) as running:
        yield running
        assert '"level":"error"' not in running.output


def ask(server, route, body, language="en"):
    return server.http.post(f"/api/{route}", json=body, headers={"Accept-Language": language})


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({"table": "R4 R5 R6"}, {"outcome": "valid", "kept": 1, "steps": []}),
        ({"table": []}, {"outcome": "valid", "after": []}),
        (
            {"table": "K1 K2 K3 K4 | R4 | B4 | O7 O8 O9"},
            {"outcome": "mended", "faulty": [1, 2], "kept": 1, "broken": 1},
        ),
        ({"table": "R1 R2 | R3 K9"}, {"outcome": "impossible", "after": None, "left_over": ["K9"], "frames": []}),
        ({"table": "R12 R13 | R1", "rules": {"high_one": True}}, {"after": [["R12", "R13", "R1"]]}),
        ({"game": "rami", "table": "5♥ 7♥ | 6♥"}, {"after": [["5H", "6H", "7H"]]}),
        ({"game": "letters", "table": "chat | zoz"}, {"outcome": "impossible", "faulty": [1]}),
        ({"game": "letters", "table": "chat | ?oz"}, {"outcome": "mended", "kept": 1}),
    ],
)
def test_mending(server, body, expected):
    answer = ask(server, "mend", body).json()
    assert answer.items() >= expected.items(), answer
    assert len(answer["steps"]) == len(answer["moves"]) == len(answer["frames"])
    assert not answer["frames"] or sorted(answer["frames"][-1]) == sorted(answer["after"])


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({"table": "R4 J R6", "after": "K9 B9 J | R4 R5 R6"}, {"legal": True, "laid": ["K9", "B9", "R5"]}),
        ({"table": "R4 R5 R6 R7", "after": "R4 R5 R6"}, {"reason": "table_piece_missing", "missing": ["R7"]}),
        ({"table": "R4 R5 R6", "after": "R4 R5 R6 | K1 K2"}, {"reason": "invalid_meld", "faulty": [1]}),
        ({"table": "R4 R5 R6", "after": "R4 R5 R6"}, {"reason": "nothing_laid"}),
        ({"after": "R4 R5 R6", "opened": False}, {"reason": "opening_too_low", "opening": 15}),
        ({"after": "R10 R11 R12", "opened": False}, {"legal": True, "opening": 33}),
        (
            {"table": "K1 K2 K3 | R4 R5 R6", "after": "K1 K2 K3 | R4-7 | B10-12", "opened": False},
            {"reason": "table_locked", "disturbed": [1]},
        ),
        (RAMI | {"after": "9S 9D 9C | 5H 6H 7H 8H"}, {"legal": True, "laid": ["8H"]}),
        (RAMI | {"after": RAMI["table"], "taken": "2C", "discard": "2C"}, {"reason": "discard_just_taken"}),
        ({"game": "letters", "table": "chat", "after": "château"}, {"legal": True, "laid": ["E", "A", "U"]}),
        ({"game": "letters", "table": "chat", "after": "chatz"}, {"legal": False, "faulty": [0]}),
    ],
)
def test_turns(server, body, expected):
    answer = ask(server, "turn", body).json()
    assert answer.items() >= expected.items(), answer
    assert answer["legal"] == (answer["message"] is None)


@pytest.mark.parametrize(
    ("body", "word", "reason"),
    [
        ({"word": " Été\n"}, "ETE", None),
        ({"word": "e\u0301te\u0301"}, "ETE", None),
        ({"word": "cœur"}, "COEUR", None),
        ({"word": "CH(A)T"}, "CHAT", None),
        ({"word": "ou"}, "OU", "too_short"),
        ({"word": "arc-en-ciel"}, "ARC-EN-CIEL", "not_letters"),
        ({"word": "ch?t"}, "CH?T", "not_letters"),
        ({"word": "thought"}, "THOUGHT", "unknown_word"),
        ({"word": "thought", "rules": {"language": "en"}}, "THOUGHT", None),
    ],
)
def test_words(server, body, word, reason):
    answer = ask(server, "word", body).json()
    assert (answer["word"], answer["allowed"], answer["reason"]) == (word, reason is None, reason)
    assert answer["list"]["name"] == body.get("rules", {}).get("language", "fr")


@pytest.mark.parametrize(
    ("route", "body", "expected"),
    [
        ("mend", {}, {}),
        ("mend", {"table": 7}, {}),
        ("mend", {"table": [[["R1"]]]}, {}),
        ("mend", {"table": "R1 | R14"}, {"reason": "unknown_piece", "field": "table", "meld": 1}),
        ("mend", {"table": "R1 | R1 | R1"}, {"reason": "too_many_copies"}),
        ("mend", {"table": "R1 " * 5000}, {}),
        ("mend", {"table": "R1", "game": "chess"}, {}),
        ("mend", {"table": "R1", "rules": {"sets": 99}}, {}),
        ("turn", {"table": "R4 R5 R6"}, {}),
        ("turn", {"table": "K1-3 | R4 R5", "after": ""}, {"reason": "invalid_table", "field": "table", "meld": 1}),
        ("turn", {"after": "R4 R5 X"}, {"reason": "unknown_piece", "field": "after", "meld": 0}),
        ("turn", {"after": "R4-6", "opened": "no"}, {}),
        ("turn", {"after": "R4-6", "taken": "R4"}, {"reason": "no_discard"}),
        ("turn", {"after": "R4-6", "discard": "R4"}, {"reason": "no_discard"}),
        ("turn", RAMI | {"after": "5H 6H 7H | 5H 6H 7H", "discard": "5H"}, {"reason": "too_many_copies"}),
        ("word", {}, {}),
        ("word", {"word": " "}, {"reason": "no_word"}),
        ("word", {"word": ["chat"]}, {}),
        ("word", {"word": "a" * 101}, {}),
        ("word", {"word": "chat", "game": "tiles"}, {"reason": "no_words"}),
        ("solve", {"rack": "R1", "simpler": "yes"}, {}),
    ],
    ids=lambda it: str(it)[:30],
)
def test_bad_input_is_refused(server, route, body, expected):
    answer = ask(server, route, body)
    assert answer.status_code in (400, 413, 422)
    assert answer.json().items() >= expected.items()
    assert answer.json()["message"]


def test_answers_are_in_the_callers_language(server):
    assert "Sans K9, c’est possible" in ask(server, "mend", {"table": "R1 R2 R3 K9"}, "fr").json()["message"]
    assert "Il manque R4" in ask(server, "turn", {"after": "R3 R5 R6"}, "fr").json()["message"]
    assert ask(server, "word", {"word": "chat"}, "fr").json()["message"].startswith("CHAT est permis")
