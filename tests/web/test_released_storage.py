"""What a browser stored with an earlier release still opens: its seats, its name, its rack and its half-made turn."""

import json
import shutil
from pathlib import Path

from playwright.sync_api import expect

from harness.servers.server import Server

FORMATS = Path(__file__).parents[1] / "formats"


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
