from playwright.sync_api import expect

from chevalet.support.text import WEB
from tests.web.held_requests import HeldRequests


def quickly(one, *selectors):
    """Tap with no pause, each key as near as it comes to the tap before."""
    x = y = 0
    for selector in selectors:
        box = one.page.locator(selector).first.bounding_box()
        x = min(max(x, box["x"] + 8), box["x"] + box["width"] - 8)
        y = min(max(y, box["y"] + 8), box["y"] + box["height"] - 8)
        one.page.touchscreen.tap(x, y)


def test_quick_keys_all_count_but_a_double_tap_on_one_presses_nothing_else(player):
    one = player("small phone")
    # Every tap comes at the same instant, however busy the machine is.
    one.run_first("Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 })")
    one.open("/solver")
    quickly(one, '[data-number="1"]', '[data-meld="K1 K2 K3"]', '[data-number="9"]', '[data-meld="R9 R10 R11"]')
    quickly(one, '[data-focus="one-by-one"]', ".erase", *['.keypad [data-code="J"]'] * 2, ".erase", ".erase")
    assert "table=K1+K2+K3+%7C+R9+R10+R11&" in one.location

    # The last line of runs lies where "Best play" comes back.
    quickly(one, '[data-focus="new-meld"]', '[data-number="1"]')
    spot = one.point('[data-meld="O1 O2 O3 O4 O5 O6 O7"]', 0.5)
    one.page.touchscreen.tap(*spot)
    assert one.page.evaluate("([x, y]) => document.elementFromPoint(x, y).textContent", spot) == "Best play"
    one.main.evaluate("it => it.addEventListener('click', () => (window.wasPressed = true))")
    one.page.touchscreen.tap(*spot)
    assert one.page.evaluate("window.wasPressed") is None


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
