"""Passing on the turn that a player is making. Only the latest draft of each match is kept, and only in memory."""

import asyncio
from collections.abc import Callable, Container, Mapping

from chevalet.match.views.drafts import is_current, moment_of
from chevalet.match.views.shapes import DraftMessage
from chevalet.server.live.watcher import Watcher

PAUSE_SECONDS = 0.1  # After a seat's draft is passed on. Of those that it sends meanwhile, the last is passed on next.


class Drafts:
    def __init__(self, watchers: Mapping[str, set[Watcher]], tell_peers: Callable[[str, DraftMessage], None]) -> None:
        self._watchers, self._tell_peers = watchers, tell_peers
        self._latest: dict[str, DraftMessage] = {}
        self._paused: dict[tuple[str, int], tuple[Watcher, DraftMessage] | None] = {}

    def offer(self, author: Watcher, draft: DraftMessage) -> None:
        """Pass on a draft that a socket of this server sent, now or at the end of its seat's pause."""
        match_id = author.match.id
        if (key := (match_id, draft["seat"])) in self._paused:
            self._paused[key] = author, draft
            return
        self._paused[key] = None
        asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._end_pause, key)
        author.draft = draft
        self.take(match_id, draft)
        self._tell_peers(match_id, draft)

    def _end_pause(self, key: tuple[str, int]) -> None:
        if held := self._paused.pop(key):
            author, draft = held
            is_seated = author in self._watchers.get(author.match.id, ()) and author.seat == draft["seat"]
            if is_seated and is_current(draft, author.match):
                self.offer(author, draft)

    def take(self, match_id: str, draft: DraftMessage) -> None:
        """Keep a draft and show it. One from another server may be of a turn that this one has yet to hear of."""
        known = self._latest.get(match_id)
        if match_id in self._watchers and not (known and _moment(known) > _moment(draft)):
            self._latest[match_id] = draft
            self.show(match_id)

    def show(self, match_id: str) -> None:
        """Bring each detailed socket up to date with the latest draft."""
        if not (draft := self._latest.get(match_id)):
            return
        for watcher in self._watchers[match_id]:
            moment = moment_of(watcher.match)
            if moment > _moment(draft):
                del self._latest[match_id]
                return
            if moment == _moment(draft) and not is_current(draft, watcher.match):  # A bot has taken the seat.
                draft = self._latest[match_id] = _withdrawn(draft)
            if moment == _moment(draft) and watcher.detail and _is_news(draft, watcher.draft):
                watcher.draft = draft
                watcher.send(draft)

    def withdraw_unless(self, match_id: str, present: Container[int]) -> None:
        """Withdraw the draft of a player who is no longer connected."""
        if (draft := self._latest.get(match_id)) and draft["seat"] not in present:
            self.take(match_id, _withdrawn(draft))

    def repeat(self, match_id: str, seats: Container[int]) -> None:
        """Tell the other servers again, if the draft is that of one of `seats`."""
        if (draft := self._latest.get(match_id)) and draft["seat"] in seats:
            self._tell_peers(match_id, draft)

    def forget(self, match_id: str) -> None:
        self._latest.pop(match_id, None)


def _moment(draft: DraftMessage) -> tuple[int, int]:
    return draft["round"], draft["move"]


def _withdrawn(draft: DraftMessage) -> DraftMessage:
    return {**draft, "rows": None}


def _is_news(draft: DraftMessage, shown: DraftMessage | None) -> bool:
    return draft["rows"] != (shown["rows"] if shown and _moment(shown) == _moment(draft) else None)
