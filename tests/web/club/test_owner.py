"""The owner's page."""

from playwright.sync_api import expect

from harness.servers.owning import Owner, leave_idle
from tests.server.people import Person


def test_without_its_link_the_page_says_how_to_get_one(player):
    one = player("phone")
    one.open("/owner#key=guess")
    expect(one.page.get_by_role("alert")).to_contain_text("run 'chevalet owner'")


def test_the_owner_renames_and_bars_a_player_ends_a_table_and_sees_what_was_done(player, server):
    one, pest, visitor = player("phone"), Person.new(server, "<i>Vexille</i>"), player("phone")
    (table := Person.new(server, "Forgetful").create()).join()
    leave_idle(server, table.id, hours=100)
    circle = pest.ask("POST", "/api/circles", {"name": "Circle"})["id"]
    visitor.become(pest.token)
    visitor.open(f"/t/{pest.create().id}")
    one.open(Owner(server).path)
    expect(one.page.get_by_role("heading", name="Your server")).to_be_visible()
    assert one.page.url.endswith("/owner")
    one.page.reload()

    one.page.locator(".idle-tables li", has_text="Forgetful").get_by_role("button").click()
    one.press("End it")
    expect(one.page.locator(".deeds li").first).to_contain_text("Ended a table (Tiles)")
    assert table.view()["status"] == "finished"

    one.page.get_by_role("searchbox").first.fill("vexille")
    expect(one.page.locator(".known-players li")).to_have_count(1)
    one.page.locator(".known-players button").click()
    one.page.get_by_role("dialog").get_by_label("Name").fill("Vexille")
    one.press("Rename")
    expect(one.page.locator(".deeds li").first).to_contain_text("Renamed <i>Vexille</i>, now Vexille")
    expect(one.page.locator(".known-players bdi")).to_have_text("Vexille")
    one.page.locator(".known-players button").click()
    one.press("Bar from this server")
    one.press("Bar")
    expect(one.page.locator(".known-players li")).to_contain_text("Barred")

    expect(visitor.page.get_by_role("alert")).to_contain_text("has barred this player")
    for path in ("/", f"/c/{circle}"):
        visitor.open(path)
        expect(visitor.page.get_by_role("alert")).to_contain_text("has barred this player")
