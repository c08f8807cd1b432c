"""Muting somebody, and reporting a message to the server's owner."""

from playwright.sync_api import expect

from harness.servers.owning import Owner
from tests.server.people import Person


def say(seat, text):
    seat.send("POST", "/chat", {"text": text}).raise_for_status()


def table_of_three(server, pest):
    """Return the seats of the pest, of a friend, and of the one who is to be pestered."""
    own = pest.create(["human"] * 3)
    return own, own.join("Friend"), own.join("Me")


def test_a_muted_player_is_not_seen_or_counted_at_any_table_until_it_is_undone(player, server):
    one, person = player("phone"), Person.new(server, "Pest")
    pest, friend, mine = table_of_three(server, person)
    page, lines, unread = one.page, one.page.locator(".chat-lines p"), one.page.locator(".unread")
    say(pest, "Boo"), say(friend, "Hello")
    one.sit(mine)
    one.press("Chat, 2 new messages")
    expect(lines).to_have_text(["Boo", "Hello"])
    one.press("Mute or report")
    one.press(page.locator(".people li", has_text="Pest").get_by_role("button", name="Mute"))
    one.press("Close")
    expect(lines).to_have_text(["Hello"])
    expect(page.locator(".muted-people")).to_have_text("1 person muted")

    pest, friend, mine = table_of_three(server, person)
    say(pest, "Boo again"), say(friend, "Welcome")
    one.sit(mine)
    expect(unread).to_have_text("1")
    expect(page.locator(".dot.here").first).to_be_visible()
    say(pest, "Still here"), pest.send("POST", "/reactions", {"reaction": "laugh"}).raise_for_status()
    say(friend, "Your go")
    expect(page.locator(".bubble")).to_have_text(["Your go"])
    expect(unread).to_have_text("2")
    assert "Pest: " not in page.locator("#announcer").text_content()
    one.press("Chat, 2 new messages")
    expect(lines).to_have_text(["Welcome", "Your go"])
    one.press("Mute or report")
    one.press("Unmute")
    one.press("Close")
    expect(lines).to_have_text(["Boo again", "Welcome", "Still here", "Your go"])


def test_a_report_is_asked_about_first_and_reaches_the_owners_page(player, server):
    one, owner = player("phone"), Owner(server)
    pest, _, mine = table_of_three(server, Person.new(server, "Pest"))
    text = f"<img src=x> {pest.id[:6]}"
    say(pest, text)

    def reported():
        return [it["reporter"]["name"] for it in owner.ask("GET", "/reports")["reports"] if it["text"] == text]

    one.sit(mine)
    for name in ("Chat, 1 new message", "Mute or report", "Report a message", "Report"):
        one.press(name)
    expect(one.page.get_by_role("dialog", name="Report this message?")).to_contain_text("The owner of this server will")
    one.press("Cancel")
    assert reported() == []
    one.press("Report")
    one.press(one.page.locator("dialog .actions .primary"))
    expect(one.page.get_by_text("Reported to the server’s owner")).to_be_visible()
    assert reported() == [one.me()["name"]]

    one.open(owner.path)
    entry = one.page.locator(".reports li", has_text=text)
    expect(entry.get_by_role("button")).to_have_text(["Rename or bar the author", "Dismiss"])
    one.press(entry.get_by_role("button", name="Dismiss"))
    one.press(one.page.locator("dialog .primary"))
    expect(entry).to_have_count(0)
    assert reported() == []
