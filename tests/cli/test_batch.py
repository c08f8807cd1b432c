import json
import os
import pty
import subprocess
import sys
from contextlib import suppress

import pytest

from chevalet.cli import batch
from harness.oracles.cases import FOLDER

SLOW = FOLDER / "slow.jsonl"
LINE = '{"table": "5♥ 6♥ 7♥", "rack": "8♥ 2♣", "game": "rami"}'


def answers(out):
    return [json.loads(line) for line in out.splitlines()]


@pytest.mark.parametrize("path", sorted(set(FOLDER.glob("*.jsonl")) - {SLOW}), ids=lambda path: path.stem)
def test_every_case(chevalet, path):
    is_turn = "turns" in path.name
    status, out, _ = chevalet("check" if is_turn else "solve", "--batch", path)
    cases = answers(path.read_text(encoding="utf-8"))
    assert status == (2 if any("error" in case["expect"] for case in cases) else 0)
    for case, answer in zip(cases, answers(out), strict=True):
        expect = case["expect"]
        if "error" in expect:
            assert answer["error"] == expect["error"]
        elif is_turn:
            assert (answer["legal"], answer["reason"]) == (expect["legal"], expect.get("reason"))
        else:
            assert len(answer["laid"]) == expect["most_pieces"]
            assert answer["untouched"] == expect.get("untouched", answer["untouched"])


def test_the_cases_that_strain_the_solvers_get_a_proven_play_that_is_legal(chevalet):
    plays = answers(chevalet("solve", "--batch", SLOW)[1])
    turns = [case | play for case, play in zip(answers(SLOW.read_text(encoding="utf-8")), plays, strict=True)]
    verdicts = answers(chevalet("check", "--batch", "-", stdin="\n".join(map(json.dumps, turns)).encode())[1])
    assert [len(play["laid"]) for play in plays] == [32, 55, 19, 0]
    assert "budget" not in [play["proof"] for play in plays]
    assert [verdict["legal"] for verdict in verdicts] == [True] * 4


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_files_as_editors_save_them(chevalet, encoding):
    status, out, _ = chevalet("solve", "--batch", "-", stdin=f"\r\n{LINE}\r\n  \r\n{LINE}".encode(encoding))
    assert (status, [it["laid"] for it in answers(out)]) == (0, [["8H"], ["8H"]])


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le"])
@pytest.mark.parametrize("padding", [0, 1, 2, 3])
def test_accents_are_read_wherever_the_sample_of_a_long_file_ends(chevalet, tmp_path, monkeypatch, encoding, padding):
    monkeypatch.setattr(batch, "SAMPLE_BYTES", 168 + padding)
    line = '{"game": "rami", "table": "5C 6C 7C", "rack": "8 de trèfle, 2H", "note": "éééééé"}\n'
    (tmp_path / "positions").write_text(line * 5, encoding)
    status, out, _ = chevalet("solve", "--batch", tmp_path / "positions")
    assert (status, [it["laid"] for it in answers(out)]) == (0, [["8C"]] * 5)


def test_a_malformed_line_gets_an_error_and_the_others_an_answer(chevalet):
    lines = ["My positions", "[]", "[" * 5000, "x" * 200_000, '{"table": ""}', '{"rack": "R1", "opened": "no"}', LINE]
    status, out, _ = chevalet("solve", "--batch", "-", stdin="\n".join(lines).encode())
    codes = ["bad_json", "bad_json", "bad_json", "too_large", "missing_field", "wrong_type", None]
    assert (status, [it.get("error") for it in answers(out)]) == (2, codes)
    assert answers(out)[4]["message"] == "Line 5: The field “rack” is missing"


@pytest.mark.parametrize("depth", [190, 1010])
def test_a_value_of_any_depth_spoils_only_its_own_line(chevalet, depth):
    lines = ['{"rack": "R1", "game": X}', '{"rack": "R1", "rules": {"high_one": X}}', '{"rack": X}', LINE]
    text = "\n".join(lines).replace("X", "[" * depth + "]" * depth)
    status, out, _ = chevalet("solve", "--batch", "-", stdin=text.encode())
    assert (status, ["error" in it for it in answers(out)]) == (2, [True, True, True, False])


def test_options_are_the_defaults_of_each_line(chevalet):
    lines = b'{"rack": "R1 R2 R3"}\n{"rack": "R1 R2 R3", "rules": {"opening": 7}}\n{"rack": "R1 R2 R3", "opened": true}'
    out = chevalet("solve", "--batch", "-", "--opening", "--rule", "opening=6", stdin=lines)[1]
    assert [len(it["laid"]) for it in answers(out)] == [3, 0, 3]


def test_each_line_is_answered_before_the_next_is_read():
    command = [sys.executable, "-m", "chevalet", "solve", "--batch", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        for line in (LINE.replace("♥", "H").replace("♣", "C"), LINE):
            process.stdin.write(line.encode() + b"\n")
            assert json.loads(process.stdout.readline())["discard"] == "2C"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_terminal_shows_progress_while_the_answers_go_to_a_pipe(tmp_path, encoding):
    (tmp_path / "turns").write_text((FOLDER / "tile-turns.jsonl").read_text("utf-8"), encoding, newline="\r\n")
    reader, writer = pty.openpty()
    command = [sys.executable, "-m", "chevalet", "check", "--batch", tmp_path / "turns"]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=writer, env=os.environ | {"TERM": "xterm"})
    os.close(writer)
    shown = b""
    with suppress(OSError), os.fdopen(reader, "rb", 0) as terminal:  # Linux ends a terminal with an error.
        while more := terminal.read(4096):
            shown += more
    assert (len(answers(done.stdout)), b"100%" in shown) == (35, True)
