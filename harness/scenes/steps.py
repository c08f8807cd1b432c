"""How a scene of the gallery is declared, and the steps that scenes share."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from playwright.sync_api import expect

from chevalet.games import KITS
from harness.browser.player import Player
from harness.servers.server import Seat

Scene = Callable[[Player], None]
AnyScene = TypeVar("AnyScene", bound=Scene)


class Scenes(dict[str, Scene]):
    """Scenes by name. A name is the prefix, then that of the function that brings the scene up."""

    def __init__(self, prefix: str = "") -> None:
        self._prefix = prefix

    def _put(self, name: str, scene: Scene) -> None:
        self[self._prefix + name.replace("_", "-")] = scene

    def add(self, function: AnyScene) -> AnyScene:
        self._put(function.__name__, function)
        return function

    def each(self, **cases: object) -> Callable[[Callable[..., None]], Callable[..., None]]:
        """Make a scene of each case, whose value is the function's first argument."""

        def add(function: Callable[..., None]) -> Callable[..., None]:
            for name, value in cases.items():
                self._put(f"{function.__name__}_{name}", partial(function, value))
            return function

        return add

    def each_game(self, function: Callable[[str, Player], None]) -> Callable[..., None]:
        return self.each(**{game: game for game in KITS})(function)


def see(one: Player, selector: str) -> None:
    expect(one.page.locator(f"{selector} >> visible=true").first).to_be_visible()


def require(one: Player, *selectors: str) -> None:
    """Make it a fault if one of these is not in sight, at any size and with no scrolling, until the page is left."""
    one.page.evaluate("it => void (window.required = [...(window.required ?? []), ...it])", selectors)


def double_the_text(one: Player) -> None:
    """Set the browser's text to 200%."""
    one.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    one.undo.callback(one.devtools.send, "Page.setFontSizes", {"fontSizes": {"standard": 16}})


def force_colours(one: Player) -> None:
    """Have the system impose its own colours, white on black."""
    one.page.emulate_media(forced_colors="active", color_scheme="dark")
    one.undo.callback(one.page.emulate_media, forced_colors="null", color_scheme="null")


def visit(one: Player, path: str, ready: str) -> None:
    one.open(path)
    see(one, ready)


def sit(one: Player, seat: Seat) -> None:
    one.sit(seat)
    see(one, ".piece")


def press(one: Player, selector: str, ready: str) -> None:
    """Press a control, even one that a fault of the layout hides: reporting that is another scene's job."""
    one.page.locator(selector).first.dispatch_event("click")
    see(one, ready)


def saying(words: str) -> str:
    """Return a selector for the button that has these words."""
    return f'button:has-text("{words}")'
