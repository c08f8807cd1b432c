"""Make the README's screenshots, and the app's icons from their SVG: `python -m scripts.screenshots`."""

import tempfile
from functools import partial
from pathlib import Path

from chevalet.core.state import State
from harness.browser.layout import settle
from harness.browser.player import Player, chromium
from harness.servers.server import Server
from harness.servers.staging import must_draw, stage

ROOT = Path(__file__).parent.parent
ICONS = ROOT / "src" / "chevalet" / "web" / "icons"
# For each game: the language, the seed, the pieces on the table, and the bots.
SCENES = {
    "tiles": ("en-GB", "readme", 36, ("bot:level2", "bot:level4")),
    "rami": ("fr-FR", "readme", 12, ("bot:level1", "bot:level5")),
    "letters": ("fr-FR", "readme", 34, ("bot:level3", "bot:level2")),
}


def is_ready(state: State, down: int) -> bool:
    return state.turn == 0 and not must_draw(state) and len(state.table.pieces) >= down


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/db") as server, chromium() as browser:
        for game, (locale, seed, down, bots) in SCENES.items():
            player = Player(browser, server, "phone", locale=locale, device_scale_factor=1.5)
            player.sit(stage(server, game, ["human", *bots], seed, partial(is_ready, down=down), "level3"))
            settle(player.page)
            player.page.screenshot(path=ROOT / "docs" / "images" / f"{game}.png")
        laptop = Player(browser, server, "laptop")
        animals = [f"bot:level{level}" for level in (2, 4, 5)]
        laptop.sit(stage(server, "tiles", ["human", *animals], "readme", partial(is_ready, down=40), "level3"))
        settle(laptop.page)
        laptop.page.screenshot(path=ROOT / "docs" / "images" / "table.jpg", quality=85)
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.goto((ICONS / "icon.svg").as_uri())
            page.screenshot(path=ICONS / f"icon-{size}.png")


if __name__ == "__main__":
    main()
