"""A table's name and short code, Start, Pause, the chat, and tables of a circle."""

from playwright.sync_api import expect

from harness.servers.server import Seat
from tests.web.held_requests import lose_one_answer
from tests.web.staged import between_people


def test_a_named_table_is_joined_by_its_code_and_started_by_its_host(player):
    host, guest = player(), player("phone")
    host.open("/new")
    host.page.get_by_label("Table’s name").fill("Sunday table")
    host.page.locator("[name=players]").select_option("4")
    host.page.get_by_label("Wait for my signal").check()
    host.press("Create the table")
    code = host.page.locator(".short-code").inner_text()
    expect(host.page.get_by_role("button", name="Start the game")).to_be_hidden()
    guest.open()
    guest.press("Together")
    guest.press("Join with a code")
    for typed in ("../?", f" {code.lower()}."):
        guest.page.get_by_label("The table’s code").fill(typed)
        guest.press("Find the table")
        expect(guest.page.locator(".problem:visible, .table-name")).to_have_count(1)
    expect(guest.page.get_by_text("Sunday table")).to_be_visible()
    guest.press("Take a seat")
    expect(host.page.get_by_role("button", name="Start the game")).to_be_visible()
    host.press("Start the game")
    expect(host.page.get_by_role("dialog")).to_contain_text("The 2 open seats will be removed")
    host.press(host.page.get_by_role("dialog").get_by_role("button", name="Start the game"))
    expect(guest.page.locator(".seat")).to_have_count(2)
    expect(guest.page.locator('.piece[data-row="rack"]')).to_have_count(14)


def test_a_pause_stops_the_clock_and_a_guest_resumes_once_the_host_has_gone(player, server):
    seat = server.create(seats=["human"] * 2, turn_seconds=300)
    host, guest = player(), player("phone")
    guest.sit(seat.join())
    host.sit(seat)
    host.press("Menu")
    host.press("Pause the game")
    expect(guest.status).to_have_text("Host has paused the game")
    expect(guest.main).to_have_text("Paused")
    expect(host.main).to_have_text("Resume")
    shown = guest.page.get_by_role("timer").inner_text()
    guest.page.wait_for_timeout(1300)
    assert guest.page.get_by_role("timer").inner_text() == shown
    host.open("/healthz")
    guest.press("Resume")
    expect(guest.page.get_by_role("timer")).not_to_have_text(shown)
    expect(guest.page.locator(".notice")).to_be_hidden()


def test_the_chat_counts_what_is_unread_and_says_a_message_once(player, server):
    mine, other = between_people(server)
    one, spectator = player("phone"), player()
    other.send("POST", "/chat", {"text": "Before"}).raise_for_status()
    one.sit(mine)
    spectator.open(f"/t/{mine.id}")
    expect(one.page.locator(".unread")).to_have_text("1")
    other.send("POST", "/chat", {"text": "<img src=x>"}).raise_for_status()
    expect(one.page.locator(".bubble")).to_have_text("<img src=x>")
    one.page.route("**/chat.js", lambda route: route.abort())
    one.press("Chat, 2 new messages")
    expect(one.page.get_by_role("alert")).to_contain_text("The server does not answer")
    one.press("Chat, 2 new messages")
    one.page.get_by_label("Your message").fill("Hello")
    lose_one_answer(one, "**/chat?detail=1")
    one.press("Send")
    expect(one.page.locator(".chat .problem")).to_contain_text("The server does not answer")
    one.press("Send")
    expect(one.page.get_by_label("Your message")).to_have_value("")
    expect(one.page.locator(".chat-lines p")).to_have_text(["Before", "<img src=x>", "Hello"])
    assert len(other.send("GET", "/chat").json()["messages"]) == 3
    one.page.reload()
    expect(one.page.get_by_role("button", name="Chat", exact=True)).to_be_visible()
    expect(spectator.main).to_have_text("You are watching")
    expect(spectator.page.locator(".chat-button:visible, .bubble")).to_have_count(0)


def test_a_circles_table_has_its_rules_and_leads_back_to_it(player, server):
    one, made = player("phone"), server.new_player("Organiser")
    headers = {"Authorization": f"Bearer {made['token']}"}
    circle = server.http.post("/api/circles", json={"name": "The club"}, headers=headers).json()["id"]
    setup = {"game": "rami", "rules": {"opening": 51}, "rounds": 3}
    server.http.put(f"/api/circles/{circle}", json={"setup": setup}, headers=headers).raise_for_status()
    one.become(made["token"])
    one.open()
    expect(one.page.get_by_role("link", name="The club")).to_have_attribute("href", f"/c/{circle}")
    one.open(f"/new?circle={circle}")
    expect(one.page.get_by_text("For the circle “The club”")).to_be_visible()
    one.press("Create the table")
    view = one.seat().detailed_view()
    assert (view["circle"], view["game"], view["rules"]["opening"], view["rounds"]) == (circle, "rami", 51, 3)
    Seat(server, view["id"], None).join()
    one.press("Menu")
    expect(one.page.get_by_role("link", name="Back to the circle")).to_have_attribute("href", f"/c/{circle}")
