"""The camera on a device: fetched when it is first wanted, and then kept for use with no network."""

from playwright.sync_api import expect

from harness.photos import drawn
from harness.scenes.photo import hand_over
from tests.web.club.test_pad import click, expect_totals, start
from tests.web.study.test_photo import TABLE, rows, use


def test_a_table_and_a_losers_rack_are_read_with_no_network(visitor, files):
    one, page = visitor, visitor.page
    one.install()
    assert not [path for path, _ in files.sent if path.startswith("photo-")]
    files.allows = lambda _: False
    one.open("/solver")
    one.press("Photo of the table")
    expect(page.locator(".camera .problem")).to_contain_text("needs one download")
    hand_over(one, drawn(TABLE))
    expect(page.locator(".camera .problem")).to_contain_text("needs one download")
    files.allows = lambda _: True
    one.press("Try again")
    expect(page.locator(".seen-row")).to_have_count(2, timeout=120_000)

    files.allows = lambda _: False
    one.context.set_offline(True)
    page.reload()
    one.press("Photo of the table")
    use(one, drawn(f"{TABLE} | B1 B2 B3", 1), 9)
    assert rows(one, ".meld") == f"{TABLE} | B1 B2 B3"

    one.open("/pad")
    start(one, "Ada", "Bo")
    click(page, "Score round 1", "Ada", "Photo of the rack")
    use(one, drawn("R5 K12 J | O2 B7"), 5)
    click(page, "Next", "Save")
    expect_totals(page, Ada="0", Bo="−56")
