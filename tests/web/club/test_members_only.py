"""A server that is for members only, as its owner, a stranger and those who are invited see it."""

import pytest
from playwright.sync_api import expect

from harness.browser.axe import serious_violations
from harness.servers.members import MembersClub
from harness.servers.owning import Owner
from harness.servers.server import Server
from tests.server.people import finish

CLOSED = "For a club’s members"


@pytest.fixture(scope="module")
def closed(tmp_path_factory):
    with Server(str(tmp_path_factory.mktemp("closed") / "db"), "--members-only") as running:
        yield running


@pytest.fixture
def empty(tmp_path):
    with Server(str(tmp_path / "db"), "--members-only") as running:
        yield running


def refusals(one):
    refused = []
    one.listen("response", lambda it: refused.append(it.url) if it.status == 403 else None)
    return refused


def test_a_stranger_is_told_how_to_get_in_and_a_member_signs_in_there(player, closed):
    club, one = MembersClub(closed), player("small phone", on=closed)
    refused = refusals(one)
    for path in ("/", "/pad", "/review", "/c", "/puzzle"):
        one.open(path)
        expect(one.page.get_by_role("heading", name=CLOSED)).to_be_visible()
        expect(one.page.locator(".door, .home-tools, form")).to_have_count(0)
    assert serious_violations(one.page) == []
    one.press("I am a member: sign in")
    expect(one.page.get_by_text("This server is for a club’s members")).to_be_visible()
    expect(one.page.locator("form, a[href='/review']")).to_have_count(1)
    one.page.get_by_label("Phrase or code").fill(club.organiser["recovery"])
    one.press("Sign in")
    expect(one.page.locator(".today")).to_be_visible()
    assert refused == []


def test_the_owner_makes_the_first_circle_and_its_link_lets_a_newcomer_in(player, empty):
    owner, newcomer = player(on=empty), player("phone", on=empty)
    owner.open(Owner(empty).path)
    owner.page.get_by_label("The circle’s name").fill("Thursdays")
    owner.page.get_by_label("Your name").fill("Odile")
    owner.press("Create the circle")
    expect(owner.page.get_by_role("heading", name="Thursdays")).to_be_visible()
    [circle] = owner.me()["circles"]
    link = empty.http.post(f"/api/circles/{circle['id']}/invite", headers={"Authorization": f"Bearer {owner.token}"})
    for invite, shown in (("changed", "Ask one of them for a new link"), (link.json()["invite"], "Odile")):
        newcomer.open("/healthz")
        newcomer.open(f"/c#join={invite}")
        newcomer.page.get_by_label("Your name").fill("Marc")
        newcomer.press("Enter the circle")
        expect(newcomer.page.get_by_text(shown).first).to_be_visible()
    newcomer.open()
    newcomer.press("Play now")
    expect(newcomer.page.locator(".piece").first).to_be_visible()
    newcomer.open(Owner(empty).path)
    newcomer.page.context.clear_cookies()
    newcomer.page.reload()
    expect(newcomer.page.locator(".known-players li")).to_have_count(2)
    expect(newcomer.page.locator(".first-circle")).to_have_count(0)


def test_a_guest_comes_by_a_code_plays_and_reviews_and_finds_only_that_table_at_home(player, closed):
    host, one = MembersClub(closed).table(), player("phone", on=closed)
    refused = refusals(one)
    one.open()
    one.press("Join with a code")
    one.page.get_by_label("The table’s code").fill(host.detailed_view()["code"])
    one.press("Find the table")
    one.page.get_by_label("Your name").fill("Lise")
    one.press("Take a seat")
    expect(one.page.locator(".piece").first).to_be_visible()
    seat = one.seat()
    one.open()
    expect(one.page.get_by_text("Lise, who is in no circle here")).to_be_visible()
    expect(one.page.locator(f".my-tables a[href='/t/{host.id}']")).to_be_visible()
    finish(seat, host)
    with one.page.expect_response("**/api/review/seat*") as coached:
        one.open(f"/review?table={host.id}&round=1")
    one.press("Next turn")
    expect(one.page.locator(".turn h2")).to_contain_text("1. ")
    assert (coached.value.status, refused) == (200, [])
