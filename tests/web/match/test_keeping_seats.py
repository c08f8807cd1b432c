"""Each way in which a seat could be lost, and is not."""

import json

import pytest
from playwright.sync_api import expect

from harness.browser.link import DOWN, GOOD, Link, Quality
from harness.browser.player import PLAIN_HOST
from harness.servers.server import Seat
from harness.servers.staging import stage
from tests.web.held_requests import HeldRequests, lose_one_answer

RACK = '.piece[data-row="rack"]'
NO_ANSWERS = Quality(lost_answers=1, hung_sockets=1)
UNAVAILABLE = {"status": 503, "json": {"reason": "database_unavailable", "message": "The database is away"}}


def names(seat):
    return [it["name"] for it in seat.detailed_view()["seats"]]


def stored_seats(one):
    return json.loads(one.page.evaluate("localStorage['chevalet.seats'] ?? '{}'"))


def refuse_cookies(one):
    """No player comes of asking for one, as in a browser that keeps no cookie."""
    one.page.route("**/api/players", lambda route: route.fulfill(json={"id": "0", "token": "", "recovery": ""}))


def expect_rack_of(one, seat):
    expect(one.page.locator(RACK).first).to_be_visible()
    assert sorted(it["code"] for it in one.pieces() if it["row"] == "rack") == sorted(seat.detailed_view()["rack"])


def private_link(one):
    one.press("Menu")
    one.press("Move to another device")
    return one.page.locator(".share input").input_value()


def test_play_now_makes_a_player_whose_seat_outlasts_the_browsers_storage(player, server):
    one = player("phone")
    one.page.goto(f"http://{PLAIN_HOST}:{server.port}")
    one.page.get_by_label("Your name").fill("First name")
    one.press("Play now")
    expect_rack_of(one, one.seat())
    assert (one.me()["name"], stored_seats(one), one.page.evaluate("document.cookie")) == ("First name", {}, "")
    one.page.evaluate("localStorage.clear()")
    one.page.reload()
    expect_rack_of(one, one.seat())
    one.page.goto(f"http://{PLAIN_HOST}:{server.port}")
    expect(one.page.get_by_label("Your name")).to_have_value("First name")


@pytest.mark.parametrize("has_cookies", [True, False])
def test_a_table_whose_answer_is_lost_is_made_once_even_after_a_reload(player, has_cookies):
    one, keys = player("phone"), []
    if not has_cookies:
        refuse_cookies(one)
    one.listen("request", lambda it: it.url.endswith("/api/tables") and keys.append(it.headers["idempotency-key"]))
    lose_one_answer(one, "**/api/tables")
    one.open()
    one.press("Play now")
    expect(one.page.get_by_role("alert")).to_contain_text("The server does not answer")
    one.page.reload()
    one.press("Play now")
    expect_rack_of(one, one.seat())
    one.open()
    expect(one.page.locator(".my-tables li")).to_have_count(1)
    one.press("Play now")
    one.seat()
    assert keys[0] == keys[1] != keys[2]


def test_a_join_on_a_link_that_loses_every_answer(player, server):
    host, one = server.create(seats=["human"] * 3), player("phone")
    link = Link(one)
    one.become(server.new_player("Guest")["token"])
    one.open(f"/t/{host.id}")
    expect(one.page.get_by_label("Your name")).to_have_value("Guest")
    # The link fails at the moment that the join is sent.
    one.page.route("**/join*", lambda route: link.set(NO_ANSWERS) or route.continue_(), times=1)
    one.press("Take a seat")
    expect(one.page.locator(".toast, .invitation").first).to_be_visible()
    one.page.reload()
    expect(one.page.get_by_text("Connection lost")).to_be_visible()
    link.set(GOOD)
    expect(one.page.locator(".invitation")).to_be_visible()
    assert names(host) == ["Host", "Guest", None]


def test_without_cookies_a_reload_finds_the_last_seat_whose_answer_was_lost(player, server):
    host, one = server.create(seats=["human"] * 2), player("phone")
    refuse_cookies(one)
    lose_one_answer(one, "**/join")
    one.open(f"/t/{host.id}")
    one.press("Take a seat")
    expect(one.page.locator(".game")).to_be_visible()
    one.page.reload()
    expect(one.page.locator(RACK)).to_have_count(14)
    assert one.seat().view()["you"] == 1


def test_a_join_that_is_refused_with_503_and_commits_afterwards(player, server):
    host, one = server.create(seats=["human"] * 2), player("phone")
    one.page.route("**/join*", lambda route: route.fulfill(**UNAVAILABLE))
    one.open(f"/t/{host.id}")
    one.press("Take a seat")
    expect(one.page.get_by_role("alert")).to_contain_text("The database is away")
    one.seat().send("POST", "/join", {}).raise_for_status()
    expect_rack_of(one, one.seat())
    expect(one.page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("has_cookies", [True, False])
def test_a_private_link_outlasts_a_dead_network_a_lost_answer_and_a_reload(player, server, has_cookies):
    host, one = server.create(seats=["human"] * 2), player("phone")
    guest, link = host.join("Moving guest"), Link(one)
    if not has_cookies:
        refuse_cookies(one)
    one.open("/healthz")
    link.set(DOWN)
    one.open(f"/t/{host.id}#seat={guest.token}")
    expect(one.page.get_by_role("alert")).to_contain_text("The server does not answer")
    link.set(GOOD)
    lose_one_answer(one, "**/claim" if has_cookies else "**/token")
    with one.page.expect_event("requestfailed"):
        one.press("Try again")
    assert guest.send("GET").status_code == 401
    one.page.reload()
    expect(one.page.locator(RACK)).to_have_count(14)
    expect(one.page.locator(".notice")).to_be_hidden()
    assert ("#" in one.page.url, one.seat().view()["you"]) == (False, 1)
    assert not has_cookies or one.me()["name"] == "Moving guest"


def test_a_private_link_that_another_has_used_says_so(player, server):
    seat, one = server.create(), player("phone")
    seat.send("POST", "/token").raise_for_status()
    one.open(f"/t/{seat.id}#seat={seat.token}")
    expect(one.page.locator(".notice")).to_contain_text("has been used already")
    assert one.token is None


def test_a_stored_seat_whose_claim_has_no_answer_plays_on(player, server):
    seat, one = server.create(bot_seconds=60), player("phone")
    lose_one_answer(one, "**/claim")
    one.sit(seat)
    expect_rack_of(one, seat)
    expect(one.page.locator(".notice")).to_be_hidden()
    assert ([it["id"] for it in one.me()["tables"]], stored_seats(one)) == ([seat.id], {})


def test_two_tabs_that_open_at_once_claim_their_seats_for_one_player(player, server):
    seats, one = [server.create(bot_seconds=60) for _ in range(2)], player()
    one.store_seats(*seats)
    tabs = [one.page, one.context.new_page()]
    for tab, seat in zip(tabs, seats, strict=True):
        tab.goto(f"{server.url}/t/{seat.id}", wait_until="commit")
    for tab in tabs:
        expect(tab.locator(RACK).first).to_be_visible()
    assert {it["id"] for it in one.me()["tables"]} == {seat.id for seat in seats}


@pytest.mark.parametrize("first_tab", ["answered", "closed", "asleep"])
def test_a_tab_waits_for_the_one_that_makes_the_player_though_it_sees_none_of_its_storage(player, server, first_tab):
    seats, one = [server.create(bot_seconds=60) for _ in range(2)], player()
    one.store_seats(*seats)
    one.run_first("Storage.prototype.setItem = () => { throw new Error('full'); }")
    making = HeldRequests(one, "**/api/players")
    one.open(f"/t/{seats[0].id}")
    making.wait_for()
    second, asked = one.context.new_page(), []
    second.on("request", lambda it: "/api/" in it.url and asked.append(it.url))
    second.goto(f"{server.url}/t/{seats[1].id}", wait_until="networkidle")
    assert asked == []

    if first_tab == "answered":
        making.release()
        expect(one.page.locator(RACK).first).to_be_visible()
    elif first_tab == "closed":
        one.page.close()
    else:
        one.page.evaluate("for (let timer = setTimeout(() => {}); timer; timer--) clearTimeout(timer)")
        second.evaluate("hurry.skip(15_000)")
    expect(second.locator(RACK).first).to_be_visible()
    claimed = seats if first_tab == "answered" else seats[1:]
    assert {it["id"] for it in one.me()["tables"]} == {seat.id for seat in claimed}


@pytest.mark.parametrize("is_new", [True, False])
def test_a_player_who_comes_in_a_second_tab_does_not_push_out_the_one_being_made(player, server, is_new):
    seat, one = server.create(bot_seconds=60), player()
    second = one.context.new_page()
    second.goto(f"{server.url}/me")
    field = second.get_by_label("Your name" if is_new else "Phrase or code")
    field.fill("Second" if is_new else server.new_player("Second")["recovery"])
    one.store_seats(seat)
    making = HeldRequests(one, "**/api/players")
    one.open(f"/t/{seat.id}")
    making.wait_for()
    field.press("Enter")
    second.wait_for_timeout(500)
    assert one.token is None
    making.release()
    second.wait_for_url(f"{server.url}/")
    second.goto(f"{server.url}/me")
    expect(second.locator(".other-player")).to_have_count(1)
    assert one.me()["name"] == "Second"


def test_a_browser_that_refuses_databases_still_gets_a_player(player):
    one = player()
    one.run_first("IDBFactory.prototype.deleteDatabase = () => { throw new DOMException('', 'SecurityError'); }")
    one.open()
    one.press("Play now")
    expect_rack_of(one, one.seat())
    assert len(one.me()["tables"]) == 1


def test_a_move_after_a_rematch_was_made_holds_in_the_rematch(player, server):
    seat = stage(server, "tiles", ["human", "bot:greedy"], "web", lambda _: False, bot_seconds=60)
    old, new = player(), player("phone")
    old.sit(seat)
    rematch = seat.send("POST", "/rematch").json()["id"]
    new.page.goto(private_link(old))
    new.press("Go on without signing in")
    new.press("Join the rematch")
    new.page.wait_for_url(f"**/t/{rematch}")
    expect_rack_of(new, new.seat())
    assert Seat(server, rematch, old.token).view()["you"] is None


def test_a_private_link_on_a_device_with_another_seat_loses_neither(player, server):
    host, one = server.create(seats=["human"] * 2), player("phone")
    guest = host.join("Second guest")
    one.store_seats(host)
    address = f"/t/{host.id}#seat={guest.token}"
    one.open(address)
    one.press("Cancel")
    expect(one.page.locator(".notice")).to_contain_text("The link still works")
    first = one.seat()
    assert (first.view()["you"], guest.view()["you"]) == (0, 1)
    one.open("/healthz")
    one.open(address)
    one.press("Add this player")
    expect(one.page.locator(RACK).first).to_be_visible()
    expect_rack_of(one, one.seat())
    assert (one.me()["name"], one.seat().view()["you"]) == ("Second guest", 1)
    one.open("/me")
    one.press(one.page.locator(".other-player"))
    one.press(one.page.locator(".my-tables a"))
    expect_rack_of(one, first)


def test_the_host_makes_a_new_link_in_sight_of_everybody(player, server):
    seat = server.create(seats=["human"] * 3)
    host, lost, witness, new = (player() for _ in range(4))
    for one, held in ((lost, seat.join("Locked out")), (witness, seat.join("Witness")), (host, seat)):
        one.sit(held)
    lose_one_answer(host, "**/link")
    for _ in range(2):
        host.press("Menu")
        host.press(host.page.locator(".people li", has_text="Locked out").get_by_role("button", name="New link"))
        host.press("Make the link")
        expect(host.page.locator(".toast, .share").first).to_be_visible()
    expect(witness.page.locator(".notice")).to_contain_text("The host has made a new link for the seat of Locked out")
    expect(lost.page.locator(".notice")).to_contain_text("A new link has been made for your seat")
    expect(lost.page.locator(RACK)).to_have_count(0)
    new.page.goto(host.page.locator(".share input").input_value())
    new.press("Go on without signing in")
    expect(new.page.locator(RACK)).to_have_count(14)
    assert new.me()["id"] != lost.me()["id"]
    assert new.seat().detailed_view()["seats"][1]["relinks"] == 1
