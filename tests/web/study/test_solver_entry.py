"""Entering a position on the solver page, on a small phone."""

import random
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from harness.browser.layout import layout_faults
from harness.scenes.solver_entry import FULL_HAND, RACK, SEVENTY_TILES, THIRTEEN_MELDS

READ_SCREEN = """() => {
  const codes = (row) => [...row.querySelectorAll(".entry-row .key")].map((it) => it.dataset.code).join(" ");
  return [".entry .meld", ".entry .wood"].map((it) => [...document.querySelectorAll(it)].map(codes).join(" | "));
}"""
BRING_INTO_VIEW = """(it) => {
  const { y } = it.getBoundingClientRect();
  it.scrollIntoView({ block: it.closest("dialog") ? "center" : "nearest" });
  const box = it.getBoundingClientRect();
  return { ...box.toJSON(), scrolled: Math.abs(box.y - y) > box.height / 2, isKey: it.matches(".keypad button") };
}"""


class Phone:
    """Taps where a finger would, and counts, a scroll as one more. No tap is the second of a double tap."""

    def __init__(self, one):
        self.one, self.page, self.taps = one, one.page, 0
        self.alert = self.page.locator(".entry [role=alert]")
        self.prompt = self.page.locator(".prompt-text")

    def open(self, path):
        self.one.open(path)
        expect(self.page.locator(".keypad")).to_be_visible()

    def tap(self, *selectors):
        for selector in selectors:
            self.touch(self.page.locator(selector).first)

    def touch(self, target):
        self.one.pause()
        box = target.evaluate(BRING_INTO_VIEW)
        if box["isKey"]:
            assert min(box["width"], box["height"]) >= 44
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.taps += 1 + box["scrolled"]

    def press(self, *names):
        for name in names:
            self.touch(self.page.get_by_role("button", name=name, exact=True).last)

    def piece(self, code):
        if not self.page.locator(key(code)).count():
            self.tap(f'[data-suit="{code[0] if code[0] in "KRBO" and code[1:].isdigit() else code[-1]}"]')
        self.tap(key(code))

    def meld(self, text):
        codes = text.split()
        whole = [f"{codes[0][0]}{int(codes[0][1:]) + at}" if it == "J" else it for at, it in enumerate(codes)]
        self.tap(f'[data-number="{codes[0][1:]}"]', f'[data-meld="{" ".join(whole)}"]')
        if "J" in codes:
            self.touch(self.page.locator(".meld").last.locator(".key").nth(codes.index("J")))
            self.piece("J")

    def address(self):
        fields = parse_qs(urlsplit(self.one.location).query, keep_blank_values=True)
        return [fields["table"][0], fields["rack"][0]]

    def shows(self, table, rack):
        expect(self.page.locator(".keypad")).to_be_visible()
        self.page.wait_for_function(f"it => ({READ_SCREEN})().join() === it", arg=f"{table},{rack}")
        assert self.address() == [table, rack]


def key(code):
    return f'.keypad [data-code="{code}"]'


def in_meld(number, code):
    return f'.meld:has(.meld-number b:text-is("{number}")) [data-code="{code}"]'


def accept_the_play(phone):
    phone.one.press("Show me what")
    phone.one.press(phone.page.get_by_role("button", name="Show me how"))
    phone.one.press("Accept and carry on")


@pytest.fixture
def phone(player):
    return Phone(player("small phone"))


def test_a_real_table_takes_few_taps_on_large_keys_and_every_row_can_be_reached(phone):
    phone.open("/solver")
    melds = SEVENTY_TILES.split(" | ")
    for meld in melds[:13]:
        phone.meld(meld)
    phone.press("Rack")
    for code in RACK.split():
        phone.piece(code)
    phone.shows(" | ".join(melds[:13]), RACK)
    assert phone.taps == 46

    phone.press("+ Meld")
    for meld in melds[13:]:
        phone.meld(meld)
    phone.shows(SEVENTY_TILES, RACK)
    assert (len(SEVENTY_TILES.replace("|", "").split()), phone.taps) == (70, 57)
    assert phone.page.locator(".meld.valid .meld-number").all_inner_texts() == [str(it) for it in range(1, 18)]
    assert layout_faults(phone.page) == []
    for row in phone.page.locator(".entry-row").all():
        phone.touch(row.locator(".key").last)
        expect(row.locator(".key").last).to_have_attribute("aria-pressed", "true")


def test_a_refusal_stays_on_its_meld_and_corrections_leave_the_rest_alone(phone):
    table = SEVENTY_TILES.replace("B3 B4 J B6", "B3 B4 B5 B6").replace("K3 K4 K5", "B12 R10 J")
    phone.open(f"/solver?table={table}&rack=K3")
    phone.tap('.wood [data-code="K3"]', ".main")
    expect(phone.page.locator(".meld.invalid .meld-number")).to_have_text("7")
    expect(phone.page.locator(".meld.invalid [role=alert]")).to_be_in_viewport(ratio=1)
    phone.one.skip(60_000)
    phone.piece("K5")
    expect(phone.alert).to_contain_text("is neither a run")
    phone.tap(in_meld(7, "B12"), '[data-suit="R"]', key("R9"))
    phone.shows(table := table.replace("B12 R10 J", "R9 R10 J"), "K5")
    expect(phone.alert).to_have_count(0)
    expect(phone.page.locator(in_meld(7, "J"))).to_have_accessible_name("joker as red 11")
    expect(phone.page.locator(in_meld(7, "J"))).to_have_text("11")

    # A meld is erased with one tap too many, and typed again.
    phone.tap('[data-focus="meld-1"]', *[".erase"] * 4)
    for code in ("K7", "R7", "O7"):
        phone.piece(code)
    phone.shows(table := table.replace("K7 R7 B7", "K7 R7 O7"), "K5")

    # The others add to both ends of a run, cut it, and make a group anew.
    phone.tap(in_meld(11, "B8"))
    phone.press("Add before")
    phone.tap(key("B7"), in_meld(11, "B11"))
    phone.press("Add after")
    phone.tap(key("B12"), in_meld(11, "B10"))
    phone.press("Cut before")
    phone.tap(in_meld(6, "K1"))
    phone.press("Remove: Meld 6")
    phone.meld("K1 R1 B1")
    table = table.replace("B8 B9 B10 B11", "B7 B8 B9 | B10 B11 B12").replace("K1 B1 O1", "K1 R1 B1")
    phone.shows(table, "K5")
    assert phone.page.locator(".meld.invalid").count() == 0


def test_after_an_accepted_play_only_the_piece_drawn_and_what_the_others_laid_are_entered(phone):
    phone.open("/solver?table=B9 R10 J&rack=R8 K1 B1")
    phone.tap(in_meld(1, "B9"))
    phone.piece("R9")
    phone.shows("R9 R10 J", "R8 K1 B1")
    phone.tap('[data-focus="meld-0"]', ".main")
    accept_the_play(phone)
    phone.piece("K7")
    phone.shows("R8 R9 R10 J", "K1 B1 K7")
    phone.press("Undo", "Undo")
    phone.shows("R9 R10 J", "R8 K1 B1")
    phone.press("Redo", "Redo")

    # The keys take the colour of the joker that is freed, and of the run that is made longer.
    phone.taps = 0
    phone.tap(in_meld(1, "J"), key("R11"))
    phone.press("+ Meld")
    phone.meld("O4 J O6")
    phone.tap('[data-focus="meld-0"]', key("R12"))
    phone.shows("R8 R9 R10 R11 R12 | O4 J O6", "K1 B1 K7")
    assert phone.taps == 9


def test_a_link_of_the_first_release_asks_what_it_did(phone):
    phone.open("/solver?game=tiles&table=R4+J+R6+%7C+K9+B9+O9&rack=R5&opened=no&goal=points&rule=opening%3D20")
    phone.shows("R4 J R6 | K9 B9 O9", "R5")
    with phone.page.expect_request("**/api/solve") as sent:
        phone.tap(".main")
    body = sent.value.post_data_json
    assert (body["opened"], body["goal"], body["rules"]["opening"]) == (False, "points", 20)
    assert sent.value.response().status == 200


def test_the_box_limits_the_keys_and_no_position_is_lost(phone):
    phone.open("/solver?table=K5 R5 B5&rack=K5")
    expect(phone.page.locator(key("K5")).locator("small")).to_have_attribute("data-copies", "0")
    phone.piece("K5")
    expect(phone.prompt).to_contain_text("is left in the box")
    phone.press("+ Meld")
    phone.meld("K4 K5 K6")
    expect(phone.page.locator('[data-meld="K4 K5 K6"] small')).to_have_attribute("data-copies", "0")
    phone.shows("K5 R5 B5", "K5")
    phone.press("It is a joker")
    phone.shows("K5 R5 B5 | K4 J K6", "K5")

    phone.one.store(**{"position.tiles": "/solver?table=K5 R5 B5|K5 K6&rack=K5"})
    phone.open("/solver")
    phone.page.reload()
    phone.shows("K5 R5 B5 | K5 K6", "K5")
    expect(phone.page.locator(".excess")).to_have_count(3)
    phone.tap(".tool-menu", "summary")
    phone.page.locator("[name=sets]").fill("3")
    phone.press("Apply")
    expect(phone.page.locator(".excess")).to_have_count(0)

    phone.page.locator("[name=game]").select_option("rami")
    expect(phone.page.locator("[data-number]").first).to_have_text("A")
    phone.shows("", "")
    phone.page.locator("[name=game]").select_option("tiles")
    phone.shows("K5 R5 B5 | K5 K6", "K5")
    assert "sets%3D3" in phone.one.location
    phone.tap(".tool-menu")
    phone.press("Clear the table and the rack")
    phone.shows("", "")
    phone.press("Undo")
    phone.shows("K5 R5 B5 | K5 K6", "K5")

    # The link follows the text, and the position that a link displaces is one tap away.
    phone.tap(".tool-menu")
    phone.page.locator("textarea").fill("r1-3\nblue 7 blue 8 blue 9")
    phone.page.locator("[name=rack]").fill("o2")
    phone.page.goto(phone.page.get_by_label("A link to this position").input_value())
    expect(phone.page.locator(".meld.valid")).to_have_count(2)
    phone.shows("R1 R2 R3 | B7 B8 B9", "O2")
    phone.one.press("Back to mine")
    phone.shows("K5 R5 B5 | K5 K6", "K5")


def test_a_link_leaves_ones_own_position_alone_until_it_is_asked_to_replace_it(phone):
    phone.one.store(**{"position.rami": "/solver?game=rami&table=&rack=2C+3C&opened=no&rule=opening%3D40"})
    notice, rules = phone.page.locator(".link-notice"), phone.page.locator(".solver-rules b")
    phone.open("/solver?game=rami&rack=KS")
    phone.open(f"/solver?{FULL_HAND}&taken=QD")
    expect(phone.page.locator("[name=taken]")).to_be_in_viewport(ratio=1)
    phone.tap(".erase")
    phone.page.reload()
    expect(notice).to_contain_text("This position comes from a link.")
    expect(rules).to_have_text("Classic")
    phone.one.press("Back to mine")
    phone.shows("", "2C 3C")
    expect(rules).to_have_text("Custom")
    expect(notice).to_be_hidden()

    phone.page.go_back()
    expect(phone.page.locator(".wood .key")).to_have_count(14)
    for name in ("Notation, rules and link", "Make this position mine", "Replace mine"):
        phone.one.press(name)
    expect(notice).to_be_hidden()
    phone.open("/solver?game=rami")
    expect(phone.page.locator(".wood .key")).to_have_count(14)


def test_of_the_home_pages_house_rules_only_those_of_a_turn_are_applied_named_and_offered(phone):
    phone.one.store(**{"choices.tiles": {"rules": {"opening_jokers": False, "joker_penalty": 50, "ranking": "wins"}}})
    phone.open("/solver")
    phone.press("Rack")
    phone.tap(key("K10"), key("K11"), key("J"), ".main")
    phone.one.press("No, not yet")
    details = phone.page.get_by_role("dialog", name="Nothing to lay").locator(".basis small")
    expect(details).to_have_text("Opening: 30 · Jokers in the opening: no")
    phone.press("Close")

    phone.tap(".solver-rules")
    offered = phone.page.locator("dialog details [name]:visible").evaluate_all("all => all.map(it => it.name)")
    assert offered == ["opening", "opening_turn", "jokers", "sets", "joker_count", "high_one", "opening_jokers"]
    phone.page.locator("[name=goal]").check()
    expect(phone.page.locator("[name=joker_penalty]:visible")).to_have_value("50")
    phone.page.locator("[name=preset]").select_option("official")
    phone.press("Apply")
    expect(phone.page.locator(".solver-rules b")).to_have_text("Official")
    assert phone.one.location.endswith("&goal=points&rule=jokers%3Dfree")


def test_rami_has_aces_at_both_ends_its_presets_and_the_card_taken(phone):
    phone.open("/solver?game=rami")
    phone.tap('[data-number="12"]', '[data-meld="QS KS AS"]', '[data-number="1"]', ".more")
    phone.press("From ace of hearts to 10 of hearts", "Rack")
    for code in ("JH", "4C"):
        phone.piece(code)
    phone.page.locator("[name=taken]").select_option("JH")
    phone.tap(".tool-menu")
    phone.page.locator("[name=preset]").select_option("traditional")
    phone.press("Apply")
    phone.page.get_by_label("I have opened").check()
    phone.page.reload()
    phone.shows("QS KS AS | AH 2H 3H 4H 5H 6H 7H 8H 9H 10H", "JH 4C")
    with phone.page.expect_request("**/api/solve") as sent:
        phone.tap(".main")
    body = sent.value.post_data_json
    assert (body["taken"], body["rules"]["take_discard"], sent.value.response().status) == ("JH", "to_lay", 200)


def test_a_word_is_corrected_in_place_and_judged_as_it_is_typed(phone):
    phone.open("/solver?game=letters&table=EXTRAORDINAIRE|CHEBAL&rack=S&rule=language=fr")
    expect(phone.page.locator(".meld.invalid")).to_be_visible()
    expect(phone.page.locator(".cursor")).to_be_in_viewport(ratio=1)
    phone.open("/solver?game=letters&table=CHEBAL&rack=S&rule=language=fr")
    expect(phone.page.locator(".meld.invalid")).to_contain_text("CHEBAL is not in the word list")
    phone.tap(in_meld(1, "B"), key("V"))
    expect(phone.page.locator(".meld.valid")).to_have_count(1)
    phone.tap(in_meld(1, "H"), key("?"), '.alphabet button:text-is("H")')
    phone.shows("C (H) E V A L", "S")
    phone.page.reload()
    phone.shows("C (H) E V A L", "S")


def test_a_keyboard_enters_and_corrects(phone):
    keyboard = phone.page.keyboard
    phone.open("/solver")
    keyboard.type("r4-7\nk9 b9 o9\n")
    for name in ("ArrowUp", "Home", "Delete"):
        keyboard.press(name)
    keyboard.type("r9\n")
    keyboard.press("ArrowDown")
    keyboard.type("blue 2\nx\n")
    expect(phone.prompt).to_contain_text("Unknown piece")
    phone.shows("R4 R5 R6 R7 | R9 B9 O9", "B2")
    keyboard.press("Control+z")
    phone.shows("R4 R5 R6 R7 | R9 B9 O9", "")
    phone.open("/solver?game=letters")
    keyboard.type("cat\ndo?g\n")
    phone.shows("C A T | D O (G)", "")


def test_after_any_taps_the_screen_is_what_the_address_holds_and_the_solver_is_asked(phone):
    chance = random.Random(17)
    edits = ".keypad :is([data-code], [data-number], [data-meld]):not(.spent), .erase"
    kinds = [".entry .key", ".meld-number", ".targets button", ".history button", ".key-lines button", *[edits] * 4]
    phone.page.route("**/api/solve", lambda route: route.abort())
    phone.open(f"/solver?table={THIRTEEN_MELDS}&rack={RACK}")
    seen = set()
    for count in range(1, 61):
        targets = phone.page.locator(chance.choice(kinds))
        if targets.count():
            phone.touch(targets.nth(chance.randrange(targets.count())))
        screen = phone.page.evaluate(READ_SCREEN)
        assert phone.address() == screen
        seen.add(tuple(screen))
        if count % 10 == 0 and phone.one.main.is_visible():
            with phone.page.expect_request("**/api/solve") as sent:
                phone.tap(".main")
            body = sent.value.post_data_json
            assert [" | ".join(map(" ".join, body["table"])), " ".join(body["rack"])] == screen
    assert len(seen) > 15
    phone.page.reload()
    phone.shows(*screen)
