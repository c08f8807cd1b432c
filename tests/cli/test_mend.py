"""`solve --mend` and `solve --simpler`."""

import json

import pytest

from tests.study.test_simpler import LONG

SPOILT = ("--table", "R1 K5 R2 B5 R3 O5")


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ((*SPOILT, "--rack", "R4"), 2, "add --mend"),
        ((*SPOILT, "--mend"), 0, "Table: R1 R2 R3 | K5 B5 O5"),
        (("--table", "R1 R2 | R3 K9", "--rack", "K7 K8", "--mend"), 2, "Without K9, the rest make one"),
        (("--table", LONG["table"], "--rack", LONG["rack"], "--simpler"), 0, "A simpler play:\nLay 7 pieces"),
    ],
)
def test_status_and_words(chevalet, arguments, status, said):
    code, out, err = chevalet("solve", *arguments)
    assert (code, said in out + err) == (status, True), out + err


def test_a_batch_mends_each_line_that_does_not_say_otherwise(chevalet):
    spoilt = {"table": SPOILT[1], "rack": "R4"}
    lines = [
        spoilt,
        {"game": "rami", "table": "5H 7H | 6H", "rack": "8H 2C"},
        spoilt | {"opened": False},
        spoilt | {"mend": False},
        spoilt | {"mend": "perhaps"},
        {"table": "R1 R2", "rack": "R3"},
    ]
    status, out, _ = chevalet("solve", "--mend", "--batch", "-", stdin="\n".join(map(json.dumps, lines)).encode())
    answers = [json.loads(line) for line in out.splitlines()]
    assert [it["laid"] for it in answers[:3]] == [["R4"], ["8H"], []]
    assert answers[0]["mended"]["after"] == [["R1", "R2", "R3"], ["K5", "B5", "O5"]]
    assert len(answers[0]["steps"]) == answers[0]["mended"]["steps"] + 1
    assert (status, [it["error"] for it in answers[3:]]) == (2, ["invalid_table", "wrong_type", "unmendable"])
