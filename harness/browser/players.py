"""Players whose browser serves one test after another, since a new one costs more than most tests do.

A browser keeps its process, the page's files and their compiled code. It loses all else, or it is closed.
"""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any, Literal
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Error

from harness.browser.player import BLANK, SCREENS, Player, chromium
from harness.servers.for_pages import server_for_pages
from harness.servers.server import Server

# A script that still runs before each page, such as a false clock, shows in the globals or the storage.
TRACES = "Object.keys(window).length + localStorage.length + sessionStorage.length"
# The page that is being left must not store anything more.
CLEAR = "localStorage.clear(); sessionStorage.clear(); Storage.prototype.setItem = () => {}; null"
# Compiled code is not thrown away between two pages.
KEEP_CODE = "--js-flags=--no-flush-bytecode --min-semi-space-size=32"
# Drawing and the network stay in the browser's own process, which saves a sixth. Playwright needs the last feature.
FEW_PROCESSES = (
    "--disable-gpu",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
)
# Sounds are still made, but coarsely and for no loudspeaker: to feed one costs a tenth of a test.
CHEAP_SOUND = """window.AudioContext = class extends AudioContext {
    constructor() { super({ sinkId: { type: "none" }, sampleRate: 8000, latencyHint: 1 }); }
}"""


class _Kept(Player):
    def __init__(self, browser: Browser, server: Server, screen: str, **options: Any) -> None:
        super().__init__(browser, server, screen, **options)
        self.context.add_init_script(CHEAP_SOUND)
        self._hosts: set[str] = set()
        self.page.on("framenavigated", lambda frame: self._hosts.add(urlsplit(frame.url).netloc))
        self.open(BLANK)
        self._traces = self.page.evaluate(TRACES)

    def resize(self, width: int, height: int) -> None:
        """The whole page is laid out and takes taps, but its pixels are worked out only for a screenshot."""
        super().resize(width, height)
        self.devtools.send("Emulation.setVisibleSize", {"width": 8, "height": 8})

    def forget(self) -> bool:
        """Become a browser that has met no player, and say whether that could be done."""
        if self.context.pages != [self.page] or self._hosts != {urlsplit(self.server.url).netloc}:
            return False
        self.undo.close()
        self.scrolls = False
        self.page.unroute_all(behavior="ignoreErrors")
        self.context.unroute_all(behavior="ignoreErrors")
        self.context.set_offline(False)
        with suppress(Error):  # The page is being replaced. What it has stored will show.
            self.page.evaluate(CLEAR)
        self.open(BLANK)
        self.context.clear_cookies()
        self.devtools.send("Page.resetNavigationHistory")
        return bool(self.page.evaluate(TRACES) == self._traces)


class Players:
    def __init__(self, browser: Browser, server: Server) -> None:
        self.browser, self.server = browser, server
        self._idle: defaultdict[object, list[_Kept]] = defaultdict(list)

    @contextmanager
    def lent(
        self,
        screen: str = "laptop",
        locale: str = "en-GB",
        reduced_motion: Literal["reduce", "no-preference"] = "reduce",
        color_scheme: Literal["light", "dark"] = "light",
        timezone_id: str | None = None,
    ) -> Iterator[Player]:
        idle, (width, height) = self._idle[screen == "laptop", locale, timezone_id], SCREENS[screen]
        one = idle.pop() if idle else _Kept(self.browser, self.server, screen, locale=locale, timezone_id=timezone_id)
        one.errors.clear()
        one.resize(width, height)
        one.page.emulate_media(reduced_motion=reduced_motion, color_scheme=color_scheme)
        is_clean = False
        try:
            yield one
            is_clean = one.forget()
        finally:
            idle.append(one) if is_clean else one.close()

    def new(self, screen: str = "laptop", on: Server | None = None, **options: Any) -> closing[Player]:
        """A first visit: the browser has none of the page's files."""
        return closing(Player(self.browser, on or self.server, screen, **options))


@contextmanager
def players_on_a_new_server() -> Iterator[Players]:
    with (
        tempfile.TemporaryDirectory() as folder,
        server_for_pages(f"{folder}/db") as server,
        chromium(KEEP_CODE, *FEW_PROCESSES) as browser,
    ):
        yield Players(browser, server)
