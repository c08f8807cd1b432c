"""A slow or failing link between a page and its server. It touches the API and the sockets, not the page's files."""

from dataclasses import asdict, dataclass

from harness.browser.page_scripts import script
from harness.browser.player import Player


@dataclass(frozen=True)
class Quality:
    """A round trip takes `latency` ms, and up to `jitter` more, which reorders answers. The others are shares of 1.

    A lost answer is one to a request that the server did carry out. A hung socket never opens and never closes.
    """

    latency: float = 0
    jitter: float = 0
    lost_requests: float = 0
    lost_answers: float = 0
    hung_sockets: float = 0


GOOD = Quality()
DOWN = Quality(lost_requests=1)


class Link:
    """Make it before the player opens a page, and call its methods after."""

    def __init__(self, player: Player) -> None:
        self.page = player.page
        player.run_first(f"({script('link')})()")

    def set(self, quality: Quality, seed: int = 1) -> None:
        self.page.evaluate("it => link.set(it)", asdict(quality) | {"seed": seed})

    def drop_sockets(self) -> None:
        self.page.evaluate("link.dropSockets()")

    def silence_sockets(self) -> None:
        """Let the open sockets die without a word, as they do when a phone changes network."""
        self.page.evaluate("link.silenceSockets()")
