import re

from playwright.sync_api import expect

from harness.browser.player import PLAIN_HOST
from harness.scenes.match import keep_company
from harness.servers.for_pages import deal_next_from
from harness.servers.server import Seat, Server, until
from tests.web.staged import SHORT_ROUND, between_people, choose, seated

NAME = "<img src=x onerror=alert(1)>"


def test_the_lobby_over_plain_http(player, server):
    host, guest = player("phone"), player()
    base = f"http://{PLAIN_HOST}:{server.port}"
    host.page.goto(f"{base}/new")
    assert host.page.evaluate("[isSecureContext, 'clipboard' in navigator, 'share' in navigator]") == [False] * 3
    host.page.locator("[name=players]").select_option("3")
    host.page.get_by_label("Preset").select_option("official")
    host.press("Create the table")
    expect(host.page.get_by_alt_text("QR code")).to_be_visible()
    expect(host.page.get_by_text("A joker moves like any tile.")).to_be_visible()
    host.press("Copy")
    expect(host.page.get_by_text("Link copied")).to_be_visible()

    for _ in range(2):
        guest.page.goto(host.page.get_by_label("The table’s link", exact=True).input_value())
        guest.page.get_by_label("Your name").fill(NAME)
        guest.press("Take a seat")
        expect(
            host.page.locator(".lobby-seats li", has_text=NAME).get_by_role("img", name="connected", exact=True)
        ).to_be_visible()
        if _ == 0:
            host.press("Remove")
            host.press(host.page.get_by_role("dialog").get_by_role("button", name="Remove"))
            expect(guest.page.get_by_text("You are invited")).to_be_visible()
    host.press("Change the rules")
    host.page.locator("[name=game]").select_option("rami")
    host.press("Apply")
    expect(guest.page.get_by_role("heading", name="Rami")).to_be_visible()
    host.press("Seat a bot")
    choose(host, "Cat")
    expect(guest.page.locator(".board-rami")).to_be_visible()
    expect(host.page.locator(".seat", has_text=NAME)).to_be_visible()
    assert host.page.locator("img").count() == 0
    guest.page.close()
    expect(host.page.get_by_role("img", name="not connected")).to_have_count(1)


def test_a_timer_drops_the_draft(player, server):
    deal_next_from(server, SHORT_ROUND)
    one, seat = player(), server.create(seats=["human"] * 2, turn_seconds=8)
    seat.join()  # The host's timer waits until their page has the deal.
    rack = seat.detailed_view()["rack"]
    one.sit(seat)
    expect(one.page.get_by_role("timer")).to_have_text(re.compile(r"0:0\d"))
    one.move(one.piece(rack[0]))
    assert one.melds() == rack[:1]
    expect(one.page.locator('.piece[data-row="rack"]')).to_have_count(len(rack) + 1)
    assert one.melds() == []


def test_a_bot_stands_in_and_a_private_link_moves_the_seat(player):
    laptop, phone = player(), player("phone")
    seat = seated(laptop, bot_seconds=60)
    laptop.press("Menu")
    laptop.press("Let a bot play")
    laptop.press("Take my seat back")
    expect(laptop.main).to_have_text("Draw")
    laptop.press("Menu")
    laptop.press("Move to another device")
    rack = seat.view()["rack"]
    phone.page.goto(laptop.page.locator(".share input").input_value())
    phone.press("Go on without signing in")
    expect(phone.page.locator('.piece[data-row="rack"]')).to_have_count(len(rack))
    assert "#" not in phone.page.url
    expect(laptop.main).to_have_text("You are watching")
    expect(laptop.page.locator('.piece[data-row="rack"]')).to_have_count(0)


def test_spectators_reactions_my_tables_and_a_rematch(player):
    one, spectator = player("phone"), player()
    mine, other = between_people(one.server)
    keep_company(one, other)
    one.sit(mine)
    spectator.open(f"/t/{mine.id}")
    expect(spectator.main).to_have_text("You are watching")
    expect(one.page.locator(".dot.here")).to_have_count(2)
    one.press("Menu")
    one.press("😎 Bravo!")
    expect(spectator.page.locator(".bubble:visible")).to_have_text("😎 Bravo!")
    seat = seated(one, seed=SHORT_ROUND)
    one.open()
    one.press(one.page.locator(f".my-tables a[href$='{seat.id}']", has_text="Your turn"))
    expect(one.main).to_have_text("Draw")
    seat.play_round()
    with one.hurried():
        expect(one.page.locator("dialog.scores")).to_be_visible()
    one.press("Rematch")
    until(lambda: one.page.wait_for_timeout(20) or seat.id not in one.page.url)
    assert one.seat().view()["status"] == "playing"


def test_a_dropped_connection_shows_a_banner_and_catches_up(player, tmp_path):
    with Server(str(tmp_path / "db")) as server:
        one = player(on=server)
        seat = seated(one)
        count = len(seat.view()["rack"])
        server.kill()
        expect(one.page.get_by_text("Connection lost")).to_be_visible()
        with Server(server.database) as other:
            Seat(other, seat.id, seat.token).act({"type": "draw"})
        server.restart()
        expect(one.page.locator('.piece[data-row="rack"]')).to_have_count(count + 1)
        expect(one.page.get_by_text("Connection lost")).to_be_hidden()


def test_a_turn_rings_vibrates_and_shows_in_the_title_unless_muted(player):
    one = player("phone")
    one.run_first("""
        window.signals = [];
        navigator.vibrate = () => signals.push("buzz");
        OscillatorNode.prototype.start = () => signals.includes("ring") || signals.push("ring");
        OscillatorNode.prototype.stop = () => {};
    """)
    seated(one, bot_seconds=0.5)
    for expected in (["ring", "buzz"], []):
        one.press("Draw")
        expect(one.page).to_have_title("Chevalet")
        expect(one.page).to_have_title("● Your turn · Chevalet")
        assert one.page.evaluate("signals.splice(0)") == expected
        one.press("Menu")
        one.page.get_by_label("Sound and vibration").uncheck()
        one.press("Close")


def test_the_manifest_and_its_icons(server):
    icons = server.http.get("/manifest.webmanifest").json()["icons"]
    assert [server.http.get(icon["src"]).headers["content-type"] for icon in icons] == [icon["type"] for icon in icons]
