"""What `solve` and `check` show on a terminal, and on a terminal alone."""

import os
import pty
import subprocess
import sys
from contextlib import suppress

from click.testing import CliRunner

from chevalet.cli import main
from chevalet.core.pieces import Pieces, Table
from chevalet.core.play import Play
from chevalet.games import KITS

CARDS = ("check", "--game", "rami", "--table", "5h-7h", "--rack", "8H 10C QS", "--taken", "8H")
TURN = (*CARDS, "--after", "5h-8h", "--discard", "QS")


def on_a_terminal(*arguments, encoding="utf-8", colour=False):
    reader, writer = pty.openpty()
    settings = {"LC_ALL": "C.UTF-8", "PYTHONIOENCODING": encoding, "NO_COLOR": "" if colour else "1"}
    subprocess.run(
        [sys.executable, "-m", "chevalet", *arguments], stdout=writer, stderr=writer, env=os.environ | settings
    )
    os.close(writer)
    shown = b""
    with suppress(OSError):
        while chunk := os.read(reader, 4096):
            shown += chunk
    os.close(reader)
    return shown.decode(encoding).replace("\r\n", "\n")


def test_the_whole_turn_is_shown_before_the_verdict():
    assert on_a_terminal(*TURN, "--lang", "fr").splitlines() == [
        "Position lue :",
        "  Table        5♥ 6♥ 7♥",
        "  Chevalet     8♥ 10♣ D♠",
        "  Carte prise  8♥",
        "  Table après  5♥ 6♥ 7♥ 8♥",
        "  Défausse     D♠",
        "",
        "Coup valable",
    ]


def test_a_misread_table_is_shown_in_colour_and_in_words_before_it_is_refused():
    shown = on_a_terminal("solve", "--table", "B5 K5 R5, B1 K2 K3", "--rack", "", colour=True)
    assert shown.index("\x1b[34m\x1b[1mblue 1") < shown.index("(empty)") < shown.index("Meld 2 of the table is invalid")


def test_a_terminal_without_suit_signs_gets_words():
    assert "8 of hearts, 10 of clubs, Q of spades" in on_a_terminal(*TURN, encoding="latin-1")


def test_json_and_pipes_get_the_answer_alone(chevalet):
    assert on_a_terminal(*TURN, "--json") == '{"legal":true,"reason":null,"message":null}\n'
    assert chevalet(*TURN) == (0, "Legal\n", "")


def test_a_search_that_was_cut_short_does_not_claim_that_nothing_can_be_laid(monkeypatch):
    monkeypatch.setattr(KITS["tiles"].solver, "solve", lambda *_: Play(Pieces(), Table(), Table(), proof="budget"))
    said = CliRunner().invoke(main, ["solve", "--rack", "R1", "--lang", "en"]).output
    assert said == "Nothing was found to lay\nNot every play was tried; a better play may exist\n"
