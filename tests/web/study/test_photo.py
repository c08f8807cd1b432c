"""The camera, on a server's page. `tests/web/device` has it with no network."""

from playwright.sync_api import expect

from harness.browser.axe import serious_violations
from harness.photos import drawn, saved_sideways
from harness.scenes.photo import hand_over

TABLE = "R4 J R6 | K9 B9 O9"
ROWS = "rows => rows.map(row => [...row.querySelectorAll('[data-code]')].map(it => it.dataset.code).join(' '))"


def rows(one, selector):
    return " | ".join(one.page.locator(selector).evaluate_all(ROWS))


def use(one, photo, count):
    hand_over(one, photo)
    one.press(f"Use these {count} tiles")
    expect(one.page.locator(".camera")).to_have_count(0)


def test_a_table_and_a_rack_are_read_and_corrected_and_no_photo_is_sent(player):
    one, requests = player("small phone"), []
    one.listen("request", requests.append)
    one.open("/solver")
    expect(one.page.locator(".keypad")).to_be_visible()
    assert not [it for it in requests if "photo" in it.url]
    one.press("Photo of the table")
    hand_over(one, saved_sideways(drawn(f"{TABLE} | K9 K10 K11 | K9 R9 O9")))
    expect(one.page.locator(".mark")).to_have_count(12)
    expect(one.page.locator(".doubt.open")).to_have_count(3)
    assert serious_violations(one.page) == []
    for at in range(2):
        one.press(one.page.locator(".doubt").nth(at).locator('[data-code="K9"]'))
    one.press("1 more to check")
    one.press(one.page.locator(".doubt.open").get_by_role("button", name="Another"))
    one.press(one.page.locator('.any-tile [data-code="B9"]'))
    one.press("Use these 12 tiles")
    expect(one.page.locator(".meld.valid")).to_have_count(4)
    assert rows(one, ".meld") == f"{TABLE} | K9 K10 K11 | B9 R9 O9"

    one.press("Photo of the rack")
    hand_over(one, drawn("R5 K12 | O2 B7"))
    one.page.locator(".mark polygon").last.click(force=True)
    one.press("Leave out")
    one.press("Use these 3 tiles")
    expect(one.page.locator(".wood .key")).to_have_count(3)
    assert rows(one, ".wood") == "R5 K12 O2"
    one.press(one.page.locator(".tool-undo"))
    expect(one.page.locator(".wood .key")).to_have_count(0)
    assert 0 < max(len(it.post_data_buffer or b"") for it in requests) < 4000
    assert one.page.evaluate("JSON.stringify(localStorage).length") < 2000
    expect(one.page.locator("canvas")).to_have_count(0)


def test_a_turn_is_judged_and_a_table_mended_from_photos(player):
    one = player("phone")
    one.open(f"/solver?table={TABLE}")
    one.press("Settle an argument")
    one.press(one.page.locator(".dispute").first)
    one.press(one.page.locator(".other-table .camera-button"))
    use(one, drawn("R4 J R6 R9 | K9 B9 O9"), 7)
    one.press(one.page.locator(".other-table .main"))
    expect(one.page.locator("dialog span.faulty > .pieces")).to_have_attribute(
        "aria-label", "red 4, joker, red 6, red 9"
    )

    one.open(f"/solver?table={TABLE}")
    one.press("Settle an argument")
    one.press(one.page.locator(".dispute").last)
    one.press(one.page.locator(".other-table .camera-button"))
    use(one, drawn("R4 K9 | R6 | J B9 O9"), 6)
    assert rows(one, ".other-table .meld") == "R4 K9 | R6 | J B9 O9"
    one.press(one.page.locator(".other-table .main"))
    expect(one.page.locator("dialog")).to_contain_text("can be put back together")


def test_each_failure_says_what_to_do_and_a_second_photo_keeps_the_corrections(player, tmp_path):
    one = player("phone")
    problem = one.page.locator(".camera .problem")
    one.open("/solver")
    one.press("Photo of the table")
    (heavy := tmp_path / "heavy.jpg").write_bytes(bytes(61 << 20))
    one.page.locator(".camera input").set_input_files(heavy)
    expect(problem).to_contain_text("over 60 MB")
    for photo, words in (
        (b"R4 J R6", "cannot open that file"),
        (drawn(""), "No tile can be seen"),
        (drawn(f"{TABLE} | B1 B2 B3", blur=0.14), "too blurred"),
    ):
        hand_over(one, photo)
        expect(problem).to_contain_text(words)
    with one.page.route("**/api/photo", lambda it: it.abort()):
        hand_over(one, drawn(TABLE))
    one.press("Try again")
    one.press(one.page.locator('.seen-row [data-code="J"]'))
    one.press(one.page.locator('.any-tile [data-code="R5"]'))
    one.press("Add a photo")
    hand_over(one, drawn("K9 B9 O9 | B1 B2 B3"))
    assert rows(one, ".seen-row") == "R4 R5 R6 | K9 B9 O9 | K9 B9 O9 | B1 B2 B3"
    footer = one.page.locator(".camera footer")
    expect(footer).to_have_text("1 more to check")
    for answer, count in (("The same", 9), ("Another row", 12)):
        one.press(answer)
        expect(footer).to_have_text(f"Use these {count} tiles")
    one.page.keyboard.press("Escape")
    expect(one.page.locator(".camera, .meld")).to_have_count(0)


def test_a_camera_that_comes_late_does_not_open_over_another_screen(player):
    one, held = player("phone", on=None), []
    one.page.route("**/photo/camera.js", held.append)
    one.open("/")
    one.press(one.page.locator("a[href^='/solver']").first)
    one.press("Photo of the table")
    expect(one.page.locator(".camera-button[aria-busy]")).to_have_count(1)
    one.page.go_back()
    expect(one.page.locator(".game-card")).to_have_count(3)
    held[0].continue_()
    one.page.evaluate("import('/js/parts/photo/camera.js').then(() => new Promise(it => setTimeout(it, 300)))")
    assert one.page.locator("dialog").count() == 0


def test_cards_and_letters_have_no_camera(player):
    one = player("phone")
    for game, count in (("tiles", 2), ("rami", 0), ("letters", 0)):
        one.open(f"/solver?game={game}")
        expect(one.page.locator(".keypad")).to_be_visible()
        expect(one.page.locator(".camera-button")).to_have_count(count)
