"""Challenges, reminders and the next evening, as members meet them."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from harness.browser.axe import violations
from harness.servers.club import Club
from harness.servers.server import until
from tests.server.people import Person
from tests.server.sockets import watch
from tests.web.club.steps import look_again

PUBLIC = "https://rami.example"


@pytest.fixture
def club(server):
    return Club(server, ["Anne", "<b>Luc"])


def challenge(club, slow=True):
    return club.organiser.send("POST", f"/circles/{club.id}/challenges", {"player": club.people[1].id, "slow": slow})


def test_two_taps_challenge_a_member_who_accepts_from_the_home_page(player, club):
    anne, luc = player("phone"), player("phone")
    club.people[1].use(luc, "/")
    expect(luc.page.locator(".my-circles a")).to_be_visible()
    club.organiser.use(anne, f"/c/{club.id}")
    anne.press("Challenge <b>Luc")
    anne.press("Slow game")
    expect(anne.page.locator(".challenge h2")).to_have_text("You are challenging <b>Luc")

    anne.press("Remind")
    table = anne.page.url
    expect(anne.page.get_by_label("The message")).to_have_value(
        f"<b>Luc, I challenge you to a game on Chevalet: {table}"
    )

    look_again(luc)
    expect(luc.page.locator(".challenge")).to_contain_text("Anne challenges youSlow game · Tiles")
    assert violations(luc.page) == []
    luc.press("Accept")
    for one in (anne, luc):
        expect(one.page.locator(".piece").first).to_be_visible()
    assert luc.page.url == table


def test_a_challenge_is_declined_or_withdrawn_and_the_other_is_told(player, club):
    anne, luc = player("phone"), player("phone")
    challenge(club, slow=False)
    club.organiser.use(anne, f"/c/{club.id}")
    club.people[1].use(luc, f"/c/{club.id}")
    expect(luc.page.locator(".challenge")).to_contain_text("Anne challenges youLive game · Tiles")
    luc.press("Decline")
    expect(luc.page.locator(".challenge")).to_have_count(0)
    look_again(anne)
    expect(anne.page.locator(".challenge h2")).to_have_text("<b>Luc has declined your challenge")
    anne.press("OK")
    expect(anne.page.locator(".challenge")).to_have_count(0)

    luc.open(f"/t/{challenge(club)['id']}")
    expect(luc.page.locator(".challenge button")).to_have_text(["Decline", "Accept"])
    look_again(anne)
    anne.press("Withdraw")
    expect(luc.page.locator(".challenge")).to_have_text("This challenge was withdrawnBack to the circle")


def test_remind_shares_the_public_link_only_while_the_other_is_away(player, server):
    host = server.create(seats=["human"] * 2, name="Anne")
    seats = [host, host.join("Luc")]
    turn = host.view()["turn"]
    one = player("phone", locale="fr-FR")
    one.run_first("navigator.share = async (it) => void (window.shared = it)")
    public = f"{PUBLIC}/t/{host.id}"
    one.page.route("**/invite*", lambda route: route.fulfill(json={"url": public}))
    one.sit(seats[1 - turn])
    expect(one.main).to_have_text("Faire signe")
    one.press(one.main)
    name = ("Anne", "Luc")[turn]
    message = f"{name}, c’est à vous de jouer dans notre partie sur Chevalet\u00a0: {public}"
    assert until(lambda: one.page.evaluate("window.shared")) == {"text": message}
    expect(one.page.get_by_role("dialog")).to_have_count(0)
    with watch(seats[turn]):
        expect(one.main).to_have_text("Patientez…")


def test_a_reminder_opened_in_a_browser_that_knows_no_player_leads_to_signing_in(player, server):
    anne, luc, one = Person.new(server), Person.new(server), player("phone")
    luc.join(table := anne.create())
    one.open(f"/t/{table.id}")
    one.press("Your seat? Sign in")
    one.page.get_by_label("Phrase or code").fill((anne, luc)[table.view()["turn"]].recovery)
    one.press("Sign in")
    expect(one.main).to_have_text("Draw")


def test_the_next_evening_is_shown_in_each_members_own_time(player, club):
    anne = player("phone", locale="fr-FR", timezone_id="Europe/Paris")
    luc = player("phone", locale="en-US", timezone_id="Asia/Tokyo")
    paris = (datetime.now(ZoneInfo("Europe/Paris")) + timedelta(days=3)).replace(hour=20, minute=30)
    tokyo = paris.astimezone(ZoneInfo("Asia/Tokyo"))
    club.organiser.use(anne, f"/c/{club.id}")
    anne.press("Fixer la prochaine soirée")
    anne.press("Enregistrer")
    expect(anne.page.get_by_role("alert")).to_have_text("Choisissez un jour et une heure.")
    anne.page.get_by_label("Jour").fill(f"{paris:%Y-%m-%d}")
    anne.page.get_by_label("Heure").fill("20:30")
    anne.press("Enregistrer")
    expect(anne.page.locator(".evening p")).to_contain_text("à 20:30")

    club.people[1].use(luc, "/")
    expect(luc.page.locator(".my-circles small")).to_contain_text(f"Next evening: {tokyo:%A, %B} {tokyo.day}")
    expect(luc.page.locator(".my-circles small")).to_contain_text(f"at {tokyo.hour}:30 AM")
    anne.press("Changer la date")
    expect(anne.page.get_by_label("Heure")).to_have_value("20:30")
    anne.press("Retirer la date")
    expect(anne.page.locator(".evening")).to_be_hidden()


def test_an_open_table_shows_its_age_and_whether_its_host_is_there(player, club):
    table, one = club.open_table(club.organiser), player("phone")
    one.run_first("{ const now = Date.now; Date.now = () => now() + 3.5 * 3600_000 }")
    club.people[1].use(one, f"/c/{club.id}")
    facts = one.page.locator(".open-tables small")
    expect(facts).to_have_text(["Anne", "Opened 3 hours ago", "Anne, its host, is away"])
    with watch(club.organiser.seat_at(table)) as host:
        host()
        look_again(one)
        expect(facts.last).to_have_text("Anne, its host, is at the table")
