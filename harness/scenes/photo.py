"""The gallery's scenes of the photo reader: a full table, doubts, and a table in two photos."""

from PIL.Image import Image
from playwright.sync_api import expect

from harness.browser.player import Player
from harness.photos import HUNDRED_TILES, drawn, saved
from harness.scenes.steps import Scenes, press, require, see, visit

SCENES = Scenes("photo-")


def hand_over(one: Player, photo: Image | bytes) -> None:
    """Give the open dialog a photo, as the camera does, and wait until it has been read or refused."""
    content = photo if isinstance(photo, bytes) else saved(photo)
    choice = one.page.locator(".camera input[type=file]").first.element_handle()
    choice.set_input_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": content})
    choice.wait_for_element_state("hidden")
    expect(one.page.locator(".camera :is(.photos, .problem)")).to_be_visible(timeout=120_000)


@SCENES.add
def start(one: Player) -> None:
    visit(one, "/solver?table=", ".keypad")
    press(one, '[data-focus="camera-table"]', ".camera .file-button")


@SCENES.add
def doubts(one: Player) -> None:
    start(one)
    hand_over(one, drawn(f"{HUNDRED_TILES} | K7", 10, (1400, 1050)))
    press(one, ".retakes button:last-child", ".camera .file-button")
    hand_over(one, drawn("R1 R2 R3 R4 R5 R6 | J"))
    see(one, ".repeat")
    require(one, ".camera footer button")


@SCENES.add
def any_tile(one: Player) -> None:
    start(one)
    hand_over(one, drawn("R4 J R6 | K9 B9 O9"))
    press(one, ".seen-row .seen", ".ladder")
