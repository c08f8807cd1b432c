"""The score pad, on a small phone."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from harness.browser.player import PLAIN_HOST
from harness.scenes.pad import MAIN, Sheet
from harness.servers.club import Club, new_person
from tests.web.held_requests import HeldRequests

API = "**/api/**"
# What a test cannot see of a real phone: its screen and its motor.
PHONE = """
window.locks = [];
window.buzzes = [];
navigator.vibrate = (it) => buzzes.push(it);
if (navigator.wakeLock) navigator.wakeLock.request = async () => {
  const lock = { released: false, release: async () => (lock.released = true) };
  locks.push(lock);
  return lock;
};
"""
FILL_STORAGE = """() => {
  let ballast = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.ballast = ballast + "x".repeat(size);
      ballast += "x".repeat(size);
    } catch {}
  }
}"""


@pytest.fixture
def phone(player):
    return partial(player, "small phone")


def click(page, *names):
    """Press buttons as a keyboard does, with none of the wait that keeps two taps from being a double tap."""
    for name in names:
        page.get_by_role("button", name=name, exact=True).last.dispatch_event("click")


def score(page, out, *totals, by=None):
    """Pass `by` once the game's goal is reached, since the main button then ends the game."""
    click(page, by or re.compile("^Score round"))
    click(page, out)
    for total in totals:
        click(page, "Total", *str(total), "Next")
    click(page, "Save")


def expect_totals(page, **totals):
    lines = [re.compile(f"{name}{total}$".replace("-", "−")) for name, total in totals.items()]
    expect(page.locator(".pad-standings li")).to_have_text(lines)


def start(one, *names):
    for number, name in enumerate(names, 1):
        if number > 2:
            click(one.page, "Add a player")
        one.page.get_by_role("textbox", name=f"Player {number}").fill(name)
    one.press("Start the sheet")
    expect(one.page.locator(".pad-standings li")).to_have_count(len(names))
    return one.page.url.rpartition("/")[2]


def test_a_game_of_rami_is_scored_by_taps_followed_corrected_and_played_again(phone):
    one, friend = phone(), phone()
    page = one.page
    one.open()
    one.press("Score pad")
    page.locator("[name=game]").select_option("rami")
    page.locator("[name=preset]").select_option("traditional")
    page.locator("[name=length]").select_option("target")
    page.locator("[name=target]").fill("201")
    first = start(one, "Anne", "Bob", "<i>Zoé")

    one.press("Share")
    expect(page.locator("dialog .qr")).to_be_visible()
    friend.page.goto(page.locator(".share input").input_value())
    expect(friend.page.get_by_text("You are following this game")).to_be_visible()
    click(page, "Close")

    one.press("Score round 1")
    one.press("Anne")
    expect(page.get_by_role("button", name="Next")).to_be_disabled()
    keys = page.locator(".pad-key")
    assert min(min(box["width"], box["height"]) for box in [it.bounding_box() for it in keys.all()]) >= 56
    for at in (0, 6, 6, 12, 4):  # An ace, two sevens, a king, and a five by mistake.
        one.tap(keys.nth(at), 0.5)
    page.reload()
    expect(page.locator(".pad-piece")).to_have_text(["A", "7", "7", "K", "5"])
    for name in ("Remove 5", "Next", "Never opened"):
        one.press(name)
    click(page, "Next")
    page.locator("[name=doubled]").check()
    expect(page.locator(".round-editor .score")).to_have_text(["0", "−70", "−200"])
    one.press("Save")
    expect(page.locator(".pad-standings")).to_contain_text("<i>Zoé is 1 away")

    score(page, "Nobody: the round was blocked", 3, 12, 9)
    expect(page.locator(MAIN)).to_have_text("End the game")
    score(page, "Bob", 50, 50, by="One more round")
    expect_totals(page, Anne=-53, Bob=-82, Zoé=-259)
    click(page, "Round 3", "Delete")
    click(page.locator("dialog[aria-label^=Delete]"), "Delete")
    expect(page.locator(".pad-rounds tbody")).to_have_count(2)
    expect(page.locator(".pad-rounds .doubled")).to_have_text(["Rami sec by Anne: points doubled"])
    click(page, "Round 2")
    page.locator(".round-editor[open] .choice").first.dispatch_event("click")
    click(page, "3", "0", "Next", "Save")  # In place of the 3.
    expect_totals(page, Anne=-30, Bob=-82, Zoé=-209)
    one.press("End the game")

    with friend.hurried():
        expect(friend.page.locator(".pad-standings h2")).to_have_text("Anne wins")
    expect_totals(friend.page, Anne=-30, Bob=-82, Zoé=-209)
    expect(friend.page.locator(".pad-bar button, .big-button:visible")).to_have_count(0)
    friend.press("Round 1")
    expect(friend.page.locator("dialog")).to_contain_text("A · 7 · 7 · K")
    expect(friend.page.get_by_role("button", name="Save")).to_have_count(0)
    click(friend.page, "Close")

    one.press("Play again, same players")
    expect(page.locator(".pad-standings")).to_contain_text("The game is played to 201 points.")
    assert first not in page.url
    with friend.hurried():
        expect(friend.page.locator(".pad-arrival")).to_contain_text("The last one: Anne wins.")
    assert friend.page.url == page.url
    friend.press("See the last game")
    expect(friend.page.locator(MAIN)).to_have_text("Go to the next game")
    one.press("Back")
    expect(page.locator(".my-sheets .badge")).to_have_text(["Playing", "Finished"])
    expect(page.locator("[name=preset]")).to_have_value("traditional")
    expect(page.get_by_role("textbox", name="Player 3")).to_have_value("<i>Zoé")


def test_a_tap_meant_for_the_next_round_does_not_end_a_game_whose_target_has_just_been_reached(phone, server):
    one, sheet = phone(), Sheet(new_person(server, "Anne"), ["Anne", "Bob"], target=10)
    page, main = one.page, one.page.locator(MAIN)
    page.clock.install(time=0)
    sheet.show(one)
    page.clock.pause_at(600)
    edits = HeldRequests(one, "**/edits")
    score(page, "Anne", 12)
    expect(main).to_have_text("Score round 2")
    edits.release()
    expect(main).to_have_text("End the game")
    page.touchscreen.tap(*one.point(main, 0.5))
    page.clock.run_for(1000)
    expect(main).to_have_text("End the game")
    assert len(edits.seen) == 1
    page.touchscreen.tap(*one.point(main, 0.5))
    expect(page.locator(".pad-standings h2")).to_have_text("Anne wins")


def test_letters_are_scored_by_their_points_or_by_the_letters_left(phone, server):
    one, keeper = phone(), new_person(server, "Anne")
    Sheet(keeper, ["Anne", "Bob"], game="letters", rounds=1).show(one)
    click(one.page, "Score round 1", "0", "Next")
    one.page.keyboard.type("42\n")
    click(one.page, "Save", "End the game")
    expect(one.page.locator(".pad-standings .score")).to_have_text(["+42", "0"])
    Sheet(keeper, ["Anne", "Bob"], game="letters", preset="race").show(one)
    click(one.page, "Score round 1", "Anne", "E", "E", "W", "joker", "Next", "Save")
    expect_totals(one.page, Anne=0, Bob=-13)


def test_tiles_are_scored_by_house_rules_and_an_impossible_count_cannot_be_saved(phone):
    one = phone()
    page = one.page
    one.open("/pad")
    page.locator("summary").click()
    page.locator("[name=scoring]").select_option("zero_sum")
    page.locator("[name=ranking]").select_option("wins")
    page.locator("[name=joker_penalty]").fill("50")
    start(one, "Anne", "Bob")
    expect(page.locator(".pad-status")).to_be_hidden()
    click(page, "Score round 1", "Anne", "Total")
    expect(page.locator(".readout")).to_contain_text("A joker counts 50.")
    click(page, *"999", "Next")
    expect(page.locator(".round-editor .problem")).to_contain_text("What Bob has left must be worth")
    expect(page.get_by_role("button", name="Save")).to_be_disabled()
    page.locator(".round-editor[open] .choice").last.dispatch_event("click")
    click(page, "Tiles", "13", "joker", "Next", "Save")
    expect(page.locator(".pad-standings .score")).to_have_text(["+63", "−63"])
    for total in (1, 2):
        score(page, "Bob", total)
    click(page, "Menu", "End the game")
    expect(page.locator(".pad-standings h2")).to_have_text("Bob wins")
    expect(page.locator(".pad-standings li")).to_have_text(["1BoBob2 rounds won−60", "2AnAnne1 round won+60"])


def test_the_timer_goes_by_the_clock_and_keeps_the_screen_awake(phone, server):
    one = phone()
    page, big = one.page, one.page.locator(".big-button")
    one.run_first(PHONE)

    def at(seconds):
        page.clock.set_fixed_time(1_800_000_000 + seconds)

    at(0)
    Sheet(new_person(server, "Anne"), ["Anne", "Bob", "Zoé"], turn_seconds=60).show(one)
    one.press(big)
    at(20)
    expect(big).to_contain_text("Anne0:40")
    one.tap(big, 0.1)
    one.tap(big, 0.9)
    at(35)
    page.reload()
    expect(big).to_contain_text("Bob0:45")
    one.press("Pause")
    at(500)
    one.press("Go on")
    at(544)
    expect(big).to_contain_text("Bob0:01")
    assert page.evaluate("buzzes") == []
    at(546)
    expect(big).to_contain_text("Time is up")
    page.wait_for_function("() => buzzes.some(Array.isArray)")
    one.press("Previous player")
    expect(big).to_contain_text("Anne1:00")

    expect(page.locator(".turn-timer small")).to_be_hidden()
    page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function("() => locks.length === 2 && !locks[1].released")
    one.press("Back")
    page.wait_for_function("() => locks.every(it => it.released)")

    page.goto(f"http://{PLAIN_HOST}:{server.port}/pad")
    start(one, "Anne", "Bob")
    expect(page.get_by_text("Without HTTPS, the screen may go to sleep.")).to_be_visible()


def test_a_sheet_made_out_of_reach_is_sent_once_from_two_tabs_and_a_refused_round_is_kept(phone, server):
    one = phone()
    page = one.page
    one.open("/pad")
    expect(page.locator("form")).to_be_visible()
    one.context.set_offline(True)
    sheet = start(one, "Anne", "Bob")
    score(page, "Anne", 10)
    one.context.route(API, lambda route: route.abort())
    one.context.set_offline(False)  # A reload needs the page itself.
    click(page, "Score round 2", "Anne", "Tiles", *["joker"] * 3, "Next", "Save")
    page.reload()
    other = one.context.new_page()
    other.goto(page.url)
    score(other, "Bob", 7)
    click(other, "Round 3")
    other.locator(".round-editor[open] .choice").first.dispatch_event("click")
    click(other, "7", "0", "Next", "Save")
    expect(page.locator(".pad-rounds td")).to_have_text(["Not sent yet"] * 3)
    expect(page.locator(".pad-standings .score")).to_have_count(0)
    expect(page.locator(".pad-status")).to_contain_text("5 entries are kept on this device")
    assert server.http.get(f"/api/sheets/{sheet}").status_code == 404

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    one.context.unroute(API)
    one.context.route("**/edits", lose_the_answer, times=1)
    for tab in (page, other):
        tab.evaluate("dispatchEvent(new Event('online'))")
    with one.hurried():
        expect_totals(page, Bob=-10, Anne=-70)
    expect(page.locator(".lacking")).to_contain_text("These totals lack 1 entry")
    expect(other.locator(".pad-refused")).to_contain_text("more times than the box holds")
    page.reload()
    click(page, "Score round 3", "Anne", "Tiles", "9", "Close")
    one.press("Correct")
    page.locator(".round-editor[open] .choice").last.dispatch_event("click")
    click(page, "Erase", "Next", "Save", "Go on with round 4")
    expect(page.locator(".round-editor[open] .pad-piece")).to_have_text(["9"])
    expect(other.locator(".pad-refused")).to_be_hidden()
    expect(other.locator(".pad-rounds td")).to_have_text(["−70", "0", "0", "−60", "0", "−10"])
    assert server.http.get(f"/api/sheets/{sheet}").json()["totals"] == [-70, -70]


@pytest.mark.parametrize(
    ("choice", "rounds"),
    [("Put mine in its place", [[0, -10], [-4, 0]]), ("They are two rounds: keep both", [[0, -11], [0, -10], [-4, 0]])],
)
def test_a_round_that_another_device_has_entered_is_compared_and_blocks_nothing(phone, server, choice, rounds):
    one, sheet = phone(), Sheet(new_person(server, "Anne"), ["Anne", "Bob"])
    sheet.show(one)
    one.context.route(API, lambda route: route.abort())
    score(one.page, "Anne", 10)
    score(one.page, "Bob", 4)
    sheet.add(0, 11)
    one.open("/healthz")
    one.context.unroute(API)
    with one.page.expect_response(lambda it: it.url.endswith("/edits") and it.ok):
        one.open()  # Any screen sends what waits.
    sheet.show(one)
    one.press("Compare and choose")
    expect(one.page.locator("dialog td")).to_have_text(["Went out", "Went out", "11 points left", "10 points left"])
    expect(one.page.locator(".differs th")).to_have_text("Bob")
    with one.page.expect_response("**/edits"):
        click(one.page, choice)
    assert [it["scores"] for it in sheet.read()["rounds"]] == rounds
    expect(one.page.locator(".pad-refused")).to_be_hidden()


def test_a_half_entered_round_outlives_another_devices_and_a_forgotten_one(phone, server):
    one, sheet = phone(), Sheet(new_person(server, "Anne"), ["Anne", "Bob"])
    sheet.show(one)
    click(one.page, "Score round 1", "Anne", "5", "Close")
    expect(one.page.locator(MAIN)).to_have_text("Go on with round 1")
    sheet.add(0, 11)
    one.page.evaluate("dispatchEvent(new Event('online'))")
    expect(one.page.locator(MAIN)).to_have_text("Score round 2")
    click(one.page, "Score round 2", "Bob", "4", "Close", "Add a forgotten round", "Before round 1")
    click(one.page, "Anne", "7", "Next", "Save", "Go on with round 3", "Next", "Save")
    expect(one.page.locator(".pad-rounds td")).to_have_text(["−4", "0", "0", "−11", "0", "−7"])
    expect(one.page.locator(".pad-begun")).to_contain_text("You began to enter round 1 here")
    click(one.page, "Go on")
    expect(one.page.locator(".pad-piece")).to_have_text(["5"])


def test_an_entry_that_the_browser_cannot_store_says_so_until_there_is_room(phone, server):
    one, sheet = phone(), Sheet(new_person(server, "Anne"), ["Anne", "Bob"])
    page, status = one.page, one.page.locator(".pad-status")
    sheet.show(one)
    one.context.route(API, lambda route: route.abort())
    page.evaluate(FILL_STORAGE)
    score(page, "Anne", 10)
    expect(status).to_contain_text("Do not close or reload this page")
    may_close = "dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert not page.evaluate(may_close)
    page.evaluate("localStorage.removeItem('ballast'); dispatchEvent(new Event('online'))")
    expect(status).to_contain_text("1 entry is kept on this device")
    assert page.evaluate(may_close)
    one.context.unroute(API)
    page.reload()
    expect_totals(page, Anne=0, Bob=-10)


def test_the_menu_changes_a_sheet_and_a_deleted_one_leaves_the_list(phone, server):
    one, sheet = phone(), Sheet(new_person(server, "Anne"), ["Anne", "Bob"])
    page = one.page
    sheet.add(0, 11)
    sheet.show(one)
    click(page, "Menu", "Timer, length and names")
    page.get_by_label("Player 2").fill("Luc")
    page.locator("[name=length]").select_option("target")
    page.locator("[name=target]").fill("10")
    page.locator("[name=timer]").select_option("90")
    click(page, "Save")
    expect(page.locator(".big-button")).to_contain_text("Anne1:30")
    expect(page.locator(MAIN)).to_have_text("End the game")
    expect_totals(page, Anne=0, Luc=-11)
    expect(page.locator(".pad-rounds .column-name")).to_have_text(["Anne", "Luc"])

    one.open("/healthz")
    sheet.keeper.send("DELETE", f"/sheets/{sheet.id}")
    page.evaluate("id => localStorage.removeItem(`chevalet.sheets.copy.${id}`)", sheet.id)  # As for an old sheet.
    one.open(f"/pad/{sheet.id}")
    expect(page.locator(".failure")).to_be_visible()
    one.open("/pad")
    expect(page.locator("form")).to_be_visible()
    expect(page.locator(".my-sheets")).to_be_hidden()


def test_games_follow_each_other_in_their_circle_while_the_server_is_silent(phone, server):
    one, club = phone(), Club(server, ["Anne", "Bob"])
    page = one.page
    club.organiser.use(one, f"/pad?circle={club.id}")
    games = [start(one, "Anne", "Bob")]
    one.context.route(API, lambda route: None)
    page.reload()
    for game in (1, 2):
        before = page.url
        score(page, "Anne", game)
        click(page, "Menu", "End the game", "Play again, same players")
        expect(page).not_to_have_url(before, timeout=10_000)  # A request is given up only after 15 seconds.
        expect(page.locator(MAIN)).to_have_text("Score round 1")
        games.append(page.url.rpartition("/")[2])
    page.go_back()
    click(page, "Go to the next game")
    one.context.unroute_all(behavior="ignoreErrors")
    last = f"/sheets/{games[-1]}"
    with page.expect_response(lambda it: it.url.endswith(last) and it.ok):
        page.reload()
    assert club.organiser.send("GET", last)["circle"] == club.id
    assert [club.organiser.send("GET", f"/sheets/{it}")["next"] for it in games] == [*games[1:], None]


def test_a_refused_sheet_is_corrected_and_keeps_its_rounds(phone):
    one = phone()
    one.open("/pad")
    start(one, "\u202e", "Bob")
    score(one.page, "Bob", 8)
    one.press("Correct")
    start(one, "Anne", "Bob")
    expect_totals(one.page, Bob=0, Anne=-8)


def test_a_sheet_counts_in_the_season_and_can_be_taken_back(phone, server):
    one, club = phone(), Club(server, ["Anne", "Bob", "Zoé"])
    page = one.page
    club.people[1].use(one, f"/c/{club.id}")
    one.press("Score a real table")
    one.press("Pick from the circle")
    for name in ("Bob", "Zoé"):
        page.get_by_role("checkbox", name=name).check()
    click(page, "Done", "Start the sheet")
    score(page, "Zoé", 25)
    click(page, "Menu", "End the game", "Count it in the season")
    expect(page.locator("dialog")).to_contain_text("Ratings do not change")
    click(page, "Confirm")
    one.press("See the circle")
    expect(page.locator(".season .rankings li")).to_have_text(
        [re.compile("Zoé1 match100%1 win"), re.compile("Bob.*1 match0%0 wins")]
    )
    one.open("/me")
    expect(page.locator(".past-games a")).to_contain_text("On a real table")
    assert page.locator(".past-games a").get_attribute("href").startswith("/pad/")
    one.open(f"/c/{club.id}")
    one.press("On a real table")
    click(page, "Menu")
    expect(page.locator("dialog .button")).to_have_text(["The rules at this table", "Preferences"])
    click(page, "Close", "Take it out of the standings", "Confirm")
    expect(page.get_by_role("button", name="Count it in the season")).to_be_visible()
    assert not any(it["played"] for it in club.read()["standings"])


def test_a_sheet_of_typed_names_is_tied_to_a_circle_and_counted(phone, server):
    one, club = phone(), Club(server, ["Anne", "Bob", "Zoé"])
    sheet = Sheet(club.organiser, ["zoe", "Mamie", "Luc"])
    sheet.add(0, 4, 9)
    sheet.edit("finish")
    sheet.show(one)
    click(one.page, "Tie it to the circle “Test club”")
    for seat in (2, 1):
        one.page.locator("dialog button.choice").nth(seat).dispatch_event("click")
        one.page.get_by_role("radio", name="Anne").click()
    expect(one.page.locator("dialog small")).to_have_text(["In the circle: Zoé", "In the circle: Anne", "A guest"])
    click(one.page, "Save", "Count it in the season", "Confirm")
    expect(one.page.get_by_role("link", name="See the circle")).to_be_visible()
    assert {it["name"]: it["points"] for it in club.read()["standings"] if it["played"]} == {"Zoé": 0, "Anne": -4}


def test_an_organiser_mends_who_is_who_and_the_keeper_is_told_who_can_count_it_again(phone, server):
    one, club = phone(), Club(server, ["Anne", "Bob", "Zoé", "Luc"])
    page, (anne, bob, zoe, luc) = one.page, club.people
    sheet = Sheet(bob, [bob, zoe, "Mamie", luc], circle=club.id)
    sheet.add(4, 9, 0, 12)
    sheet.edit("members", circle=club.id, players=[bob.id, zoe.id, anne.id, luc.id])
    for edit in ("finish", "count"):
        sheet.edit(edit)
    anne.use(one, f"/pad/{sheet.id}")
    click(page, "Take it out of the standings", "Confirm", "Who is who in the circle")
    for seat in (2, 3):
        page.locator("dialog button.choice").nth(seat).dispatch_event("click")
        page.get_by_role("radio", name="A guest").dispatch_event("click")
    page.get_by_label("This guest’s name").fill("Papi")
    click(page, "Save")
    expect_totals(page, Mamie=0, Bob=-4, Zoé=-9, Papi=-12)
    expect(page.locator(".pad-bar button")).to_have_text(["Count it in the season"])
    sheet.show(one)
    expect(page.locator(".pad-counting")).to_contain_text("only an organiser can count it again")
    expect(page.locator(".pad-bar button")).to_have_text(["Play again, same players"])
    on_another_device = Sheet(bob, [bob, zoe], follows=sheet.id)
    with one.hurried():
        expect(page.locator(MAIN)).to_have_text("Score round 1")
    assert page.url.endswith(on_another_device.id)


def test_a_table_of_a_tournament_moves_to_a_sheet_and_hands_in_its_result(phone, server):
    one, seated, club = phone(), phone(), Club(server, ["Anne", "Bob", "Zoé", "Luc", "Eve"])
    tournament = club.tournament(club.people[1:], 4, 1)
    table = tournament.start_stage()[0]
    first, *others = [it["name"] for it in table["seats"]]
    club.people[1].use(seated, f"/t/{table['id']}")
    expect(seated.page.locator(".game")).to_be_visible()
    club.organiser.use(one, f"/tournament/{tournament.id}")
    one.press("Score a real table")
    one.press("Open the sheet")
    score(seated.page, first, 5, 12, 31)
    click(seated.page, "End the game", "Hand in the table’s result", "Confirm")
    seated.press("See the tournament")
    expect(seated.page.locator(".progress")).to_contain_text(f"{first} wins!")
    standings = [(it["name"], it["points"]) for it in tournament.read()["standings"]]
    assert standings == list(zip([first, *others], [0, -5, -12, -31], strict=True))
    seated.press("Score sheet")
    expect(seated.page.get_by_text("This table counts in the tournament.")).to_be_visible()
