"""Fewer gestures, and people at the table."""

import json

import pytest
from playwright.sync_api import expect

from harness.browser.layout import layout_faults, settle
from harness.scenes.steps import require
from harness.servers import worst_matches as worst
from harness.servers.staging import stage
from tests.web.staged import SHORT_ROUND, between_people, exercise, seated

OPENING = "K1 R5 B9 K2 R6 B10 K3 R7 B11 O1 O2 O3 R6 K13"


def test_an_opening_of_twelve_tiles_takes_two_gestures(player):
    one = exercise(player("phone"), "", OPENING, opened=False)
    one.press("Sort")
    expect(one.page.locator(".rack-meld")).to_have_text(["6", "6", "18", "30"])
    one.press("Lay all: 60 points")
    assert one.melds() == ["K1 K2 K3", "O1 O2 O3", "R5 R6 R7", "B9 B10 B11"]
    expect(one.page.locator(".status.good")).to_contain_text("Opening: 60 of 30")
    one.press("Undo")
    assert one.melds() == []


@pytest.mark.parametrize(("game", "rack", "points"), [("tiles", "K9 J B9 R1 R3", "27"), ("rami", "AH QH KH 2C", "31")])
def test_a_meld_on_the_rack_goes_down_by_a_tap_a_drag_or_a_key(player, game, rack, points):
    one = exercise(player("phone"), "", rack, game)
    mark, meld = one.page.locator(".rack-meld"), {"tiles": "K9 B9 J", "rami": "QH KH AH"}[game]
    for gesture in (
        one.tap,
        lambda it: one.drag(it, one.point(one.page.locator(".felt"), 0.5)),
        lambda it: it.press("Enter"),
    ):
        expect(mark).to_have_text(points)
        gesture(mark)
        assert one.melds() == [meld]
        one.press("Undo")


def fitting(one):
    return sorted(one.page.locator(".fits").evaluate_all("all => all.map(it => it.dataset.row)"))


def test_picking_a_piece_shows_where_it_fits(player):
    one = exercise(player("phone"), "R5 R6 R7 | K8 B8 O8 | B1 B2 B3 | R6 R7 R8 R9 R10 | R7 R8 R9", "R8")
    one.tap(one.piece("R8"))
    assert fitting(one) == ["0", "1", "3"]


def test_nothing_fits_on_the_table_before_the_opening(player):
    one = exercise(player("phone"), "R5 R6 R7", "R8", opened=False)
    one.tap(one.piece("R8"))
    assert fitting(one) == []


@pytest.mark.parametrize("hints", [True, False])
def test_the_host_turns_that_off_with_hints(player, server, hints):
    def has_joker(state):
        return state.turn == 0 and state.opened[0] and state.racks[0].jokers

    one = player()
    one.sit(stage(server, "tiles", ["human", "bot:easy"], "fits2", has_joker, hints=hints))
    one.tap(one.piece("J"))
    assert bool(fitting(one)) == hints


def test_others_watch_a_turn_being_made_and_are_sent_nothing_of_the_rack(player, server):
    mover, other = between_people(server)
    one, watcher, sent = player(), player("phone"), []
    one.listen("websocket", lambda it: it.on("framesent", lambda frame: sent.append(json.loads(frame))))
    one.sit(mover)
    watcher.sit(other)
    first, second = mover.view()["rack"][:2]
    one.move(one.piece(first))
    one.move(one.piece(second), "0")
    expect(watcher.page.locator(".felt .piece.face-down")).to_have_count(2)
    assert watcher.melds() == ["_ _"]
    assert [it["rows"] for it in sent if it.get("type") == "draft"][-1] == [[None, None]]
    one.press("Undo all")
    expect(watcher.page.locator(".felt .piece")).to_have_count(0)


def test_the_tiles_are_dealt_one_by_one_and_another_players_rack_grows(player, server):
    mover, other = between_people(server)
    one = player("phone", reduced_motion="no-preference")
    one.run_first("""
        window.delays = new Set();
        const look = () => document.querySelectorAll(".piece").forEach((it) => delays.add(it.style.transitionDelay));
        new MutationObserver(look).observe(document, { childList: true, subtree: true });
    """)
    one.sit(other)
    backs = one.page.locator(".seats .backs i")
    expect(backs).to_have_count(14)
    assert one.page.evaluate("delays.size") == 14
    mover.act({"type": "draw"}).raise_for_status()
    expect(backs).to_have_count(15)


def test_at_six_seats_of_rami_the_piles_are_as_large_as_a_dealt_card_and_the_dock_stays_put(player, server):
    one = player("small phone")
    one.sit(worst.under_way(server, "rami", 6))
    one.resize(375, 667)
    settle(one.page)
    expect(one.page.locator(".clock")).to_be_in_viewport(ratio=1)
    in_hand = one.page.locator('.piece[data-row="rack"]').first.evaluate(
        "it => 60 * new DOMMatrix(it.style.transform).a"
    )
    assert one.page.locator(".stock .face").bounding_box()["width"] >= in_hand - 0.5
    dock = one.page.locator(".dock").bounding_box()
    one.page.locator(".tool-larger").dispatch_event("click")
    expect(one.page.locator(".pan")).to_be_visible()
    assert one.page.locator(".dock").bounding_box() == dock


def test_sound_comes_back_after_the_screen_was_locked(player):
    one = player("phone")
    one.run_first("""
        window.clicks = 0;
        window.AudioContext = class extends AudioContext {
            constructor() { super(); window.audio = this; }
        };
        AudioBufferSourceNode.prototype.start = () => clicks++;
    """)
    exercise(one, "", "K1 R5 B9")
    one.tap(one.piece("K1"))
    one.page.wait_for_function("() => audio.state === 'running'")
    one.page.evaluate("audio.suspend()")
    one.tap(one.piece("R5"))
    one.page.wait_for_function("() => audio.state === 'running'")
    before = one.page.evaluate("clicks")
    one.tap(one.page.locator(".free-spot"))
    assert one.page.evaluate("clicks") == before + 1


def test_seats_have_faces_a_win_has_confetti_and_the_fingerprint_is_folded_away(player):
    one = player("phone", reduced_motion="no-preference")
    seat = seated(one, seed=SHORT_ROUND)
    expect(one.page.locator(".seat .avatar")).to_have_count(2)
    one.press("Menu")
    expect(one.page.get_by_text(seat.view()["seed_hash"])).to_be_hidden()
    one.page.get_by_text("Is the deal fair?").tap()
    expect(one.page.get_by_text(seat.view()["seed_hash"])).to_be_visible()
    one.page.keyboard.press("Escape")
    assert seat.play_round()["standings"][0]["seat"] == 0
    expect(one.page.locator(".confetti")).to_be_attached()
    expect(one.page.locator(".seat.won")).to_contain_text("You")


def test_the_gallery_reports_what_is_absent_hidden_or_off_the_screen(player):
    one = exercise(player("phone"), "", "K1 R5 B9")
    require(one, ".clock", ".main", ".tool-hint", ".tool-sort")
    one.page.locator(".main").evaluate("it => (it.style.visibility = 'hidden')")
    one.page.locator(".tool-hint").evaluate("it => (it.style.translate = '0 200px')")
    assert [it.what for it in layout_faults(one.page) if it.kind == "missing"] == [".clock", ".main", ".tool-hint"]
