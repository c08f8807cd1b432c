"""Make the README's screenshots, and the app's icons from their SVG: `python -m scripts.screenshots`."""

import tempfile
from pathlib import Path

from chevalet.core.state import State
from harness.browser.player import Player, chromium
from harness.servers.server import Server
from harness.servers.staging import must_draw, stage

ROOT = Path(__file__).parent.parent
ICONS = ROOT / "src" / "chevalet" / "web" / "icons"
# For each game: the language, the seed, the pieces on the table, the bots, and how the rack is sorted.
SCENES = {
    "tiles": ("en-GB", "readme", 36, ("bot:level2", "bot:level4"), "runs"),
    "rami": ("fr-FR", "readme", 12, ("bot:level1", "bot:level5"), "runs"),
    "letters": ("fr-FR", "readme", 34, ("bot:level3", "bot:level2"), "alphabet"),
}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/db") as server, chromium() as browser:
        for game, (locale, seed, down, bots, sort) in SCENES.items():

            def is_ready(state: State, down: int = down) -> bool:
                return state.turn == 0 and not must_draw(state) and len(state.table.pieces) >= down

            player = Player(browser, server, "phone", locale=locale, device_scale_factor=1.5)
            player.sit(stage(server, game, ["human", *bots], seed, is_ready, "level3"))
            player.press(player.page.locator(f".tool-{sort}"))
            player.page.screenshot(path=ROOT / "docs" / "images" / f"{game}.png")
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.goto((ICONS / "icon.svg").as_uri())
            page.screenshot(path=ICONS / f"icon-{size}.png")


if __name__ == "__main__":
    main()
