import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from chevalet.server.http.shell import WEB
from chevalet.support.text import catalogue
from tests.web.held_requests import HeldRequests

TRANSFERRED = "performance.getEntries().reduce((sum, it) => sum + (it.transferSize ?? 0), 0)"
READY = {
    "/": ".game-card",
    "/new": ".field",
    "/t/gone": ".failure",
    "/me": ".code-form",
    "/me/statistics": ".panel",
    "/solver": ".key",
    "/learn/rami": ".piece",
    "/puzzle": ".game-card",
    "/review": ".file-button",
    "/docs": "summary",
}


def preloaded(server, path):
    return set(re.findall(r'"modulepreload" href="(.*?)"', server.http.get(path).text))


def modules_asked(one):
    asked = set()
    one.page.on("request", lambda it: asked.add(urlsplit(it.url).path) if it.url.endswith(".js") else None)
    return asked


@pytest.mark.parametrize("path", READY)
def test_an_address_preloads_every_module_that_it_uses(player, server, path):
    one = player()
    asked = modules_asked(one)
    one.open(path)
    expect(one.page.locator(f".screen {READY[path]}").first).to_be_visible()
    assert asked == preloaded(server, path)


def test_the_home_page_does_without_the_board_and_stays_light(player):
    one = player("phone", locale="fr-FR")
    asked = modules_asked(one)
    one.open()
    expect(one.page.locator(".game-card")).to_have_count(3)
    one.page.wait_for_load_state("networkidle")
    assert [path for path in asked if "/board/" in path or "/match/" in path] == []
    assert 50_000 < one.page.evaluate(TRANSFERRED) < 160_000


def test_a_match_opened_cold_stays_light(player, server):
    seat, one = server.create("rami", ["human"] * 2), player("phone", locale="fr-FR")
    asked = modules_asked(one)
    one.open(f"/t/{seat.id}#seat={seat.join().token}")
    expect(one.page.locator(".piece").first).to_be_visible()
    one.page.wait_for_load_state("networkidle")
    assert [path for path in asked if "/me/" in path or path.endswith(("/chat.js", "/links.js"))] == []
    assert 100_000 < one.page.evaluate(TRANSFERRED) < 200_000


def test_the_stylesheets_come_as_one_that_is_not_sent_twice(server):
    (address,) = re.findall(r'"stylesheet" href="(.*?)"', server.http.get("/").text)
    answer = server.http.get(address)
    assert all(server.http.get(f"/static/css/{name}.css").text in answer.text for name in ("base", "players"))
    assert server.http.get(address, headers={"If-None-Match": answer.headers["etag"]}).status_code == 304


def test_a_module_comes_without_its_jsdoc_and_keeps_its_line_numbers(server):
    source = (WEB / "js/lib/api.js").read_text(encoding="utf-8").splitlines()
    answer = server.http.get("/static/js/lib/api.js")
    assert "@param" not in answer.text
    code = [line for line in source if not line.lstrip().startswith(("/**", "*"))]
    assert answer.text.splitlines() == [line if line in code else "" for line in source]
    assert server.http.get(answer.url, headers={"If-None-Match": answer.headers["etag"]}).status_code == 304


def test_a_move_asks_for_all_the_modules_of_a_screen_at_once(player, server):
    one = player()
    one.open()
    missing = preloaded(server, "/puzzle") - preloaded(server, "/")
    modules = HeldRequests(one, "**/*.js")
    one.press("Daily puzzle")
    modules.wait_for(len(missing))
    modules.release()
    expect(one.page.locator(".today")).to_be_visible()
    assert {urlsplit(it.url).path for it in modules.seen} == missing


def test_a_screen_whose_modules_do_not_come_is_tried_again(player):
    one = player("phone")
    one.open()
    expect(one.page.locator(".game-card")).to_have_count(3)
    one.context.set_offline(True)
    one.press("Solver")
    expect(one.page.get_by_role("alert")).to_contain_text("The server does not answer")
    one.press("Try again")
    expect(one.page.get_by_role("alert")).to_contain_text("The server does not answer")
    one.context.set_offline(False)
    one.press("Try again")
    expect(one.page.locator(".keypad")).to_be_visible()


def test_play_now_works_after_it_failed_offline(player):
    one = player("phone")
    one.open()
    expect(one.page.locator(".game-card")).to_have_count(3)
    one.context.set_offline(True)
    one.press("Play now")
    expect(one.page.get_by_role("alert")).to_contain_text("The server does not answer")
    one.context.set_offline(False)
    one.press("Play now")
    expect(one.page.locator(".piece").first).to_be_visible()
    assert len(one.me()["tables"]) == 1


@pytest.mark.parametrize(
    ("path", "lost", "ready"),
    [
        ("/", "**/api/games", ".game-card"),
        ("/docs", "**/openapi.json", "summary"),
        ("/docs", "**/docs/screen.js", "summary"),
        ("/solver?rack=r5", "**/api/position", ".entry .key"),
    ],
)
def test_a_screen_that_fails_to_load_says_why_and_tries_again(player, path, lost, ready):
    one = player("phone", locale="fr-FR")
    one.page.route(lost, lambda route: route.abort())
    one.open(path)
    expect(one.page.get_by_role("alert")).to_contain_text("Le serveur ne répond pas")
    one.page.unroute(lost)
    one.press("Réessayer")
    expect(one.page.locator(ready).first).to_be_visible()


@pytest.mark.parametrize(
    ("lost", "fail"),
    [
        ("**/locales/*", lambda route: route.abort()),
        ("**/locales/*", lambda route: route.fulfill(status=429, json={"reason": "too_many_requests", "message": ""})),
        ("**/lib/router.js", lambda route: route.abort()),
    ],
    ids=["sentences lost", "sentences refused", "first modules lost"],
)
def test_a_page_that_cannot_start_says_so_in_both_languages(player, lost, fail):
    one = player("phone")
    one.page.route(lost, fail)
    one.open("/new")
    expect(one.page.get_by_text("The page has not loaded")).to_be_visible()
    expect(one.page.get_by_text("La page n’est pas encore chargée")).to_be_visible()
    one.page.unroute(lost)
    one.press("Try again · Réessayer")
    expect(one.page.get_by_role("heading", name="A new table")).to_be_visible()


def test_an_unknown_address_has_a_page_and_a_way_home(player):
    one = player("phone", locale="fr-FR")
    one.open("/nulle/part")
    expect(one.page.get_by_role("alert")).to_contain_text("Il n’y a rien à cette adresse")
    one.press("Accueil")
    expect(one.page.locator(".game-card")).to_have_count(3)


@pytest.mark.parametrize("lost", ["**/locales/*/review.json", "**/screen-review.css"])
def test_what_only_one_screen_uses_comes_with_it_and_is_asked_for_again_if_lost(player, lost):
    one = player()
    one.page.route(lost, lambda route: route.abort())
    one.open("/review")
    expect(one.page.locator(".failure button")).to_be_visible()
    one.page.unroute(lost)
    one.press(one.page.locator(".failure button"))
    expect(one.page.locator(".file-button")).to_be_visible()
    assert one.page.evaluate("[...document.styleSheets].at(-1).href").endswith("screen-review.css")


def test_a_screens_own_sentences_follow_a_change_of_language(player):
    one = player()
    one.open("/review")
    one.press(one.page.locator(".page-head a"))
    one.press("Français")
    one.press(one.page.locator("a[href='/review']"))
    expect(one.page.locator("h1")).to_have_text(catalogue("screen-review", "fr")["review.title"])
