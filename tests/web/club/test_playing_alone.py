"""Choosing bots on the home page, going on with a game, and finding it in the statistics."""

from playwright.sync_api import expect

from harness.servers.club import new_person
from harness.servers.finished import finished_match
from harness.servers.server import best_action
from tests.server.people import Person
from tests.web.held_requests import HeldRequests


def chosen(one):
    return one.page.locator(".solo-line")


def test_a_solo_round_is_continued_and_found_in_the_statistics_on_a_second_device(player, server):
    first, second = player("phone"), player()
    first.store(**{"solo_setup.rami": {"bot_seconds": 0}})
    first.open()
    first.press(first.page.locator("[data-focus=rami]"))
    first.press(chosen(first))
    first.press("Chick")
    first.page.get_by_label("Number of opponents").select_option("1")
    first.press("Done")
    first.press("Play now")
    seat = first.seat()
    first.take_turn(seat.wait_for_turn())

    code = server.http.post("/api/me/codes", headers={"Authorization": f"Bearer {first.token}"}).json()["code"]
    second.open("/me/statistics")
    second.press("I have played on another device")
    second.page.get_by_label("Phrase or code").fill(code)
    second.press("Sign in")
    expect(second.page.get_by_text("Finish a game")).to_be_visible()
    second.press("Home")
    expect(second.page.get_by_role("link", name="Rami Your turn Chick")).to_have_attribute("href", f"/t/{seat.id}")
    second.press(second.page.locator("[data-focus=rami]"))
    expect(chosen(second)).to_contain_text("Against the Chick")

    mine, theirs = seat.play_round()["result"]["places"]
    second.press("My player")
    second.press("My statistics")
    panel = second.page.locator("[data-game=rami]")
    expect(panel.locator(".figures strong")).to_have_text(["1", *[str(int(mine == 1))] * 3])
    record = f"ChickYour finishes: {mine < theirs:d} ahead, {mine > theirs:d} behind"
    expect(panel.locator(".records")).to_contain_text(record)
    expect(panel.locator(".rating strong")).to_have_text(str(first.me()["ratings"]["rami"]["rating"]))


def test_late_advice_and_a_game_to_continue_move_nothing_and_advice_can_be_turned_down(player, server):
    one, person = player("small phone", locale="fr-FR"), new_person(server, "Player")
    for game in ("tiles", "rami") * 3:
        finished_match(server, [{"id": person.id}, {"kind": "bot:level2"}], None, game=game, days_ago=1)
    person.send("POST", "/tables", {"seats": ["human", "bot:level2"]})
    held = HeldRequests(one, "**/api/me")
    person.use(one, "/")
    controls = one.page.locator(".game-card, .solo-line, [name=name], .primary, .door")
    places = "all => document.fonts.ready.then(() => all.map(it => it.getBoundingClientRect().toJSON()))"
    expect(one.page.get_by_role("button", name="Jouer")).to_be_in_viewport(ratio=1)
    before = controls.evaluate_all(places)
    held.release()
    expect(one.page.locator(".my-tables li, .advice")).to_have_count(2)
    assert controls.evaluate_all(places) == before
    one.press("Essayer le Chat")
    expect(chosen(one)).to_contain_text("Contre le Chat")
    one.press(one.page.locator("[data-focus=rami]"))
    one.press("Non, merci")
    one.page.reload()
    expect(one.page.locator(".my-tables li")).to_be_visible()
    expect(chosen(one)).to_contain_text("Contre le Lapin")
    expect(one.page.locator(".advice")).to_have_count(0)

    one.page.get_by_label("Votre nom").fill("First name")  # A player who gave none is not asked who they are.
    one.press("Jouer")
    assert one.seat().view()["seats"][0]["name"] == one.me()["name"] == "First name"


def test_every_unfinished_game_can_be_continued_and_a_turn_that_somebody_waits_for_comes_first(player, server):
    one, person = player("small phone"), Person.new(server)
    oldest, *_ = [person.create(["human", "bot:level2"], bot_seconds=0) for _ in range(3)]
    invitation = person.create(["human", "human"], table_name="With a friend")
    one.become(person.token)
    one.open()
    links = one.page.locator(".my-tables a:visible")
    expect(links).to_have_count(2)
    one.press("See all 4")
    expect(links.nth(2)).to_have_attribute("href", f"/t/{oldest.id}")
    expect(links.nth(3)).to_contain_text("With a friend Waiting")

    friend = invitation.join()
    if (view := friend.view())["turn"] == view["you"]:
        friend.act(best_action(view)).raise_for_status()
    one.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(links.first).to_contain_text("With a friend Your turn")


def test_own_rules_are_set_from_the_home_page_and_leave_the_table_for_friends_its_length(player):
    one = player("small phone")
    one.open()
    one.press(chosen(one))
    one.press("My rules")
    one.page.locator("dialog.stays [name=preset]").select_option("official")
    one.page.locator("dialog [name=rounds]").select_option("3")
    one.press("Keep these rules")
    one.press("Done")
    expect(chosen(one)).to_have_text("Against 2 Rabbits Official rules · 3 rounds · rated Change")
    one.press("Play now")
    view = one.seat().detailed_view()
    assert (view["rounds"], view["rules"]["scoring"], view["rated"]) == (3, "zero_sum", True)
    one.press(one.page.locator(".tool-menu"))
    expect(one.page.locator(".what-counts")).to_contain_text("This match is rated for")
    one.open("/new")
    expect(one.page.locator("[name=preset]")).to_have_value("official")
    expect(one.page.locator("[name=rounds]")).to_have_value("1")


def test_a_table_of_bots_made_as_for_friends_is_what_play_now_deals_next(player):
    one = player("small phone")
    one.open("/new")
    one.press(one.page.locator("[data-focus=seat-2]"))
    one.press(one.page.get_by_role("dialog").get_by_role("button", name="Cat"))
    one.page.locator("[name=rounds]").select_option("2")
    one.press("Create the table")
    one.seat()
    one.open()
    expect(chosen(one)).to_contain_text("Against the Cat")
    one.press("Play now")
    view = one.seat().view()
    assert ([it["kind"] for it in view["seats"]], view["rounds"]) == (["human", "bot:level3"], 2)


def test_a_hint_is_asked_about_while_the_match_counts(player, server):
    one, person = player("small phone"), Person.new(server)
    seat = person.create(["human", "bot:level2"])
    seat.wait_for_turn()
    one.become(person.token)
    one.open(f"/t/{seat.id}")
    one.press("Hint")
    expect(one.page.get_by_role("dialog")).to_contain_text("a win will not raise your rating")
    one.press("Cancel")
    assert one.seat().detailed_view()["stakes"][0] == "rated"
    one.press("Hint")
    for answered in ("Take the hint", "Hint"):
        with one.page.expect_response("**/hint*"):
            one.press(answered)
    assert one.seat().detailed_view()["stakes"][0] == "helped"


def test_the_link_to_the_puzzle_says_when_one_of_today_is_solved(player):
    one = player("phone", timezone_id="Pacific/Auckland")
    one.page.clock.set_fixed_time("2026-03-06T20:00:00Z")
    one.open()
    for day, outcome, said in (
        ("06", "solved", "work out"),
        ("07", "given_up", "work out"),
        ("07", "helped", "Solved"),
    ):
        result = {"kind": "daily", "game": "rami", "key": f"2026-03-{day}", "outcome": outcome}
        one.page.evaluate("it => localStorage['chevalet.puzzles.results'] = JSON.stringify([it])", result)
        one.page.reload()
        expect(one.page.locator("a[href='/puzzle']")).to_contain_text(said)


def test_a_record_that_adds_up_to_more_than_the_games_is_explained(player, server):
    one, person = player("phone"), new_person(server, "Player")
    for game, foxes in (("tiles", 1), ("rami", 2)):
        finished_match(server, [{"id": person.id}, *[{"kind": "bot:level4"}] * foxes], None, game=game)
    person.use(one, "/me/statistics")
    expect(one.page.locator("[data-game=rami]")).to_contain_text("2 ahead, 0 behindA game against two of the same")
    expect(one.page.locator("[data-game=tiles]")).not_to_contain_text("counts twice")
