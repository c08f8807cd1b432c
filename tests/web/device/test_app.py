"""The site as an app: its first download, its new versions, and its place on a server."""

import re
from contextlib import suppress
from threading import Event

import pytest
from playwright.sync_api import Error, expect

from chevalet.games import KITS
from chevalet.site import files as site_files
from harness.servers.devices import saved_match
from harness.servers.files import built_site
from harness.servers.for_pages import server_for_pages
from harness.servers.server import until

RACK = '.piece[data-row="rack"]'
FILL = """async () => {
    const opening = indexedDB.open("ballast");
    opening.onupgradeneeded = () => opening.result.createObjectStore("s");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const fits = (size) => new Promise((resolve) => {
        const transaction = opening.result.transaction("s", "readwrite");
        transaction.objectStore("s").put(crypto.getRandomValues(new Uint8Array(size)), Math.random());
        Object.assign(transaction, { oncomplete: () => resolve(true), onabort: () => resolve(false) });
    });
    for (const size of [60000, 4000, 200]) while (await fits(size));
}"""
KEPT = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(it => it.url)"
ABOUT_LEVEL = """() => {
    document.querySelector(".solo-line").click();
    const said = document.querySelector(".about-level").textContent;
    document.querySelector("dialog").remove();
    return said;
}"""


def test_a_first_visit_shows_the_home_page_survives_a_cut_and_stays_under_twelve_megabytes(visitor, files):
    page = visitor.page
    files.allows = lambda path: not path.startswith("runtime/libraries")
    visitor.open()
    expect(page.locator(".game-card")).to_have_count(3)
    expect(page.locator(".download")).to_contain_text("cut off")
    assert 0.3 < page.locator(".download progress").evaluate("it => it.value") < 0.9
    visitor.press("Play now")
    expect(page.locator(".toast")).to_contain_text("not all downloaded")

    files.allows = lambda path: "words-" not in path
    page.reload()
    visitor.press("Play now")
    expect(page.locator(RACK)).to_have_count(14)
    visitor.open()
    expect(page.locator(".kept")).to_contain_text("Letters needs it once more")
    files.allows = lambda _: True
    with visitor.hurried(5000):
        expect(page.locator(".kept.ready")).to_be_visible()
    parts = [path for path, _ in files.sent if path.startswith("runtime/")]
    assert len(parts) == len(set(parts))
    assert {re.match(r"runtime/words-(\w+)", it)[1] for it in parts if "words-" in it} == {"en"}
    assert 10e6 < sum(size for path, size in set(files.sent) if "words-" not in path) < 12e6
    assert visitor.devtools.send("Page.getAppManifest")["errors"] == []
    assert page.evaluate("localStorage['chevalet-device.asked_to_last']") == "true"

    french = {"game": "letters", "rules": {"language": "fr"}, "word": "été"}
    files.allows = lambda _: False
    with pytest.raises(Error, match="word list"):
        visitor.ask("POST", "/api/word", french)
    files.allows = lambda _: True
    assert visitor.ask("POST", "/api/word", french)["allowed"] is True
    assert sum("words-fr" in it for it in page.evaluate(KEPT)) == sum("words-fr" in it for it in files.site)


def give_room(visitor, size):
    origin = re.match(r"http://[^/]+", visitor.server.url)[0]
    visitor.devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": size})


def test_a_site_that_does_not_fit_leaves_its_room_to_games_and_a_full_disk_loses_nothing(visitor):
    page = visitor.page
    give_room(visitor, 2_000_000)
    visitor.open()
    expect(page.locator(".kept")).to_contain_text("no room to keep the game")
    until(lambda: page.evaluate(KEPT) == [])
    visitor.load(saved_match("tiles", ["human", "bot:level1"], "short2951"))
    expect(page.locator(".my-turn")).to_be_visible()
    give_room(visitor, 1)
    page.evaluate(FILL)  # The browser goes on using the room that it last counted.
    visitor.press("Draw")
    expect(visitor.status).to_contain_text("no room left")
    expect(page.locator(RACK)).to_have_count(14)
    give_room(visitor, 99_000_000)
    visitor.press("Draw")
    expect(page.locator(RACK)).to_have_count(15)
    page.reload()
    visitor.install()


def publish(files, monkeypatch, rating):
    """Put up a version that differs in the ratings of its bots."""
    levels = {f"level{it}": rating for it in range(1, 6)}
    monkeypatch.setattr(site_files, "BOT_RATINGS", dict.fromkeys(KITS, levels))
    files.site = site_files.site()
    files.sent.clear()


def look_for_version(page, state):
    """The version may be there already, and the file server be stopped while this look is still under way."""
    page.evaluate("navigator.serviceWorker.ready.then(it => void it.update().catch(() => {}))")
    until(lambda: page.evaluate(f"navigator.serviceWorker.ready.then(it => Boolean(it.{state}))"), 60)


def expect_rating(visitor, rating):
    """A new version loads the page again, which closes any dialog."""

    def is_shown():
        with suppress(Error):
            return f"rated {rating}" in visitor.page.evaluate(ABOUT_LEVEL)

    until(is_shown, 60)


def test_new_versions_wait_for_the_home_page_stay_whole_and_open_the_stored_game(visitor, files, monkeypatch):
    page, held = visitor.page, Event()
    visitor.install()
    visitor.press("Play now")
    expect(page.locator(RACK)).to_have_count(14)
    rack, first = sorted(it["code"] for it in visitor.pieces() if it["row"] == "rack"), script_of(page)
    publish(files, monkeypatch, 4321)
    look_for_version(page, "waiting")
    assert [path for path, _ in files.sent if path.startswith("runtime/")] == []
    page.reload()
    expect(page.locator(RACK)).to_have_count(14)
    assert script_of(page) == first

    # The second takes over while a third is being fetched.
    publish(files, monkeypatch, 5432)
    files.allows = lambda path: "games.json" not in path or held.wait(90)
    look_for_version(page, "installing")
    until(lambda: len(files.sent) > 200, 60)
    visitor.open()
    expect_rating(visitor, 4321)
    held.set()
    look_for_version(page, "waiting")
    files.stop()
    visitor.press(page.locator(".my-tables a"))
    expect(page.locator(RACK)).to_have_count(14)
    visitor.open()
    expect_rating(visitor, 5432)
    visitor.press(page.locator(".my-tables a"))
    expect(page.locator(RACK)).to_have_count(14)
    assert sorted(it["code"] for it in visitor.pieces() if it["row"] == "rack") == rack
    assert {found[0] for it in page.evaluate(KEPT) if (found := re.search(r"app-\w+", it))} == {script_of(page)}


def test_words_or_a_new_version_that_do_not_fit_leave_the_kept_game_whole(visitor, files, monkeypatch):
    page = visitor.page
    files.allows = lambda path: "words-" not in path
    visitor.open()
    expect(page.locator(".kept.no_words")).to_be_visible(timeout=120_000)
    kept = sorted(page.evaluate(KEPT))
    give_room(visitor, page.evaluate("navigator.storage.estimate().then(it => it.usage)") + 300_000)
    files.allows = lambda _: True
    expect(page.locator(".kept")).to_contain_text("no room for the words")
    assert sorted(page.evaluate(KEPT)) == kept

    publish(files, monkeypatch, 4321)
    files.allows = lambda path: not path.startswith("app-") or len(files.sent) < 10
    try_new_version(page)
    assert set(page.evaluate(KEPT)) > set(kept), "a download that was only cut goes on later"
    files.allows = lambda _: True
    try_new_version(page)
    until(lambda: sorted(page.evaluate(KEPT)) == kept, 30)


def test_two_versions_that_do_not_fit_leave_nothing(visitor, files, monkeypatch):
    give_room(visitor, 6_000_000)
    visitor.open()
    expect(visitor.page.locator(".kept.full")).to_be_visible(timeout=120_000)
    publish(files, monkeypatch, 4321)
    try_new_version(visitor.page)
    until(lambda: visitor.page.evaluate(KEPT) == [], 30)


def try_new_version(page):
    """Wait until it has been given up."""
    page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => (installing.onstatechange = resolve));
        if (installing.state !== "redundant") throw new Error(installing.state);
    }""")


def script_of(page):
    return re.search(r"app-\w+", page.evaluate("document.querySelector('script').src"))[0]


def test_a_server_offers_the_game_on_the_device_and_its_page_then_opens_offline(player, tmp_path):
    built_site()
    with server_for_pages(str(tmp_path / "db")) as server:
        one, asked = player("phone", on=server), []
        page = one.page
        one.context.on("request", lambda it: asked.append(it.url))
        one.open()
        one.press("Play now")
        expect(page.locator(RACK)).to_have_count(14)
        online, known = one.location, page.evaluate("localStorage['chevalet.player']")
        one.open("/me")
        expect(page.locator(".to-device")).to_be_visible()
        assert [it for it in asked if it.startswith(f"{server.url}/device")] == []
        one.press("Play on this device, with no network")
        expect(page.locator(".kept.ready")).to_be_visible(timeout=120_000)

        server.kill()
        page.goto(online)
        expect(page.locator(".banner")).to_contain_text("Connection lost")
        one.open()
        one.press("Play on this device, with no network")
        one.press("Play now")
        expect(page.locator(RACK)).to_have_count(14)

        server.restart()
        one.open()
        expect(page.locator(".my-tables li")).to_have_count(1)
        assert (len(one.me()["tables"]), page.evaluate("localStorage['chevalet.player']")) == (1, known)
        assert "/device/" not in page.evaluate("document.querySelector('script').src")
