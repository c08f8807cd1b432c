"""A quick tunnel's limit on requests in flight, met at the worst moment: all that browsers ask together is held."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from playwright.sync_api import Route

from harness.browser.player import Player
from harness.servers.server import until

QUIET_MILLISECONDS = 60


class QuickTunnel:
    """Requests are held before they take one of a browser's six connections, so as many wait as over HTTP/2."""

    MOST_IN_FLIGHT = 200

    def __init__(self, visitors: Sequence[Player]) -> None:
        self.refused: list[str] = []
        self.peaks: Counter[Player] = Counter()  # The most that each visitor has had in flight.
        self._visitors = visitors
        self._held: list[tuple[Player, Route]] = []
        for one in visitors:
            one.page.route("**/*", partial(self._arrive, one))

    def _arrive(self, one: Player, route: Route) -> None:
        if len(self._held) >= self.MOST_IN_FLIGHT:
            self.refused.append(route.request.url)
            route.fulfill(status=429)
        else:
            self._held.append((one, route))
            self.peaks |= Counter(visitor for visitor, _ in self._held)

    def open_together(self, path: str, ready: str) -> None:
        """Return when every visitor is shown `ready`, or a request has been refused."""
        for one in self._visitors:
            one.page.evaluate("it => void setTimeout(() => location.assign(it))", one.server.url + path)
        until(lambda: self._answer_a_wave(ready))

    def _answer_a_wave(self, ready: str) -> bool:
        """Answer once nobody asks for more, and everybody either waits for an answer or has got in."""
        before = len(self._held)
        self._visitors[0].page.wait_for_timeout(QUIET_MILLISECONDS)
        waiting = {one for one, _ in self._held}
        are_in = all(one.page.locator(ready).count() for one in self._visitors if one not in waiting)
        if not self.refused and not (are_in and len(self._held) == before):
            return False
        wave, self._held = self._held, []
        for _, route in wave:
            route.continue_()
        return bool(self.refused) or not wave
