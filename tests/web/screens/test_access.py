import pytest
from playwright.sync_api import expect

from chevalet.core.pieces import difference
from chevalet.games import KITS
from harness.browser.axe import serious_violations
from harness.servers.server import position_of
from harness.servers.staging import stage
from tests.web.staged import seated

# Null once the piece has the focus.
ARROW_TO = """id => {
    const piece = document.querySelector(`.piece[data-id="${id}"]`);
    if (piece === document.activeElement) return null;
    const [from, to] = [document.activeElement, piece].map((it) => it.getBoundingClientRect());
    const isAfter = Math.abs(to.y - from.y) > from.height / 2 ? to.y > from.y : to.x > from.x;
    return isAfter ? "ArrowRight" : "ArrowLeft";
}"""


def reach(one, piece_id):
    """Bring the focus to a piece by the arrow keys."""
    for _ in range(len(one.pieces()) + 1):
        if not (arrow := one.page.evaluate(ARROW_TO, piece_id)):
            return
        one.page.keyboard.press(arrow)
    raise AssertionError(f"the arrows never reach piece {piece_id}")


def test_a_whole_round_by_keyboard_alone(player, server):
    one, seat = player(), stage(server, "tiles", ["human", "bot:greedy"], "keys55")
    one.sit(seat)
    keys = one.page.keyboard
    while not one.page.evaluate("document.activeElement.matches('.piece')"):
        keys.press("Tab")
    while (view := seat.wait_for_turn())["status"] == "playing":
        expect(one.page.locator(".my-turn .piece")).to_have_count(len(view["rack"]) + sum(map(len, view["table"])))
        play = KITS["tiles"].solver.solve(position_of(view))
        spare = one.spare_pieces(play)
        for meld in difference(play.before, play.after)[1]:
            for tile in meld:
                spare.remove(chosen := next(it for it in spare if it["code"] == str(tile)))
                reach(one, chosen["id"])
                keys.press("Space")
            keys.press("+")
        one.pause()
        expect(one.main).to_be_enabled()
        with one.page.expect_response("**/actions*") as acted:
            keys.press("Control+Enter")
        assert acted.value.ok
    with one.hurried():
        expect(one.page.locator("dialog.scores")).to_be_visible()
    expect(one.page.get_by_role("log")).to_contain_text("laid ")


def test_pieces_have_names_and_shapes_and_controls_are_large(player):
    one = player("phone")
    one.open("/learn/tiles?step=6")
    expect(one.page.get_by_role("group", name="Your rack").get_by_role("button", name="orange 9")).to_be_visible()
    meld = one.page.get_by_role("group", name="Meld 1: group of black 8, red 8, blue 8, orange 8")
    expect(meld.get_by_role("button", name="red 8", exact=True)).to_be_visible()
    shapes = one.page.locator('.piece[data-row="0"] i').evaluate_all(
        "all => all.map(it => getComputedStyle(it)).map(it => it.clipPath + it.borderRadius)"
    )
    assert len(set(shapes)) == 4
    boxes = one.page.locator("button:visible, a").evaluate_all(
        "all => all.map(it => it.getBoundingClientRect().toJSON())"
    )
    assert min(min(box["width"], box["height"]) for box in boxes) > 43.5
    assert one.piece("O9").evaluate("it => getComputedStyle(it).transitionDuration") == "0s"


@pytest.mark.parametrize(("screen", "scheme", "locale"), [("phone", "light", "fr-FR"), ("laptop", "dark", "en-GB")])
def test_axe_finds_nothing_serious_on_any_screen(player, server, screen, scheme, locale):
    one, found = player(screen, color_scheme=scheme, locale=locale), []

    def audit(ready):
        expect(one.page.locator(ready).first).to_be_visible()
        for it in serious_violations(one.page):
            found.append((ready, it["id"], it["nodes"][0]["html"][:150], it["nodes"][0]["failureSummary"]))

    def audit_dialog(opener, ready):
        one.press(one.page.locator(opener).first)
        audit(ready)
        one.page.keyboard.press("Escape")

    for game in KITS:
        seat = seated(one, game, on_table=6)
        audit(f".board-{game} .piece")
    audit_dialog(".tool-menu", "dialog .people")
    audit_dialog(".tool-rules", ".in-force")
    one.open()
    audit(".my-tables li")
    audit_dialog(".solo-line", ".animal")
    assert one.page.evaluate("document.documentElement.dataset.theme") == scheme
    seat.play_round()
    screens = {
        f"/t/{seat.id}": ".ranking",
        f"/review?table={seat.id}": ".chart",
        f"/t/{server.create(seats=['human'] * 2).id}": "form",
        "/t/gone": "[role=alert]:visible",
        "/new": ".field",
        "/review": "[type=file]",
        "/docs": "summary",
        "/puzzle": ".puzzle-list",
        "/puzzle/archive": ".calendar",
        "/puzzle/daily": ".piece",
        "/learn/rami": ".piece",
        "/solver?table=R4+J+R6&rack=R5+K9+B9": ".entry .key",
    }
    for path, ready in screens.items():
        one.open(path)
        audit(ready)
    for opener, ready in ((".main", ".answer"), (".answer .primary", ".answer .pieces")):
        one.press(one.page.locator(opener))
        audit(ready)
    audit_dialog(".answer .primary", ".stepper")
    audit_dialog(".tool-menu", "textarea")
    one.sit(server.create(seats=["human"] * 2))
    audit(".qr")
    assert not found, "\n".join(map(str, found))
