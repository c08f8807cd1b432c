import pytest
from playwright.sync_api import expect

from harness.servers.server import until
from tests.web.held_requests import HeldRequests
from tests.web.staged import choose


def holders(seat):
    return [it["name"] if it["kind"] == "human" else it["kind"] for it in seat.view()["seats"]]


def kept_seats(one):
    return {it["id"]: it["seat"] for it in one.me()["tables"] if it["status"] != "finished"}


def spot_of(one, name):
    """Return the middle of a button, once it takes taps."""
    control = one.page.get_by_role("button", name=name, exact=True).first
    one.pause()
    control.tap(trial=True)
    return one.point(control, 0.5)


def seated_host(player, server, guests=1, seats=4):
    seat, one = server.create(seats=["human"] * seats), player("phone")
    others = [seat.join(f"Guest {number}") for number in range(1, guests + 1)]
    one.sit(seat)
    expect(one.page.locator(".qr")).to_be_visible()
    return one, seat, others


def test_a_double_tap_on_remove_only_asks(player, server):
    one, seat, _ = seated_host(player, server)
    spot = spot_of(one, "Remove")
    for _ in range(2):
        one.page.touchscreen.tap(*spot)
    question = one.page.get_by_role("dialog", name="Remove Guest 1?")
    expect(question).to_be_visible()
    assert holders(seat) == ["Host", "Guest 1", None, None]
    one.press(question.get_by_role("button", name="Remove"))
    expect(one.page.get_by_role("button", name="Seat a bot")).to_have_count(3)
    assert holders(seat) == ["Host", None, None, None]


def test_a_button_that_a_late_answer_has_just_changed_takes_no_tap(player, server):
    one, seat, _ = seated_host(player, server, guests=0)
    one.page.clock.install()
    one.page.reload()
    expect(one.page.locator(".qr")).to_be_visible()
    spot, changes = spot_of(one, "Seat a bot"), HeldRequests(one, "**/seats/*")
    one.page.touchscreen.tap(*spot)
    choose(one, "Cat")
    changes.wait_for()
    expect(one.page.locator(".lobby-seats [aria-busy]")).to_have_text("Seat a bot")
    one.pause()
    one.page.touchscreen.tap(*spot)
    # With the page's clock stopped, the next tap comes right after the answer however slow this machine is.
    one.page.clock.pause_at(one.page.evaluate("Date.now()") / 1000 + 3)
    changes.release()
    expect(one.page.get_by_role("button", name="Change", exact=True)).to_be_visible()
    one.pause()
    one.page.touchscreen.tap(*spot)
    one.page.get_by_role("button", name="Change", exact=True).press("Enter")
    one.page.wait_for_timeout(300)
    assert (len(changes.seen), holders(seat)) == (1, ["Host", "bot:level3", None, None])
    expect(one.page.get_by_role("dialog")).to_have_count(0)
    one.page.clock.resume()
    one.press("Change")
    choose(one, "Open the seat")
    until(lambda: one.page.wait_for_timeout(20) or holders(seat) == ["Host", None, None, None])


def test_a_bot_does_not_take_the_seat_of_a_guest_whom_the_host_had_not_seen(player, server):
    one, seat, _ = seated_host(player, server, guests=0)
    one.press(one.page.get_by_role("button", name="Seat a bot").first)
    requests = HeldRequests(one, "**/api/tables/**")
    choose(one, "Cat")
    requests.wait_for()
    seat.join("Late guest")
    requests.release()
    expect(one.page.get_by_text("That seat has just changed hands")).to_be_visible()
    assert holders(seat) == ["Host", "Late guest", None, None]


@pytest.mark.parametrize(
    ("path", "label", "working"), [("/", "Play now", "Dealing…"), ("/new", "Create the table", "One moment…")]
)
def test_a_match_asked_for_twice_is_made_once(player, path, label, working):
    one = player("phone")
    one.open(path)
    spot, creations = spot_of(one, label), HeldRequests(one, "**/api/tables")
    one.page.touchscreen.tap(*spot)
    expect(one.page.locator("[aria-busy]")).to_have_text(working)
    one.pause()
    if path == "/":
        one.press("Rami")
    one.page.touchscreen.tap(*spot)
    creations.release()
    assert one.seat().view()["game"] == "tiles"
    assert (len(creations.seen), len(kept_seats(one))) == (1, 1)


def test_a_match_that_comes_late_does_not_take_the_player_from_another_screen(player):
    one = player("phone")
    one.open()
    creations = HeldRequests(one, "**/api/tables")
    one.press("Play now")
    creations.wait_for()
    one.press("Solver")
    expect(one.page.locator(".keypad")).to_be_visible()
    creations.release()
    until(lambda: one.page.wait_for_timeout(20) or kept_seats(one))
    one.page.wait_for_load_state("networkidle")
    assert "/solver" in one.page.url
    one.press("Home")
    expect(one.page.locator(".my-tables li")).to_have_count(1)


def test_a_seat_asked_for_twice_is_taken_once_and_unnamed_guests_differ(player, server):
    seat, one, other = server.create(seats=["human"] * 4), player("phone"), player(locale="fr-FR")
    one.open(f"/t/{seat.id}")
    spot, joins = spot_of(one, "Take a seat"), HeldRequests(one, "**/join*")
    one.page.touchscreen.tap(*spot)
    expect(one.page.locator("[aria-busy]")).to_have_text("One moment…")
    one.pause()
    one.page.touchscreen.tap(*spot)
    one.page.get_by_label("Your name").press("Enter")
    joins.release()
    expect(one.page.locator(".qr")).to_be_visible()
    other.open(f"/t/{seat.id}")
    other.page.get_by_label("Votre nom").press("Enter")
    expect(other.page.locator(".qr")).to_be_visible()
    assert holders(seat) == ["Host", "Player 2", "Joueur 3", None]


def test_a_guest_and_then_the_host_leave(player, server):
    host, seat, (leaver, stayer) = seated_host(player, server, guests=2)
    guest = player("phone")
    guest.sit(leaver)
    for one, left in ((guest, ["Host", None, "Guest 2", None]), (host, [None, None, "Guest 2", None])):
        one.press("Leave the table")
        one.press(one.page.get_by_role("dialog").get_by_role("button", name="Leave the table"))
        expect(one.page.locator(".game-card")).to_have_count(3)
        expect(one.page.get_by_role("alert")).to_have_count(0)
        assert (holders(stayer), kept_seats(one)) == (left, {})
    assert seat.send("POST", "/ready", {"round": 1}).status_code == 401


@pytest.mark.parametrize(("seats", "after"), [(3, None), (2, "bot:level3")], ids=["waiting", "playing"])
def test_forgetting_a_table_gives_its_seat_up_but_not_while_the_server_is_away(player, server, seats, after):
    host, one = server.create(seats=["human"] * seats), player("phone")
    one.sit(host.join())
    one.open()

    def forget():
        one.press("Forget this table")
        one.press("Leave the table")

    one.page.route("**/seats/*", lambda route: route.abort())
    forget()
    expect(one.page.get_by_role("alert")).to_contain_text("The server does not answer")
    assert (holders(host)[1], list(kept_seats(one))) == ("Guest", [host.id])
    one.page.unroute("**/seats/*")
    forget()
    expect(one.page.get_by_role("heading", name="Continue")).to_be_hidden()
    assert (holders(host)[1], kept_seats(one)) == (after, {})


def test_tables_that_cannot_be_listed_are_not_passed_over_in_silence(player, server):
    one, _, _ = seated_host(player, server)
    one.page.route("**/api/me", lambda route: route.abort())
    one.open()
    expect(one.page.get_by_role("alert")).to_contain_text("Some of your tables could not be shown")
    one.page.unroute("**/api/me")
    one.press("Try again")
    expect(one.page.locator(".my-tables li")).to_contain_text("Guest 1")


def test_the_home_page_does_not_start_the_timer_of_a_deal_that_was_not_seen(player, server):
    seat, one = server.create(seats=["human"] * 2, turn_seconds=300), player()
    one.sit(seat)
    one.open("/healthz")
    guest = seat.join()
    one.open()
    expect(one.page.locator(".my-tables li")).to_have_count(1)
    assert guest.send("GET", "?detail=1").json()["unready"] == [0]


def test_a_failed_invitation_says_so_and_fills_itself_when_the_link_is_back(player, server):
    one = player("phone")
    one.page.route("**/invite*", lambda route: route.abort())
    one.sit(server.create(seats=["human"] * 2))
    expect(one.page.locator(".invitation")).to_contain_text("The invitation could not be shown")
    one.context.set_offline(True)
    one.page.unroute("**/invite*")
    expect(one.page.locator(".banner")).to_be_visible()
    one.context.set_offline(False)
    expect(one.page.locator(".qr")).to_be_visible()


def test_forms_outlast_the_views_that_arrive_but_not_the_deal(player, server):
    host, seat, _ = seated_host(player, server)
    guest = player()
    guest.open(f"/t/{seat.id}")
    guest.page.get_by_label("Your name").fill("Half a na")
    host.press("Change the rules")
    host.page.get_by_text("House rules").click()
    host.page.locator("[name=opening]").fill("42")
    seat.join("Guest 2")
    for one in (host, guest):
        expect(one.page.get_by_text("Waiting for 1 player")).to_be_attached()
    expect(guest.page.get_by_label("Your name")).to_have_value("Half a na")
    expect(guest.page.get_by_label("Your name")).to_be_focused()
    expect(host.page.locator("[name=opening]")).to_be_focused()
    host.press("Apply")
    expect(guest.page.get_by_text("Opening: 42")).to_be_visible()
    host.press("Change the rules")
    expect(host.page.get_by_role("dialog", name="Change the rules")).to_be_visible()
    guest.press("Take a seat")
    expect(host.page.locator(".piece").first).to_be_visible()
    expect(host.page.get_by_role("dialog", name="Change the rules")).to_have_count(0)


def test_a_link_that_only_this_computer_can_open_says_what_to_do(player, server):
    one, _, _ = seated_host(player, server, guests=0)
    warning = one.page.locator(".only-here")
    expect(warning).to_contain_text("This link works only on this computer.")
    expect(warning.locator("code")).to_have_text(["--host 0.0.0.0", "--share"])
    one.page.route("**/invite*", lambda it: it.fulfill(json=it.fetch().json() | {"url": "http://192.168.1.9/t/a"}))
    one.page.reload()
    expect(one.page.locator(".qr")).to_be_visible()
    expect(warning).to_have_count(0)
