import pytest
from playwright.sync_api import expect

from chevalet.core.pieces import difference
from chevalet.games import KITS
from harness.servers import worst_matches as worst
from harness.servers.server import best_action, until
from harness.servers.staging import crowded_table, stage
from tests.web.staged import rack_layout, seated

# The pauses between the steps of a move last until the test ends them.
HOLD_THE_STEPS = """() => {
    const usual = setTimeout;
    window.held = [];
    window.setTimeout = (action, time) => (time > 700 && time <= 1100 ? held.push(action) : usual(action, time));
    window.releaseSteps = () => ((window.setTimeout = usual), held.forEach((it) => it()));
}"""


def lesson(player, screen, step, game="tiles"):
    one = player(screen)
    one.open(f"/learn/{game}?step={step}")
    expect(one.page.locator(".piece").first).to_be_visible()
    return one


def melds_become(one, *melds):
    until(lambda: sorted(one.melds()) == sorted(melds), 10)


@pytest.mark.parametrize("screen", ["phone", "laptop"])
def test_hold_splits_a_run_and_joins_it_again(player, screen):
    one = lesson(player, screen, 9)
    one.drag(one.piece("B9", False), one.point(one.page.locator(".free-spot"), 0.5), hold=600)
    melds_become(one, "B6 B7 B8", "B9 B10")
    expect(one.page.locator(".outline.invalid")).to_have_count(1)
    expect(one.status).to_contain_text("too short")
    one.drag(one.piece("B9", False), one.point(one.piece("B6", False)), hold=600)
    melds_become(one, "B6 B7 B8 B9 B10")


def test_a_drag_shows_a_ghost_and_its_target(player):
    one = lesson(player, "laptop", 9)
    one.page.mouse.move(*one.point(one.piece("B8")))
    one.page.mouse.down()
    one.page.mouse.move(*one.point(one.piece("B8", False)), steps=3)
    expect(one.page.locator(".ghost")).to_have_count(1)
    expect(one.page.locator(".caret.between")).to_be_visible()
    one.page.mouse.up()
    melds_become(one, "B6 B7 B8", "B8 B9 B10")
    expect(one.page.locator(".ghost")).to_have_count(0)


@pytest.mark.parametrize("screen", ["phone", "laptop"])
def test_one_gesture_sends_a_piece_back_and_undo_and_reset_work(player, screen):
    one = lesson(player, screen, 3)
    for code in ("K10", "R10", "B10"):
        one.tap(one.piece(code))
    one.tap(one.page.locator(".free-spot"))
    expect(one.status).to_contain_text("Opening: 30 of 30")
    if screen == "phone":
        point = one.point(one.piece("R10", False))
        one.page.touchscreen.tap(*point)
        one.page.touchscreen.tap(*point)
    else:
        one.piece("R10", False).click(button="right")
    expect(one.status).to_contain_text("Opening: 0 of 30")
    one.press("Undo")
    melds_become(one, "K10 R10 B10")
    one.press("Undo all")
    melds_become(one)


def test_the_rack_and_a_half_made_turn_survive_a_reload(player):
    one = player("phone")
    seat = seated(one, on_table=6)
    sorted_layout = rack_layout(one)
    rack = one.page.locator(".rack").bounding_box()
    one.drag(one.piece(seat.view()["rack"][0]), (rack["width"] - 25, rack["y"] + rack["height"] - 25))
    assert rack_layout(one) != sorted_layout
    one.move(one.piece(seat.view()["rack"][1]), "0")
    after_one_move = one.melds()
    one.move(one.piece(seat.view()["rack"][2]))
    before = rack_layout(one), one.melds()
    one.page.reload()
    expect(one.main).to_have_text("End turn")
    assert (rack_layout(one), one.melds()) == before
    one.press("Undo")
    assert one.melds() == after_one_move


def test_the_rack_is_the_players_own_while_others_play_and_a_drawn_piece_is_marked(player):
    one = player()
    seat = seated(one, bot_seconds=60)
    before = rack_layout(one)
    one.press("Draw")
    expect(one.main).to_have_text("Waiting…")
    expect(one.page.locator('.piece.marked[data-row="rack"]')).to_have_attribute("data-code", seat.view()["rack"][-1])
    assert [it for it in before if it not in rack_layout(one)] == []
    one.drag(one.piece(seat.view()["rack"][0]), one.point(one.piece(seat.view()["rack"][5])))
    assert [it for it in before if it not in rack_layout(one)]
    one.drag(one.piece(seat.view()["rack"][0]), one.point(one.page.locator(".felt"), 0.5))
    expect(one.page.get_by_text("Wait for your turn")).to_be_visible()


def test_another_players_move_is_shown_meld_by_meld_and_can_be_skipped_and_seen_again(player, server):
    def is_about_to_lay(state):
        play = KITS["tiles"].solver.quick_play(KITS["tiles"].game.position(state, state.turn))
        return state.turn == 0 and len(difference(play.before, play.after)[1]) >= 3

    mover, one = worst.played(server, "tiles", 2, "story", is_about_to_lay), player(reduced_motion="no-preference")
    one.sit(worst.neighbour(mover))
    one.page.evaluate(HOLD_THE_STEPS)
    before = one.melds()
    mover.act(best_action(mover.view())).raise_for_status()
    after = sorted(map(" ".join, mover.view()["table"]))
    made, again = set(after) - set(before), one.page.locator(".tool-replay")
    for steps in (1, 2):
        expect(again).to_have_text("Skip")
        until(lambda steps=steps: len(made & set(one.melds())) >= steps)
        assert sorted(one.melds()) != after
        one.page.evaluate("held.splice(0).forEach((it) => it())" if steps == 1 else "null")
    one.tap(one.page.locator(".felt"))
    assert sorted(one.melds()) == after
    laid = len(" ".join(after).split()) - len(" ".join(before).split())
    expect(one.page.locator(".felt .piece.marked")).to_have_count(laid)
    one.press("Replay")
    expect(again).to_have_text("Skip")
    # The main button never skips, since a tap that came late would draw.
    assert (sorted(one.melds()) != after, one.main.text_content()) == (True, "Draw")
    expect(one.page.locator(".tool-hint")).to_be_enabled()
    one.page.evaluate("releaseSteps()")
    expect(again).to_have_text("Replay")
    assert sorted(one.melds()) == after
    one.press("Replay")
    one.page.keyboard.press("Escape")
    assert (sorted(one.melds()), again.text_content()) == (after, "Replay")


def test_a_tap_on_the_heap_draws_unless_it_may_have_been_meant_for_the_felt(player):
    one = player("phone")
    seat, heap = seated(one, bot_seconds=60), one.page.locator(".heap")
    rack = seat.view()["rack"]
    one.tap(one.piece(rack[0]))
    one.press(heap)
    expect(one.page.locator('.piece[aria-pressed="true"]')).to_have_count(0)
    one.move(one.piece(rack[0]))
    one.press(heap)
    expect(one.page.get_by_role("alert")).to_contain_text("first undo")
    one.press("Undo")
    assert seat.view()["rack"] == rack
    one.press(heap)
    expect(one.page.locator('.piece[data-row="rack"]')).to_have_count(len(rack) + 1)
    expect(heap).to_have_text(f"Pool {seat.view()['pool']}")


def test_after_a_refused_discard_the_next_card_that_is_picked_is_thrown(player, server):
    host = server.create("rami", ["human", "human"])
    host.join()
    host.act({"type": "draw"}).raise_for_status()
    one, rack = player("phone"), host.view()["rack"]
    first, second, other = [it for it in dict.fromkeys(rack) if it != "JK"][:3]
    one.sit(host)
    one.move(one.piece(first))
    one.tap(one.piece(second))
    with one.page.expect_response("**/actions*") as refused:
        one.press(one.main)
    assert not refused.value.ok
    expect(one.page.locator('.piece[aria-pressed="true"]')).to_have_count(0)
    one.press("Undo")
    one.tap(one.piece(other))
    one.press(one.main)
    until(lambda: host.view()["turn"] == 1)
    assert host.view()["discard_top"] == other


@pytest.mark.parametrize(("screen", "smallest"), [("phone", 24), ("sideways", 22)])
def test_a_hundred_tiles_and_a_rack_of_thirty_fit_a_phone(player, server, screen, smallest):
    one = player(screen)
    one.sit(crowded_table(server))
    boxes = one.page.locator(".piece").evaluate_all("all => all.map(it => it.getBoundingClientRect().toJSON())")
    size = one.page.viewport_size
    assert len(boxes) >= 130
    assert min(box["width"] for box in boxes) >= smallest
    assert all(
        0 <= it["left"] < it["right"] <= size["width"] and 0 <= it["top"] < it["bottom"] <= size["height"]
        for it in boxes
    )
    overlaps = [
        a
        for a in boxes
        for b in boxes
        if a is not b and abs(a["x"] - b["x"]) < a["width"] - 1 and abs(a["y"] - b["y"]) < a["height"] - 1
    ]
    assert (overlaps, one.page.evaluate("document.documentElement.scrollHeight <= innerHeight")) == ([], True)
    melds = one.melds()
    one.move(one.page.locator('.piece[data-row="rack"]').first, "7")
    assert one.melds()[:7] == melds[:7]
    assert one.melds()[7] != melds[7]


def test_cards_are_drawn_by_a_drag_thrown_by_a_drag_and_a_taken_discard_shows(player, server):
    host = server.create("rami", ["human", "human"])
    guest, one, other = host.join(), player("phone", locale="fr-FR"), player()
    one.sit(host)
    other.sit(guest)
    expect(one.page.locator('.steps [aria-current="step"]')).to_have_text("Piocher")
    top = host.view()["discard_top"]
    one.drag(one.page.locator(".discard"), one.point(one.page.locator(".rack"), 0.5))
    expect(one.page.locator('.steps [aria-current="step"]')).to_have_text("Poser")
    expect(other.page.locator(".took")).to_have_count(1)
    thrown = next(card for card in host.view()["rack"] if card != top)
    one.press("Étaler")
    one.drag(one.piece(thrown), one.point(one.page.locator(".discard"), 0.5))
    until(lambda: host.view()["discard_top"] == thrown and host.view()["turn"] == 1)


def test_of_twin_cards_the_chosen_one_is_thrown(player, server):
    one = player("phone")
    seat = stage(
        server,
        "rami",
        ["human", "bot:easy"],
        "twins0",
        lambda it: it.phase == "meld" and it.turn == 0 and len(set(it.racks[0])) < len(it.racks[0]),
        bot_seconds=60,
    )
    one.sit(seat)
    twin = next(card for card in seat.view()["rack"] if seat.view()["rack"].count(card) == 2)
    chosen = one.page.locator(f'[data-id="{one.piece(twin).get_attribute("data-id")}"]')
    one.tap(chosen)
    one.press(one.main)
    expect(chosen).to_have_count(0)
    expect(one.page.locator('.piece[aria-pressed="true"]')).to_have_count(0)


def test_french_cards_show_r_d_and_v(player):
    one = player(locale="fr-FR")
    one.open("/learn/rami?step=6")
    expect(one.page.locator('.piece[data-row="0"]')).to_have_text(["V", "D", "R"])


def test_typing_lays_letters_and_marks_the_word(player):
    one = lesson(player, "laptop", 1, "letters")
    one.page.keyboard.type("orangw")
    expect(one.status).to_contain_text("ORANGW is not in the word list")
    one.page.keyboard.press("Backspace")
    one.page.keyboard.type("e")
    expect(one.status).to_contain_text("This play scores 6 points")
    expect(one.page.locator(".outline.valid")).to_have_count(1)
    one.page.keyboard.press("Enter")
    expect(one.status).to_have_text("Well played!")
