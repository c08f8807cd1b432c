"""Save the gallery of worst cases as pictures, and print its faults: `python -m scripts.gallery DIR [SCENE…]`.

A scene may be named by its beginning. `DIR/SCENE.png` has its five sizes side by side, and `DIR/SCENE/` has each alone.
"""

import argparse
import sys
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import Browser, Error

from harness.browser.layout import layout_faults, summary
from harness.browser.players import Players, players_on_a_new_server
from harness.scenes.gallery import SCENES, SIZES, each_size, staged

SHEET_STYLE = """<style>
body { display: flex; flex-wrap: wrap; gap: 12px; margin: 12px; background: #444; color: #fff; font: 16px sans-serif }
figure { margin: 0 }
img { display: block; max-width: 1080px; max-height: 740px }
</style>"""
SHEET_WIDTH = 1660


def save_sheet(browser: Browser, pictures: dict[str, bytes], path: Path) -> None:
    page = browser.new_page(viewport={"width": SHEET_WIDTH, "height": 100})
    figures = [
        f'<figure>{caption}<img src="data:image/png;base64,{b64encode(picture).decode()}"></figure>'
        for caption, picture in pictures.items()
    ]
    page.set_content(SHEET_STYLE + "".join(figures))
    page.screenshot(path=path, full_page=True)
    page.close()


def save_scene(players: Players, name: str, folder: Path) -> list[str]:
    """Save a scene's pictures, and return what is wrong with it."""
    pictures, lines = {}, []
    with staged(players, name) as one:
        for size in each_size(one):
            faults = layout_faults(one.page)
            lines += [f"{size} {line}" for line in summary(faults)]
            pictures[f"{size}, {len(faults)} faults"] = one.page.screenshot(path=folder / name / f"{size}.png")
        # The window is made tall, since a browser's picture of a whole page puts large text back to its usual size.
        width, height = SIZES[0]
        one.resize(width, height)
        if (whole := one.page.evaluate("document.body.scrollHeight")) > height:
            one.resize(width, whole)
            one.page.screenshot(path=folder / name / f"{width}x{height}-whole.png")
    save_sheet(players.browser, pictures, folder / f"{name}.png")
    return lines + one.errors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"Scenes: {', '.join(SCENES)}")
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("scenes", nargs="*", metavar="SCENE")
    options = parser.parse_args()
    for wanted in options.scenes:
        if not any(name.startswith(wanted) for name in SCENES):
            parser.error(f"no scene begins with {wanted!r}")
    failed = False
    with players_on_a_new_server() as players:
        for name in SCENES:
            if not name.startswith(tuple(options.scenes or [""])):
                continue
            try:
                lines = save_scene(players, name, options.folder)
            except (AssertionError, Error) as error:
                lines = [f"could not be brought up: {error}"[:400]]
            print(f"{name}: {'FAULTY' if lines else 'good'}", *lines, sep="\n  ", flush=True)
            failed = failed or bool(lines)
    sys.exit(failed)


if __name__ == "__main__":
    main()
