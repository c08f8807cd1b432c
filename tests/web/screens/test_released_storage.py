"""What a browser stored with an earlier release still opens: its seats, racks, half-made turns, setups and sheets."""

import json
import re
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest
from playwright.sync_api import expect

from chevalet import rami
from harness.servers.server import Server
from tests.web.club.test_pad import click, expect_totals

FORMATS = Path(__file__).parents[2] / "formats"
SHEET = "06ff6ca181dee906bc7948ed4a088cd3"
OPENING_AT_51 = asdict(rami.Rules(opening=51))


def test_what_the_first_release_stored(player, tmp_path):
    stored = json.loads((FORMATS / "browser-79b2136.json").read_text(encoding="utf-8"))
    key = next(it for it in stored if it.startswith("chevalet.board."))
    board = json.loads(stored[key])
    shutil.copy(FORMATS / "database-0001.sqlite3", tmp_path / "db")
    with Server(str(tmp_path / "db")) as server:
        one = player("phone", on=server)
        one.open("/healthz")
        one.page.evaluate("it => Object.assign(localStorage, it)", stored)
        one.open()
        expect(one.page.locator(".my-tables li")).to_have_count(3)
        expect(one.page.get_by_label("Your name")).to_have_value("Host")
        one.open(f"/t/{key.rpartition('.')[2]}")
        expect(one.main).to_have_text("End turn")
        assert one.melds() == [" ".join(meld) for meld in board["melds"]]
        boxes = one.page.locator('.piece[data-row="rack"]').evaluate_all(
            "all => all.map(it => [it.getBoundingClientRect().y, it.getBoundingClientRect().x, it.dataset.code])"
        )
        assert [code for *_, code in sorted(boxes)] == [it for it in board["slots"] if it not in (None, "R9")]


@pytest.fixture
def from_504b187(player, tmp_path):
    """The browser of a player who had chosen the preset `rami51`, and was out of the server's reach at the end."""
    stored = json.loads((FORMATS / "browser-504b187.json").read_text(encoding="utf-8"))
    shutil.copy(FORMATS / "database-0004.sqlite3", tmp_path / "db")
    with Server(str(tmp_path / "db")) as server:
        one = player("phone", on=server)
        one.become(json.loads((FORMATS / "database-0004.json").read_text(encoding="utf-8"))["player"]["token"])
        one.open("/healthz")
        one.page.evaluate("it => Object.assign(localStorage, it)", stored)
        yield one


def test_what_504b187_stored(from_504b187):
    one, page = from_504b187, from_504b187.page
    one.open("/t/f28dec95b4d24af8262f")
    expect(one.main).to_have_text("End turn")
    assert one.melds() == ["K6 K7 K8", "K2 R2 O2", "K5 R5 B5", "B9"]
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")

    one.open("/solver?game=rami")
    expect(page).to_have_url(re.compile(r"rack=7H\+8H\+9H\+2C&opened=no&rule=opening%3D51$"))

    with page.expect_response(lambda it: it.url.endswith("/api/me/puzzles") and it.request.method == "POST") as sent:
        one.open(f"/pad/{SHEET}")
    assert sent.value.json()["outcome"] == "given_up"
    expect_totals(page, Anne=0, Bob=-10)
    click(page, "Go on with round 2", "Next", "Save")
    expect_totals(page, Anne=-7, Bob=-10)
    assert one.server.http.get(f"/api/sheets/{SHEET}").json()["rules"] == OPENING_AT_51

    one.open()
    expect(page.get_by_label("Your name")).to_have_value("Player A")
    expect(page.locator(".solo-line")).to_contain_text("My own rules")
    one.press("Play now")
    view = one.seat().view()
    assert (view["rules"], view["rounds"]) == (OPENING_AT_51, 3)
    assert [seat["kind"] for seat in view["seats"]] == ["human", "bot:level2", "bot:level4"]


def test_the_preset_rami51_becomes_rules_even_out_of_the_servers_reach(from_504b187):
    one, page = from_504b187, from_504b187.page
    page.evaluate("delete localStorage['chevalet.choices.rami']")
    page.route("**/api/**", lambda route: route.abort())
    one.open("/pad")
    expect(page.locator("[name=preset] option")).to_have_text(["Classic", "Rami 51", "Custom"])
    expect(page.locator("[name=opening]")).to_have_value("51")
    page.unroute("**/api/**")
    one.open("/new")
    expect(page.locator("[name=preset]")).to_have_value("custom")
    expect(page.locator("[name=opening]")).to_have_value("51")
