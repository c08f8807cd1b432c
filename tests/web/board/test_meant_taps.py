"""No tap on the board does what the player did not mean."""

import pytest
from playwright.sync_api import expect

from chevalet.games import KITS
from harness.browser.link import Link, Quality
from harness.servers.server import position_of
from harness.servers.staging import stage
from tests.web.staged import double_tap, exercise, seated

TILES = KITS["tiles"]


def about_to_win(state):
    position = TILES.game.position(state, 0)
    return state.turn == 0 and len(TILES.solver.quick_play(position).laid) == len(position.rack)


def sent_by(one):
    sent = []
    one.listen("request", lambda it: sent.append(it.url) if "/actions" in it.url or "/rematch" in it.url else None)
    return sent


@pytest.mark.parametrize("apart", [120, 900])
def test_a_double_tap_on_the_winning_turn_shows_the_result_and_starts_nothing(player, server, apart):
    one, seat = player("phone"), stage(server, "tiles", ["human", "bot:greedy"], "win4", about_to_win, "greedy")
    one.sit(seat)
    one.make(TILES.solver.solve(position_of(seat.view())))
    sent = sent_by(one)
    double_tap(one, one.main, apart)
    with one.hurried():
        expect(one.page.locator("dialog.scores h2")).to_have_text("You win!")
    assert len(sent) == 1


def test_a_double_tap_on_draw_draws_once_though_the_turn_comes_straight_back(player):
    one = player("phone")
    seated(one)
    sent = sent_by(one)
    double_tap(one, one.main, 300)
    expect(one.page.get_by_role("button", name="Draw")).to_be_enabled()
    assert len(sent) == 1


@pytest.mark.parametrize(
    ("target", "latency", "apart"), [(".main", 0, 200), (".discard", 0, 200), (".main", 800, 1100)]
)
def test_a_double_tap_on_draw_never_throws_the_picked_card(player, server, target, latency, apart):
    one, seat = player("phone"), stage(server, "rami", ["human", "bot:easy"], "web", bot_seconds=60)
    link = Link(one)
    one.sit(seat)
    link.set(Quality(latency=latency))
    one.tap(one.piece(seat.view()["rack"][0]))
    sent = sent_by(one)
    double_tap(one, one.page.locator(target), apart)
    expect(one.main).to_have_text("Discard")
    expect(one.main).to_be_enabled()
    assert (len(sent), len(seat.view()["rack"])) == (1, 14)
    expect(one.page.locator('.piece[aria-pressed="true"]')).to_have_count(0)


def test_a_double_tap_does_not_skip_the_result_of_an_exercise(player):
    one = exercise(player("phone"), "R4 R5 R6", "R7")
    one.move(one.piece("R7"), "0")
    double_tap(one, one.main, 300)
    expect(one.page.get_by_role("button", name="Play a real game")).to_be_enabled()
    expect(one.status).to_have_text("Well played!")


def test_a_double_tap_on_the_menu_leaves_it_open(player):
    one = player("phone")
    seated(one)
    double_tap(one, one.page.locator(".tool-menu"))
    expect(one.page.locator("dialog .people")).to_be_visible()
    expect(one.page.locator(".reactions")).to_be_hidden()  # Nobody but a bot would get them.


def test_moving_a_whole_meld_to_tidy_the_felt_leaves_draw(player):
    one = player()
    seat = stage(one.server, "tiles", ["human", "bot:greedy"], "web", lambda it: it.turn == 0 and it.opened[0])
    one.sit(seat)
    first, melds = one.page.locator('.piece[data-row="0"][data-order="0"]'), one.melds()
    before, felt = first.bounding_box(), one.page.locator(".felt").bounding_box()
    one.drag(first, (felt["x"] + 300, felt["y"] + felt["height"] - 60), hold=600)
    assert (first.bounding_box() != before, one.melds()) == (True, melds)
    expect(one.main).to_have_text("Draw")


def test_a_slow_tap_on_a_meld_places_the_picked_piece(player):
    one = exercise(player(), "K1 K2 K3", "K4")
    one.tap(one.piece("K4"))
    one.page.mouse.click(*one.point(one.piece("K3", False), 0.9), delay=800)
    assert one.melds() == ["K1 K2 K3 K4"]


@pytest.mark.parametrize("screen", ["phone", "laptop"])
def test_quick_taps_on_one_piece_all_count(player, screen):
    one = exercise(player(screen), "PORT", "S", "letters")
    for is_picked in ("true", "false", "true"):
        one.tap(one.piece("S"))
        assert one.piece("S").get_attribute("aria-pressed") == is_picked
