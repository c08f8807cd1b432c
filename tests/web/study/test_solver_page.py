from playwright.sync_api import expect

from chevalet.support.text import WEB
from tests.web.held_requests import HeldRequests


def test_a_double_tap_repeats_a_key_but_removes_one_piece(player):
    one = player("phone")
    one.open("/solver?rack=K1+K2+K3")
    rack = one.page.locator(".wood .key")
    erase = one.page.locator(".erase")
    for target, count in ((one.page.locator('.keypad [data-code="K5"]'), 5), (rack.first, 5), (erase, 4)):
        spot = one.point(target, 0.5)
        for _ in range(2):
            one.page.touchscreen.tap(*spot)
        expect(rack).to_have_count(count)
    assert "rack=K2+K3+K5+K5" in one.location


def test_the_solution_of_a_position_that_has_changed_is_not_shown(player):
    one = player("phone")
    one.open("/solver?rack=K1+K2+K3+K4")
    solutions = HeldRequests(one, "**/api/solve")
    one.press("Best play")
    expect(one.main).to_have_text("One moment…")
    one.press("Erase a piece")
    solutions.release()
    expect(one.main).to_have_text("Best play")
    expect(one.page.get_by_role("dialog")).to_have_count(0)
    one.press("Best play")
    one.press("Show me what")
    expect(one.page.get_by_role("dialog", name="Lay 3 tiles")).to_be_visible()


def test_a_tap_meant_for_best_play_neither_advances_nor_closes_an_answer_that_has_just_come(player):
    one = player("phone")
    one.page.clock.install()
    one.open("/solver?rack=K1+K2+K3")
    expect(one.main).to_be_visible()
    one.page.clock.pause_at(one.page.evaluate("Date.now()") / 1000 + 5)
    one.main.press("Enter")
    more = one.page.get_by_role("button", name="Show me what")
    one.page.touchscreen.tap(*one.point(more, 0.5))
    one.page.clock.resume()
    expect(more).to_be_visible()
    one.press(more)
    expect(one.page.get_by_role("dialog", name="Lay 3 tiles")).to_be_visible()


def test_a_wrong_rule_in_a_link_is_named_in_french_and_not_kept(player):
    one = player("phone", locale="fr-FR")
    one.open("/solver?rule=opening%3D999&rack=K1")
    expect(one.page.get_by_role("alert")).to_contain_text("L’ouverture ne peut pas valoir « 999 »")
    one.press("Meilleur coup")
    expect(one.page.get_by_role("dialog", name="Rien à poser")).to_be_visible()


def test_the_keypad_needs_no_container_units():
    style = (WEB / "css/screens/solver.css").read_text(encoding="utf-8")
    assert ".keypad" in style
    assert [unit for unit in ("cqw", "cqh", "cqi", "cqb", "cqm", "@container") if unit in style] == []
