import re

import pytest
from playwright.sync_api import expect

from harness.servers import worst_matches as worst
from harness.servers.recorded import missing_wins
from harness.servers.staging import stage
from tests.web.held_requests import HeldRequests


@pytest.fixture(scope="module")
def match(server):
    """Two rounds, in the second of which the first player misses a win."""
    return worst.played(server, "tiles", 4, "review148", choose=missing_wins("tiles"), in_round=2, rounds=2)


@pytest.fixture
def record(match, tmp_path):
    path = tmp_path / "record.json"
    path.write_text(match.send("GET", "/record").text, encoding="utf-16")
    return path


@pytest.mark.parametrize("source", ["table", "file"])
def test_back_forward_and_reload_keep_the_place(player, match, record, source):
    one = player("phone")
    page, headline, rounds = one.page, one.page.locator(".turn h2"), one.page.locator("[name=round]")
    one.open(f"/review?table={match.id}" if source == "table" else "/review")
    if source == "file":
        page.locator("[type=file]").set_input_files(record)
    rounds.select_option("2")
    one.press("Next turn")
    expect(headline).to_contain_text("1. ")

    one.press("Back to the summary")
    advice = page.locator(".costly li", has_text="Everything could be played").first
    turn = f"{advice.locator('h3').inner_text().split()[1]}. "
    one.press(advice.get_by_role("button"))
    expect(headline).to_contain_text(turn)
    expect(headline).to_be_in_viewport()

    one.press("Try it again")
    expect(page.locator(".task")).to_be_visible()
    page.reload()
    expect(page.locator(".task")).to_be_visible()
    summary = re.compile("The round was won|more by play")
    for move, text in ((page.go_back, turn), (page.reload, turn), (page.go_back, summary), (page.go_forward, turn)):
        move()
        expect(page.locator(".review h2").first).to_contain_text(text)
        expect(rounds).to_have_value("2")
    one.press("Try it again")
    expect(page.locator(".task")).to_be_visible()
    one.press("Back")
    expect(headline).to_contain_text(turn)
    page.go_back()
    page.go_back()
    expect(headline).to_contain_text("1. ")
    page.go_back()
    expect(page.locator("[name=seat]")).to_be_visible()
    expect(rounds).to_have_value("1")


def test_a_file_that_the_tab_has_not_kept_is_asked_for_again(player, record):
    one = player()
    one.open("/review?file=gone&round=2&turn=5")
    expect(one.page.get_by_text("Choose the record again")).to_be_visible()
    one.page.locator("[type=file]").set_input_files(record)
    expect(one.page.locator(".turn h2")).to_contain_text("5. ")
    expect(one.page.locator("[name=round]")).to_have_value("2")


def test_a_round_that_comes_late_does_not_replace_the_one_gone_back_to(player, match):
    one = player()
    one.open(f"/review?table={match.id}&turn=3")
    rounds = HeldRequests(one, "**/api/review?round=2")
    one.page.locator("[name=round]").select_option("2")
    rounds.wait_for()
    with one.page.expect_event("requestfailed", lambda it: "round=2" in it.url):
        one.page.go_back()
    rounds.release()
    one.press("Next turn")
    expect(one.page.locator(".turn h2")).to_contain_text("4. ")
    expect(one.page.locator("[name=round]")).to_have_value("1")


def test_an_address_that_the_browser_refuses_to_rewrite_is_written_later(player, match):
    one = player()
    one.open(f"/review?table={match.id}")
    one.page.evaluate("() => { history.replaceState = () => { throw new DOMException('', 'SecurityError') } }")
    one.press("Next turn")
    expect(one.page.locator(".turn h2")).to_contain_text("1. ")
    one.page.evaluate("delete history.replaceState")
    one.page.wait_for_url("**turn=1")


def test_at_letters_the_review_claims_only_what_it_searched(player, server):
    seat, one = stage(server, "letters", ["human", "bot:easy"], "review", lambda _: False), player()
    one.open(f"/review?table={seat.id}")
    slider, panel = one.page.locator("[type=range]"), one.page.locator(".turn")
    said = set()
    for turn in range(1, int(slider.get_attribute("max")) + 1):
        slider.fill(str(turn))
        said |= set(panel.inner_text().splitlines())
    assert "No simple play does better" in said
    assert said & {"Nothing more was possible", "Nothing could be laid."} == set()


def test_each_round_has_its_own_players(player, server):
    seat, one = worst.played(server, "tiles", 2, "players", rounds=2, bot_seconds=0), player()
    seat.send("PUT", "/seats/1", {"kind": "bot:medium"}).raise_for_status()
    seat.act({"type": "next_round"}).raise_for_status()
    seat.play_round()
    one.open(f"/review?table={seat.id}")
    expect(one.page.locator(".hands bdi")).to_have_text(list(worst.NAMES[:2]))
    one.page.locator("[name=round]").select_option("2")
    expect(one.page.locator(".hands bdi")).to_have_text([worst.NAMES[0], "Medium bot"])
