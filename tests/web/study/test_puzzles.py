"""Puzzles on the page: the day's, the streak, the archive, the series and missed chances."""

import re
from datetime import date, datetime
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from chevalet.games import KITS
from chevalet.study import puzzles
from harness.browser.player import PLAIN_HOST
from harness.servers.puzzling import match_with_missed_chances
from harness.servers.server import until
from tests.server.people import Person
from tests.web.staged import exercise

ZONE = "America/Los_Angeles"


def opened(one, action):
    """Return the puzzle that an action brings to the board."""
    with one.page.expect_response(re.compile(r"/api/(puzzle\?|puzzle/series|me/missed-chances/)")) as asked:
        action()
    expect(one.page.locator(".piece").first).to_be_visible()
    return asked.value.json()


def set_out(one, puzzle):
    kit = KITS[puzzle["game"]]
    one.make(kit.puzzles.way_out(puzzles.position_of(kit, puzzle)).play)


def task(one):
    return one.page.locator(".task")


def test_a_guest_solves_over_midnight_with_a_reload_and_shares_it_on_plain_http(player, server):
    one = player(timezone_id=ZONE)
    one.page.clock.install(time=datetime(2026, 3, 7, 23, 55, tzinfo=ZoneInfo(ZONE)))
    one.page.goto(f"http://{PLAIN_HOST}:{server.port}/puzzle")
    puzzle = opened(one, lambda: one.press(one.page.locator('.game-card[href*="rami"]')))
    assert puzzle["day"] == "2026-03-07"
    one.press("Hint")
    expect(one.page.locator(".piece.hinted").first).to_be_visible()
    expect(one.status).to_contain_text("in place of the joker")
    set_out(one, puzzle)
    made = one.melds()
    one.page.clock.fast_forward("10:00")
    one.page.reload()
    expect(one.page.locator(".piece").first).to_be_visible()
    assert one.melds() == made
    one.press("Hint")  # It names the next step, and is not giving up.
    expect(one.status).to_contain_text("Discard")
    expect(one.page.locator("dialog")).to_have_count(0)
    one.tap(one.page.locator('.piece[data-row="rack"]'))
    one.press(one.main)
    expect(one.status).to_have_text("Well played!")
    expect(task(one)).to_contain_text("Solved with a hint1 day in a row")

    one.press("Share")
    name, outcome, link = one.page.locator(".shared-result").input_value().splitlines()
    assert (name, outcome) == (f"Chevalet · Rami · 7 March · {puzzle['name']}", "★☆ Solved with a hint")
    one.press("Copy")
    expect(one.page.get_by_role("alert")).to_contain_text("Copied")
    friend = player()
    assert opened(friend, lambda: friend.page.goto(link))["rack"] == puzzle["rack"]

    one.press("Close")
    one.press(one.main)
    expect(one.page.locator(".date")).to_contain_text("8 March")
    expect(one.page.locator(".streak h2")).to_have_text("1 day in a row")
    one.page.clock.fast_forward("23:00:00")  # The clocks go forward on this day.
    expect(one.page.locator(".date")).to_contain_text("9 March")
    expect(one.page.locator(".streak h2")).to_have_text("Start a streak today")
    one.press("Earlier days")
    one.press("Rami")
    expect(one.page.locator("a.day")).to_have_count(9)
    expect(one.page.get_by_role("link", name="7 March 2026, Helped")).to_be_visible()


def test_giving_up_is_asked_once_and_holds_after_a_reload_and_on_a_second_device(player, server):
    person, one, other = Person.new(server), player("phone"), player()
    for device in (one, other):
        device.become(person.token)
    one.open("/puzzle/series?game=rami")
    expect(one.page.get_by_role("heading", level=1)).to_have_text("Grade 2 of 7")
    one.press("Give up")
    one.press("Give up and see it")
    expect(one.main).to_have_text("Skip")
    one.page.reload()
    expect(one.status).to_have_text("This is the solution")
    expect(task(one)).to_contain_text("Given up")
    one.press("The steps")
    expect(one.page.locator(".solution li").last).to_contain_text("Discard")
    until(lambda: person.ask("GET", "/api/me/puzzles")["results"])

    address = urlsplit(one.page.url)
    set_out(other, opened(other, lambda: other.open(f"{address.path}?{address.query}")))
    other.press(other.main)
    expect(other.status).to_have_text("Well played!")
    expect(task(other)).to_contain_text("Given up")
    other.press(other.main)
    expect(other.page.get_by_role("heading", level=1)).to_have_text("Grade 1 of 7")


def test_a_missed_chance_is_solved_while_the_link_is_down(player, server):
    person, one = Person.new(server), player()
    match_with_missed_chances(server, person.token)
    one.become(person.token)
    one.open("/puzzle")
    set_out(one, opened(one, lambda: one.press(one.page.locator('a[href*="missed"]'))))
    one.context.set_offline(True)
    one.press(one.main)
    expect(task(one)).to_contain_text("Solved without help")
    assert person.ask("GET", "/api/me/puzzles")["results"] == []
    one.context.set_offline(False)
    assert until(lambda: person.ask("GET", "/api/me/puzzles")["results"])[0]["outcome"] == "solved"


def test_the_day_that_the_first_release_kept_counts_and_goes_to_a_new_player_alone(player, server):
    person, one = Person.new(server), player()
    one.store(puzzle=str(date.today()))
    one.open("/puzzle")
    expect(one.page.locator(".streak h2")).to_have_text("1 day in a row")
    expect(one.page.get_by_role("link", name="Today’s puzzle: Rami")).to_be_visible()
    one.become(person.token)
    one.open("/me")
    (result,) = until(lambda: person.ask("GET", "/api/me/puzzles")["results"])
    assert (result["key"], result["on_time"]) == (str(date.today()), True)
    one.page.wait_for_function("() => !localStorage['chevalet.puzzles.unsent']")
    one.become(Person.new(server).token)
    one.open("/puzzle")
    expect(one.page.locator(".streak h2")).to_have_text("Start a streak today")


def test_a_hint_does_not_point_at_the_whole_rack_and_the_last_chance_of_a_day_says_so(player, server):
    person, one = Person.new(server), player()
    for game in ("rami", "letters"):
        result = {"kind": "daily", "game": game, "key": str(date.today()), "outcome": "given_up"}
        person.ask("POST", "/api/me/puzzles", result)
    one.become(person.token)
    one.open("/puzzle")
    expect(one.page.locator(".sign-given_up")).to_have_count(2)
    one.press("Today’s puzzle: Tiles")
    one.press("Hint")
    expect(one.status).not_to_contain_text("Drag pieces")
    expect(one.page.locator(".piece.hinted")).to_have_count(0)
    one.press("Hint")
    expect(one.page.locator("dialog")).to_contain_text("your last chance")


def test_an_exercise_does_not_advise_drawing(player):
    one = exercise(player("phone"), "R4 R5 R6 R7, B7 K7 O7", "R3")
    one.press("Hint")
    one.press(one.main)
    expect(one.status).to_have_text("You have laid nothing from your rack yet")
    one.press("Hint")
    expect(one.status).to_contain_text("Add")
    expect(one.page.locator("dialog")).to_have_count(0)
    one.move(one.piece("R7", on_rack=False), "1")
    expect(one.status).to_have_text("You have laid nothing from your rack yet")


def test_a_missed_chance_says_that_it_needs_the_discard_and_an_opening(player, server):
    person, one = Person.new(server), player("phone")
    match_with_missed_chances(server, person.token, "rami")
    key = person.ask("POST", "/api/me/missed-chances")["chances"][0]["key"]
    chance = person.ask("GET", f"/api/me/missed-chances/{key}")
    chance |= {"opened": False, "taken": chance["rack"][0]}
    one.page.route(f"**/missed-chances/{key}", lambda route: route.fulfill(json=chance))
    one.become(person.token)
    one.open(f"/puzzle/missed?key={key}")
    expect(task(one)).to_contain_text("from the discard pile. You have not opened yet")
