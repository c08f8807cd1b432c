import ast
import re
import sys

import pytest
from click.testing import CliRunner

from chevalet import tiles
from chevalet.cli import main
from chevalet.site import files, pins, runtime, writing
from chevalet.support.ration import rationed
from harness.servers.files import built_site


def site_command(*arguments):
    done = CliRunner().invoke(main, ["site", *map(str, arguments)])
    return done.exit_code, done.output


def test_a_site_replaces_its_earlier_version_and_leaves_its_owners_files(tmp_path):
    site = built_site()
    older = {
        "app-0123456789ab/js/main.js": b"",
        "photo-0123456789ab/eye.onnx": b"",
        "runtime/python.0123456789ab.bin": b"",
        "index.html": site["index.html"],
    }
    own = {"CNAME": b"rami.example", "app-notes/a.txt": b"", "runtime/mine.bin": b""}
    writing.write(older | own, tmp_path)
    assert site_command(tmp_path)[0] == 0
    written = {it.relative_to(tmp_path).as_posix(): it.read_bytes() for it in tmp_path.rglob("*") if it.is_file()}
    assert written == site | own


def test_another_site_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    status, said = site_command(tmp_path)
    assert (status, "holds another site" in said, len(list(tmp_path.iterdir()))) == (2, True, 1)


@pytest.mark.parametrize(
    ("npm", "said"),
    [
        (None, "needs Node.js"),
        ("echo no route >&2; exit 1", "npm failed: no route"),
        (': >"$5/pyodide-{}.tgz"', "not the file"),
    ],
)
def test_a_runtime_that_cannot_be_had_or_is_not_the_pinned_one_is_refused(tmp_path, monkeypatch, npm, said):
    if npm:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{npm.format(pins.PYODIDE.version)}")
        (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CHEVALET_RUNTIME", str(tmp_path / "runtime"))
    status, output = site_command(tmp_path / "site")
    assert (status, said in output, runtime.is_fetched(), (tmp_path / "site").exists()) == (2, True, False, False)


def test_the_licences_are_those_of_all_that_a_site_carries():
    text = built_site()["licences.txt"].decode()
    names = [f"{it.name}-{it.version}" for it in pins.WHEELS]
    names += ["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Emscripten", "LICENSE-nunito", "LICENSE-fr"]
    assert [it for it in names if it not in text] == []


def test_a_device_imports_nothing_that_its_python_lacks():
    """Some imports are inside functions, and would otherwise fail only in a player's hands."""
    for_a_computer = {"numba", "platformdirs", "chardet", "ua_parser", "loky", "PIL", "pillow_heif", "onnxruntime"}
    imported = set()
    for path in files.PACKAGE.rglob("*.py"):
        if re.match(files.ON_DEVICE, path.relative_to(files.PACKAGE).as_posix()):
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Import | ast.ImportFrom):
                    imported |= {node.module} if isinstance(node, ast.ImportFrom) else {it.name for it in node.names}
    had = {"chevalet", *sys.stdlib_module_names, *[it.name for it in pins.WHEELS]}
    assert {it.partition(".")[0] for it in imported} - had == for_a_computer
    unused = f"{pins.UNUSED_IN_PYTHON}|{pins.UNUSED_IN_WHEELS}"
    assert [it for it in imported if re.match(unused, it.replace(".", "/"), re.VERBOSE)] == []


def test_a_ration_cuts_a_search_short_and_says_so():
    start = tiles.Position.parse("R1 R2 R3 R4 R5 R6 | B1 B2 B3 B4 B5 B6 | K1 K2 K3 K4 K5 K6", "O1 O3 O5 O6 J R7 K9")
    with rationed(20, 10**6):
        assert tiles.best_play(start, tidy=True).proof == "exact"
    for divisor, total in ((10**6, 10**6), (1000, 0)):
        with rationed(divisor, total):
            assert tiles.best_play(start, tidy=True).proof == "budget"
    assert tiles.best_play(start, tidy=True).proof == "exact"
