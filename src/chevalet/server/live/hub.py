"""The sockets that watch each match, who is present, and what passes between them and is not stored."""

import asyncio
import time
from collections import Counter
from collections.abc import Sequence
from typing import Any

from chevalet.match import manners
from chevalet.match.match import Match
from chevalet.match.permissions import permissions
from chevalet.match.views.shapes import ChatLine, DraftMessage, Message, ReactionMessage, ReactionName
from chevalet.match.views.views import Views
from chevalet.server import metrics
from chevalet.server.live.chat_counts import ChatCounts
from chevalet.server.live.drafts import Drafts
from chevalet.server.live.notices.looking import Looking
from chevalet.server.live.watcher import Watcher
from chevalet.server.settings import SOCKETS_PER_MATCH
from chevalet.support.errors import refusal

Signal = dict[str, Any]
PRESENCE_SECONDS = 60  # How long another server's word that a seat is present holds.


class Hub:
    def __init__(self, sockets_per_address: int) -> None:
        self.watchers: dict[str, set[Watcher]] = {}
        self.signals: asyncio.Queue[Signal] | None = None  # Set when there may be other servers to tell.
        self.drafts = Drafts(self.watchers, self._signal_draft)
        self.chat_counts = ChatCounts()
        self.looking = Looking()
        self._sockets_per_address = sockets_per_address
        self._addresses: Counter[str] = Counter()
        self._elsewhere: dict[str, dict[str, tuple[list[int], float]]] = {}

    def connect(self, address: str) -> None:
        """Count a socket against its address, before it has said who it is."""
        if self._addresses[address] >= self._sockets_per_address:
            raise refusal("too_many_sockets")
        self._addresses[address] += 1
        metrics.SOCKETS.inc()

    def disconnect(self, address: str) -> None:
        self._addresses[address] -= 1
        if not self._addresses[address]:
            del self._addresses[address]
        metrics.SOCKETS.dec()

    def add(self, watcher: Watcher) -> None:
        match, seat = watcher.match, watcher.seat
        # Each seat has a share of its own, so that spectators cannot shut a player out.
        share = SOCKETS_PER_MATCH if seat is None else SOCKETS_PER_MATCH // 8
        if sum(other.seat == seat for other in self.watchers.get(match.id, ())) >= share:
            raise refusal("too_many_sockets")
        self.watchers.setdefault(match.id, set()).add(watcher)
        self._show(match, [watcher])
        self.announce(match.id, ask=True)
        self.drafts.show(match.id)

    def remove(self, watcher: Watcher) -> None:
        match_id = watcher.match.id
        self.watchers[match_id].discard(watcher)
        self.announce(match_id)
        if not self.watchers[match_id]:
            del self.watchers[match_id]
            self.drafts.forget(match_id)

    def changed(self, match: Match) -> None:
        seats = self._here(match.id)
        behind = [watcher for watcher in self.watchers.get(match.id, ()) if watcher.match.version < match.version]
        self._show(match, [watcher for watcher in behind if watcher.follow(match)])
        self.drafts.show(match.id)
        if behind and (said := manners.reaction(match)):  # Each server works it out, so the others are not told.
            self._tell(match.id, {"type": "reaction", "seat": said.seat, "reaction": said.name})
        if self._here(match.id) != seats:
            self.announce(match.id)

    def _show(self, match: Match, watchers: Sequence[Watcher]) -> None:
        if not watchers:
            return
        views = Views(match, time.time(), self.present(match.id), self.chat_counts.of(match.id))
        for watcher in watchers:
            watcher.send(views.detailed(watcher.seat, watcher.holder) if watcher.detail else views.plain(watcher.seat))

    def _here(self, match_id: str) -> set[int]:
        return {watcher.seat for watcher in self.watchers.get(match_id, ()) if watcher.seat is not None}

    def present(self, match_id: str) -> set[int]:
        now, reports = time.monotonic(), self._elsewhere.get(match_id, {}).values()
        return self._here(match_id).union(*(seats for seats, until in reports if until > now))

    def announce(self, match_id: str, ask: bool = False) -> None:
        """Say who is present, here and to the other servers. With `ask`, they answer in kind."""
        self._tell_presence(match_id)
        self._signal({"table": match_id, "present": sorted(self._here(match_id)), "ask": ask})

    def react(self, match_id: str, seat: int, reaction: ReactionName, author: str) -> None:
        message: ReactionMessage = {"type": "reaction", "seat": seat, "reaction": reaction, "author": author}
        self._tell(match_id, message)
        self._signal({"table": match_id, "message": message})

    def look(self, match_id: str, player_id: str) -> None:
        """Note that a player has a match before their eyes. Any server may be about to send them a notice."""
        if self.looking.note(match_id, player_id):
            self._signal({"table": match_id, "looking": player_id})

    def chat(self, match_id: str, line: ChatLine) -> None:
        """Pass on a line that has been stored."""
        self._tell_seated(match_id, line)
        self._signal({"table": match_id, "chat": line})

    def _tell_seated(self, match_id: str, line: ChatLine) -> None:
        self.chat_counts.note(match_id, line["number"])
        for watcher in self.watchers.get(match_id, ()):
            if watcher.detail and watcher.seat is not None:
                watcher.send({"type": "chat", **line})

    def hear(self, signal: Signal) -> None:
        """Take in another server's signal."""
        match_id = signal["table"]
        if "message" in signal:
            self._tell(match_id, signal["message"])
        elif "looking" in signal:
            self.looking.note(match_id, signal["looking"])
        elif "chat" in signal:
            self._tell_seated(match_id, signal["chat"])
        elif "draft" in signal:
            self.drafts.take(match_id, signal["draft"])
        else:  # Kept even with no socket here, since a circle's page says which hosts are at their tables.
            until = time.monotonic() + PRESENCE_SECONDS
            self._elsewhere.setdefault(match_id, {})[signal["origin"]] = (signal["present"], until)
            if signal["ask"] and match_id in self.watchers:
                self.announce(match_id)
                self.drafts.repeat(match_id, self._here(match_id))
            else:
                self._tell_presence(match_id)

    def forget_stale_presence(self) -> None:
        now = time.monotonic()
        self._elsewhere = {it: said for it, said in self._elsewhere.items() if any(to > now for _, to in said.values())}

    def _tell_presence(self, match_id: str) -> None:
        present = sorted(self.present(match_id))
        for watcher in self.watchers.get(match_id, ()):
            if watcher.detail:
                may = permissions(watcher.match, watcher.seat, present)
                watcher.send({"type": "presence", "seats": present, "may": may})
        self.drafts.withdraw_unless(match_id, present)

    def _tell(self, match_id: str, message: Message) -> None:
        for watcher in self.watchers.get(match_id, ()):
            if watcher.detail:
                watcher.send(message)

    def _signal_draft(self, match_id: str, draft: DraftMessage) -> None:
        self._signal({"table": match_id, "draft": draft})

    def _signal(self, signal: Signal) -> None:
        if self.signals is not None and not self.signals.full():
            self.signals.put_nowait(signal)
