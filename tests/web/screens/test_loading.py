import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from types import SimpleNamespace
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.page import bytes_received
from chevalet.support.text import WEB, catalogue
from harness.browser.quick_tunnel import QuickTunnel
from harness.servers.staging import crowded_table
from scripts import page_needs
from tests.web.held_requests import HeldRequests

# An address, the folder of its screen, and something that it shows.
SCREENS = [
    ("/", "home", ".game-card"),
    ("/new", "new-match", ".field"),
    ("/t/gone", "match", ".failure"),
    ("/me", "me", ".code-form"),
    ("/me/statistics", "me", ".panel"),
    ("/solver", "solver", ".key"),
    ("/learn/rami", "learn", ".piece"),
    ("/puzzle", "puzzle", ".game-card"),
    ("/review", "review", ".file-button"),
    ("/docs", "docs", "summary"),
]
NEEDS = page_needs.needs()
PRELOADED = set(re.findall(r'"modulepreload" href="(.*?)"', (WEB / "index.html").read_text(encoding="utf-8")))


class AnyFileServer(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def translate_path(self, path):
        found = super().translate_path(path)
        return found if Path(found).is_file() or path.startswith("/api/") else str(WEB / "index.html")


@pytest.fixture
def plain_files():
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(AnyFileServer, directory=WEB)) as files:
        Thread(target=files.serve_forever, args=[0.05]).start()
        yield SimpleNamespace(url=f"http://127.0.0.1:{files.server_port}")
        files.shutdown()


def listed(folder):
    entry = f"screens/{folder}/screen.js"
    lists = [] if entry.startswith(page_needs.FIRST_SCREENS) else ["lib/more-needs.js"]
    return {urljoin("/js/", it) for it in [*lists, entry, *NEEDS[entry]] if it.endswith(".js")}


def modules_asked(one):
    asked = set()
    one.page.on("request", lambda it: asked.add(urlsplit(it.url).path) if it.url.endswith(".js") else None)
    return asked


def test_the_list_of_what_each_screen_needs_is_current():
    for file, text in page_needs.generate().items():
        assert file.read_text(encoding="utf-8") == text, "run python -m scripts.page_needs"
    assert {f"/js/{it}" for it in page_needs.modules("main.js")[:-1]} == PRELOADED


def test_any_file_server_serves_the_whole_page(player, server, plain_files):
    """Only the API is passed on to Chevalet's server."""
    one = player("phone", on=plain_files, locale="fr-FR")
    asked = modules_asked(one)

    def pass_on(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace(plain_files.url, server.url)))

    one.page.route(re.compile("/api/|/openapi.json"), pass_on)
    for path, folder, ready in SCREENS:
        asked.clear()
        one.open(path)
        expect(one.page.locator(f".screen {ready}").first).to_be_visible()
        assert asked == {"/js/main.js"} | PRELOADED | listed(folder), path
    one.open()
    one.press("Jouer")
    expect(one.page.locator(".piece").first).to_be_visible()
    one.press("Les règles")
    expect(one.page.get_by_role("dialog")).to_contain_text("Une suite compte au moins trois")
    one.page.unroute_all(behavior="ignoreErrors")


def test_the_page_has_a_security_policy_of_its_own(player, plain_files):
    one = player(on=plain_files)
    one.open("/review")
    one.page.evaluate("document.head.append(Object.assign(document.createElement('script'), {text: 'ran = true'}))")
    expect(one.page.locator(".file-button")).to_be_visible()
    assert one.page.evaluate("'ran' in window") is False
    assert "script-src 'self'" in one.errors.pop()


def test_the_server_sends_each_file_as_it_is_and_not_twice(server):
    for path in (it for it in WEB.rglob("*") if it.is_file()):
        address = "/" + path.relative_to(WEB).as_posix().removesuffix("index.html")
        assert server.http.get(address).content == path.read_bytes(), address
    etag = server.http.get("/js/main.js").headers["etag"]
    assert server.http.get("/js/main.js", headers={"If-None-Match": etag}).status_code == 304


def test_the_home_page_does_without_the_board_and_stays_light(player):
    one = player("phone", locale="fr-FR")
    asked = modules_asked(one)
    assert 50_000 < sum(bytes_received(one, "/", ".game-card")) < 160_000
    assert [path for path in asked if "/board/" in path or "/match/" in path] == []


def test_a_match_opened_cold_stays_light(player, server):
    seat, one = crowded_table(server), player("phone", locale="fr-FR")
    asked = modules_asked(one)
    assert 100_000 < sum(bytes_received(one, f"/t/{seat.id}#seat={seat.token}", ".piece")) < 200_000
    assert [path for path in asked if re.search("/(me|lobby|scores|chat)/|/(menu|links|hints).js", path)] == []


def test_a_lobby_does_not_wait_for_the_game_and_has_it_before_the_deal(player, server):
    seat, one = server.create("rami", ["human"] * 2), player("phone")
    board = HeldRequests(one, "**/board/board.js")
    one.open(f"/t/{seat.id}#seat={seat.token}")
    expect(one.page.locator(".qr")).to_be_visible()
    with one.hurried():
        board.wait_for()
    board.release()
    seat.join()
    expect(one.page.locator(".piece").first).to_be_visible()


def test_a_timer_waits_for_a_game_whose_files_were_lost(player, server):
    seat, one = server.create("tiles", ["human"] * 2, turn_seconds=60), player("phone")
    other = seat.join()
    one.page.route("**/board/board.js", lambda route: route.abort())
    one.open(f"/t/{other.id}#seat={seat.token}")
    expect(one.page.locator(".failure")).to_contain_text("The server does not answer")
    assert 0 in other.send("GET", "?detail=1").json()["unready"]
    one.page.unroute("**/board/board.js")
    with one.page.expect_response("**/ready?*"):
        one.press("Try again")
    expect(one.page.locator(".piece").first).to_be_visible()
    assert 0 not in other.send("GET", "?detail=1").json()["unready"]


def test_scores_whose_files_were_lost_are_one_press_away(player, server):
    seat, one = server.create(), player("phone")
    seat.play_round()
    one.page.route("**/locales/scores.json", lambda route: route.abort(), times=1)
    one.sit(seat)
    expect(one.page.locator(".toast")).to_contain_text("The server does not answer")
    one.press(one.main)
    expect(one.page.locator(".scores footer button")).to_have_text("Rematch")


def test_a_move_asks_for_the_modules_of_a_screen_many_at_a_time(player):
    one = player()
    one.open()
    expect(one.page.locator(".game-card")).to_have_count(3)
    missing = listed("puzzle") - listed("home") - {"/js/lib/more-needs.js"}
    modules = HeldRequests(one, re.compile(r"(?<!more-needs)\.js$"))
    one.press("Daily puzzle")
    modules.wait_for(32)
    one.page.wait_for_timeout(100)
    assert len(modules.seen) == 32 < len(missing)
    modules.release()
    expect(one.page.locator(".today")).to_be_visible()
    assert {urlsplit(it.url).path for it in modules.seen} == missing


def test_five_phones_that_open_a_link_together_get_through_a_quick_tunnel(player, server):
    seat, phones = crowded_table(server), [player("phone") for _ in range(5)]
    tunnel = QuickTunnel(phones)
    tunnel.open_together(f"/t/{seat.id}", ".piece")
    assert (tunnel.refused, [one.page.locator(".piece").count() > 0 for one in phones]) == ([], [True] * 5)
    assert 5 * 30 < sum(tunnel.peaks.values()) <= tunnel.MOST_IN_FLIGHT - 5, "with room for a socket each"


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
    if lost.endswith(".js"):  # No script runs, so the notice waits for the end of a delay in the stylesheet.
        one.page.locator(".stalled").evaluate("it => it.getAnimations()[0].finish()")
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


@pytest.mark.parametrize("lost", ["**/locales/review.json", "**/screens/review.css"])
def test_what_only_one_screen_uses_comes_with_it_and_is_asked_for_again_if_lost(player, lost):
    one = player()
    one.page.route(lost, lambda route: route.abort())
    one.open("/review")
    expect(one.page.locator(".failure button")).to_be_visible()
    one.page.unroute(lost)
    one.press(one.page.locator(".failure button"))
    expect(one.page.locator(".file-button")).to_be_visible()
    assert one.page.evaluate("[...document.styleSheets].at(-1).href").endswith("screens/review.css")


def test_a_screens_own_sentences_follow_a_change_of_language(player):
    one = player()
    one.open("/review")
    one.press(one.page.locator(".page-head a"))
    one.press("Français")
    one.press("Mon profil")
    one.press("Ouvrir un relevé")
    expect(one.page.locator("h1")).to_have_text(catalogue("review", "fr")["review.title"])
