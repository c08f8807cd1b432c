import pytest
from playwright.sync_api import expect

from harness.browser.axe import violations
from harness.servers.club import Club, new_person, person_of
from tests.web.club.steps import look_again, member, shown_link
from tests.web.held_requests import HeldRequests


@pytest.fixture
def club(server):
    return Club(server, ["Organiser", "Member A", "Member B"])


@pytest.fixture
def organiser(player, club):
    one = player("phone")
    club.organiser.use(one, f"/c/{club.id}")
    expect(one.page.locator(".members li")).to_have_count(3)
    return one


def test_a_circle_is_made_once_and_its_link_lasts(player):
    host, guest = player("phone"), player("phone")
    host.open("/c")
    host.page.get_by_label("The circle’s name").fill("<b>Tuesdays</b>")
    host.press("Create the circle")
    expect(host.page.get_by_role("alert")).to_have_text("Give your name, so that the others know who you are.")
    host.page.get_by_label("Your name").fill("Organiser")
    host.page.route("**/api/circles", lambda route: (route.fetch(), route.abort()), times=1)
    host.press("Create the circle")
    expect(host.page.locator(".toast")).to_contain_text("does not answer")
    host.press("Create the circle")
    expect(host.page.locator("h1")).to_have_text("<b>Tuesdays</b>")
    assert len(person_of(host).send("GET", "/me")["circles"]) == 1

    host.press("Invite")
    link = shown_link(host)
    guest.page.goto(link)
    guest.page.get_by_label("Your name").fill("Guest")
    guest.page.keyboard.press("Enter")
    expect(guest.page.locator(".members li")).to_have_text(["Guestyou", "Organiserhere · organiserChallenge"])
    assert guest.page.url == host.page.url
    expect(guest.page.get_by_role("button")).to_have_text(["Challenge", "Leave the circle"])
    with host.hurried():
        expect(member(host, "Guest")).to_contain_text("here")

    guest.page.goto(link)
    expect(guest.page.locator(".members li")).to_have_count(2)


def test_a_changed_link_lets_nobody_in_and_is_never_shown_again(player, club, organiser):
    organiser.press("Invite")
    first = shown_link(organiser)
    organiser.press("Close")
    organiser.press("Invite")
    assert shown_link(organiser) == first
    club.admit("Member C")  # To show a link does not end the one that went round before.
    organiser.press("Change the link")
    organiser.press("Change the link")
    expect(organiser.page.get_by_label("The circle’s link", exact=True).last).not_to_have_value(first)
    expect(organiser.page.locator("dialog")).to_have_count(1)
    second = shown_link(organiser)

    late = player("phone")
    late.page.goto(first)
    late.page.get_by_label("Your name").fill("Latecomer")
    late.press("Enter the circle")
    expect(late.page.get_by_role("alert")).to_contain_text("ask the organiser for the new one")

    club.organiser.send("POST", f"/circles/{club.id}/invite")
    organiser.press("Close")
    organiser.press("Invite")
    third = shown_link(organiser)
    assert third != second
    assert person_of(late).send("POST", "/circles/join", {"invite": third.partition("=")[2]}) == {"id": club.id}


def test_a_table_is_joined_in_one_tap_unless_it_has_just_filled(club, organiser):
    filled = club.open_table(club.people[1], table_name="Kitchen")
    look_again(organiser)
    join = organiser.page.locator(f'[data-focus="join-{filled}"]')
    expect(join).to_be_visible()
    held = HeldRequests(organiser, f"**/api/circles/{club.id}")
    club.people[2].send("POST", f"/tables/{filled}/join", {})
    wanted = club.open_table(club.people[1], 3, table_name="Garden")
    organiser.press(join)
    expect(organiser.page.locator(".toast")).to_be_visible()
    held.release()
    expect(organiser.page.locator(".open-tables .badge")).to_have_text(["2 open seats", "Playing"])
    organiser.press("Take a seat")
    organiser.page.wait_for_url(f"**/t/{wanted}")
    assert club.organiser.seat_at(wanted).view()["you"] == 1


def test_a_table_that_appears_under_a_finger_takes_no_tap_at_first(club, organiser):
    organiser.page.evaluate("""() => new MutationObserver(() => {
        window.wasHeld ??= document.querySelector('.open-tables button')?.matches('.held');
    }).observe(document.body, {childList: true, subtree: true})""")
    club.open_table(club.people[1])
    look_again(organiser)
    expect(organiser.page.locator(".open-tables button:not(.held)")).to_be_visible()
    assert organiser.page.evaluate("wasHeld") is True


def test_the_organiser_shares_the_role_and_removes_a_member(player, club, organiser):
    removed = player("phone")
    club.people[2].use(removed, f"/c/{club.id}")
    expect(removed.page.locator("h1")).to_have_text("Test club")
    organiser.press(member(organiser, "Member B").locator(".choice"))
    organiser.press("Remove from the circle")
    organiser.press("Remove")
    expect(organiser.page.locator(".members li")).to_have_count(2)
    look_again(removed)
    expect(removed.page.locator("h1")).to_have_text("For members only")
    expect(removed.page.locator("body")).not_to_contain_text("Member A")

    organiser.press("Leave the circle")
    organiser.press("Leave the circle")
    expect(organiser.page.locator(".toast")).to_contain_text("name another one first")
    organiser.press(member(organiser, "Member A").locator(".choice"))
    organiser.press("Make an organiser")
    organiser.press("Confirm")
    expect(member(organiser, "Member A")).to_contain_text("organiser")
    organiser.press("Leave the circle")
    organiser.press("Leave the circle")
    organiser.page.wait_for_url(f"{club.server.url}/")
    left = club.people[1].send("GET", f"/circles/{club.id}")["members"]
    assert [(it["name"], it["organiser"]) for it in left] == [("Member A", True)]


def test_saved_rules_are_offered_for_a_new_table(club, organiser):
    club.organiser.send("PUT", f"/circles/{club.id}", {"setup": {"game": "rami"}})
    look_again(organiser)
    organiser.press(organiser.page.get_by_role("button", name="Change the rules"))
    expect(organiser.page.locator("[name=pace] :checked")).to_have_text("Normal")
    organiser.page.locator("[name=rounds]").select_option("3")
    organiser.press("Save")
    expect(organiser.page.locator(".in-force")).to_contain_text("Rounds: 3")
    organiser.press("Open a table")
    organiser.press(organiser.page.get_by_role("button", name="Create the table"))
    organiser.page.wait_for_url("**/t/*")
    assert [(it["game"], it["rounds"]) for it in club.read()["open_tables"]] == [("rami", 3)]


def test_a_new_season_starts_empty_and_the_last_can_still_be_read(club, organiser):
    club.admit("Member C")
    tournament = club.tournament(club.people, 4, 1)
    tournament.end_tables(tournament.start_stage())
    names = [it["name"] for it in club.read()["standings"]]
    look_again(organiser)
    expect(organiser.page.locator(".season bdi")).to_have_text(names)
    expect(organiser.page.locator(".latest-results .seated li")).to_have_count(4)
    assert violations(organiser.page) == []

    organiser.press("A new season")
    organiser.page.get_by_label("The season’s name").fill("Winter")
    organiser.press("Start the season")
    expect(organiser.page.locator(".season h2")).to_have_text("Standings · Winter")
    expect(organiser.page.locator(".season bdi")).to_have_count(0)
    organiser.press("Earlier seasons")
    expect(organiser.page.locator("dialog .rankings bdi")).to_have_text(names)


def test_a_long_list_is_searched_without_accents_and_outlasts_a_lost_link(club, organiser):
    for number in range(20):
        club.admit(f"Guest {number}")
    club.admit("Zèbre-Rayé")
    look_again(organiser)
    organiser.press(organiser.page.get_by_role("button", name="Show all 24"))
    expect(organiser.page.locator(".members li")).to_have_count(24)
    search = organiser.page.get_by_role("searchbox")
    search.fill("zebre ra")
    organiser.context.set_offline(True)
    look_again(organiser)
    expect(organiser.page.locator(".banner")).to_be_visible()
    club.admit("ZEBRE RAPIDE")
    organiser.context.set_offline(False)
    expect(organiser.page.locator(".members bdi")).to_have_text(["ZEBRE RAPIDE", "Zèbre-Rayé"])
    expect(organiser.page.locator(".banner")).to_be_hidden()
    expect(search).to_be_focused()


def test_a_stranger_sees_nothing_of_a_circle(player, server, club):
    one = player("phone")
    one.open(f"/c/{club.id}")
    expect(one.page.get_by_role("alert")).to_contain_text("This device does not know you")
    new_person(server, "Stranger").use(one, f"/c/{club.id}")
    expect(one.page.get_by_role("alert")).to_contain_text("is not a member")
