"""People who pass one screen round."""

from playwright.sync_api import expect

from harness.servers.for_pages import deal_next_from
from harness.servers.server import until

RACK = '.piece[data-row="rack"]'


def expect_curtain(one, name):
    expect(one.page.locator(".curtain h2")).to_contain_text(f"{name} to play")
    expect(one.page.locator(RACK)).to_have_count(0)


def lift(one, view):
    expect_curtain(one, view["seats"][view["turn"]]["name"])
    one.press(one.page.locator(".lift[aria-disabled=false]"))
    expect(one.page.locator(RACK)).to_have_count(len(view["rack"]))
    assert sorted(it["code"] for it in one.pieces() if it["row"] == "rack") == sorted(view["rack"])


def reading_order(one):
    """Return the table's pieces from top left to bottom right."""
    place = "all => all.map(it => [it.dataset.code, it.getBoundingClientRect().toJSON()])"
    found = one.page.locator('.piece:not([data-row="rack"])').evaluate_all(place)
    return [code for code, _ in sorted(found, key=lambda it: (round(it[1]["y"] / 10), it[1]["x"]))]


def play_round_together(one, get_view):
    last = None
    while (view := get_view())["turn"] is not None:
        if last and last.laid:
            expect(one.page.locator(".curtain li")).to_contain_text(f"laid {len(last.laid)} tile")
        expect_curtain(one, view["seats"][view["turn"]]["name"])
        seen = reading_order(one)
        lift(one, view)
        assert reading_order(one) == seen
        last = one.take_turn(view)
    winner = view["seats"][view["result"]["places"].index(1)]["name"]
    with one.hurried():
        expect(one.page.locator(".scores h2")).to_contain_text(f"{winner} wins")
    one.press("Rematch")
    expect(one.page.locator(".curtain")).to_be_visible()


def set_up(one, seed, game="tiles", timer="0"):
    deal_next_from(one.server, seed)
    one.open()
    one.press("Together")
    one.press("Together on this tablet")
    one.page.get_by_label("Name at seat 1").fill("Al")
    one.page.get_by_label("Name at seat 2").fill("Bo")
    one.page.locator("[name=game]").select_option(game)
    one.page.locator("[name=timer]").select_option(timer)
    one.press("Deal")
    return one.seat()


def test_two_people_play_a_round_on_a_server_with_one_tap_between_turns(player):
    one = player("small phone")
    play_round_together(one, set_up(one, "short2951").detailed_view)


def test_no_rack_shows_through_a_reload_back_a_rotation_or_a_review_and_the_timer_waits(player):
    one = player("phone")
    seat = set_up(one, "together", "rami", "60")
    view = seat.detailed_view()
    name, page = view["seats"][view["turn"]]["name"], one.page
    expect_curtain(one, name)
    assert seat.detailed_view()["timer_waits"]
    one.resize(844, 390)
    expect_curtain(one, name)
    lift(one, view)
    until(lambda: not seat.detailed_view()["timer_waits"], 10)
    page.reload()
    lift(one, view)
    one.open(f"/review?table={seat.id}")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator(".piece, .face")).to_have_count(0)
    page.go_back()
    lift(one, view)
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    lift(one, view)

    while (view := seat.detailed_view())["seats"][view["turn"]]["name"] == name:
        one.take_turn(view)
    expect_curtain(one, view["seats"][view["turn"]]["name"])
    assert (view["timer_waits"], page.locator("#announcer").text_content().count("You drew")) == (True, 0)


def test_whoever_gives_their_seat_to_a_bot_is_not_shown_the_hosts_rack(player):
    one = player("phone")
    seat = one.server.create(seats=["human"] * 3, neighbours=["Bo", "Cy"], bot_seconds=60)
    while seat.view()["turn"] != 1:
        seat.act({"type": "draw"}).raise_for_status()
    one.sit(seat)
    lift(one, seat.view())
    seat.send("PUT", "/seats/1", {"kind": "bot:level1"}).raise_for_status()
    expect(one.page.locator(".curtain h2")).to_contain_text("is thinking")
    expect(one.page.locator(RACK)).to_have_count(0)
    one.press(one.page.locator(".tool-menu"))
    one.press("End the game")
    one.press("End the game")
    one.press("My player")
    expect(one.page.locator(".past-games .outcome")).to_be_visible()


def test_the_tile_that_was_drawn_is_marked_at_the_next_turn_and_a_double_tap_lifts_no_curtain(player):
    one = player("phone")
    seat = set_up(one, "together")
    first = seat.detailed_view()
    lift(one, first)
    one.pause()
    spot = one.point(one.main, 0.5)
    one.page.evaluate("hurry.stop()")
    one.page.touchscreen.tap(*spot)
    expect(one.page.locator(".curtain")).to_be_visible()
    one.page.evaluate("document.querySelector('.lift').click()")
    expect(one.page.locator(".lift")).to_have_attribute("aria-disabled", "false")
    one.pause()
    one.page.touchscreen.tap(*spot)
    lift(one, seat.detailed_view())
    one.press("Draw")
    expect(one.page.locator(".curtain li")).to_contain_text("drew")
    lift(one, seat.detailed_view())
    expect(one.page.locator(f"{RACK}.marked")).to_have_count(1)
