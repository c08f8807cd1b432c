"""The player's arrangement is theirs, and it can always be read."""

from itertools import pairwise

from playwright.sync_api import expect

from chevalet.core.state import Action
from harness.browser.layout import settle
from harness.servers import worst_matches as worst
from harness.servers.staging import stage
from tests.web.staged import exercise, rack_layout, seated

PLACES = "all => all.map(it => [it.dataset.id, it.style.transform]).sort()"
BOXES = "all => all.map(it => ({code: it.dataset.code, ...it.getBoundingClientRect().toJSON()}))"


def clusters(one):
    """Return the rack's pieces as they stand together."""
    boxes = sorted(one.page.locator('.piece[data-row="rack"]').evaluate_all(BOXES), key=lambda it: (it["y"], it["x"]))
    found = [[boxes[0]["code"]]]
    for left, right in pairwise(boxes):
        if right["y"] != left["y"] or right["left"] - left["right"] > left["width"] * 0.8:
            found.append([])
        found[-1].append(right["code"])
    return [" ".join(it) for it in found]


def turn_phone(one, width, height):
    one.resize(width, height)
    settle(one.page)


def test_of_two_twins_the_one_that_was_laid_is_still_the_one_down_after_a_reload(player, server):
    def has_twins(state):
        return state.turn == 0 and len(set(state.racks[0])) < len(state.racks[0])

    one, seat = player("phone"), stage(server, "tiles", ["human", "bot:easy"], "web", has_twins)
    one.sit(seat)
    twin = next(code for code in seat.view()["rack"] if seat.view()["rack"].count(code) == 2)
    second = max(one.page.locator(f'[data-row="rack"][data-code="{twin}"]').all(), key=lambda it: one.point(it)[::-1])
    one.move(second)
    before = rack_layout(one)
    one.page.reload()
    expect(one.main).to_have_text("End turn")
    assert rack_layout(one) == before


def test_undo_and_reset_put_every_piece_back_in_its_place_and_at_its_size(player):
    table = " | ".join(f"K{n} R{n} B{n}" for n in range(1, 11))
    one = exercise(player("phone"), table, "O1 O2 O3 O4 O5 O6 O7 O8 O9 O10 O11 O12 O13")
    turn_phone(one, 360, 700)
    pieces = one.page.locator(".piece")
    seen = [pieces.evaluate_all(PLACES)]
    for number in range(1, 11):
        one.move(one.piece(f"O{number}"))
        seen.append(pieces.evaluate_all(PLACES))
    assert seen[0][0] != seen[-1][0], "the table never had to shrink"
    for earlier in seen[-2:4:-1]:
        one.press("Undo")
        assert pieces.evaluate_all(PLACES) == earlier
    one.press("Undo all")
    assert pieces.evaluate_all(PLACES) == seen[0]


def test_turning_the_phone_keeps_the_gaps_and_turning_it_back_every_slot(player):
    one = exercise(player("sideways"), "", "K1 K2 K3 R5 R6 R7 R8 B9 B10 B11 O1 O2 O13")
    one.press("Sort")
    sideways, together = rack_layout(one), clusters(one)
    assert together == ["K1 K2 K3", "R5 R6 R7 R8", "B9 B10 B11", "O1 O2 O13"]
    turn_phone(one, 390, 844)
    assert clusters(one) == together
    turn_phone(one, 844, 390)
    assert rack_layout(one) == sideways


def test_a_draw_with_the_phone_turned_cuts_no_meld_of_a_crowded_rack(player, server):
    def holds_22(state):
        return len(state.racks[0]) == 22

    one = player("small phone")
    seat = worst.played(server, "tiles", 2, "crowded", holds_22, lambda view: Action.draw())
    one.sit(seat)
    upright, marks = clusters(one), one.page.locator(".rack-meld").all_inner_texts()
    turn_phone(one, 640, 360)
    assert one.page.locator(".rack-meld").all_inner_texts() == marks != []
    one.press("Draw")
    expect(one.page.locator('.piece[data-row="rack"]')).to_have_count(23)
    turn_phone(one, 360, 640)
    assert one.page.locator(".rack-meld").all_inner_texts() == marks
    assert " ".join(clusters(one)) == " ".join([*upright, seat.view()["rack"][-1]])


def test_a_drawn_tile_fills_no_gap(player):
    one = player("phone")
    seat = seated(one, bot_seconds=60)
    rack = one.page.locator(".rack").bounding_box()
    one.drag(one.piece(seat.view()["rack"][2]), (rack["width"] - 25, rack["y"] + rack["height"] - 45))
    before = clusters(one)
    one.press("Draw")
    expect(one.main).to_have_text("Waiting…")
    assert clusters(one) == [*before[:-1], f"{before[-1]} {seat.view()['rack'][-1]}"]


def test_a_rack_that_is_kept_sorted_takes_a_drawn_tile_in_its_place(player):
    one = player("phone")
    seated(one, bot_seconds=60)
    one.press("Sort by colour")
    one.press("Sort by number")
    one.press("Menu")
    one.page.get_by_label("Keep my rack sorted").check()
    one.press("Close")
    one.press("Draw")
    expect(one.main).to_have_text("Waiting…")
    numbers = [int(code[1:] or 99) for cluster in clusters(one) for code in cluster.split()]
    assert numbers == sorted(numbers)
    assert one.page.locator(".piece.marked").get_attribute("data-code") != clusters(one)[-1].split()[-1]


def widths(one, where=':not([data-row="rack"])'):
    return [round(it["width"], 1) for it in one.page.locator(f".piece{where}").evaluate_all(BOXES)]


def test_a_crowded_felt_pans_and_zooms_and_takes_a_drop_where_it_is_scrolled_to(player, server):
    one = player("small phone", on=server)  # A browser that is lent draws too little of the page for a swipe to scroll.
    one.sit(worst.full_of_tiles(server))
    last = max(one.page.locator(".felt .piece").all(), key=lambda it: one.point(it)[1])
    row, melds = last.get_attribute("data-row"), one.melds()
    assert min(widths(one)) == 26
    expect(last).not_to_be_in_viewport()
    felt = one.page.locator(".felt").bounding_box()
    assert felt["height"] > 250
    boxes = one.page.locator(".felt .piece").evaluate_all(BOXES)
    x, y = next((it["x"] + 9, it["y"] + 9) for it in boxes if 120 < it["y"] - felt["y"] < 220)
    one.stroke((x, y), (x + 30, y - 100))
    assert (one.melds(), one.page.locator('.piece[aria-pressed="true"]').count()) == (melds, 0)
    expect(one.page.locator(".tool-up")).to_be_enabled()
    while one.page.locator(".tool-down").is_enabled():
        one.page.locator(".tool-down").dispatch_event("click")
        settle(one.page)
    expect(last).to_be_in_viewport(ratio=0.99)
    one.move(one.page.locator('.piece[data-row="rack"]').first, row)
    assert [at for at, meld in enumerate(melds) if one.melds()[at] != meld] == [int(row)]
    one.press("Larger pieces")
    assert max(widths(one)) == 33
    one.press("Smaller pieces")
    assert max(widths(one)) == 26


def test_large_pieces(player, server):
    one = player("phone")
    one.sit(worst.full_of_tiles(server))
    one.press("Menu")
    one.page.get_by_label("Large pieces").check()
    one.press("Close")
    assert (min(widths(one)) >= 40, min(widths(one, '[data-row="rack"]')) >= 36) == (True, True)


def test_one_long_word_shrinks_no_other(player):
    one = exercise(player("phone"), "CAT | INTERNATIONALLY", "S", "letters", language="en")
    assert min(widths(one, '[data-row="0"]')) >= 44
    one.move(one.piece("S"), "1")
    assert one.melds()[1].replace(" ", "") == "INTERNATIONALLYS"
