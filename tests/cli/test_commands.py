import json
import os
import pty
import subprocess
import sys

import pytest

RUN = ("--table", "R4 J R6", "--rack", "R5 K9 B9")


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (("check", *RUN, "--after", "r4 r5 r6; 9n 9b j"), 0, "Legal"),
        (("check", *RUN, "--after", "R4 R5 R6"), 1, "table_piece_missing"),
        (("check", *RUN, "--after", "R4 R5 R6", "--lang", "fr"), 1, "J était sur la table"),
        (("check", *RUN, "--after", "R4 R5 R6 | K9 B9 J", "--opening"), 1, "table_locked"),
        (("check", *RUN, "--after", "R4 Q5"), 2, "“Q5” in meld 1 of the table after"),
        (("check", *RUN), 2, "--after"),
        (("check", "--game", "rami", "--rack", "QD 2C", "--after", "", "--discard", "qd", "--taken", "Q♦"), 1, "just"),
        (("solve", *RUN), 0, "1. Put R5 (from your rack) in place of the joker in R4 J R6"),
        (("solve", "--table", "R4 R5 R6 J", "--rack", "K9 B9"), 0, "Nothing can be laid"),
        (("solve", "--table", "R4 R5 R6 J", "--rack", "K9 B9", "--preset", "official"), 0, "Lay 2 pieces"),
        (("solve", "--rack", "R1 R2 R3", "--opening", "--rule", "opening=6"), 0, "Lay 3 pieces"),
        (("solve", "--game", "letters", "--table", "MAISON", "--rack", "s"), 0, "Score: 14"),
        (("solve", *RUN, "--rule", "jokers"), 2, "name=value"),
        (("solve", *RUN, "--game", "chess"), 2, "tiles, rami, letters"),
        (("solve", "--batch", "absent.jsonl"), 2, "absent.jsonl"),
        (("arena", "--bots", "easy,wizard"), 2, "wizard"),
        (("serve", "--database", "mysql://somewhere/db", "--port", "0"), 2, "SQLite or PostgreSQL"),
    ],
)
def test_status_and_words(chevalet, arguments, status, said):
    code, out, err = chevalet(*arguments)
    assert (code, said in out + err) == (status, True), out + err


def test_json(chevalet):
    nothing = json.loads(chevalet("solve", "--game", "rami", "--table", "2H 3H 4H", "--rack", "KS 9D", "--json")[1])
    assert (
        nothing.items()
        >= {"laid": [], "after": [["2H", "3H", "4H"]], "discard": "KS", "untouched": 1, "steps": []}.items()
    )
    status, out, _ = chevalet("solve", "--rack", "X", "--json")
    assert (status, json.loads(out)["error"]) == (2, "unknown_piece")


def test_a_hosts_words(chevalet, tmp_path):
    (tmp_path / "mots.txt").write_bytes("Blörg\r\nou\r\n".encode("cp1252"))
    status, out, err = chevalet("solve", "--game", "letters", "--rack", "GROLBE", "--words", "mots.txt", "--json")
    assert (status, json.loads(out)["after"]) == (0, [list("BLORG")])
    assert err == "mots.txt: 1 words; 1 line skipped (1 under three letters)\n"


@pytest.mark.parametrize("arguments", [("--help",), ("check", *RUN, "--after", "R4 R5 R6 | K9 B9 J")])
def test_check_and_help_load_no_kernel(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "chevalet", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True).stderr
    assert "Traceback" not in imports
    assert "chevalet.tiles.referee" in imports
    assert [name for name in ("numba", "numpy", "fastapi") if name in imports] == []


@pytest.mark.parametrize("plain", ["", "1"])
def test_a_terminal_gets_colours_unless_told_not_to(plain):
    reader, writer = pty.openpty()
    subprocess.run(
        [sys.executable, "-m", "chevalet", "solve", *RUN], stdout=writer, env=os.environ | {"NO_COLOR": plain}
    )
    assert (b"\x1b[31m\x1b[1mR5" in os.read(reader, 4096)) == (not plain)


def test_arena_takes_a_bot_from_the_current_directory(chevalet, tmp_path):
    (tmp_path / "mine.py").write_text("class Bot:\n    def choose(self, view): raise ValueError('no idea')\n")
    arguments = "--bots", "mine:Bot,greedy", "--rounds", 4, "--workers", 2, "--json"
    status, out, err = chevalet("arena", *arguments, may_crash=True)
    result = json.loads(out)
    assert (status, result["rounds"], [it["wins"] for it in result["bots"]]) == (0, 4, [0, 4])
    assert result["bots"][1].keys() >= {"name", "win_rate", "low", "high", "mean_score"}
    assert "mine:Bot forfeited 4, first in round 1: ValueError: no idea" in err
    assert (err.count('Position: table="'), err.count('mine.py", line 2, in choose')) == (1, 1)


def test_arena_saves_records_that_replay(chevalet):
    assert chevalet("arena", "--bots", "random,easy", "--rounds", 2, "--records", "saved/here")[0] == 0
    assert chevalet("replay", "saved/here/round-0002.json")[0] == 0
