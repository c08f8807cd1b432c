"""One socket's place at a match."""

import asyncio

import orjson

from chevalet.match.match import Match
from chevalet.match.views.shapes import DraftMessage, Message
from chevalet.server import metrics

BACKLOG = 256  # Messages that a socket may fall behind before it is dropped.


def _awaited(match: Match) -> tuple[frozenset[int], list[bool]]:
    """Return whom the deal has not reached, and who has yet to open this rematch."""
    return match.clock.unready, [stake.is_invited for stake in match.stakes]


class Watcher:
    """Sending to it never waits."""

    def __init__(self, match: Match, holder: str | None, detail: bool) -> None:
        self.holder, self.detail = holder, detail
        self.match, self.seat = match, match.seat_in_hand(holder)  # As it was last shown.
        self.draft: DraftMessage | None = None  # The last that it sent or was sent.
        self.outbox: asyncio.Queue[str] = asyncio.Queue(BACKLOG)
        self.overflowed: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def follow(self, match: Match) -> bool:
        """Move on to a later version of the match. Say whether that calls for a view."""
        before = self.match
        # The holder is looked up each time: a seat that was moved or taken away shows nothing more.
        self.match, self.seat = match, match.seat_in_hand(self.holder)
        if self.detail or match.state is None or match.state.turn != self.seat or _awaited(match) == _awaited(before):
            return True
        # That the deal has reached someone tells a program nothing, and one that is shown its turn again plays again.
        return match.rounds.version != before.rounds.version or match.seats != before.seats

    def send(self, message: Message) -> None:
        if not self.outbox.full():
            self.outbox.put_nowait(orjson.dumps(message).decode())
        elif not self.overflowed.done():
            metrics.SLOW_CLIENTS.inc()
            self.overflowed.set_result(None)
