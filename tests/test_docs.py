"""The manual's examples, run as they are written."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import chevalet
from harness.servers.server import Server, until

ROOT = Path(__file__).parent.parent
MANUAL = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [*sorted(ROOT.glob("*.md")), *MANUAL, ROOT / "tests/cases/README.md"]
ENVIRONMENT = os.environ | {
    "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
    "LC_ALL": "C.UTF-8",
    "no_proxy": "*",
}


def text(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if ">>>" in text(page)], ids=lambda page: page.name)
def test_python_examples(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


@pytest.mark.parametrize(
    ("command", "output"),
    [
        example
        for page in PAGES
        for block in re.findall(r"```console\n(.*?)```", text(page), re.S)
        for example in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.M)
    ],
    ids=lambda value: value[:30],
)
def test_commands(command, output):
    assert subprocess.run(command, shell=True, capture_output=True, text=True, env=ENVIRONMENT).stdout == output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)#"]*)#?([^)"]*)', text(page)):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in [
            it.lower().replace(" ", "-") for it in re.findall(r"^#+ (.*)", text(target), re.M)
        ]


def test_the_readme_lists_every_page():
    assert {ROOT / path for path in re.findall(r"\((docs/[^)#]*\.md)\)", text(ROOT / "README.md"))} == set(MANUAL)


def test_the_changelog_starts_with_this_version():
    assert re.search(r"^## (\S+)", text(ROOT / "CHANGELOG.md"), re.M)[1] == chevalet.__version__


def test_the_bot_of_twenty_lines():
    command = "chevalet arena --bots careful:Careful,greedy --rounds 10 --json"
    done = subprocess.run(command.split(), cwd=ROOT / "docs/examples", capture_output=True, text=True, env=ENVIRONMENT)
    assert (done.returncode, done.stdout.count('"forfeits":0')) == (0, 2)


def test_the_bot_that_joins_a_live_table(tmp_path):
    with Server(str(tmp_path / "db")) as server:
        host = server.create(seats=["human", "human"])
        command = [sys.executable, ROOT / "docs/examples/live_bot.py", host.send("GET", "/invite").json()["url"]]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=ENVIRONMENT) as bot:
            until(lambda: host.view()["status"] != "waiting")
            scores = [seat["score"] for seat in host.play_round()["seats"]]
            assert bot.stdout.read() == "Scores: {} {}\n".format(*scores)
