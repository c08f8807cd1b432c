"""A player of the static site, whose host is in their own browser."""

from typing import Any, cast

from playwright.sync_api import Browser, expect

from harness.browser.player import Player
from harness.servers.files import FileServer
from harness.servers.server import Json, Server, until

ASK = """async ([method, path, body]) => {
    const { request } = await import(new URL("transport/api.js", document.querySelector("[src$='main.js']").src));
    return request(method, path, body ?? undefined);
}"""


class Pocket(Player):
    def __init__(self, browser: Browser, files: FileServer, screen: str = "phone", **options: Any) -> None:
        super().__init__(browser, cast(Server, files), screen, **options)
        # Python's own complaints come as warnings. A bot that fails says so only there.
        self.page.on("console", lambda it: self.errors.append(it.text) if it.type == "warning" else None)

    def open(self, path: str = "/") -> None:
        """Go to an address. As with a link, the page is loaded only if it is not there yet."""
        self.page.goto(f"{self.server.url}#{path}")

    def install(self) -> None:
        self.open()
        expect(self.page.locator(".kept.ready")).to_be_visible(timeout=120_000)

    def ask(self, method: str, path: str, body: object = None) -> Any:
        """Make a request of the device's host, as a screen does."""
        return self.page.evaluate(ASK, [method, path, body])

    def load(self, saved: Json) -> str:
        """Add a saved file to the device, open its match, and return that one's path."""
        self.ask("POST", "/api/me/everything", saved)
        [match_id] = saved["matches"]
        self.open(f"/t/{match_id}")
        return f"/api/tables/{match_id}"

    def next_turn(self, path: str) -> Json:
        """Wait for the bots, and return the view."""
        view: Json = until(lambda: it if (it := self.ask("GET", path))["turn"] in (it["you"], None) else None)
        return view

    def _send_turn(self, view: Json) -> None:
        self.press(self.main)
        until(lambda: self.ask("GET", f"/api/tables/{view['id']}")["version"] > view["version"], 30)
