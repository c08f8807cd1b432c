"""A player's own screen, and their lists on the home page."""

import json
import re

import pytest
from playwright.sync_api import expect

from harness.servers.club import Club
from harness.servers.finished import finished_match
from tests.web.held_requests import lose_one_answer


def signed_in(player, server, name="First player", screen="phone"):
    one, made = player(screen), server.new_player(name)
    one.become(made["token"])
    return one, made | {"name": name}


def test_a_name_and_a_face_go_to_the_next_table(player, server):
    one, _ = signed_in(player, server)
    one.open("/me")
    one.page.get_by_label("Your name").fill("<b>New name</b>")
    one.press("Save")
    expect(one.page.get_by_text("Your name is saved")).to_be_visible()
    one.press("Choose a face")
    assert len(set(one.page.locator(".face-choice").evaluate_all("all => all.map(it => it.innerHTML)"))) == 24
    one.press("Face 20")
    expect(one.page.get_by_role("dialog")).to_have_count(0)
    one.press("Home")
    one.press("Play now")
    seat = one.seat().detailed_view()["seats"][0]
    assert (seat["name"], seat["face"]) == ("<b>New name</b>", 19)


def test_a_phrase_on_paper_brings_the_player_back(player, server):
    (one, made), new = signed_in(player, server), player("phone")
    one.open("/me")
    one.press("Get my phrase")
    one.press("Show the phrase")
    expect(one.page.locator(".phrase li")).to_have_count(10)
    words = one.page.locator(".phrase li").all_inner_texts()
    new.open("/me")
    new.page.get_by_label("Phrase or code").fill(made["recovery"])
    new.press("Sign in")
    expect(new.page.locator(".problem:visible")).to_have_count(1)
    new.page.get_by_label("Phrase or code").fill(",  ".join(words).upper())
    new.press("Sign in")
    expect(new.page.get_by_label("Your name")).to_have_value("First player")
    assert new.me()["id"] == made["id"]
    assert words[0] not in new.page.evaluate("JSON.stringify(Object.values(localStorage))").lower().split()


@pytest.mark.parametrize("presses", [["Save"], ["Get my phrase", "Show the phrase"], ["Add a device"]])
def test_an_old_screen_does_nothing_to_the_player_who_came_since(player, server, presses):
    (one, _), second = signed_in(player, server), server.new_player("Second player")
    one.open("/me")
    expect(one.page.get_by_label("Your name")).to_have_value("First player")
    one.become(second["token"])
    for label in presses:
        one.press(label)
    expect(one.page.get_by_text("another player is now on this device")).to_be_visible()
    expect(one.page.get_by_label("Your name")).to_have_value("Second player")
    expect(one.page.get_by_role("dialog")).to_have_count(0)
    assert server.http.post("/api/sessions", json={"recovery": second["recovery"]}).is_success


@pytest.mark.parametrize(("answer", "owner"), [("Somebody else", "Owner"), ("Change my name", "Guest")])
def test_a_member_is_asked_before_another_name_replaces_theirs(player, server, answer, owner):
    club, one = Club(server, ["Owner"]), player("phone")
    club.organiser.use(one, "/")
    expect(one.page.get_by_label("Your name")).to_have_value("Owner")
    one.page.get_by_label("Your name").fill("Guest")
    one.press("Play now")
    one.press("Close")
    expect(one.page.get_by_text("You are still playing as Owner")).to_be_visible()
    one.press("Play now")
    one.press(answer)
    assert one.seat().view()["seats"][0]["name"] == "Guest"
    assert [it["name"] for it in club.read()["members"]] == [owner]


def test_a_french_question_mark_is_never_alone_on_a_line(player):
    one = player("phone", locale="fr-FR")
    one.open("/me")
    assert one.page.locator(".panel h2").first.inner_text() == "Vous avez déjà joué ici\u00a0?"


def test_a_code_signs_in_a_second_device_which_the_first_signs_out(player, server):
    (one, made), new = signed_in(player, server, screen="laptop"), player("phone")
    one.open("/me")
    one.press("Add a device")
    new.open(f"/me#code={one.page.locator('.short-code').inner_text()}")
    lose_one_answer(new, "**/api/sessions")
    new.press("Sign in")
    expect(new.page.get_by_role("alert")).to_contain_text("The server does not answer")
    new.context.clear_cookies()
    new.page.reload()
    new.press("Sign in")
    expect(new.page.get_by_text("You are playing as First player")).to_be_visible()
    assert (new.me()["id"], "#" in new.page.url) == (made["id"], False)
    with one.hurried():
        expect(one.page.get_by_text("The other device is signed in")).to_be_visible()
    one.press(one.page.locator(".devices li", has_text="Last used").get_by_role("button"))
    one.press(one.page.get_by_role("dialog").get_by_role("button", name="Sign out"))
    expect(one.page.locator(".devices li")).to_have_count(1)
    new.page.reload()
    expect(new.page.get_by_label("Your name")).to_have_value("")


def test_a_shared_tablet_keeps_its_other_player_when_one_is_deleted(player, server):
    one, first = signed_in(player, server)
    one.open("/me")
    one.press("New player")
    one.page.get_by_role("dialog").get_by_label("Your name").fill("Second player")
    one.press("Create the player")
    expect(one.page.get_by_text("You are playing as Second player")).to_be_visible()
    second = one.token
    one.press("My player")
    with one.page.expect_download() as download:
        one.press("Download my data")
    assert json.loads(download.value.path().read_text(encoding="utf-8"))["name"] == "Second player"
    one.press("Delete my player")
    one.press("Delete for good")
    expect(one.page.get_by_text("The player has been deleted")).to_be_visible()
    expect(one.page.get_by_label("Your name")).to_have_value("")
    assert server.http.get("/api/me", headers={"Authorization": f"Bearer {second}"}).status_code == 401
    one.press("My player")
    one.press("First player")
    expect(one.page.get_by_label("Your name")).to_have_value("First player")
    assert one.me()["id"] == first["id"]


def test_the_home_page_lists_a_running_game_in_one_request_and_the_players_page_a_long_history(player, server):
    (one, made), other = signed_in(player, server), server.new_player("Other player")
    body = {"game": "rami", "seats": ["human", "human"], "table_name": "Still waiting"}
    server.http.post("/api/tables", json=body, headers={"Authorization": f"Bearer {made['token']}"}).raise_for_status()
    for number in range(23):
        finished_match(server, [made, other | {"name": "Other player"}], f"Match {number}", winner=number % 2)
    asked = []
    one.listen("request", lambda it: "/api/" in it.url and asked.append(it.url.rpartition("/api/")[2]))
    one.open()
    expect(one.page.locator(".my-tables b")).to_have_text(["Still waiting"])
    assert sorted(asked) == ["games", "me"]
    one.press("My player")
    titles, lines = one.page.locator(".past-games b"), one.page.locator(".past-games li")
    expect(titles).to_have_text(["Match 22", "Match 21", "Match 20"])
    expect(lines.first).to_contain_text(re.compile(r"You win.*You\s\+12, Other player\s−12"))
    expect(lines.nth(1)).to_contain_text("Other player wins")
    for count in (20, 23):
        one.press("Older matches")
        expect(titles).to_have_count(count)
    expect(titles.last).to_have_text("Match 0")
    expect(one.page.get_by_text("Older matches")).to_be_hidden()
    expect(one.page.locator(".rating strong")).to_have_text(str(one.me()["ratings"]["tiles"]["rating"]))
    expect(one.page.locator(".rating-chart circle")).to_have_count(23)
