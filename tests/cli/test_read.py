import json
import subprocess
import sys

from harness.photos import drawn


def test_read_lists_the_rows_and_the_doubts(chevalet, tmp_path):
    drawn("R4 J R6 | K9 B9 O9 | K9 | K9").save(tmp_path / "table.jpg")
    status, out, _ = chevalet("read", "table.jpg", "--json")
    answer = json.loads(out)
    assert (status, answer["melds"]) == (0, [["R4", "J", "R6"], ["K9", "B9", "O9"]])
    assert (answer["tiles"], answer["doubtful"]) == (["R4", "J", "R6", "K9", "B9", "O9", "K9", "K9"], ["K9"] * 3)
    lines = chevalet("read", "table.jpg", "--lang", "fr")[1].splitlines()
    assert (lines[1], len(lines)) == ("  1. R4 J R6", 8)
    assert lines[5].startswith("Vérifiez K9, tuile 1 de la rangée 2")
    assert "Check" not in chevalet("read", "table.jpg", "--rule", "sets=3")[1]


def test_solve_takes_its_table_from_a_photo(chevalet, tmp_path):
    drawn("R4 J R6").save(tmp_path / "table.png")
    status, out, _ = chevalet("solve", "--photo", "table.png", "--rack", "R5 K9 B9", "--json")
    answer = json.loads(out)
    assert (status, answer["laid"], answer["photo"]["melds"]) == (0, ["R5", "K9", "B9"], [["R4", "J", "R6"]])
    drawn("R4 R5 | R6").save(tmp_path / "spoilt.png")
    status, out, err = chevalet("solve", "--photo", "spoilt.png", "--rack", "R7")
    assert (status, "1. R4 R5\n" in out, "--mend" in err) == (2, True, True)
    status, out, _ = chevalet("solve", "--photo", "spoilt.png", "--rack", "R7", "--json")
    assert (status, json.loads(out)["error"], json.loads(out)["photo"]["melds"]) == (2, "invalid_table", [["R4", "R5"]])
    assert "Table: R4 R5 R6 R7" in chevalet("solve", "--photo", "spoilt.png", "--rack", "R7", "--mend")[1]


def test_what_cannot_be_read_is_refused(chevalet, tmp_path):
    (tmp_path / "notes.jpg").write_text("R4 J R6")
    status, out, _ = chevalet("read", "notes.jpg", "--json")
    assert (status, json.loads(out)["error"]) == (2, "bad_photo")
    for other in (["--game", "rami"], ["--table", "R1 R2 R3"], ["--batch", "-"]):
        status, _, err = chevalet("solve", "--photo", "notes.jpg", "--rack", "J", *other)
        assert (status, "tiles only" in err) == (2, True)


def test_without_the_extra_it_says_how_to_get_it():
    code = "import sys; sys.modules['PIL'] = None; from chevalet.cli import main; main(['read', 'a.jpg'])"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, 'pip install ".[photo]"' in done.stderr) == (2, True)
