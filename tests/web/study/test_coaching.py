import re

import pytest
from playwright.sync_api import expect

from chevalet import Action
from chevalet.games import KITS
from chevalet.server.work.pools import LONGEST_WAIT_SECONDS
from chevalet.support.ration import rationed
from harness.browser.axe import serious_violations
from harness.servers import worst_matches as worst
from harness.servers.recorded import missing_wins, report_on
from tests.web.held_requests import HeldRequests

TURNS = "**/api/review/seat*"


@pytest.fixture(scope="module")
def match(server):
    """A short round in which the first player misses several wins, and loses."""
    return worst.played(server, "tiles", 4, "coach723", choose=missing_wins("tiles"))


def melds_on(table):
    return sorted(table.locator(".pieces").evaluate_all("all => all.map(it => it.getAttribute('aria-label'))"))


def test_a_review_opens_on_luck_and_play_and_replays_its_costliest_turn(player, match):
    one, reports = player("phone"), []
    page, held = one.page, HeldRequests(one, TURNS)
    one.listen("response", lambda it: "/review/seat" in it.url and reports.append(it))
    one.open(f"/review?table={match.id}")
    expect(page.locator(".pending")).to_contain_text("Going through")
    one.press("Next turn")
    expect(page.locator(".turn h2")).to_contain_text("1. ")
    one.press("Back to the summary")
    held.release()
    expect(page.locator(".luck h2")).to_have_text("This round was lost more by play than by luck")
    expect(page.locator(".luck li").last).to_have_text("Clear mistakes3")
    expect(page.locator(".costly li")).to_have_count(1)
    expect(page.locator(".review")).not_to_contain_text("may have been missed")
    expect(page.get_by_role("img", name=re.compile(r"Chances of winning.*\d+% at first"))).to_be_visible()
    assert serious_violations(page) == []

    report = reports[0].json()
    advice = next(it["advice"] for it in report["turns"] if it["last"] == report["lessons"][0])
    one.press(page.locator(".costly .primary"))
    expect(page.locator(".turn h2")).to_contain_text(f"{advice['action']}. ")
    expect(page.locator(".why")).to_be_in_viewport()
    table, steps = page.locator(".better .mini-table"), len(advice["play"]["steps"])
    whole = melds_on(table)
    one.press("Step by step")
    assert melds_on(table) == melds_on(page.locator(".played .mini-table")) != whole
    for step in range(1, steps + 1):
        page.get_by_role("button", name="Next step").tap()
        expect(page.locator(".step")).to_contain_text(f"Step {step} of {steps}.")
    assert melds_on(table) == whole
    assert not re.search(r"\b[KRBO]\d", page.locator(".review").inner_text())
    assert serious_violations(page) == []

    one.press("Try it again")
    expect(page.locator(".task")).to_contain_text("You can go out")
    one.press("Draw")
    expect(page.locator(".status")).to_contain_text("no better than the move played")
    one.press("Hint")
    expect(page.locator(".status")).to_contain_text("Everything could be played")
    one.press("Hint")
    one.press("Skip")
    one.press("End turn")
    expect(page.locator(".status")).to_contain_text("That wins the round")
    assert len(held.seen) == 1


def test_a_blamed_draw_at_rami_is_tried_again_on_the_piles(player, server):
    def never_takes(view):
        return Action.draw() if view.phase == "draw" and not view.seat else KITS["rami"].bots["greedy"]().choose(view)

    one, seat = player("phone"), worst.played(server, "rami", 2, "piles", choose=never_takes, rounds=1)
    turns = report_on(seat.send("GET", "/record").json(), 0)["turns"]
    number = next(it["advice"]["action"] for it in turns if it["advice"] and it["advice"]["kind"] == "take")
    one.open(f"/review?table={seat.id}&turn={number}&try=1")
    expect(one.page.locator(".task")).to_contain_text("Find a better move")
    one.press("Draw")
    expect(one.page.locator(".status")).to_contain_text("no better")
    one.press(one.page.locator(".pile.discard"))
    expect(one.page.locator(".status")).to_contain_text("Yes!")


def test_the_viewers_seat_comes_first_and_choosing_another_ends_its_requests(player, match):
    one = player()
    page, held = one.page, HeldRequests(one, TURNS)
    one.store_seats(worst.neighbour(match))
    one.open(f"/review?table={match.id}")
    expect(page.locator("[name=seat]")).to_have_value("1")
    held.wait_for()
    with page.expect_event("requestfailed", lambda it: it == held.seen[0]):
        page.locator("[name=seat]").select_option("0")
    held.wait_for(2)
    assert len(held.seen) == 2
    assert held.seen[0].url != held.seen[1].url
    page.reload()
    expect(page.locator("[name=seat]")).to_have_value("0")


EACH_JOB = pytest.mark.parametrize(
    ("address", "queued", "button", "shown"),
    [
        ("/review?table={}", TURNS, None, ".costly li:only-child"),
        ("/review?table={}", "**/api/review?*", None, ".pending, .costly"),
        ("/solver?rack=K1+K2+K3", "**/api/solve", "Best play", "dialog"),
        ("/puzzle/daily?game=tiles", "**/api/puzzle?*", None, ".piece"),
    ],
    ids=["verdict", "review", "solve", "puzzle"],
)


@EACH_JOB
def test_a_job_keeps_its_place_for_as_long_as_the_server_would_queue_it(player, match, address, queued, button, shown):
    one = player()
    held = HeldRequests(one, queued)
    one.page.clock.install()
    one.open(address.format(match.id))
    if button:
        one.press(button)
    held.wait_for()
    one.page.clock.run_for(LONGEST_WAIT_SECONDS * 1000)
    held.release()
    expect(one.page.locator(shown).first).to_be_visible()
    assert [it.failure for it in held.seen if it.failure] == []


@EACH_JOB
def test_a_job_is_withdrawn_in_silence_when_its_screen_is_left(player, match, address, queued, button, shown):
    one = player()
    held = HeldRequests(one, queued)
    one.open()
    expect(one.page.locator(".game-card").first).to_be_visible()
    one.page.evaluate("async it => void (await import('/js/lib/router.js')).go(it)", address.format(match.id))
    if button:
        one.press(button)
    held.wait_for()
    with one.page.expect_event("requestfailed", lambda it: it == held.seen[0]):
        one.page.go_back()
    expect(one.page.locator(".game-card").first).to_be_visible()
    expect(one.page.locator(f".toast, {shown}")).to_have_count(0)


def test_a_report_that_failed_says_why_and_can_be_asked_for_again(player, match):
    one = player()
    page, held = one.page, HeldRequests(one, TURNS)
    one.open(f"/review?table={match.id}&seat=2")
    held.wait_for()
    held.waiting.pop().fulfill(status=429, json={"reason": "too_much_solving", "message": "Wait a little"})
    expect(page.get_by_role("alert")).to_contain_text("Wait a little")
    held.release()
    one.press("Ask the coach again")
    expect(page.locator(".luck")).to_contain_text("The round was won!")


def test_a_review_says_when_a_search_reached_its_limit(player, match):
    one, record = player("phone"), match.send("GET", "/record").json()
    with rationed(10**6, 0):
        report = report_on(record, 0)
    one.page.route(TURNS, lambda route: route.fulfill(json=report))
    one.open(f"/review?table={match.id}")
    expect(one.page.locator(".review")).to_contain_text("a better one may have been missed")
