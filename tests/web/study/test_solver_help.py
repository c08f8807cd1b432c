import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from chevalet.games import KITS
from chevalet.study.solve.mendings import mending_json
from harness.scenes.solver_help import RACK, SPOILT, TABLE, address
from tests.web.held_requests import HeldRequests, lose_one_answer

PICTURE = """felt => {
  const frame = felt.getBoundingClientRect(), spots = [...felt.children];
  const isSeen = ({top, bottom}) => top >= frame.top && bottom <= frame.bottom && bottom <= innerHeight;
  const count = (selector) => felt.closest("dialog").querySelectorAll(selector).length;
  return {
    places: spots.map((it) => it.getBoundingClientRect()).map((it) => [it.x, Math.round(it.y + felt.scrollTop)]),
    seen: spots.filter((it) => it.matches(".touched")).map((it) => isSeen(it.getBoundingClientRect())),
    moving: count(".touched :is(.marked, .gone)"),
    pieces: count(".face:not(.gap, .gone)"),
  };
}"""


@pytest.fixture
def one(player):
    return player("small phone")


def position(one):
    """Return the melds and the rack that the address holds."""
    fields = parse_qs(urlsplit(one.location).query, keep_blank_values=True)
    return [meld.split() for meld in fields["table"][0].split("|") if meld], fields["rack"][0].split()


def answer(one, title):
    dialog = one.page.get_by_role("dialog", name=title)
    expect(dialog).to_be_visible()
    return dialog


def twice(one, name):
    target = one.page.get_by_role("button", name=name, exact=True)
    one.pause()
    target.hover(trial=True)
    spot = one.point(target, 0.5)
    for _ in range(2):
        one.page.touchscreen.tap(*spot)


def argue(one, question):
    one.press("Settle an argument")
    one.press(one.page.locator(".dispute", has_text=question))


def add_tile(one, meld, code):
    editor = one.page.locator(".other-table")
    one.press(editor.locator(".meld-number").nth(meld))
    one.press(editor.locator(f'[data-suit="{code[0]}"]'))
    one.press(editor.locator(f'.keypad [data-code="{code}"]'))


def test_help_comes_in_stages_and_its_steps_one_by_one_on_a_full_table(one):
    one.open(address())
    one.press(one.main)
    expect(answer(one, "You can lay something").locator(".face, .mention")).to_have_count(0)
    expect(one.page.get_by_role("button", name="A simpler play (4 steps)")).to_be_in_viewport(ratio=1)
    twice(one, "Show me what")
    plays = answer(one, "Two ways to play")
    expect(plays.get_by_role("group", name="The best play: lay 9 tiles").locator(".face")).to_have_count(9)
    assert plays.locator(".mention, .mini-table").count() == 0
    one.press(plays.get_by_role("group", name="A simpler play").get_by_role("button"))
    expect(one.page.locator(".steps-count")).to_contain_text(re.compile(r"Step 1 of [1-5](?!\d)"))
    one.press("Back")
    one.press("Show me how (19 steps)")
    sentence, felt = one.page.locator(".stepper").get_by_role("status"), one.page.locator(".stepper .mini-table")
    twice(one, "Next")
    expect(sentence).to_contain_text("Step 2 of 19")
    one.press("Back")
    pictures = []
    for step in range(1, 20):
        expect(sentence).to_contain_text(f"Step {step} of 19. ")
        pictures.append(felt.evaluate(PICTURE))
        if step == 7:
            said = sentence.text_content()
            one.page.reload()
            expect(sentence).to_have_text(said)
            expect(felt).to_be_visible()
            assert felt.evaluate(PICTURE)["seen"] == pictures[-1]["seen"]
        if step == 13:
            one.press("A simpler play (4 steps)")
            expect(answer(one, "Lay 6 tiles").get_by_role("status")).to_contain_text("Step 1 of 4. ")
            expect(one.page.get_by_role("alert")).to_contain_text("put them back first")
            one.press("The best play (19 steps)")
            expect(sentence).to_contain_text("Step 13 of 19. ")
        one.page.keyboard.press("ArrowRight")
    assert [it for it in pictures if not (it["seen"] and all(it["seen"]) and it["moving"])] == []
    assert all(it["places"] == pictures[0]["places"] for it in pictures)
    counts = [it["pieces"] for it in pictures]
    assert (counts[0], counts[-1], counts) == (70, 79, sorted(counts))

    twice(one, "Accept and carry on")
    expect(one.page.locator("dialog")).to_have_count(0)
    table, rack = position(one)
    assert (sum(map(len, table)), len(rack)) == (79, 1)
    one.press("Undo")
    assert position(one) == ([meld.split() for meld in TABLE.split("|")], RACK.split())


def test_at_rami_the_discard_is_told_last_and_a_card_that_cannot_be_laid_goes_back(one):
    one.open(address("5H 6H 7H", "2C 2D KS", game="rami"))
    one.press(one.main)
    expect(answer(one, "Nothing to lay").locator(".face, .mention")).to_have_count(0)
    one.press("Show me which card")
    expect(answer(one, "Discard this card").locator(".pieces")).to_have_accessible_name("king of spades")
    one.press("Accept and carry on")
    assert position(one)[1] == ["2C", "2D"]

    one.open(address("5H 6H 7H", "2C 2D KS", game="rami", taken="2C", rule="take_discard=to_lay"))
    one.press(one.main)
    expect(answer(one, "Nothing to lay")).to_contain_text("back on the discard pile")
    one.press("Accept and carry on")
    assert position(one)[1] == ["2D", "KS"]


def test_a_turn_is_judged_corrected_and_kept(one):
    one.open(address(rack=""))
    argue(one, "Is this turn legal?")
    add_tile(one, 5, "R1")
    add_tile(one, 15, "O5")
    lose_one_answer(one, "**/api/turn")
    one.press("Check")
    one.press("Try again")
    ruling = answer(one, "This turn is not legal")
    expect(ruling.locator(".faulty").first).to_be_in_viewport()
    expect(ruling.locator(".faulty").first.get_by_role("img")).to_have_accessible_name("red 3, red 4, red 5, red 1")
    one.press("Change the table")
    one.press(one.page.locator(".other-table .meld-number").nth(5))
    one.press("Erase a piece")
    one.press("Check")
    one.press("No, they had not")
    expect(answer(one, "This turn is not legal")).to_contain_text("must stay as it is")
    one.press("Change my answers")
    one.press("Yes, they had laid already")
    expect(answer(one, "This turn is legal").locator(".compare").get_by_role("img")).to_have_accessible_name("orange 5")
    assert position(one)[0][15] == ["O2", "O3", "O4"]
    one.press("Keep this table")
    assert position(one)[0][15] == ["O2", "O3", "O4", "O5"]


def add_meld(one, number, meld):
    for key in (f'[data-number="{number}"]', f'[data-meld="{meld}"]'):
        one.press(one.page.locator(key).last)


def test_no_turn_is_called_legal_before_asking_whether_its_player_had_opened(one):
    one.open(address("R4 R5 R6", "", opened="no"))
    argue(one, "Is this turn legal?")
    add_meld(one, 9, "K9 B9 O9")
    one.press("Check")
    answer(one, "Had this player opened before this turn?")
    one.press("No, they had not")
    ruling = answer(one, "This turn is not legal")
    expect(ruling.locator(".problem")).to_contain_text(re.compile("27.*30"))
    expect(ruling.locator(".basis")).to_contain_text(re.compile("Rules: Classic.*The player had not opened."))


def test_a_turn_of_rami_is_judged_with_what_became_of_the_card_taken(one):
    one.open(address("", "", game="rami", rule="take_discard=to_lay"))
    argue(one, "Is this turn legal?")
    add_meld(one, 1, "AS 2S 3S")
    one.press("Check")
    one.press("Yes, they had laid already")
    one.press("They took the discard and kept it.")
    expect(answer(one, "This turn is not legal")).to_contain_text("must be laid in the same turn")
    one.press("Change my answers")
    one.press("Yes, they had laid already")
    one.press("They took the discard and laid it.")
    expect(answer(one, "This turn is legal").locator(".basis")).to_contain_text("Taking the discard: to lay it")


def test_a_newcomer_is_advised_under_the_rami_51_of_the_home_page_and_asked_the_rest(one):
    one.open()
    one.press(one.page.locator('.game-card[data-focus="rami"]'))
    one.press(one.page.locator(".solo-line"))
    one.page.locator("[name=preset]").select_option("traditional")
    one.press("Done")
    one.press("Solver")
    expect(one.page.locator(".solver-rules")).to_have_text("Rules Rami 51")
    one.press("Rack")
    for code in ("2S", "3S", "4S", "9S", "KS"):
        one.press(one.page.locator(f'.keypad [data-code="{code}"]'))
    one.press(one.main)
    one.press("No, not yet")
    one.press(answer(one, "Where did you draw?").get_by_role("button", name="From the stock"))
    expect(answer(one, "Nothing to lay").locator(".basis")).to_contain_text(
        re.compile("Rules: Rami 51.*Opening: 51 · Pure run: yes.*You have not opened yet. You drew from the stock.")
    )
    one.press("Show me which card")
    one.press("Accept and carry on")

    # At the next turn, only the draw is asked again.
    one.press(one.page.locator('.keypad [data-code="7S"]'))
    one.press(one.main)
    one.press(answer(one, "Where did you draw?").get_by_role("button", name="7 of spades"))
    expect(answer(one, "Nothing to lay")).to_contain_text("back on the discard pile")


def test_a_word_is_looked_up_with_no_position_and_a_late_answer_is_dropped(one):
    one.open("/solver")
    argue(one, "Is this word allowed?")
    word, verdict = one.page.get_by_label("Word", exact=True), one.page.locator(".word-check").get_by_role("status")
    word.fill("Fenêtre")
    one.press("Check")
    expect(verdict).to_contain_text("FENETRE is not allowed: it is not in Chevalet’s English word list")
    one.page.get_by_label("Language").select_option("fr")
    expect(verdict).to_contain_text("FENETRE is allowed: it is in Chevalet’s French word list")
    held = HeldRequests(one, "**/api/word")
    word.press("Enter")
    held.wait_for()
    word.fill("fenêtrz")
    with one.page.expect_request_finished():
        held.release()
    expect(verdict).to_be_empty()


def test_a_spoilt_table_is_rebuilt_when_help_is_refused_or_is_said_to_have_no_remedy(one):
    one.open(address(SPOILT))
    one.press(one.main)
    one.press("Rebuild the table")
    parts = answer(one, "The table can be rebuilt").locator(".mini-table")
    assert [part.locator(".face").count() for part in parts.all()] == [9, 61]
    expect(one.page.locator(".basis")).to_have_text("Rules: Classic")
    one.press(one.page.get_by_role("button", name="Show me how"))
    one.press("Next")
    one.page.reload()
    expect(one.page.locator(".steps-count")).to_contain_text("Step 2 of")
    expect(one.page.locator(".stepper h2")).to_contain_text("Rules: Classic")
    one.press("Skip to the end")
    one.press("Keep this table")
    expect(one.page.locator(".entry .meld.valid")).to_have_count(19)

    one.open(address("R1 R2 R3 | K9"))
    argue(one, "We have spoilt the table")
    one.press("Rebuild the table")
    expect(answer(one, "There is no valid table").locator(".faulty").get_by_role("img")).to_have_accessible_name(
        "black 9"
    )


def test_a_search_that_reached_its_limit_does_not_say_that_there_is_no_table(one, monkeypatch):
    # The answer is worked out here, since the server's limit cannot be lowered.
    monkeypatch.setattr(KITS["tiles"].solver.mender, "WORK", 1)
    one.page.route("**/api/mend", lambda route: route.fulfill(json=mending_json(route.request.post_data_json)))
    one.open(address(SPOILT))
    one.press(one.main)
    one.press("Rebuild the table")
    expect(answer(one, "No valid table was found")).to_contain_text("There may be one")
    one.press("Change the table")
    expect(one.page.locator(".other-table .meld.invalid")).to_have_count(3)


@pytest.mark.parametrize(
    ("game", "spoilt", "rack", "key", "pieces"),
    [("rami", "2H 9S 3H | 9D 4H 9C", "5H KS 2C", "KH", 7), ("letters", "HOUES", "D", "Z", 6)],
)
def test_cards_and_letters_are_mended_played_on_and_judged(one, game, spoilt, rack, key, pieces):
    one.open(address(spoilt, rack, game=game, **({"rule": "language=en"} if game == "letters" else {})))
    one.press(one.main)
    one.press("Rebuild the table")
    one.press("Keep this table")
    one.press(one.main)
    if game == "rami":
        one.press("From the stock")
    one.press("Show me what")
    one.press(one.page.get_by_role("button", name="Show me how"))
    expect(one.page.locator(".stepper .touched").first).to_be_in_viewport()
    for _ in range(5):
        one.page.keyboard.press("ArrowRight")
    expect(one.page.locator(".stepper .mini-table .face:not(.gap, .gone)")).to_have_count(pieces)
    one.press("Accept and carry on")
    expect(one.page.locator(".entry .meld.valid .key")).to_have_count(pieces)

    argue(one, "Is this turn legal?")
    one.press(one.page.locator(".other-table .meld-number").first)
    one.press(one.page.locator(f'.other-table .keypad [data-code="{key}"]'))
    one.press("Check")
    expect(answer(one, "This turn is not legal").locator(".faulty").first).to_be_in_viewport()


def test_no_answer_is_shown_for_a_position_that_has_changed_since_it_was_asked(one):
    one.open(address())
    dialogs = one.page.get_by_role("dialog")
    held = HeldRequests(one, re.compile("/api/(solve|turn|mend)$"))
    argue(one, "Is this turn legal?")
    one.press("Close")
    argue(one, "We have spoilt the table")
    one.press("Rebuild the table")
    held.wait_for(2)
    one.press("Close")
    one.press(one.main)
    held.wait_for(3)
    one.press("Erase a piece")
    held.release()
    for request in held.seen:
        request.response().finished()
    expect(one.main).to_have_text("Best play")
    expect(dialogs).to_have_count(0)

    # Nor do the steps that were kept for one position come back for the next.
    one.open(address(rack="R2 O5"))
    one.press(one.main)
    one.press("Show me what")
    one.press(one.page.get_by_role("button", name="Show me how"))
    one.open(address(rack="R2"))
    one.press(one.main)
    one.press("Show me what")
    expect(answer(one, "Lay 1 tile").locator(".pieces")).to_have_accessible_name("red 2")


def test_on_an_empty_table_a_play_is_held_to_the_rules_of_an_opening(one):
    one.open(address("", ""))
    one.press(one.main)
    expect(one.page.get_by_text("Enter your own pieces first.")).to_be_visible()
    one.open(address("", "R1 R2 R3 K9"))
    one.press(one.main)
    one.press("This is my first play")
    expect(answer(one, "Nothing to lay").locator(".basis")).to_contain_text("Opening: 30")


@pytest.mark.parametrize("question", ["Is this turn legal?", "We have spoilt the table"])
def test_a_second_table_outlasts_a_reload_and_can_be_begun_again(one, question):
    one.open(address("R1 R2 R3"))
    argue(one, question)
    add_tile(one, 0, "R4")
    one.page.reload()
    argue(one, question)
    pieces = one.page.locator(".other-table .meld .key")
    expect(pieces).to_have_count(4)
    one.press("Start again")
    expect(pieces).to_have_count(3)
