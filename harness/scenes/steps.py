"""The steps that the gallery's scenes share."""

from playwright.sync_api import expect

from harness.browser.player import Player


def see(one: Player, selector: str) -> None:
    expect(one.page.locator(f"{selector} >> visible=true").first).to_be_visible()


def press(one: Player, selector: str, ready: str) -> None:
    """Press a control, even one that a fault of the layout hides: reporting that is another scene's job."""
    one.page.locator(selector).first.dispatch_event("click")
    see(one, ready)
