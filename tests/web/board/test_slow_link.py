"""A hand never waits for the network, and the page mends itself when the network comes back."""

import re

from playwright.sync_api import expect

from harness.browser.link import DOWN, GOOD, Link, Quality
from harness.servers.server import until
from tests.web.staged import between_people, exercise, seated

SLOW = Quality(latency=1400)
NEVER = Quality(latency=600_000)


def linked(player, *screen):
    one = player(*screen)
    return one, Link(one)


def test_drops_are_ordered_split_and_marked_before_any_answer(player):
    one, link = linked(player)
    exercise(one, "B6 B7 B8 B9 B10 | J R5 J", "B8 R7 K1")
    link.set(NEVER)
    one.drag(one.piece("B8"), one.point(one.piece("B10", False), 0.9))
    one.drag(one.piece("R7"), one.point(one.piece("R5", False), 0.9))
    one.drag(one.piece("K1"), one.point(one.page.locator(".free-spot"), 0.5))
    assert one.melds() == ["B6 B7 B8", "J R5 J R7", "B8 B9 B10", "K1"]
    assert [it["faces"] for it in one.pieces() if it["code"] == "J"] == ["R4", "R6"]
    assert [one.page.locator(f".outline.{it}").count() for it in ("valid", "invalid")] == [3, 1]


def test_offline_nothing_is_green_that_the_referee_has_not_accepted(player):
    one, link = linked(player)
    exercise(one, "R4 R5 R6", "R7 K9")
    one.move(one.piece("R7"), "0")
    expect(one.status).to_have_text("All is in order")
    link.set(DOWN)
    one.move(one.piece("K9"), "0")
    expect(one.page.locator(".status.bad")).to_contain_text("neither a run")
    expect(one.page.locator(".outline.valid")).to_have_count(0)
    link.set(GOOD)
    expect(one.page.locator(".status.bad")).to_contain_text("neither a run")


def test_a_word_that_is_not_judged_yet_looks_neither_right_nor_wrong_until_the_link_is_back(player):
    one, link = linked(player)
    exercise(one, "PORT", "S", "letters", language="en")
    link.set(DOWN)
    one.move(one.piece("S"), "0")
    expect(one.status).to_contain_text("Not checked yet")
    expect(one.page.locator(".outline")).to_have_class("outline unjudged")
    link.set(GOOD)
    with one.hurried():
        expect(one.page.locator(".outline")).to_have_class("outline valid")
    expect(one.page.locator(".status.good")).to_contain_text("10 points")


def test_on_a_slow_link_the_third_hint_is_shown_and_can_be_played_at_once(player):
    one, link = linked(player, "phone")
    seat = seated(one, on_table=3, bot_seconds=60)
    table = seat.view()["table"]
    link.set(SLOW)
    for said in ("You can lay something", "Ask again to see how", "to accept, or undo"):
        one.press("Hint")
        with one.hurried():
            expect(one.status).to_contain_text(said)
    one.press(one.main)
    expect(one.main).to_have_text("Waiting…")
    assert seat.view()["table"] != table


def test_a_hint_that_comes_after_the_player_has_moved_moves_nothing(player):
    one, link = linked(player)
    exercise(one, "R4 R5 R6", "R7 R8 K1")
    link.set(Quality(latency=2500))
    one.press("Hint")
    one.drag(one.piece("K1"), one.point(one.page.locator(".free-spot"), 0.5))
    expect(one.status).to_contain_text("start the turn again")
    assert one.melds() == ["R4 R5 R6", "K1"]


def test_with_a_socket_that_hangs_the_table_shows_and_follows_the_game(player, server):
    mover, other = between_people(server)
    one, link = linked(player)
    one.open()
    link.set(Quality(hung_sockets=1))
    one.sit(other)
    mover.act({"type": "draw"}).raise_for_status()
    with one.hurried():
        expect(one.main).to_have_text("Draw")
    expect(one.page.get_by_role("img", name="connected", exact=True)).to_have_count(0)
    link.set(GOOD)
    expect(one.page.get_by_role("img", name="connected", exact=True)).to_have_count(1)


def test_a_silent_drop_is_noticed_within_ten_seconds(player):
    one, link = linked(player)
    one.page.clock.install()
    seated(one)
    expect(one.page.get_by_role("img", name="connected", exact=True)).to_have_count(1)
    link.set(DOWN)
    link.silence_sockets()
    one.page.clock.run_for(10_000)
    assert one.page.get_by_text("Connection lost").is_visible()
    link.set(GOOD)
    expect(one.page.get_by_text("Connection lost")).to_be_hidden()


def test_a_turn_that_could_not_be_sent_is_kept_and_its_error_goes_when_the_link_is_back(player):
    one, link = linked(player)
    seat = seated(one, bot_seconds=60)
    count = len(seat.view()["rack"])
    link.set(DOWN)
    one.press("Draw")
    expect(one.page.locator(".status.bad")).to_contain_text("did not answer")
    expect(one.page.get_by_text("Connection lost")).to_be_visible()
    link.set(GOOD)
    expect(one.status).to_contain_text("The connection is back")
    one.press("Draw")
    until(lambda: len(seat.view()["rack"]) == count + 1)


def test_the_timer_is_right_after_the_phone_has_slept(player):
    one = player("phone")
    one.page.clock.install()
    seated(one, turn_seconds=3000)
    expect(one.page.get_by_role("timer")).to_have_text(re.compile(r"(49|50):\d\d"))
    # In sleep the wall clock goes on, and `performance.now` does not.
    one.page.clock.set_system_time(one.page.evaluate("Date.now()") / 1000 + 1200)
    expect(one.page.get_by_role("timer")).to_have_text(re.compile(r"29:\d\d"))


def test_a_watched_draft_does_not_outlive_the_socket_that_brought_it(player, server):
    mover, other = between_people(server)
    one, (watcher, link) = player(), linked(player)
    one.sit(mover)
    watcher.sit(other)
    one.move(one.piece(mover.view()["rack"][0]))
    expect(watcher.page.locator(".face-down")).to_have_count(1)
    link.drop_sockets()
    expect(watcher.page.locator(".face-down")).to_have_count(1)
    link.set(Quality(hung_sockets=1))
    link.drop_sockets()
    one.press("Undo")
    expect(watcher.page.locator(".face-down")).to_have_count(0)
